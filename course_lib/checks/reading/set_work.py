"""Which exercises a notebook is marked on, whatever its owner has deleted or pasted in."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..catalogue import Catalogue
from ..materials import course_folder
from .notebook_file import Cell, read_cells

# In the text of cells, because some editors drop metadata.
LABEL = "search-course assignment: "
RECORD = re.compile(rf"{LABEL}(\{{.*\}})")
LAST_CALL = re.compile(r'^check_saved\("([^"]+)"\)', re.MULTILINE)

# The first handouts have no record, only these words.
FIRST_FILE = re.compile(r"hand in `([\w-]+\.ipynb)`\.")
FIRST_TABLE = re.compile(r"^\| Function \| Points \|\n.*((?:\n\| `\w+` \| \d+ \|)+)", re.MULTILINE)
FIRST_PRIVATE = re.compile(r"^The score below leaves out (.*)", re.MULTILINE)
FIRST_TOTAL = re.compile(r"It is marked out of (\d+)\.")


class SetWork(NamedTuple):
    """What a notebook says of itself. Anything that it does not say is empty."""

    file: str  # its name when it was given out
    exercises: Sequence[str] = ()
    teachers: Sequence[str] | None = None  # those of them that have a teacher's check, if known
    private: Sequence[str] = ()  # those whose check the teacher has kept

    def record(self) -> str:
        """One line for a comment, which `set_work` reads."""
        return LABEL + json.dumps(self._asdict(), ensure_ascii=False)


def set_work(cells: Sequence[Cell]) -> SetWork:
    """What was set in a handout, or in a chapter's notebook of exercises."""
    text = "\n".join(cell.source for cell in cells)
    if records := list(_records(text)):
        return records[-1]  # The last cell's, if cells of another handout were pasted above it.
    file = _match(FIRST_FILE, text)
    private = re.findall(r"`(\w+)`", _match(FIRST_PRIVATE, text))
    if listed := re.findall(r"`(\w+)`", _match(FIRST_TABLE, text)):
        return SetWork(file, listed, private=private)
    if chapter := _chapter_file(text):
        ours = Catalogue()
        names, total = ours.chapter(int(chapter[:2])), _match(FIRST_TOTAL, text)
        if total and int(total) != sum(ours[name].points for name in names):
            names = []  # A handout of part of the chapter, which has lost its table.
        return SetWork(file or chapter, names, private=private)
    return SetWork(file, private=private)


def _records(text: str) -> Iterator[SetWork]:
    for line in RECORD.findall(text):
        with suppress(ValueError):  # A damaged record leaves the other one.
            match json.loads(line):
                case {
                    "file": str(file),
                    "exercises": [*exercises],
                    "teachers": [*teachers],
                    "private": [*private],
                }:
                    lists = (list(map(str, each)) for each in (exercises, teachers, private))
                    yield SetWork(file, *lists)


def _chapter_file(text: str) -> str:
    """The chapter whose title the notebook has, or else the one that its last cell names."""
    paths, lines = sorted(course_folder("solutions").glob("*.ipynb")), set(text.splitlines())
    titled = [p.name for p in paths if read_cells(p)[0].source.partition("\n")[0] in lines]
    named = [p.name for p in paths if p.name in LAST_CALL.findall(text)[-1:]]
    return next(iter(titled + named), "")


def _match(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return found[1] if found else ""
