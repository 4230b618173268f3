"""The cells of a source notebook, and the learner's copy of one."""

from copy import deepcopy
from hashlib import md5
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from ..core import say
from ..search import InputError
from .solution_markers import MARKER, has_a_solution, without_solutions

SOLUTION_NOTE = "solution-note"


def role(cell: NotebookNode) -> NotebookNode:
    """A cell's nbgrader metadata."""
    found: NotebookNode = cell.metadata.get("nbgrader", NotebookNode())
    return found


def is_solution_note(cell: NotebookNode) -> bool:
    return SOLUTION_NOTE in cell.metadata.get("tags", ())


def given_cell(source: str, grade_id: str) -> NotebookNode:
    """Set-up code that the learner runs and cannot edit."""
    return _cell(source, grade_id, locked=True)


def check_cell(name: str, points: int) -> NotebookNode:
    """The cell that checks the function `name`."""
    return _cell(f"check({name})", f"check_{name}", grade=True, locked=True, points=points)


def _cell(source: str, grade_id: str, **marks: Any) -> NotebookNode:
    defaults = {"schema_version": 3, "grade": False, "solution": False, "locked": False}
    metadata = {"nbgrader": defaults | {"grade_id": grade_id} | marks}
    cell: NotebookNode = new_code_cell(source.strip("\n"), metadata=metadata)
    cell.id = grade_id[:64]
    return cell


def release(source: NotebookNode) -> NotebookNode:
    """A chapter's exercises, as `nbgrader generate_assignment` would write them."""
    notebook = deepcopy(source)
    strip_solutions(notebook)
    for cell in notebook.cells:
        _lock(cell)
    return notebook


def strip_solutions(notebook: NotebookNode) -> None:
    """Take out the solutions, the notes on them, and the outputs, which can show answers."""
    notebook.cells = [cell for cell in notebook.cells if not is_solution_note(cell)]
    for cell in notebook.cells:
        is_stub = "raise NotImplementedError()" in cell.source
        if role(cell).get("solution") and not (has_a_solution(cell.source) or is_stub):
            raise InputError(
                say(
                    "handout.unmarked_solution",
                    "Put the solution of {exercise} between `### BEGIN SOLUTION` and `### END "
                    "SOLUTION`, or the handout would show it.",
                    exercise=role(cell).grade_id,
                )
            )
        cell.source = without_solutions(cell.source)
        if marker := MARKER.search(cell.source):
            raise InputError(
                say(
                    "handout.unpaired_marker",
                    "`{marker}` has no matching marker, in the cell that starts `{start}`.",
                    marker=marker[0],
                    start=cell.source.partition("\n")[0],
                )
            )
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None


def _lock(cell: NotebookNode) -> None:
    """Protect a cell that nbgrader tracks, and add the checksum by which it sees an edit."""
    marks = role(cell)
    is_test, is_answer = bool(marks.get("grade")), bool(marks.get("solution"))
    is_locked = not is_answer and (is_test or bool(marks.get("locked")))
    if not (is_answer or is_locked):
        return
    cell.metadata.deletable = False
    if is_locked:
        cell.metadata.editable = False
    facts = [cell.source, cell.cell_type, is_test, is_answer, is_locked, marks.grade_id]
    facts += [float(marks.points)] if is_test else []
    marks.checksum = md5("".join(map(str, facts)).encode(), usedforsecurity=False).hexdigest()
    marks.cell_type = cell.cell_type
