"""What the parent asks of a worker, and what it hears back."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple, Self, TypeAlias

from ..core import Message, Text, from_data, say

LONGEST_REPLY = 32_000_000
LONGEST_TEXT = 1_000
BUDGETS_BEFORE_STOPPING = 10
OUTCOMES = (
    "returned",
    "raised",
    "forbidden",
    "stopped",
    "timeout",
    "memory",
    "died",
    "check_error",
)

Modules: TypeAlias = Sequence[tuple[str, bytes]]  # The name and source of each.


class Statement(NamedTuple):
    """One top-level statement, marshalled; or, given a `name`, a pickled value to bind to it."""

    code: bytes
    seconds: float
    name: str = ""
    is_scratch: bool = False


class Program(NamedTuple):
    """A learner's code: its statements, its text by file name, and where its imports are."""

    statements: Sequence[Statement]
    sources: dict[str, str]
    folders: Sequence[str] = ()
    recursion_limit: int = 0
    modules: Modules = ()  # For where no folder is in reach.


class Call(NamedTuple):
    """One case as the worker sees it, which is without its answer. `Case` explains the fields."""

    args: tuple[Any, ...]
    seconds: float
    inputs: Sequence[Any] | None = None
    through: Callable[..., Any] | None = None
    budget: int | None = None
    held: int | None = None
    log: bool = False
    patience: float = inf  # The time for any one call of the answer, in a batch too.
    reports: bool = False  # Whether to pass `report`, for text that outlives an accident.


@dataclass(frozen=True)
class Run:
    """What happened when an answer was called."""

    outcome: str
    value: Any = None
    shown: str = ""
    error: str = ""  # As Python prints it, in any language.
    error_text: Text = ""  # The same for a reader: an error of ours is still a message.
    frames: tuple[Text, ...] = ()
    printed: str = ""
    at: int | None = None
    calls: dict[str, int] = field(default_factory=dict)
    held: int = 0
    depth_first: bool = False
    events: tuple[tuple[str, Any], ...] = ()
    reports: tuple[str, ...] = ()

    @property
    def traceback(self) -> tuple[Text, ...]:
        """The learner's own frames and what was raised, a line each."""
        return (*self.frames, self.error_text) if self.outcome == "raised" else ()

    @property
    def expanded(self) -> int:
        """How often the answer asked for a state's moves, in either direction."""
        return self.calls.get("successors", 0) + self.calls.get("predecessors", 0)

    @classmethod
    def from_reply(cls, reply: dict[str, Any]) -> Self:
        """Read a reply, trusting none of its types. A malformed one raises."""
        return cls(
            outcome=OUTCOMES[OUTCOMES.index(reply["outcome"])],
            value=reply.get("value"),
            shown=_text(reply.get("shown", "")),
            error=_text(reply.get("error", "")),
            frames=tuple(_frame(*frame) for frame in reply.get("frames", ())[:20]),
            error_text=_message(reply.get("message")) or _text(reply.get("error", "")),
            printed=_text(reply.get("printed", "")),
            at=None if reply.get("at") is None else int(reply["at"]),
            calls={str(name): int(count) for name, count in reply.get("calls", {}).items()},
            held=int(reply.get("held", 0)),
            depth_first=bool(reply.get("depth_first")),
            events=tuple((name, state) for name, state in reply.get("events", ())),
        )


def _frame(line: int, function: str, code: str, is_repeated: bool) -> Message:
    place = {"line": int(line), "function": _text(function), "code": _text(code)}
    if is_repeated:
        return say(
            "worker.repeated_frame", "line {line}, in {function} (again and again): {code}", **place
        )
    return say("worker.frame", "line {line}, in {function}: {code}", **place)


def _message(data: Any) -> Message | None:
    """A message from the worker, unless it is too long or cannot be put into words."""
    with suppress(Exception):
        message = json.loads(data, object_hook=from_data)
        if isinstance(message, Message) and _text(message) == str(message):
            return message
    return None


def _text(value: object) -> str:
    return str(value)[:LONGEST_TEXT].encode(errors="replace").decode()
