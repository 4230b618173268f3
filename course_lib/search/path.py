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
    stored: int
    quiet_until: float

    def check_cost(self, cost: float) -> None: ...

    def report(self, event: Event) -> None: ...


class Path(list[S]):
    """The states from the start to the node that the search is at."""

    __slots__ = ("_costs", "_expanded", "_run")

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
        run, costs, expanded, state = self._run, self._costs, self._expanded, self[-1]
        depth = len(costs)
        if depth + 1 >= run.stored:
            run.quiet_until = 0  # The next visit may be the deepest so far.
        if depth > run.headroom.deepest:
            run.headroom.follow(depth)
        expanded.add(state)
        repeats: Container[S] = expanded
        if run.prune != "path":
            repeats = self[-2:-1] if run.prune == "parent" else ()
        for child, cost in problem.successors(state):
            if cost != 1:
                run.check_cost(cost)
            if child not in repeats:
                self.append(child)
                costs.append(cost)
                yield cost
                costs.pop()
                self.pop()
            elif run.listener:
                run.report(Repeat(child, depth))
        expanded.discard(state)
        if depth < run.headroom.shallowest:
            run.headroom.follow(depth)
        if run.listener:
            run.report(BackedUp(depth))
