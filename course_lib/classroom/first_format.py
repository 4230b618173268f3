"""Migrate a results folder of format 1, which remembered neither options nor students."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..search import InputError
from .identity.references import References
from .identity.students import Student
from .memory import Memory, Settings
from .name_words import squashed
from .outputs import Outputs
from .overrides import override_rows
from .rosters import read_roster
from .spreadsheet import from_text, read_sheets

COLUMNS = ("student", "status", "id", "file")


def first_memory(out: Path, assignment: str, column: str | None) -> Memory:
    """Its upload file is a whole copy of the gradebook, and so can stand in for it."""
    if upload := _latest(out, "upload-*.csv"):
        with suppress(InputError):  # The column is not clear. The run will say what to give.
            read_roster(upload, assignment, column)
            return Memory(Settings(gradebook=upload), str(upload.resolve()))
    return Memory()


def first_references(out: Path, students: Sequence[Student], encoding: str | None) -> References:
    """Its grades.csv says whom each name meant: by the file that was graded, or by id and name."""
    path = _latest(out, "grades*.csv")
    sheets = read_sheets(path, lambda row, _: set(COLUMNS) <= set(row), encoding) if path else []
    by_file = {file.shown: student for student in students for file in student.files}
    by_name = defaultdict[str, set[Student]](set)
    for student in students:
        for name in student.spellings:
            by_name[squashed(name)].add(student)
    references = References()
    for sheet in sheets:
        for _, row in sheet.rows:
            label, status, id_, file = (from_text(row[sheet.header.index(c)]) for c in COLUMNS)
            name = label.removesuffix(" in the gradebook").removesuffix(f" ({id_})")
            places = (file[: end.start()] for end in re.finditer("/|$", file))  # It may be zipped.
            found = [by_file[place] for place in places if place in by_file] or [
                student
                for student in by_name[squashed(name)]
                if (student.id == id_ if student.id and id_ else name in student.spellings)
            ]
            references.meanings[label] = keys = found[0].keys if len(found) == 1 else []
            if id_:
                references.meanings.setdefault(id_, keys)
            if status != "missing":
                references.graded.append(label)
    rows = override_rows(out / "overrides.csv", encoding)
    references.applied = [(from_text(row.student), row.exercise) for row in rows]
    return references


def _latest(out: Path, pattern: str) -> Path | None:
    """Beside a file that the teacher edited, the latest marks are in `name (2).csv`."""
    outputs = Outputs(out)
    files = [path for path in out.glob(pattern) if re.fullmatch(r"[a-z-]+( \(\d+\))?", path.stem)]
    return max(files, key=lambda p: (outputs.is_ours(p), p.stat().st_mtime), default=None)
