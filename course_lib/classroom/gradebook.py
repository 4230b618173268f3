"""One row for each student, and grades.csv."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..core import Text, listed, say, sentences
from .overrides import THE_TOTAL, TOTAL, Changes
from .spreadsheet import as_text, defused, show_number, to_csv


class NamedMistake(NamedTuple):
    id: str
    title: Text
    section: Text  # of the lesson


@dataclass
class Row:
    """All that is kept in memory about a student once their page is written."""

    student: str
    id: str = ""
    late: bool = False
    handed_in: bool = True
    file: str = ""
    problem: Text = ""  # why nothing could be graded
    checked: dict[str, float] = field(default_factory=dict)  # the checks' scores
    statuses: dict[str, str] = field(default_factory=dict)
    mistakes: dict[str, NamedMistake] = field(default_factory=dict)  # by exercise
    changes: Changes = field(default_factory=Changes)
    notes: list[Text] = field(default_factory=list)  # for the teacher alone
    name: str = ""  # as the gradebook has it
    page: str = ""

    @property
    def scores(self) -> dict[str, float]:
        changed = {name: mark for name, mark in self.changes.scores.items() if name != TOTAL}
        return self.checked | changed

    @property
    def score(self) -> float | None:
        """None, never 0, for a student whom neither the checks nor the teacher could mark."""
        return self.changes.scores.get(TOTAL, self.sum_of_exercises)

    @property
    def sum_of_exercises(self) -> float | None:
        return sum(self.scores.values()) if self.scores else None

    def results(self, points: Mapping[str, float]) -> dict[str, str]:
        """The status of each exercise that has a mark, where the teacher's mark comes first."""
        results = dict(self.statuses)
        for name, mark in self.scores.items():
            if mark != self.checked.get(name):
                results[name] = "passed" if mark == points[name] else "failed"
        return {name: results[name] for name in points if name in results}

    @property
    def status(self) -> Literal["graded", "ungradable", "missing"]:
        if self.score is not None:
            return "graded"
        return "ungradable" if self.handed_in else "missing"

    @property
    def needs_a_look(self) -> bool:
        return bool(self.notes or (self.handed_in and self.problem))

    @property
    def concerns(self) -> list[Text]:
        return [self.problem, *self.notes] if self.problem else self.notes


def gradebook_csv(rows: Iterable[Row], points: Mapping[str, float]) -> bytes:
    header = ["student", "status", "score", "max_score", *points]
    table = [[*header, "late", "id", "file", "notes", "comment", "name"]]
    for row in rows:
        notes = list(row.concerns)
        if row.changes.scores:
            changed = listed((name or THE_TOTAL for name in row.changes.scores), "commas")
            notes.append(
                say("grade.changed_marks", "Changed in overrides.csv: {marks}.", marks=changed)
            )
        comments = (f"{n}: {text}" if n else text for n, text in row.changes.comments.items())
        table.append(
            [
                as_text(row.student),
                row.status,
                *map(show_number, [row.score, sum(points.values()), *map(row.scores.get, points)]),
                "late" if row.late else "",
                as_text(row.id),
                *map(defused, [row.file, str(sentences(*notes)), " ".join(comments)]),
                as_text(row.name),
            ]
        )
    return to_csv(table)
