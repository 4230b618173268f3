"""What a search reports as it runs, and how to listen."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from types import CodeType
from typing import Any, NamedTuple, TypeAlias

FORWARD, BACKWARD = 0, 1


@dataclass(frozen=True)
class RunBegins:
    run: Any  # a PathRun or a FrontierRun, whose counters the listener may read


@dataclass(frozen=True)
class RoundBegins:
    bound: float
    details: Mapping[str, Any]  # for a problem's `explain`


@dataclass(frozen=True)
class RoundEnds:
    """With no goal, or with none that stopped it."""


@dataclass(frozen=True)
class ThresholdLowered:
    threshold: float


@dataclass(frozen=True)
class Arrival:
    """A depth-first search is at a node. `f` is None where the search does not use one."""

    state: Any
    depth: int
    g: float
    f: float | None


class CutOffNode(Arrival):
    pass


class GoalNode(Arrival):
    pass


class ExpandedNode(Arrival):
    pass


@dataclass(frozen=True)
class BackedUp:
    """The node at this depth has no more children."""

    depth: int


@dataclass(frozen=True)
class Repeat:
    """A child of the node at this depth is skipped, because it would repeat a state."""

    state: Any
    depth: int


@dataclass(frozen=True)
class Added:
    """A state joins a frontier. `g` is None where the search counts only moves."""

    state: Any
    side: int
    g: float | None


@dataclass(frozen=True)
class Taken:
    """A state leaves a frontier: to be expanded, or because it is the goal."""

    state: Any
    side: int
    is_goal: bool


@dataclass(frozen=True)
class Dropped:
    """A state leaves a frontier, and will not be expanded."""

    state: Any
    side: int


@dataclass(frozen=True)
class Generated:
    """The search is given a child. If it does not add the child next, it has skipped it."""

    state: Any


@dataclass(frozen=True)
class Reached:
    """A new child ends the search: it is a goal, or the other side has it too."""

    state: Any
    side: int


@dataclass(frozen=True)
class SideGrows:
    side: int


Event: TypeAlias = (
    RunBegins
    | (RoundBegins | RoundEnds | ThresholdLowered | Arrival | BackedUp | Repeat)
    | (Added | Taken | Dropped | Generated | Reached | SideGrows)
)


class Line(NamedTuple):
    """Where in the algorithm an event was reported."""

    code: CodeType
    number: int


Listener: TypeAlias = Callable[[Event, Line], bool]
"""Returns whether it wants to hear more."""

_waiting: ContextVar[list[Listener] | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Hear the next search that starts, and not those that it or its heuristic may start."""
    token = _waiting.set([listener])
    try:
        yield
    finally:
        _waiting.reset(token)


def take_listener() -> Listener | None:
    waiting = _waiting.get()
    return waiting.pop() if waiting else None
