"""Real nbgrader marks a damaged notebook as `grade` does, and goes on to the next student."""

import subprocess
import sys
from copy import deepcopy

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from course_lib.classroom.assignment_files import assign
from course_lib.classroom.handout import source_notebook, to_bytes
from course_lib.classroom.release import check_cell, role
from tests.classroom.downloads import as_folder

pytestmark = pytest.mark.slow
Gradebook = pytest.importorskip("nbgrader.api").Gradebook


def place(cells, grade_id="lift_presses"):
    return next(n for n, cell in enumerate(cells) if role(cell).get("grade_id") == grade_id)


def duplicate(cells, grade_id="lift_presses", source=None):
    at = place(cells, grade_id)
    cells.insert(at + 1, deepcopy(cells[at]))
    cells[at + 1].source = source or cells[at].source


def set_marks(cells, marks):
    for cell in filter(role, cells):
        cell.metadata = marks(role(cell))


def to_markdown(cells):
    cell = cells[place(cells)]
    cells[place(cells)] = new_markdown_cell(cell.source, metadata=cell.metadata)


STUB = "def lift_presses(top, start, goal, up, down):\n    raise NotImplementedError()"
ACCIDENTS = {
    "answer_twice": duplicate,
    "stub_below_the_answer": lambda cells: duplicate(cells, source=STUB),
    "test_twice": lambda cells: duplicate(cells, "lift_presses-part-1"),
    "test_deleted": lambda cells: cells.pop(place(cells, "lift_presses-part-2")),
    "stripped": lambda cells: set_marks(cells, lambda marks: {}),
    "emptied": lambda cells: set_marks(cells, lambda marks: {"nbgrader": {}}),
    "newer": lambda cells: set_marks(cells, lambda m: {"nbgrader": m | {"schema_version": 9}}),
    "foreign": lambda cells: set_marks(cells, lambda m: {"nbgrader": m | {"grade_id": "other"}}),
    "markdown": to_markdown,
    "exit": lambda cells: cells.insert(1, new_code_cell("import os\nos._exit(0)")),
}


def nbgrader(course, *words):
    subprocess.run([sys.executable, "-m", "nbgrader", *words], cwd=course, check=True)


def scores(course):
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as book:
        return {each.student_id: each.score for each in book.assignment_submissions("lift")}


def solved(course, lift):
    notebook, source = nbformat.read(course / "release/lift/lift.ipynb", 4), source_notebook(lift)
    notebook.cells[place(notebook.cells)].source = source.cells[place(source.cells)].source
    return notebook


def test_accidents_cost_nothing(tmp_path, lift, grade):
    assign(lift, tmp_path, nbgrader=True)
    nbgrader(course := tmp_path / "nbgrader", "generate_assignment", "lift")
    wrong = {"wrong_copy": lambda cells: duplicate(cells, source="def lift_presses(*a): return -1")}
    for student, accident in (ACCIDENTS | wrong).items():
        accident((notebook := solved(course, lift)).cells)
        as_folder(course / "submitted", {f"{student}/lift/lift.ipynb": to_bytes(notebook)})
    nbgrader(course, "autograde", "lift")
    nbgrader(course, "generate_feedback", "lift")
    ours = {
        who: int(row["score"]) for who, row in grade(tmp_path / "assignment.json", course).items()
    }
    assert scores(course) == ours == dict.fromkeys(ACCIDENTS, 4) | {"wrong_copy": 0}


def test_another_notebook_of_the_course_is_run_as_usual(tmp_path, lift):
    assign(lift, tmp_path, nbgrader=True)
    other = source_notebook(lift)
    other.cells = [new_code_cell("x = 1"), check_cell("x", 5)]
    other.cells[1].source = "assert x == 1"
    as_folder(course := tmp_path / "nbgrader", {"source/lift/lift.ipynb": to_bytes(other)})
    nbgrader(course, "generate_assignment", "lift")
    notebook = nbformat.read(course / "release/lift/lift.ipynb", 4)
    for x in (1, 2):
        notebook.cells[0].source = f"x = {x}"
        as_folder(course / "submitted", {f"s{x}/lift/lift.ipynb": to_bytes(notebook)})
    nbgrader(course, "autograde", "lift")
    assert scores(course) == {"s1": 5, "s2": 0}


def test_a_teachers_own_test_still_runs_and_a_students_checks_are_not_used(tmp_path, lift):
    assign(lift, tmp_path, nbgrader=True, share_checks=True)
    source = nbformat.read(path := tmp_path / "nbgrader/source/lift/lift.ipynb", 4)
    for grade_id, points, floor in [("passes", 10, 1), ("fails", 20, 2)]:
        cell = deepcopy(source.cells[place(source.cells, "lift_presses-part-1")])
        role(cell).update(grade_id=grade_id, points=points)
        cell.source = f"assert lift_presses(3, 1, {floor}, 2, 2) == 0"
        source.cells.append(cell)
    path.write_bytes(to_bytes(source))
    nbgrader(course := tmp_path / "nbgrader", "generate_assignment", "lift")
    duplicate((notebook := solved(course, lift)).cells)
    files = {"lift.ipynb": to_bytes(notebook), "course_checks/lift_presses.py": b"broken("}
    as_folder(course / "submitted/ann/lift", files)
    nbgrader(course, "autograde", "lift")
    assert scores(course) == {"ann": 14}
