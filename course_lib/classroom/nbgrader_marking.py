"""A step of `nbgrader autograde` that marks our exercises as `grade` does.

nbgrader trusts the metadata of a student's cells, and one duplicated cell stops it for the whole
class. So the metadata is made afresh from the course's database, and our test cells are filled
in from the saved file. Notebooks without our test cells are left as they are.
"""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output, new_raw_cell
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde
from nbgrader.preprocessors import DeduplicateIds, Execute, NbGraderPreprocessor

from ..checks.catalogue import Catalogue
from ..checks.engine import check_submission
from ..checks.notebook import learners_seed
from ..checks.reading.submission import read_submission
from ..checks.showing import report
from ..checks.verdict import Verdict
from ..core import listed, say
from ..search import InputError

PART = re.compile(r"(?P<exercise>\w+)-part-(?P<number>\d+)")
DO_NOT_RUN = "skip-execution"  # nbclient leaves a cell with this tag, and its outputs, alone
NEW_CELL: dict[str, Callable[..., NotebookNode]] = {
    "code": new_code_cell,
    "markdown": new_markdown_cell,
    "raw": new_raw_cell,
}


def mark_as_grade_does(config: Any) -> None:
    """Add the step to the `c` of an nbgrader_config.py."""
    steps = _steps(config, "sanitize_preprocessors")
    if MarkSavedFile not in steps:  # nbgrader may read the file twice.
        place = steps.index(DeduplicateIds) if DeduplicateIds in steps else len(steps)
        steps.insert(place, MarkSavedFile)
    config.Autograde.sanitize_preprocessors = steps
    config.Autograde.autograde_preprocessors = [
        ExecuteIfNeeded if step is Execute else step
        for step in _steps(config, "autograde_preprocessors")
    ]


def _steps(config: Any, stage: str) -> list[Any]:
    """The teacher's own list, or else nbgrader's."""
    own = config.Autograde.get(stage)
    return list(own if isinstance(own, list) else getattr(Autograde, stage).default())


class ExecuteIfNeeded(Execute):  # type: ignore[misc]
    """A kernel that is started for nothing takes time, and logs an error when it is stopped."""

    def preprocess(self, notebook: NotebookNode, resources: dict[str, Any]) -> Any:
        if all(DO_NOT_RUN in cell.metadata.get("tags", ()) for cell in notebook.cells):
            return notebook, resources
        return super().preprocess(notebook, resources)


class MarkSavedFile(NbGraderPreprocessor):  # type: ignore[misc]
    def preprocess(
        self, notebook: NotebookNode, resources: dict[str, Any]
    ) -> tuple[NotebookNode, dict[str, Any]]:
        originals = _original_cells(resources["nbgrader"])
        parts = {key: part for key, cell in originals.items() if (part := _part_of(key, cell))}
        if not parts:
            return notebook, resources
        verdicts = self._verdicts(parts.values(), resources)
        cells, student = _restore(notebook, originals), resources["nbgrader"]["student"]
        if lost := [key for key, cell in cells.items() if cell is originals[key]]:
            put_back = say(
                "nbgrader.put_back", "put back the lost cells {cells}", cells=listed(lost, "commas")
            )
            self.log.warning("%s: %s", student, put_back)
        for key, (name, number) in parts.items():
            cells[key].outputs = _outputs(verdicts[name], number)
        # Only a teacher's other questions need the notebook to run, with its endless loops.
        graded = {key for key, cell in originals.items() if cell.metadata.nbgrader.grade}
        for cell in [cells[key] for key in parts] if graded > parts.keys() else notebook.cells:
            cell.metadata.tags = [DO_NOT_RUN]
        for doubt in (doubt for verdict in verdicts.values() for doubt in verdict.doubts):
            self.log.warning("%s: %s", student, doubt)
        return notebook, resources

    def _verdicts(
        self, parts: Collection[tuple[str, int]], resources: dict[str, Any]
    ) -> dict[str, Verdict]:
        course, about = self.parent.parent.coursedir, resources["nbgrader"]
        # The teacher's folder, since a student may hand in checks too.
        source = course.format_path(course.source_directory, ".", about["assignment"])
        catalogue = Catalogue.near(Path(source))
        names = catalogue.in_order({name for name, _ in parts})
        for name, number in parts:
            if number > len(catalogue[name].parts):
                raise InputError(
                    say(
                        "nbgrader.no_such_part",
                        "{exercise} has no part {number} now. Generate the assignment again.",
                        exercise=name,
                        number=number,
                    )
                )
        file = Path(resources["metadata"]["path"], f"{about['notebook']}.ipynb")
        verdicts = check_submission(read_submission(file), names, catalogue, learners_seed())
        return dict(zip(names, verdicts, strict=True))


