"""The notebooks, docs and checks of the last release, on today's code.

An upgrade never overwrites a learner's notebooks or a teacher's checks, so these must keep working.
"""

import csv
import io
import os
import re
import shutil
import subprocess
import zipfile
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import nbformat
import pytest
from nbclient import NotebookClient

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_submission
from course_lib.checks.reading.submission import read_submission
from course_lib.cli import main
from tools.refresh_lessons import run_lesson

RELEASE = "d185bc5"
CHECKS = "course_lib/checks/chapters"
FILES = ["README.md", "docs", "examples", "exercises", "notebooks", "solutions", CHECKS]

chapters = pytest.mark.parametrize("chapter", range(1, 8), ids="ch{:02}".format)


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    command = ["git", "archive", "--format=zip", RELEASE, *FILES]
    try:
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    except (FileNotFoundError, subprocess.CalledProcessError):
        is_shallow = (Path(__file__).parents[1] / ".git" / "shallow").exists()
        give_up = pytest.fail if os.environ.get("CI") == "true" and not is_shallow else pytest.skip
        give_up(f"This needs git, and the commit {RELEASE} in the project's history.")
    folder = tmp_path_factory.mktemp("released")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


def notebook_of(folder, chapter):
    (path,) = folder.glob(f"{chapter:02}_*.ipynb")
    return path


def checks_of(released, chapter):
    (folder,) = (released / CHECKS).glob(f"ch{chapter:02}_*")
    return folder


def points_of(path):
    """What each exercise was worth, as the notebook itself records it."""
    marks = [cell.metadata.get("nbgrader", {}) for cell in nbformat.read(path, 4).cells]
    names = [mark["grade_id"] for mark in marks if mark.get("solution")]
    return dict(zip(names, (mark["points"] for mark in marks if mark.get("grade")), strict=True))


def assert_full_marks(path, points, catalogue):
    verdicts = check_submission(read_submission(path), list(points), catalogue)
    assert [str(v.message) for v in verdicts if v.status != "passed"] == []
    assert [v.score for v in verdicts] == list(points.values())


