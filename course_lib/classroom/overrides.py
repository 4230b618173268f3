"""The teacher's own marks and comments, which regrading never touches."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..core import Text, say, sentences
from ..search import InputError
from .identity.references import Register, UnclearName
from .identity.students import Student
from .spreadsheet import error_at, read_number, read_sheets, show_number, to_csv
from .suggestions import suggestion

COLUMNS = ("student", "exercise", "score", "comment")
BLANK = to_csv([COLUMNS])
TOTAL = ""  # the exercise of a row that is about the whole submission
THE_TOTAL = say("overrides.the_total", "the total")


@dataclass
class Changes:
    """One student's, by exercise."""

    scores: dict[str, float] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)


class Override(NamedTuple):
    """A row as it was typed."""

    path: Path
    line: int
    student: str
    exercise: str
    score: str
    comment: str

    def error(self, cause: Text) -> InputError:
        return error_at(str(self.path), self.line, cause)


def override_rows(path: Path, encoding: str | None = None) -> Iterator[Override]:
    if not path.exists():
        return
    sheets = read_sheets(
        path, lambda header, _: {"student", "score"} <= set(map(str.lower, header)), encoding
    )
    if not sheets:
        raise InputError(
            say(
                "overrides.not_a_table",
                "{path} is not a table with the columns `{columns}`",
                path=path,
                columns=", ".join(COLUMNS),
            )
        )
    [sheet] = sheets
    header = [cell.strip().lower() for cell in sheet.header]
    if missing := [name for name in COLUMNS if header.count(name) != 1]:
        raise sheet.error(
            sheet.header_line,
            say(
                "overrides.missing_column",
                'there must be one column called "{name}"',
                name=missing[0],
            ),
        )
    for line, row in sheet.rows:
        if any(map(str.strip, row[len(header) :])):
            raise sheet.error(
                line,
                say(
                    "overrides.too_many_cells",
                    "there are too many cells. Put quotation marks around text with a comma.",
                ),
            )
        cells = (row[header.index(column)].strip() for column in COLUMNS)
        yield Override(path, line, *cells)


def read_overrides(
    path: Path, register: Register, points: Mapping[str, float], encoding: str | None = None
) -> dict[Student, Changes]:
    """The changes for each student.

    A row that cannot be applied is an error, since to skip it would publish a wrong mark.
    """
    maxima = {**points, TOTAL: sum(points.values())}
    changes: dict[Student, Changes] = defaultdict(Changes)
    for row in override_rows(path, encoding):
        _, _, name, exercise, score, comment = row
        exercise = TOTAL if exercise.lower() == "total" and exercise not in points else exercise
        if score.isdecimal() and comment.isdecimal():
            number = f"{score}.{comment}"
            raise row.error(
                say(
                    "overrides.decimal_comma",
                    "is this a decimal comma? Write {number} for that score.",
                    number=number,
                )
            )
        try:
            theirs = changes[register.student_for(name, row.exercise)]
        except UnclearName as cause:
            raise row.error(cause.args[0]) from None
        if exercise not in maxima:
            unknown = say(
                "overrides.unknown_exercise", 'no exercise is called "{name}".', name=exercise
            )
            raise row.error(sentences(unknown, suggestion(exercise, points)))
        if score:
            mark = read_number(score)
            if mark is None or mark > maxima[exercise]:
                most = show_number(maxima[exercise])
                raise row.error(
                    say(
                        "overrides.bad_score",
                        'the score "{score}" is not a number from 0 to {most}',
                        score=score,
                        most=most,
                    )
                )
            if theirs.scores.setdefault(exercise, mark) != mark:
                raise row.error(
                    say(
                        "overrides.second_score",
                        "{student} has a second score for {exercise}",
                        student=name,
                        exercise=exercise or THE_TOTAL,
                    )
                )
        if comment:
            theirs.comments[exercise] = f"{theirs.comments.get(exercise, '')}\n{comment}".strip()
    return dict(changes)
