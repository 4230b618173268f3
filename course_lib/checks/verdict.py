"""The result of checking one exercise, as plain data."""

import json
import re
from dataclasses import dataclass, field, is_dataclass
from typing import Any, Literal, Self

from ..core import Message, Text, from_data, to_data
from .pictures import Picture

Status = Literal["passed", "failed", "not_attempted"]
BACKSTOPS = ("timeout", "memory", "died")
MISSING_MODULE = re.compile(r"ModuleNotFoundError: No module named ('[\w.]+')")


@dataclass(frozen=True)
class PartResult:
    """One part of an exercise. A part that passed has no `reason`."""

    title: Text
    points: int
    reason: Text = ""
    outcome: str = "returned"

    @property
    def passed(self) -> bool:
        return not self.reason


@dataclass(frozen=True)
class FailureDetails:
    """The smallest case that went wrong. Any text may be empty."""

    case: Text = ""
    expected: Text = ""
    returned: Text = ""
    traceback: str = ""
    printed: str = ""
    picture: Picture = field(default_factory=list)
    mistake: Text = ""
    mistake_id: str = ""
    advice: Text = ""
    section: str = ""
    can_replay: bool = False
    is_only_case: bool = False

    @property
    def facts(self) -> dict[str, Text]:
        """The case, what was expected and what was returned, each under its label."""
        labels = ("Case" if self.is_only_case else "Smallest case", "Expected", "You returned")
        texts = (self.case, self.expected, self.returned)
        return {label: text for label, text in zip(labels, texts, strict=True) if text}

    @property
    def reading(self) -> str:
        """Where the lesson treats the mistake."""
        if self.section[:1].isdigit():
            return f"section {self.section} of the lesson"
        return self.section and f"“{self.section}” in the lesson"


@dataclass(frozen=True)
class Verdict:
    """What an answer earned, and why. The headline is a whole sentence."""

    id: str
    status: Status
    score: int
    max_score: int
    headline: Text
    parts: tuple[PartResult, ...] = ()
    failure: FailureDetails | None = None
    notes: tuple[str, ...] = ()
    for_the_teacher: tuple[str, ...] = ()  # The doubts that only the engine can see.

    @property
    def mistake(self) -> str | None:
        """The title of the known mistake that the evidence showed, if it showed one."""
        return (str(self.failure.mistake) or None) if self.failure else None

    @property
    def mistake_id(self) -> str | None:
        """The id of that mistake, which is the same in every language."""
        return (self.failure.mistake_id or None) if self.failure else None

    @property
    def met_a_backstop(self) -> bool:
        """Whether points were lost to time, memory or a crash, which a person may want to see."""
        return any(part.outcome in BACKSTOPS for part in self.parts)

    @property
    def doubts(self) -> list[str]:
        """For a teacher: why this answer may deserve more than it scored."""
        doubts = list(self.for_the_teacher)
        if self.met_a_backstop:
            doubts.append(f"{self.id} ran out of time or memory, or crashed Python.")
        if missing := MISSING_MODULE.search(self.message):
            doubts.append(f"{self.id} needs the module {missing[1]}, which is not here.")
        return doubts

    @property
    def message(self) -> str:
        """The whole verdict as plain text."""
        lines = [str(self.headline)]
        if failure := self.failure:
            lines += [f"{label}: {text}" for label, text in failure.facts.items()]
            lines += filter(None, [failure.traceback])
            if failure.mistake:
                where = f" See {failure.reading}." * bool(failure.section)
                lines.append(f"{failure.mistake}. {failure.advice}{where}")
        lines += self.notes
        if self.status == "failed" and len(self.parts) > 1:
            lines += [
                f"{'✓' if part.passed else '✗'} {part.title}: {part.points * part.passed} "
                f"of {part.points}"
                for part in self.parts
            ]
        return "\n".join(lines)

    def summary(self) -> dict[str, Any]:
        """The record that `search-course check --json` prints."""
        keys = ("id", "status", "score", "max_score", "message")
        return {key: getattr(self, key) for key in keys}

    def to_dict(self) -> dict[str, Any]:
        """Everything, in a form that `json.dumps` takes."""
        return dict(_stored(self))

    @classmethod
    def from_dict(cls, record: dict[str, Any]) -> Self:
        """The reverse of `to_dict`."""
        record = json.loads(json.dumps(record), object_hook=from_data)
        nested: dict[str, Any] = {
            "parts": tuple(PartResult(**part) for part in record["parts"]),
            "failure": FailureDetails(**record["failure"]) if record["failure"] else None,
            "notes": tuple(record["notes"]),
            "for_the_teacher": tuple(record.get("for_the_teacher", ())),
        }
        return cls(**record | nested)


def _stored(value: Any, is_in_a_message: bool = False) -> Any:
    """As JSON holds it. A message's value that JSON would change, such as a tuple, becomes text."""
    if isinstance(value, Message):
        *template, values = to_data(value)["message"]
        return {"message": [*template, {key: _stored(v, True) for key, v in values.items()}]}
    if isinstance(value, list):
        return [_stored(item, is_in_a_message) for item in value]
    if value is None or isinstance(value, str | int | float):
        return value
    if is_in_a_message:
        return to_data(value)
    if isinstance(value, tuple):
        return [_stored(item) for item in value]
    fields = vars(value) if is_dataclass(value) else value
    return {key: _stored(item) for key, item in fields.items()}
