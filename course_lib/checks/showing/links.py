"""The address of a lesson's section, as JupyterLab follows it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from ...search import InputError
from ..reading.notebook_file import Cell, read_cells
from ..sections import COMMON_MISTAKES

LESSONS = Path("../notebooks")  # From the learner's folder of exercises.
HEADING = re.compile(r"^## +(.*\S)", re.MULTILINE)
MARKUP = re.compile(r"\\(?=\W)|`")  # Markdown does not show these.


def lesson_link(lesson: str, section: str, folder: Path = LESSONS) -> str:
    """The link from an exercise of this lesson, or "" if the learner has no such section."""
    if not (lesson and section):
        return ""
    chapter = section.partition(".")[0] if section[0].isdigit() else lesson[:2]
    # The shortest name first: the others are copies.
    for path in sorted(folder.glob(f"{chapter:0>2}_*.ipynb"), key=lambda path: len(path.name)):
        with suppress(OSError, InputError):
            cells = read_cells(path)
            if fragment := _by_id(cells, section) or _by_heading(cells, section):
                return f"{quote(path.as_posix())}#{fragment}"
    return ""


def _by_id(cells: Sequence[Cell], section: str) -> str:
    return next((f"cell-id={cell.id}" for cell in cells if cell.section == section and cell.id), "")


def _by_heading(cells: Sequence[Cell], section: str) -> str:
    """Learners keep their copies of the first lessons, in which sections have no ids."""
    first_words = "Common mistakes" if COMMON_MISTAKES.fullmatch(section) else section
    for cell in cells:
        for heading in () if cell.is_code else HEADING.findall(cell.source):
            if f"{heading} ".startswith(f"{first_words} "):
                return MARKUP.sub("", heading).replace(" ", "-")
    return ""
