"""The nbgrader course and the Gradescope zip give the marks that `grade` gives."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import pytest

from course_lib.classroom.assignment import choose
from course_lib.classroom.assignment_files import assign
from course_lib.classroom.handout import source_notebook, to_bytes
from course_lib.classroom.release import role
from tests.classroom.downloads import as_folder

pytestmark = pytest.mark.slow


@pytest.fixture
def assignment(lift):
    return choose(["manhattan_distance", "joined_path"], own=lift.own, name="week2")


def answered(notebook, assignment, edit=lambda source: source):
    cells = source_notebook(assignment).cells
    solutions = {role(cell).grade_id: cell.source for cell in cells if role(cell).get("solution")}
    for cell in notebook.cells:
        if role(cell).get("solution"):
            cell.source = edit(solutions[role(cell).grade_id])
    return to_bytes(notebook)


def with_a_floor_0(source):
    return source.replace("1 <= reached", "0 <= reached")


def test_real_nbgrader_gives_our_scores(tmp_path, grade, assignment):
    pytest.importorskip("nbgrader")
    from nbgrader.api import Gradebook

    assign(assignment, tmp_path, nbgrader=True)
    course = tmp_path / "nbgrader"

    def nbgrader(*words):
        subprocess.run([sys.executable, "-m", "nbgrader", *words], cwd=course, check=True)

    nbgrader("generate_assignment", "week2")
    [released] = (course / "release").rglob("*.*")
    for private in (assignment.seed, "queue.append", "check(lift_presses"):
        assert private not in released.read_text(encoding="utf-8")
    parts = assignment.catalogue["lift_presses"].parts
    table = {case.args: case.expect for part in parts for case in part.cases("public")}
    fitted = f"def lift_presses(*args):\n    return {table!r}.get(args)"
    edits = {
        "right": lambda source: source,
        "partly": with_a_floor_0,
        "fitted": lambda source: fitted if "lift_presses" in source else "",
    }
    files = {
        f"{student}/week2/week2.ipynb": answered(nbformat.read(released, 4), assignment, edit)
        for student, edit in edits.items()
    }
    as_folder(course / "submitted", files | {"blank/week2/week2.ipynb": released.read_bytes()})
    nbgrader("autograde", "week2")
    nbgrader("generate_feedback", "week2")

    ours = grade(tmp_path / "assignment.json", course)
    full = assignment.max_score
    deserved = {"right": full, "partly": full - 2, "fitted": 2, "blank": 0}
    assert {student: int(row["score"]) for student, row in ours.items()} == deserved
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as book:
        assert {s.student_id: s.score for s in book.assignment_submissions("week2")} == deserved
    page = (course / "feedback/partly/week2/week2.html").read_text(encoding="utf-8")
    assert "A floor 0" in page
    assert assignment.seed not in page


def assert_meets_the_specification(results):
    formats = {"text", "html", "simple_format", "md", "ansi"}
    assert results.keys() <= {"score", "output", "output_format", "tests"}
    assert isinstance(results["score"], int | float)
    assert isinstance(results["output"], str) and results["output_format"] in formats
    for test in results.get("tests", []):
        assert isinstance(test.pop("name"), str) and isinstance(test.pop("output"), str)
        assert 0 <= test.pop("score") <= test.pop("max_score")
        assert test.pop("status") in {"passed", "failed"}
        assert test.pop("output_format") in formats
        assert test.pop("visibility") in {"hidden", "after_due_date", "after_published", "visible"}
        assert test == {}


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid(), reason="Gradescope runs it as root")
def test_gradescope_scripts_in_a_stand_in_folder(tmp_path, assignment):
    assign(assignment, tmp_path, gradescope=True)
    handout = tmp_path / "handout/week2.ipynb"
    with TemporaryDirectory() as name:  # pytest's own folders are closed to other users
        root = Path(name)
        root.chmod(0o755)
        with zipfile.ZipFile(tmp_path / "gradescope.zip") as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
            archive.extractall(root / "source")
        shutil.copy(root / "source/run_autograder", root)
        (root / "run_autograder").chmod(0o755)
        options = {"cwd": root, "env": os.environ | {"AUTOGRADER_ROOT": name}, "check": True}
        subprocess.run(["bash", "source/setup.sh"], **options)

        def hand_in(file, data):
            shutil.rmtree(root / "submission", ignore_errors=True)
            as_folder(root / "submission", {file: data})
            subprocess.run(["./run_autograder"], **options)
            text = (root / "results/results.json").read_text()
            assert assignment.seed not in text
            assert_meets_the_specification(json.loads(text))
            return json.loads(text)

        partly = hand_in("a.ipynb", answered(nbformat.read(handout, 4), assignment, with_a_floor_0))
        assert partly["score"] == assignment.max_score - 2
        assert [test["status"] for test in partly["tests"]] == ["passed", "passed", "failed"]
        assert "A floor 0" in partly["tests"][2]["output"]
        assert hand_in("a.ipynb", b'{"cells": [')["output"].startswith("NOT GRADED")

        paths = [
            "source/assignment.json",
            "results",
            "lib/course_lib/course",
            "lib/course_lib/worker",
        ]
        look = f"[os.access('{root}/' + path, os.R_OK) for path in {paths}]"
        seen = hand_in("a.py", f"import os\ndef lift_presses(*a):\n    return {look}".encode())
        assert "[False, False, False, True]" in seen["tests"][2]["output"]
