"""What the parent asks of a worker, and what it hears back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple, Self, TypeAlias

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


@dataclass(frozen=True)
class Run:
    """What happened when an answer was called."""

    outcome: str
    value: Any = None
    shown: str = ""
    error: str = ""
    frames: tuple[str, ...] = ()
    printed: str = ""
    at: int | None = None
    calls: dict[str, int] = field(default_factory=dict)
    held: int = 0
    depth_first: bool = False
    events: tuple[tuple[str, Any], ...] = ()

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
            frames=tuple(map(_text, reply.get("frames", ())[:20])),
            printed=_text(reply.get("printed", "")),
            at=None if reply.get("at") is None else int(reply["at"]),
            calls={str(name): int(count) for name, count in reply.get("calls", {}).items()},
            held=int(reply.get("held", 0)),
            depth_first=bool(reply.get("depth_first")),
            events=tuple((name, state) for name, state in reply.get("events", ())),
        )


def _text(value: object) -> str:
    return str(value)[:LONGEST_TEXT].encode(errors="replace").decode()
