"""Cut an assignment's exercises out of their source notebooks, and take the solutions out."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook

from ..checks.reading.set_work import SetWork
from ..core import listed, say
from ..search import InputError
from . import handout_words as words
from .assignment import DEFAULT_NAME, Assignment
from .exercise_headings import remove_optional_label, renumber, starts_an_exercise
from .release import given_cell, is_solution_note, role, strip_solutions

RELATIVE_LINK = re.compile(r"\[([^][]+)\]\(\.\./[^)]*\)")


@dataclass
class Section:
    """The cells from one `## ` heading to the next."""

    cells: list[NotebookNode] = field(default_factory=list)

    @property
    def exercises(self) -> list[str]:
        return [role(cell)["grade_id"] for cell in self.cells if role(cell).get("solution")]


def source_notebook(
    assignment: Assignment, checks_shared: bool = False, file: str | None = None
) -> NotebookNode:
    """The assignment as one notebook in nbgrader's source form, with solutions.

    `file` is the name that students get it under, if that is not the handout's.
    """
    teachers = list(filter(assignment.is_own, assignment.exercises))
    private = [] if checks_shared else teachers
    work = SetWork(file or assignment.handout, assignment.exercises, teachers, private)
    chosen: dict[Path, list[str]] = {}
    for exercise in assignment.exercises:
        chosen.setdefault(assignment.notebook(exercise), []).append(exercise)
    originals = {path: _read(path) for path in chosen}
    cells = [
        new_markdown_cell(f"{_title(assignment, originals)}\n\n{words.opening(assignment, work)}")
    ]
    meanings: dict[str, tuple[str, Path]] = {}
    for number, (path, names) in enumerate(chosen.items(), 1):
        for cell in _excerpt(originals[path], names):
            _refuse_clashes(cell, path, meanings)
            if number > 1 and _is_given(cell) and role(cell):
                role(cell).grade_id += f"_{number}"
            cells.append(cell)
    cells.append(new_markdown_cell(words.closing(assignment, work)))
    if words.has_checks(work):
        cells.append(given_cell(words.last_cell(work), "hand_in"))
    _tidy(cells)
    notebook: NotebookNode = new_notebook()
    notebook.cells = cells
    notebook.metadata.kernelspec = {
        "name": "python3",
        "display_name": "Python 3",
        "language": "python",
    }
    return notebook


def handout_notebook(assignment: Assignment, checks_shared: bool = False) -> NotebookNode:
    """What students get. Unless shared, a teacher's checks are not there to be called."""
    notebook, exercise = source_notebook(assignment, checks_shared), ""
    strip_solutions(notebook)
    for cell in notebook.cells:
        if role(cell).get("solution"):
            exercise = role(cell).grade_id
        elif role(cell).get("grade") and assignment.is_own(exercise) and not checks_shared:
            cell.source = words.checked_later()
    return notebook


def to_bytes(notebook: NotebookNode) -> bytes:
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"  # not random, so that the same assignment gives the same file
    return json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True).encode() + b"\n"


def _read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    notebook.cells = [
        cell
        for cell in notebook.cells
        if not is_solution_note(cell) and role(cell).get("grade_id") != "hand_in"
    ]
    return notebook


def _sections(notebook: NotebookNode) -> list[Section]:
    sections = [Section()]
    for cell in notebook.cells:
        if starts_an_exercise(cell) or (
            cell.cell_type == "markdown" and cell.source.startswith("## ")
        ):
            sections.append(Section())
        sections[-1].cells.append(cell)
    return sections


def _excerpt(notebook: NotebookNode, names: list[str]) -> list[NotebookNode]:
    """The set-up, these exercises, and any given code of the others that they refer to."""
    sections = _sections(notebook)
    while not sections[-1].exercises:
        sections.pop()  # the closing words
    kept: list[NotebookNode] = []
    for section in reversed(sections):
        wanted = {name in names for name in section.exercises}
        if wanted == {True, False}:
            raise InputError(
                say(
                    "handout.shared_heading",
                    "Give each of {exercises} its own `## ` heading.",
                    exercises=listed(section.exercises),
                )
            )
        for cell in reversed(section.cells):
            if False not in wanted or (_is_given(cell) and _is_used(cell, kept)):
                kept.insert(0, cell)
    return [cell for cell in kept if not _is_title(cell)]


def _is_title(cell: NotebookNode) -> bool:
    return bool(cell.cell_type == "markdown" and cell.source.startswith("# "))


def _is_given(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and not (role(cell).get("solution") or role(cell).get("grade"))


def _is_used(cell: NotebookNode, later: list[NotebookNode]) -> bool:
    used = set(re.findall(r"\w+", "\n".join(other.source for other in later)))
    return any(name in used for name, _ in _definitions(cell))


def _definitions(cell: NotebookNode) -> Iterator[tuple[str, str]]:
    """Each name that a cell binds at its top level, and the code that gives it its meaning."""
    with suppress(SyntaxError):
        for statement in ast.parse(cell.source).body:
            match statement:
                case ast.Import(names=names) | ast.ImportFrom(names=names):
                    yield from ((alias.asname or alias.name, alias.name) for alias in names)
                case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                    yield name, ast.dump(statement)
                case ast.Assign(targets=targets):
                    for node in (node for target in targets for node in ast.walk(target)):
                        if isinstance(node, ast.Name):
                            yield node.id, ast.dump(statement)


def _refuse_clashes(cell: NotebookNode, path: Path, meanings: dict[str, tuple[str, Path]]) -> None:
    """In one notebook, a later chapter's GOAL would silently change earlier answers."""
    for name, meaning in _definitions(cell) if _is_given(cell) else ():
        earlier, where = meanings.setdefault(name, (meaning, path))
        if earlier != meaning and where != path:
            raise InputError(
                say(
                    "handout.name_clash",
                    "{first} and {second} give different meanings to {name}. Rename one.",
                    first=where,
                    second=path,
                    name=name,
                )
            )


def _title(assignment: Assignment, originals: dict[Path, NotebookNode]) -> str:
    """A teacher's own opening words are kept. Ours speak of lessons and optional exercises."""
    (path, notebook), *others = originals.items()
    if not others and _is_title(first := notebook.cells[0]):
        whole = {name for section in _sections(notebook) for name in section.exercises}
        if whole == set(filter(assignment.is_own, assignment.exercises)):
            return str(first.source)
        if path.stem == assignment.name:
            return str(first.source.partition("\n")[0])
    if assignment.name == DEFAULT_NAME:
        return f"# {words.TITLE}"
    return f"# {assignment.name.replace('_', ' ').capitalize()}"


def _tidy(cells: list[NotebookNode]) -> None:
    number = 0
    for cell in cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None  # a teacher's trial run shows answers
            continue
        # A handout travels alone, so links to the lessons would lead nowhere.
        cell.source = RELATIVE_LINK.sub(r"\1", cell.source)
        remove_optional_label(cell)  # whatever is set counts
        if starts_an_exercise(cell):
            renumber(cell, number := number + 1)
