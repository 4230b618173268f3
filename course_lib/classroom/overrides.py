"""The teacher's own marks and comments, which regrading never touches."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from ..search import InputError
from .identity.references import Register, UnclearName
from .identity.students import Student
from .spreadsheet import read_number, read_sheets, show_number, to_csv

COLUMNS = ("student", "exercise", "score", "comment")
BLANK = to_csv([COLUMNS])
TOTAL = ""  # the exercise of a row that is about the whole submission


@dataclass
class Changes:
    """One student's, by exercise."""

    scores: dict[str, float] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)


class Override(NamedTuple):
    """A row as it was typed."""

    place: str
    student: str
    exercise: str
    score: str
    comment: str

    def error(self, cause: object) -> InputError:
        return InputError(f"{self.place}: {cause}")


def override_rows(path: Path, encoding: str | None = None) -> Iterator[Override]:
    if not path.exists():
        return
    sheets = read_sheets(
        path, lambda header, _: {"student", "score"} <= set(map(str.lower, header)), encoding
    )
    if not sheets:
        raise InputError(f"{path} is not a table with the columns {', '.join(COLUMNS)}")
    [sheet] = sheets
    header = [cell.strip().lower() for cell in sheet.header]
    if missing := [name for name in COLUMNS if header.count(name) != 1]:
        raise sheet.error(sheet.header_line, f'there must be one column called "{missing[0]}"')
    for line, row in sheet.rows:
        if any(map(str.strip, row[len(header) :])):
            raise sheet.error(line, "too many cells. Put quotation marks round text with a comma.")
        cells = (row[header.index(column)].strip() for column in COLUMNS)
        yield Override(f"{path}, line {line}", *cells)


def read_overrides(
    path: Path, register: Register, points: Mapping[str, float], encoding: str | None = None
) -> dict[Student, Changes]:
    """The changes for each student.

    A row that cannot be applied is an error, since to skip it would publish a wrong mark.
    """
    maxima = {**points, TOTAL: sum(points.values())}
    changes: dict[Student, Changes] = defaultdict(Changes)
    for row in override_rows(path, encoding):
        _, name, exercise, score, comment = row
        exercise = TOTAL if exercise.lower() == "total" and exercise not in points else exercise
        if score.isdecimal() and comment.isdecimal():
            raise row.error(f"a decimal comma? Write {score}.{comment} for that score.")
        try:
            theirs = changes[register.student_for(name, row.exercise)]
        except UnclearName as cause:
            raise row.error(cause) from None
        if exercise not in maxima:
            close = get_close_matches(exercise, points, n=1)
            hint = f" Is it {close[0]!r}?" if close else ""
            raise row.error(f'no exercise is called "{exercise}".{hint}')
        if score:
            mark = read_number(score)
            if mark is None or mark > maxima[exercise]:
                most = show_number(maxima[exercise])
                raise row.error(f'the score "{score}" is not a number from 0 to {most}')
            if theirs.scores.setdefault(exercise, mark) != mark:
                raise row.error(f"{name} has a second score for {exercise or 'the total'}")
        if comment:
            theirs.comments[exercise] = f"{theirs.comments.get(exercise, '')}\n{comment}".strip()
    return dict(changes)