def outputs_of(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.mark.slow
@pytest.mark.parametrize("lesson", range(8), ids="{:02}".format)
def test_a_lesson_runs(released, lesson):
    outputs = outputs_of(run_lesson(notebook_of(released / "notebooks", lesson)))
    # A fault while a widget is displayed prints a traceback, but does not fail its cell.
    assert not [output.evalue for output in outputs if output.output_type == "error"]
    assert not [o.text for o in outputs if o.get("name") == "stderr" and "Warning" in o.text]


@pytest.mark.slow
@chapters
def test_the_solutions_earn_full_marks(released, chapter):
    path = notebook_of(released / "solutions", chapter)
    assert_full_marks(path, points_of(path), Catalogue())


@chapters
def test_nothing_in_an_exercise_notebook_counts_as_attempted(released, chapter):
    path, catalogue = notebook_of(released / "exercises", chapter), Catalogue()
    submission, names = read_submission(path), list(points_of(path))
    assert submission.found(catalogue) == names
    assert {v.status for v in check_submission(submission, names, catalogue)} == {"not_attempted"}


@pytest.mark.slow
@chapters
def test_an_exercise_notebook_runs_and_only_its_checks_fail(released, chapter):
    path = notebook_of(released / "exercises", chapter)
    client = NotebookClient(nbformat.read(path, 4), timeout=300, allow_errors=True)
    errors = [
        (cell.source, output.ename)
        for cell in client.execute(cwd=path.parent).cells
        for output in cell.get("outputs", [])
        if output.output_type == "error"
    ]
    assert errors == [(f"check({name})", "CheckFailed") for name in points_of(path)]


def test_the_example_exercise_is_assigned_and_graded(released, tmp_path):
    own, out = released / "examples" / "own_exercises", tmp_path / "lift"
    assert main(["assign", "--own", str(own), "--out", str(out)]) == 0
    (handout,) = (out / "handout").glob("*.ipynb")
    (submissions := tmp_path / "submissions").mkdir()
    shutil.copy(own / "lift.ipynb", submissions / "ada.ipynb")
    shutil.copy(handout, submissions / "bob.ipynb")
    command = ["grade", out / "assignment.json", submissions, "--out", out, "--no-sandbox"]
    assert main(list(map(str, command))) == 0
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        scores = {row["student"]: row["lift_presses"] for row in csv.DictReader(file)}
    assert scores == {"ada": "4", "bob": "0"}


def upgraded_as_the_changelog_says(text):
    """Only chapter 3's `_cases.py` changes. It used `Meter` and `bounded_walk`."""
    text = text.replace(
        "from course_lib.search import Meter, Result, bounded_walk,",
        "from course_lib.search.ida import whole_round\nfrom course_lib.search import Result,",
    )
    count = "result.stats.expanded + whole_round(problem, h, result.thresholds[-1]).expanded"
    return re.sub(r"goalless = (?s:.*?)bounded_walk.*\s+expanded = .*", f"expanded = {count}", text)


def copy_as_the_docs_said(released, chapter, own):
    """Follows "Change one of ours" in the released docs/teaching/own-exercises.md."""
    for path in checks_of(released, chapter).glob("*.py"):
        if path.stem != "__init__":
            text = path.read_text(encoding="utf-8").replace("from ....", "from course_lib.")
            text = text.replace("from ... ", "from course_lib.checks ")
            text = text.replace("from ...", "from course_lib.checks.")
            (own / path.name).write_text(upgraded_as_the_changelog_says(text), encoding="utf-8")
    notebook = Path(shutil.copy(notebook_of(released / "solutions", chapter), own))
    return notebook, points_of(notebook)


@chapters
def test_a_teachers_copy_of_a_check_loads(released, chapter, tmp_path):
    _, points = copy_as_the_docs_said(released, chapter, tmp_path)
    catalogue = Catalogue([tmp_path])
    assert {catalogue.source(name).parent for name in points} == {tmp_path.resolve()}
    assert {name: catalogue[name].points for name in points} == points


@pytest.mark.slow
@chapters
def test_a_teachers_copy_of_a_check_passes_its_solution(released, chapter, tmp_path):
    notebook, points = copy_as_the_docs_said(released, chapter, tmp_path)
    assert_full_marks(notebook, points, Catalogue([tmp_path]))


def text_of(path):
    if path.suffix == ".ipynb":
        return "\n".join(cell.source for cell in nbformat.read(path, 4).cells)
    return path.read_text(encoding="utf-8")


def names_in(text):
    """Each dotted name, and each name that is imported, in code or in prose."""
    yield from re.findall(r"\bcourse_lib(?:\.\w+)+", text)
    imports = re.findall(r"from (course_lib[\w.]*) import (\([^)]*\)|[\w, ]+)", text)
    for module, names in imports:
        yield from (f"{module}.{name}" for name in re.findall(r"(?:^|[(,])\s*(\w+)", names))


def names_in_tables(docs):
    """The two pages that list names without an import."""
    library = text_of(docs / "library.md")
    for name in re.findall(r"\| `(\w+)\(", library[library.index("| problem |") :]):
        yield f"course_lib.{name}"
    helpers = text_of(docs / "exercises.md").partition("| module in")[2].partition("\n\n")[0]
    for row in helpers.splitlines()[2:]:
        module, *names = re.findall(r"`(\w+)`", row)
        yield from (f"course_lib.checks.{module}.{name}" for name in names)


def exists(name):
    """A function may hide a module of the same name, so the last module is imported by its path."""
    module, _, last = name.rpartition(".")
    try:
        return hasattr(import_module(module), last) or bool(resolve_name(name))
    except (ImportError, AttributeError):
        return False


def test_every_name_that_a_notebook_or_a_page_mentions_can_be_imported(released):
    files = [*released.rglob("*.ipynb"), *released.rglob("*.md")]
    names = {name for path in files for name in names_in(text_of(path))}
    names |= set(names_in_tables(released / "docs"))
    assert {
        "course_lib.search.errors.SearchLimit",
        "course_lib.checks.stress.walked_back",
        "course_lib.checks.graphs.shrinking",
        "course_lib.solve_knights",
    } <= names
    assert [name for name in sorted(names) if not exists(name)] == []
