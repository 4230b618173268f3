"""Reads the cells of a notebook, or a .py file as one cell."""

import json
import re
from importlib.util import decode_source
from pathlib import Path, PurePath
from typing import Any, Literal, NamedTuple

from ...core import say
from ...search import InputError

LARGEST_FILE_MB = 100
MOST_CHARACTERS_OF_CODE = 1_000_000
MOST_STATEMENTS = 3_000
STATEMENT = re.compile(r"^[A-Za-z_%!@]", re.MULTILINE)


class Cell(NamedTuple):
    """A cell's text. Its role and id come from nbgrader's metadata, which may be gone."""

    number: int
    source: str
    is_code: bool = True
    role: Literal["answer", "check", "given", ""] = ""
    grade_id: str = ""
    python: tuple[int, int] | None = None  # The version that its notebook names.
    id: str = ""
    section: str = ""  # The id of the lesson's section that it opens.


def read_cells(path: Path) -> list[Cell]:
    """The cells of a file, or an InputError that says why it has none."""
    if path.stat().st_size > LARGEST_FILE_MB * 2**20:
        raise InputError(
            say(
                "notebook_file.too_large",
                "{file} is over {most} MB. Clear its outputs.",
                file=path.name,
                most=LARGEST_FILE_MB,
            )
        )
    return cells_in(path.read_bytes(), path)


def cells_in(data: bytes, path: PurePath) -> list[Cell]:
    """The cells in the bytes of a file. Its path gives its kind, and a name for messages."""
    cells = _script(data, path) if path.suffix.lower() == ".py" else _notebook(data, path)
    code = "\n".join(cell.source for cell in cells if cell.is_code)
    if len(code) > MOST_CHARACTERS_OF_CODE:
        raise InputError(
            say(
                "notebook_file.too_much_code",
                "{file} has over {most:,} characters of code.",
                file=path.name,
                most=MOST_CHARACTERS_OF_CODE,
            )
        )
    if max(len(cells), len(STATEMENT.findall(code))) > MOST_STATEMENTS:
        raise InputError(
            say(
                "notebook_file.too_many_statements",
                "{file} has over {most:,} cells or top-level statements.",
                file=path.name,
                most=MOST_STATEMENTS,
            )
        )
    return cells


def _script(data: bytes, path: PurePath) -> list[Cell]:
    try:
        return [Cell(0, decode_source(data))]
    except (SyntaxError, ValueError):
        raise InputError(
            say(
                "notebook_file.script_not_utf8",
                "{file} is not text in UTF-8. Save it as UTF-8.",
                file=path.name,
            )
        ) from None


def _notebook(data: bytes, path: PurePath) -> list[Cell]:
    # Not nbformat: it is slow to load, and it rejects damage that does no harm to the code.
    if not data.strip():
        raise InputError(say("notebook_file.empty", "{file} is empty.", file=path.name))
    try:
        notebook = json.loads(data)
    except (ValueError, RecursionError) as error:
        if isinstance(error, UnicodeError) and data.lstrip().startswith(b"{"):
            raise InputError(
                say(
                    "notebook_file.not_utf8",
                    "{file} is cut short, or is not saved as UTF-8.",
                    file=path.name,
                )
            ) from None
        if b'"cells"' in data:
            raise InputError(
                say(
                    "notebook_file.damaged",
                    "{file} is cut short or damaged: {error}.",
                    file=path.name,
                    error=str(error),
                )
            ) from None
        raise InputError(
            say(
                "notebook_file.other_kind",
                "{file} is not a notebook or a .py file.",
                file=path.name,
            )
        ) from None
    cells = notebook.get("cells") if isinstance(notebook, dict) else None
    if not isinstance(cells, list):
        raise InputError(
            say(
                "notebook_file.no_cells",
                "{file} is not a notebook: it has no list of cells.",
                file=path.name,
            )
        )
    python = _python_of(notebook)
    numbered = ((number, cell) for number, cell in enumerate(cells, 1) if isinstance(cell, dict))
    return [
        _cell(number, cell)._replace(
            python=python, id=str(cell.get("id", "")), section=_section_of(cell)
        )
        for number, cell in numbered
    ]


def _python_of(notebook: dict[str, Any]) -> tuple[int, int] | None:
    match notebook:
        case {"metadata": {"language_info": {"version": str(version)}}}:
            if found := re.match(r"3\.(\d\d?)\b", version):
                return 3, int(found[1])
    return None


def _section_of(cell: dict[str, Any]) -> str:
    match cell:
        case {"metadata": {"search_course": {"section": str(section)}}}:
            return section
    return ""


def _cell(number: int, cell: dict[str, Any]) -> Cell:
    source = cell.get("source") or ""
    text = "".join(map(str, source)) if isinstance(source, list) else str(source)
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    is_code = cell.get("cell_type") == "code"
    match cell:
        case {"metadata": {"nbgrader": {"solution": True, "grade_id": str(grade_id)}}}:
            return Cell(number, text, is_code, "answer", grade_id)
        case {"metadata": {"nbgrader": {"grade": True}}}:
            return Cell(number, text, is_code, "check")
        case {"metadata": {"nbgrader": {"locked": True}}} if is_code:
            return Cell(number, text, is_code, "given")
    return Cell(number, text, is_code)
