"""The current path of a depth-first search."""

from collections.abc import Container, Iterator
from functools import reduce
from operator import add
from typing import Literal, Protocol, TypeAlias

from .events import BackedUp, Event, Listener, Repeat
from .problem import Moves, S
from .stack import Headroom

Prune: TypeAlias = Literal["path", "parent", "none"]


class _Watcher(Protocol):
    prune: Prune
    headroom: Headroom
    listener: Listener | None

    def check_cost(self, cost: float) -> None: ...

    def report(self, event: Event) -> None: ...


class Path(list[S]):
    """The states from the start to the node that the search is at."""

    def __init__(self, start: S, run: _Watcher) -> None:
        super().__init__([start])
        self._run = run
        self._costs: list[float] = []
        self._expanded: set[S] = set()

    @property
    def cost(self) -> float:
        return reduce(add, self._costs, 0)  # Not `sum`, which rounds otherwise than g does.

    def extensions(self, problem: Moves[S]) -> Iterator[float]:
        """Put each child of the last state on the path in turn, and yield the cost of that move.

        A child that would repeat a state is left out. A search that stops early keeps its path.
        """
        run, state, depth, costs = self._run, self[-1], len(self) - 1, self._costs
        if depth > run.headroom.deepest:
            run.headroom.follow(depth)
        self._expanded.add(state)
        repeats: Container[S] = self._expanded
        if run.prune != "path":
            repeats = self[-2:-1] if run.prune == "parent" else ()
        self.append(state)  # A place for the child.
        costs.append(0)
        for self[-1], costs[-1] in problem.successors(state):
            child, cost = self[-1], costs[-1]
            if cost != 1:
                run.check_cost(cost)
            if child not in repeats:
                yield cost
            elif run.listener:
                run.report(Repeat(child, depth))
        del self[-1], costs[-1]
        self._expanded.discard(state)
        if depth < run.headroom.shallowest:
            run.headroom.follow(depth)
        if run.listener:
            run.report(BackedUp(depth))
