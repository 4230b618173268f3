"""What the instructor's guide says is so."""

import re
import shlex
import shutil
from pathlib import Path

import nbformat
import pytest

from course_lib.classroom.assignment import chapter_notebooks, choose
from course_lib.classroom.exercise_headings import is_core
from course_lib.cli import main

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / "teaching" / name).read_text(encoding="utf-8")


def run_commands(text, pattern):
    lines = re.findall(rf"^search-course ({pattern}.*)", text, re.MULTILINE)
    assert lines
    for line in lines:
        assert main(shlex.split(line)) == 0, line


@pytest.mark.parametrize("chapter", chapter_notebooks())
def test_the_timetable_lists_the_core_exercises(chapter):
    [row] = re.findall(rf"^\| \w+ \| {chapter}\. .*", page("timetable.md"), re.MULTILINE)
    assert tuple(re.findall(r"`(\w+)`", row)) == choose([str(chapter)], core=True).exercises
    cells = filter(is_core, nbformat.read(chapter_notebooks()[chapter], 4).cells)
    minutes = sum(int(re.search(r" · (\d+)", cell.source)[1]) for cell in cells)
    assert row.endswith(f"| {minutes} |")


@pytest.mark.slow
def test_the_rehearsal(tmp_path, monkeypatch, launcher):
    monkeypatch.chdir(tmp_path)
    run_commands(page("README.md"), ".* trial")
    assert "Section to revisit" in Path("trial/report.html").read_text(encoding="utf-8")
    overrides = re.search(r"```csv\n(.*?)```", page("README.md"), re.DOTALL)[1]
    Path("trial/overrides.csv").write_text(overrides, encoding="utf-8")
    run_commands(page("README.md"), "grade trial")
    assert "sample02,graded,12," in Path("trial/grades.csv").read_text(encoding="utf-8")


def test_setting_your_own_exercise(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    run_commands(page("own-exercises.md"), "assign")
    assert Path("week1/handout/week1.ipynb").is_file()


def test_changing_one_of_ours(tmp_path):
    ours = choose(["joined_path"])
    (own := tmp_path / "own").mkdir()
    shutil.copy(ours.notebook("joined_path"), own)
    check = ours.catalogue.source("joined_path")
    for path in (check, *check.parent.glob("_[a-z]*.py")):
        text = path.read_text(encoding="utf-8").replace("points=1", "points=5")
        (own / path.name).write_text(text, encoding="utf-8")
    assert main(["assign", "4", "--own", str(own), "--out", str(tmp_path / "out")]) == 0
    changed = choose(["4"], own)
    assert changed.points == choose(["4"]).points | {"joined_path": 10}
    handout = (tmp_path / "out/handout" / changed.handout).read_text(encoding="utf-8")
    assert handout.count("def joined_path(") == 1
