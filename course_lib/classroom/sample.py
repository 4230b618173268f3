"""A made-up class, so that a teacher can try grading before any real work comes in."""

import io
import zipfile
from copy import deepcopy
from random import Random
from typing import Literal

from nbformat import NotebookNode

from ..core import say
from .assignment import Assignment, chapter_notebooks, choose
from .handout import handout_notebook, source_notebook, to_bytes
from .release import role
from .solution_markers import without_markers, without_solutions
from .spreadsheet import to_csv

SampleLayout = Literal["canvas", "moodle"]

# Small edits to a solution, most of which make it wrong in a way that people also get wrong.
WRONG_EDITS = (
    (" + cost", " + 1"),
    ("g + h(state)", "g"),
    ("min(smallest, cut_off)", "cut_off"),
    (" + 1", " + 2"),
    (" <= ", " < "),
    ("return 0", "return 1"),
)
LATE, ENDLESS, TWO_FILES, SCRIPT, TRUNCATED, OTHER_CHAPTER, MISSING = range(2, 9)


class Students:
    """Makes notebooks with a mixture of right, wrong and missing answers."""

    def __init__(self, assignment: Assignment) -> None:
        self.blank = handout_notebook(assignment)
        cells = source_notebook(assignment).cells
        self.solutions = {role(c).grade_id: c.source for c in cells if role(c).get("solution")}

    def notebook(self, number: int, slips: bool = True) -> NotebookNode:
        """The first student has every answer right."""
        rng, notebook = Random(number), deepcopy(self.blank)
        skill = 1 if number == 1 else rng.uniform(0.3, 1)
        for cell in _answer_cells(notebook):
            solution, luck = self.solutions[role(cell).grade_id], rng.random()
            if luck < skill:
                cell.source = without_markers(solution)
            elif slips and (wrong := _wrong_versions(solution)) and rng.random() < 0.85:
                cell.source = without_markers(rng.choice(wrong))
        label = say(
            "sample.label",
            "Sample student {number}. This notebook was generated: no person wrote it.",
            number=number,
        )
        notebook.cells[0].source += f"\n\n*{label}*"
        return notebook


def sample_class(assignment: Assignment, size: int, layout: SampleLayout) -> dict[str, bytes]:
    """A download of submissions and the gradebook that goes with it, by file name."""
    students, buffer = Students(assignment), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number in range(1, size + 1):
            files = _hand_in(assignment, students, number)
            for place, (name, data) in enumerate(files.items()):
                late = "_LATE" if number == LATE else ""
                prefix = {
                    "canvas": f"sample{number:02}{late}_{1000 + number}_{10 * number + place}_",
                    "moodle": f"Sample {number:02}_{1000 + number}_assignsubmission_file/",
                }
                archive.writestr(zipfile.ZipInfo(prefix[layout] + name), data, zipfile.ZIP_DEFLATED)
    gradebook = (_canvas_gradebook if layout == "canvas" else _moodle_worksheet)(assignment, size)
    return {"submissions.zip": buffer.getvalue(), "gradebook.csv": to_csv(gradebook)}


def _hand_in(assignment: Assignment, students: Students, number: int) -> dict[str, bytes]:
    name, notebook = assignment.handout.removesuffix(".ipynb"), students.notebook(number)
    if number == MISSING:
        return {}
    if number == ENDLESS:
        cell = _answer_cells(notebook)[-1]
        solution = students.solutions[role(cell).grade_id]
        cell.source = without_solutions(solution, stub="while True:\n    pass")
    if number == TWO_FILES:
        return {f"{name}.ipynb": to_bytes(students.blank), f"{name} (1).ipynb": to_bytes(notebook)}
    if number == SCRIPT:
        code = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
        return {f"{name}.py": code.encode()}
    if number == OTHER_CHAPTER:
        for other in (choose([str(chapter)]) for chapter in chapter_notebooks()):
            if not set(other.exercises) & set(assignment.exercises):
                return {other.handout: to_bytes(handout_notebook(other))}
    data = to_bytes(notebook)
    return {f"{name}.ipynb": data[: len(data) // 2] if number == TRUNCATED else data}


def _answer_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if role(cell).get("solution")]


def _wrong_versions(solution: str) -> list[str]:
    head, marker, body = solution.partition("BEGIN SOLUTION")
    return [head + marker + body.replace(old, new, 1) for old, new in WRONG_EDITS if old in body]


def _canvas_gradebook(assignment: Assignment, size: int) -> list[list[str]]:
    return [
        ["Student", "ID", "Section", f"{assignment.name} (1)"],
        ["    Points Possible", "", "", str(assignment.max_score)],
        *([f"Sample, {n:02}", str(1000 + n), "Sample class", ""] for n in range(1, size + 1)),
    ]


def _moodle_worksheet(assignment: Assignment, size: int) -> list[list[str]]:
    statuses = {LATE: "Submitted for grading - 2 hours late", MISSING: "No submission"}
    header = ["Identifier", "Full name", "Status", "Grade", "Maximum grade"]
    rows = [[*header, "Last modified (grade)", "Feedback comments"]]
    for n in range(1, size + 1):
        person = [f"Participant {1000 + n}", f"Sample {n:02}"]
        status = statuses.get(n, "Submitted for grading")
        rows.append([*person, status, "", str(assignment.max_score), "-", ""])
    return rows
