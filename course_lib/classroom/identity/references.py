"""Whom a name in overrides.csv means. It stays with that student, whoever hands in later."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Self
from unicodedata import normalize

from ...core import Message, listed, say, sentences
from ..name_words import words
from ..spreadsheet import from_text
from ..suggestions import is_it
from .students import MOST_NAMED, Key, Student

IDS = ("Canvas", "Moodle", "list")


class UnclearName(Exception):
    """A name means nobody, or more than one student. The argument says what to do."""


@dataclass
class References:
    """What one run leaves for the next."""

    meanings: dict[str, list[Key]] = field(default_factory=dict)  # of each name shown or typed
    applied: list[tuple[str, str]] = field(default_factory=list)  # each override's name, exercise
    graded: list[str] = field(default_factory=list)  # the labels of those who handed something in

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        meanings = {name: [(k, v) for k, v in keys] for name, keys in stored["meanings"].items()}
        applied = [(name, exercise) for name, exercise in stored["applied"]]
        return cls(meanings, applied, list(stored["graded"]))


class Register:
    """The students of this run, and what their names meant in the last."""

    def __init__(self, students: Sequence[Student], earlier: References) -> None:
        self.students, self._earlier = students, earlier
        self._was_applied = set(earlier.applied)
        self._applied: dict[tuple[str, str], Student] = {}
        self._by_key = defaultdict[Key, list[Student]](list)
        self._called = defaultdict[str, list[Student]](list)
        for student in students:
            for key in student.keys:
                self._by_key[key].append(student)
            for name in filter(
                None, {student.id, student.name, _in_full(student), *student.spellings}
            ):
                self._called[name].append(student)
        self._called |= {student.label: [student] for student in students}

    def student_for(self, typed: str, exercise: str) -> Student:
        """The student of a row in overrides.csv."""
        forms = (typed, from_text(typed), normalize("NFKC", from_text(typed)))
        name = next((f for f in forms if f in self._called or f in self._earlier.meanings), typed)
        fitting = self._called.get(name, [])
        if name in self._earlier.meanings:
            before = self._meant_by(name)
            if before is None:
                raise UnclearName(self._has_gone(name, fitting))
            # A row that was applied before keeps its student. A new one must not be in doubt.
            is_old = (name, exercise) in self._was_applied
            fitting = [before] if is_old else list(dict.fromkeys([before, *fitting]))
        if not fitting:
            labels = {_sorted(text): each[0].label for text, each in self._called.items()}
            close = get_close_matches(_sorted(name), labels, n=1)
            unknown = say("overrides.unknown_student", 'no student is called "{name}".', name=name)
            see_names = say("overrides.see_names", "See the names in grades.csv.")
            hint = is_it(repr(labels[close[0]])) if close else see_names
            raise UnclearName(sentences(unknown, hint))
        if len(fitting) > 1:
            raise UnclearName(
                say(
                    "overrides.several_students",
                    '"{name}" fits more than one student. Write {choices}.',
                    name=name,
                    choices=_choices(fitting),
                )
            )
        return self._applied.setdefault((name, exercise), fitting[0])

    def notices(self) -> list[Message]:
        """What has changed since the last run."""
        moved = {
            name: student
            for (name, _), student in self._applied.items()
            if self._called.get(name) != [student]
        }
        notices = [
            say(
                "overrides.renamed_student",
                'In overrides.csv, "{name}" still means the student who is now {label}.',
                name=name,
                label=student.label,
            )
            for name, student in moved.items()
        ]
        present = {key for student in self.students if student.submissions for key in student.keys}
        earlier = self._earlier
        gone = [
            name for name in earlier.graded if present.isdisjoint(earlier.meanings.get(name, ()))
        ]
        if gone:
            notices.append(
                say(
                    "grade.gone",
                    "Graded last time, but not in this download: {names}.",
                    names="; ".join(gone),
                )
            )
        return notices

    def references(self) -> References:
        """Old names live on, since a teacher may be reading an old grades.csv."""
        meanings = {name: self._meant_by(name) for name in self._earlier.meanings}
        meanings |= {name: each[0] for name, each in self._called.items() if len(each) == 1}
        meanings |= {name: student for (name, _), student in self._applied.items()}
        return References(
            {name: student.keys for name, student in meanings.items() if student},
            list(self._applied),
            [student.label for student in self.students if student.submissions],
        )

    def _meant_by(self, name: str) -> Student | None:
        keys = self._earlier.meanings.get(name, [])
        ids = {kind: value for kind, value in keys if kind in IDS}
        for key in keys:
            if len(found := self._by_key.get(key, [])) == 1:
                has_another_id = any(ids.get(kind, id_) != id_ for kind, id_ in found[0].keys)
                return None if has_another_id else found[0]
        return None

    @staticmethod
    def _has_gone(name: str, fitting: Sequence[Student]) -> Message:
        cause = say(
            "overrides.student_gone",
            'the student whom "{name}" meant is gone, or has another id or name now.',
            name=name,
        )
        if not fitting:
            advice = say("overrides.write_new_name", "Write their new name, or remove the row.")
        elif (in_full := _in_full(fitting[0])) != name:
            advice = say(
                "overrides.write_in_full",
                "If the row is for {name}, write that.",
                name=repr(in_full),
            )
        else:
            advice = say(
                "overrides.move_the_row",
                "To give the row to {name}, grade once without it, and put it back.",
                name=repr(name),
            )
        return sentences(cause, advice)


def _sorted(name: str) -> str:
    return " ".join(sorted(words(name)))


def _in_full(student: Student) -> str:
    return f"{student.person.name} ({student.id})" if student.person else student.label


def _choices(students: Sequence[Student]) -> Message:
    return listed((repr(student.label) for student in students[:MOST_NAMED]), "or")
