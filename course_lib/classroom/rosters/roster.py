"""Who is in a class, and what the exports of Canvas and Moodle have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ...core import Message, say
from ..spreadsheet import Sheet, read_number, show_number

Platform = Literal["Canvas", "Moodle"]


@dataclass(eq=False)
class Person:
    name: str
    id: str
    cells: list[str]  # the sheet's own row
    aliases: list[str] = field(default_factory=list)  # logins, numbers and e-mail addresses
    late: bool = False
    is_draft: bool = False


class Roster:
    """A class list."""

    platform: Platform | None = None
    title = say("roster.class_list", "class list")

    def __init__(self) -> None:
        self.people: dict[str, Person] = {}  # by id

    def add(self, person: Person, sheet: Sheet, line: int) -> None:
        if self.people.setdefault(person.id, person) is not person:
            raise sheet.error(
                line, say("roster.repeated_id", "the id {id} is there twice", id=person.id)
            )


class Export(Roster, ABC):
    """A platform's gradebook, which it will take back with our marks in `column`."""

    platform: Platform
    column: int
    out_of: float | None

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet = sheet
        for line, row in sheet.rows:
            if any(map(str.strip, row[len(sheet.header) :])):
                raise sheet.error(
                    line,
                    say(
                        "roster.too_many_cells",
                        "there are more cells than the header has. Export the file again.",
                    ),
                )

    @property
    def heading(self) -> str:
        return self.sheet.header[self.column].strip()

    def upload(self, scores: Mapping[str, float], max_score: float) -> tuple[bytes, list[Message]]:
        """The file to import, with the scores of these ids, and what to know about it."""
        scale = (self.out_of or max_score) / max_score
        marks, notices = {}, []
        if scale != 1:
            notices.append(
                say(
                    "roster.scaled",
                    '"{column}" is out of {theirs} in {platform}, so the scores in the upload are '
                    "scaled from {ours}.",
                    column=self.heading,
                    theirs=show_number(self.out_of),
                    platform=self.platform,
                    ours=show_number(max_score),
                )
            )
        for person in (person for id_, person in self.people.items() if id_ in scores):
            old = person.cells[self.column].strip()
            if not self.takes_a_mark(person):
                notices.append(
                    say(
                        "roster.mark_kept",
                        "{student} has {mark} in {platform}, and keeps it.",
                        student=person.name,
                        mark=old,
                        platform=self.platform,
                    )
                )
                continue
            marks[person.id] = new = show_number(scores[person.id] * scale)
            if old and read_number(old) != float(new):
                notices.append(
                    say(
                        "roster.mark_changed",
                        "The upload changes {student} from {old} to {new}.",
                        student=person.name,
                        old=old,
                        new=new,
                    )
                )
        return self.filled(marks), notices

    def takes_a_mark(self, person: Person) -> bool:
        return True

    @abstractmethod
    def filled(self, marks: Mapping[str, str]) -> bytes:
        """The file to import, given the marks by id."""


def with_logins(cells: Iterable[str]) -> list[str]:
    """These cells, and what comes before the @ in any that is an e-mail address."""
    return [alias for cell in cells for alias in (cell.strip(), cell.strip().partition("@")[0])]
