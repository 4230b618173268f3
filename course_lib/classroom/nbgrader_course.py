"""An assignment as a course folder for nbgrader."""

from pathlib import Path

from nbformat import NotebookNode

from ..core import say
from .assignment import Assignment
from .handout import source_notebook, to_bytes
from .handout_words import checked_later
from .release import check_cell, role

KEEP_PRIVATE = say(
    "nbgrader.keep_private",
    "Do not give this file to students: it holds the seed of the graded cases.",
)
CONFIG = """\
# {warning}

import os
from pathlib import Path

from course_lib.classroom.nbgrader_marking import mark_as_grade_does

c = get_config()
c.CourseDirectory.course_id = "search-course"
mark_as_grade_does(c)
os.environ["SEARCH_COURSE_SEED"] = {seed!r}
"""
OWN_CHECKS = 'os.environ["SEARCH_COURSE_CHECKS"] = str(Path(__file__).resolve().parent / "own")\n'


def notebook_name(assignment: Assignment, course: Path) -> str:
    """nbgrader skips work under any other name, so a course keeps the one that it first had."""
    first = f"{assignment.name}.ipynb"
    return first if (course / "source" / assignment.name / first).exists() else assignment.handout


def nbgrader_files(
    assignment: Assignment, checks_shared: bool, file: str | None = None
) -> dict[str, bytes]:
    """The course folder's files by name, less the checks that students are to have."""
    file = file or assignment.handout
    notebook = source_notebook(assignment, checks_shared, file)
    cells, notebook.cells = notebook.cells, []
    for cell in cells:
        if role(cell).get("solution"):
            exercise = role(cell).grade_id
            hidden = assignment.is_own(exercise) and not checks_shared
            notebook.cells += [cell, *_part_cells(assignment, exercise, hidden)]
        elif not role(cell).get("grade"):
            notebook.cells.append(cell)
    private = assignment.own and not checks_shared
    config = CONFIG.format(warning=KEEP_PRIVATE, seed=assignment.seed) + (
        OWN_CHECKS if private else ""
    )
    return {
        "nbgrader_config.py": config.encode(),
        f"source/{assignment.name}/{file}": to_bytes(notebook),
        **assignment.own_files("own" if private else f"source/{assignment.name}/course_checks"),
    }


def _part_cells(assignment: Assignment, exercise: str, hidden: bool) -> list[NotebookNode]:
    """A test cell is all or nothing, as a part is, so one for each gives our partial credit."""
    cells = []
    for number, part in enumerate(assignment.catalogue[exercise].parts, 1):
        cell = check_cell(exercise, part.points)
        role(cell).grade_id = f"{exercise}-part-{number}"
        cell.source = f"check({exercise}, part={number})"
        if hidden:
            cell.source = (
                f"{checked_later()}\n### BEGIN HIDDEN TESTS\n{cell.source}\n### END HIDDEN TESTS"
            )
        cells.append(cell)
    return cells
