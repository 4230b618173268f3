"""A student: their work, their row in the gradebook, and names that no classmate has."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...core import Text
from ..download import Entry
from ..rosters import Person, Roster
from .layouts import Submission

Key = tuple[str, str]  # a kind of key, such as "Canvas" or "name", and its value
MOST_NAMED = 4  # in a note that lists people


@dataclass(eq=False)
class Student:
    submissions: list[Submission]
    person: Person | None = None
    notes: list[Text] = field(default_factory=list)
    id: str = ""  # the gradebook's, or with no gradebook the download's
    label: str = ""  # in grades.csv; no two are the same
    name: str = ""  # on pages; no two are the same
    keys: list[Key] = field(default_factory=list)  # what finds them in a later run, surest first

    @property
    def files(self) -> list[Entry]:
        return [file for submission in self.submissions for file in submission.files]

    @property
    def spellings(self) -> set[str]:
        """Their names in the download and in the gradebook, which others may share."""
        labels = {submission.label for submission in self.submissions}
        return labels | {self.person.name} if self.person else labels


def give_names(students: Sequence[Student], roster: Roster | None) -> None:
    """grades.csv keeps the download's names beside a platform's ids. A class list gives both."""
    names, labels = {}, {}
    for student in students:
        names[student] = student.person.name if student.person else student.submissions[0].label
        keeps_label = student.submissions and roster and roster.platform
        labels[student] = student.submissions[0].label if keeps_label else names[student]
    # A name that two could answer to, or that is another's id, is nobody's name alone.
    uses = Counter(text for s in students for text in {*s.spellings, s.id})
    shared = {s for s in students if uses[names[s]] > 1 or uses[labels[s]] > 1}
    for student, name in _distinct(names, shared).items():
        student.name = name
    for student, label in _distinct(labels, shared).items():
        student.label = label


def _distinct(names: dict[Student, str], shared: set[Student]) -> dict[Student, str]:
    distinct, taken = {}, Counter[str]()
    for student, name in names.items():
        if student in shared and (detail := student.id or place_of(student.submissions[0])):
            name = f"{name} ({detail})"
        taken[name] += 1
        distinct[student] = name if taken[name] == 1 else f"{name} #{taken[name]}"
    return distinct


def place_of(submission: Submission) -> str:
    return (
        f"{submission.platform} {submission.id}"
        if submission.platform
        else "/".join(submission.folder)
    )
