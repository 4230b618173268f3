"""What a search needs to know about a problem."""

from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Protocol, TypeAlias, TypeVar

S = TypeVar("S")

Heuristic: TypeAlias = Callable[[S], float]
"""An estimate of the cost from a state to the nearest goal."""

Picture: TypeAlias = str | list[list[str]]
"""A state as text, or as rows of short labels: "" is the blank, "#" a wall and "." floor."""


class Moves(Protocol[S]):
    def successors(self, state: S, /) -> Iterable[tuple[S, float]]: ...


class Problem(Protocol[S]):
    """Any object with these three members is a problem; states are hashable values.

    It may add `is_solvable()`, `picture(state)`, and `unit_costs = True` as a promise that
    every move costs 1.
    """

    @property
    def start(self) -> S: ...

    def is_goal(self, state: S, /) -> bool: ...

    def successors(self, state: S, /) -> Iterable[tuple[S, float]]: ...


class ReversibleProblem(Problem[S], Protocol[S]):
    """A problem with one known goal, which can also be searched backwards from it."""

    @property
    def goal(self) -> S: ...

    def predecessors(self, state: S, /) -> Iterable[tuple[S, float]]: ...


def known_unsolvable(problem: Problem[S]) -> bool:
    """Whether the problem itself knows, without a search, that it has no path."""
    return hasattr(problem, "is_solvable") and not problem.is_solvable()


def without_a_goal(problem: Problem[S]) -> Problem[S]:
    """The same moves, for a search that is to go through a whole round."""
    return SimpleNamespace(
        start=problem.start, is_goal=lambda state: False, successors=problem.successors
    )


def zero(state: object) -> float:
    """The heuristic that knows nothing."""
    return 0