def _original_cells(about: dict[str, str]) -> dict[str, NotebookNode]:
    """Each cell that nbgrader keeps a record of, by its id."""
    cells = {}
    with Gradebook(about["db_url"]) as gradebook:
        notebook = gradebook.find_notebook(about["notebook"], about["assignment"])
        tests = {cell.name: cell.max_score for cell in notebook.grade_cells}
        tasks = {cell.name: cell.max_score for cell in notebook.task_cells}
        answers, points = {cell.name for cell in notebook.solution_cells}, tests | tasks
        for cell in notebook.source_cells:
            marks = {
                "schema_version": 3,
                "grade_id": cell.name,
                "grade": cell.name in tests,
                "solution": cell.name in answers,
                "task": cell.name in tasks,
                "locked": cell.locked,
                **({"points": points[cell.name]} if cell.name in points else {}),
            }
            cells[cell.name] = NEW_CELL[cell.cell_type](cell.source, metadata={"nbgrader": marks})
    return cells


def _part_of(key: str, cell: NotebookNode) -> tuple[str, int] | None:
    part = PART.fullmatch(key)
    if part and f"check({part['exercise']}, part={part['number']})" in cell.source:
        return part["exercise"], int(part["number"])
    return None


def _restore(notebook: NotebookNode, originals: dict[str, NotebookNode]) -> dict[str, NotebookNode]:
    """Leave one sound cell for each original, and give those. Copies become ordinary cells."""
    claims: dict[str, list[NotebookNode]] = {key: [] for key in originals}
    for cell in notebook.cells:
        match cell.metadata:
            case {"nbgrader": {"grade_id": str(key)}} if key in claims:
                claims[key].append(cell)
        cell.metadata = NotebookNode()
    lost = {key: cell for key, cell in originals.items() if not claims[key]}
    # Lost answers and set-up go first, where they undo nothing of the student's. Tests go last.
    tests = [cell for cell in lost.values() if cell.metadata.nbgrader.grade]
    notebook.cells = [cell for cell in lost.values() if cell not in tests] + notebook.cells + tests
    restored = {}
    for key, original in originals.items():
        edited = [cell for cell in claims[key] if cell.source != original.source]
        restored[key] = (edited or claims[key] or [original])[-1]
        restored[key].metadata = original.metadata
        if restored[key].cell_type != original.cell_type:
            fresh = NEW_CELL[original.cell_type](restored[key].source, metadata=original.metadata)
            restored[key].clear()
            restored[key].update(fresh)
    notebook.nbformat_minor = max(notebook.nbformat_minor, 5)  # the first with ids for cells
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
    return restored


def _outputs(verdict: Verdict, part: int) -> list[NotebookNode]:
    """An error loses a test cell its points. The first part that fails shows the diagnosis."""
    failed = [number for number, result in enumerate(verdict.parts, 1) if not result.passed]
    if verdict.parts and part not in failed:
        return [new_output("stream", text=f"✓ {verdict.parts[part - 1].title}\n")]
    reason = str(verdict.parts[part - 1].reason if verdict.parts else verdict.headline)
    error = new_output("error", ename="CheckFailed", evalue=reason, traceback=[reason])
    if part != min(failed, default=1):
        return [error]
    html = f"<style>{report.STYLE}</style>{report.verdict_html(verdict)}"
    return [new_output("display_data", {"text/html": html, "text/plain": verdict.message}), error]
