"""The result of checking one exercise, as data. Its messages become words when it is shown."""

import json
import re
from dataclasses import dataclass, field, is_dataclass
from typing import Any, Literal, Self

from ..core import Message, Text, from_data, say, sentences, to_data
from .pictures import EXPECTED, RETURNED, Picture
from .sections import see_section

Status = Literal["passed", "failed", "not_attempted"]
BACKSTOPS = ("timeout", "memory", "died")
MISSING_MODULE = re.compile(r"ModuleNotFoundError: No module named ('[\w.]+')")


@dataclass(frozen=True)
class PartResult:
    """One part of an exercise. A part that passed has no `reason`."""

    title: Text
    points: int
    reason: Message | None = None
    outcome: str = "returned"

    @property
    def passed(self) -> bool:
        return self.reason is None

    @property
    def label(self) -> Message:
        """Its title and score."""
        return say(
            "verdict.part",
            "{title}: {score} of {points}",
            title=self.title,
            score=self.points * self.passed,
            points=self.points,
        )


@dataclass(frozen=True)
class FailureDetails:
    """The smallest case that went wrong. Any text may be empty."""

    case: Text = ""
    expected: Text = ""
    returned: Text = ""
    traceback: tuple[Text, ...] = ()  # Its lines.
    printed: str = ""
    picture: Picture = field(default_factory=list)
    mistake: Text = ""
    mistake_id: str = ""
    advice: Text = ""
    section: str = ""
    can_replay: bool = False
    is_only_case: bool = False

    @property
    def facts(self) -> list[tuple[Message, Text]]:
        """The case, what was expected and what was returned, each with its label."""
        if self.is_only_case:
            case = say("verdict.case", "Case")
        else:
            case = say("verdict.smallest_case", "Smallest case")
        facts = [(case, self.case), (EXPECTED, self.expected), (RETURNED, self.returned)]
        return [(label, text) for label, text in facts if text]

    @property
    def mistake_sentence(self) -> Message:
        return say("verdict.mistake", "{title}.", title=self.mistake)

    @property
    def reading(self) -> Message | None:
        """Where the lesson treats the mistake."""
        return see_section(self.section) if self.section else None


@dataclass(frozen=True)
class Verdict:
    """What an answer earned, and why. The headline is a whole sentence."""

    id: str
    status: Status
    score: int
    max_score: int
    headline: Message
    parts: tuple[PartResult, ...] = ()
    failure: FailureDetails | None = None
    notes: tuple[Message, ...] = ()
    for_the_teacher: tuple[Message, ...] = ()  # The doubts that only the engine can see.
    python_errors: tuple[str, ...] = ()  # Raised by the answer, or by code that it needs.

    @property
    def mistake(self) -> str | None:
        """The title of the known mistake that the evidence showed, if it showed one."""
        return (str(self.failure.mistake) or None) if self.failure else None

    @property
    def mistake_id(self) -> str | None:
        """The id of that mistake, which is the same in every language."""
        return (self.failure.mistake_id or None) if self.failure else None

    @property
    def shown_parts(self) -> list[tuple[PartResult, Message | None]]:
        """The parts of a failed answer, each with its reason unless that is the headline."""
        if self.status != "failed" or len(self.parts) < 2:
            return []
        return [(p, None if p.reason == self.headline else p.reason) for p in self.parts]

    @property
    def met_a_backstop(self) -> bool:
        """Whether points were lost to time, memory or a crash, which a person may want to see."""
        return any(part.outcome in BACKSTOPS for part in self.parts)

    @property
    def doubts(self) -> list[Message]:
        """For a teacher: why this answer may deserve more than it scored."""
        doubts = list(self.for_the_teacher)
        if self.met_a_backstop:
            doubts.append(
                say(
                    "doubt.backstop",
                    "{function} ran out of time or memory, or crashed Python.",
                    function=self.id,
                )
            )
        if missing := MISSING_MODULE.search("\n".join(self.python_errors)):
            doubts.append(
                say(
                    "doubt.missing_module",
                    "{function} needs the module {module}, which is not here.",
                    function=self.id,
                    module=missing[1],
                )
            )
        return doubts

    @property
    def message(self) -> str:
        """The whole verdict as plain text."""
        lines: list[Text] = [self.headline]
        if failure := self.failure:
            for label, text in failure.facts:
                lines.append(say("verdict.fact", "{label}: {text}", label=label, text=text))
            lines += failure.traceback
            if failure.mistake:
                lines.append(sentences(failure.mistake_sentence, failure.advice, failure.reading))
        lines += self.notes
        lines += [f"{'✓' if part.passed else '✗'} {part.label}" for part, _ in self.shown_parts]
        return "\n".join(map(str, lines))

    def summary(self) -> dict[str, Any]:
        """The record that `search-course check --json` prints."""
        keys = ("id", "status", "score", "max_score", "message")
        return {key: getattr(self, key) for key in keys}

    def to_dict(self) -> dict[str, Any]:
        """Everything, in a form that `json.dumps` takes and that is the same in every language."""
        return dict(_stored(self))

    @classmethod
    def from_dict(cls, record: dict[str, Any]) -> Self:
        """The reverse of `to_dict`."""
        fields = json.loads(json.dumps(record), object_hook=from_data)
        fields["parts"] = [PartResult(**part) for part in fields["parts"]]
        if failure := fields["failure"]:
            fields["failure"] = FailureDetails(
                **failure | {"traceback": tuple(failure["traceback"])}
            )
        fields |= {key: tuple(value) for key, value in fields.items() if isinstance(value, list)}
        return cls(**fields)


def _stored(value: Any) -> Any:
    if isinstance(value, Message):
        return _stored_message(value)
    if isinstance(value, list | tuple):
        return [_stored(item) for item in value]
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {key: _stored(item) for key, item in value.items()}
    return _stored_value(value)


def _stored_message(message: Message) -> Any:
    *template, values = to_data(message)["message"]
    if not message.english:  # Made by `listed` or `sentences`.
        values["items"] = [_stored_value(item) for item in values["items"]]
    else:
        values = {name: _stored_value(value) for name, value in values.items()}
    return {"message": [*template, values]}


def _stored_value(value: Any) -> Any:
    """A value that JSON would change, as it changes a tuple to a list, is stored as its text."""
    if isinstance(value, Message):
        return _stored_message(value)
    return value if value is None or isinstance(value, str | int | float) else to_data(value)
