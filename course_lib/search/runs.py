"""The `run` that an algorithm reports to. It counts, keeps the limits, and tells any listener."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import inf
from types import SimpleNamespace, TracebackType
from typing import Any, Literal, Self, TypeAlias, get_args

from ..core import say
from . import events
from .errors import InputError, SearchLimit
from .events import BACKWARD, FORWARD, Event, Line
from .meter import Limits, Meter
from .path import Path, Prune
from .problem import Heuristic, Problem, S, zero
from .stack import Headroom, after_the_recursion

Order: TypeAlias = Literal["oldest", "f", "g", "h", "both ends"]


class SearchRun(Meter[S]):
    """Use it in a `with` statement, round one call of an algorithm."""

    def __init__(
        self,
        problem: Problem[S],
        limits: Limits | None,
        needs_unit_costs: str = "",
        h: Heuristic[S] = zero,
    ) -> None:
        self.listener = events.take_listener()  # Before h can start a search of its own.
        super().__init__(problem, limits, needs_unit_costs, h)

    def __enter__(self) -> Self:
        self.report(events.RunBegins(self))
        return self

    def report(self, event: Event) -> None:
        if self.listener:
            frame = sys._getframe(1)
            while frame.f_back and frame.f_globals["__name__"] in (__name__, Path.__module__):
                frame = frame.f_back
            if not self.listener(event, Line(frame.f_code, frame.f_lineno)):
                self.listener = None


class PathRun(SearchRun[S]):
    """For a recursive search that holds one path.

    `bound` says what its rounds bound. `limit` is the depth limit of a search that has no rounds.
    `increment` is what a search adds to its threshold, if it does not take the smallest f.
    `narration` has `explain` and `facts` in place of the problem's.
    """

    def __init__(
        self,
        problem: Problem[S],
        limits: Limits | None = None,
        prune: Prune = "path",
        *,
        bound: Literal["limit", "threshold"] = "limit",
        h: Heuristic[S] = zero,
        needs_unit_costs: str = "",
        limit: float = inf,
        increment: float | None = None,
        narration: object = None,
    ) -> None:
        super().__init__(problem, limits, needs_unit_costs, h)
        if prune not in get_args(Prune):
            raise InputError(
                say(
                    "search.bad_prune",
                    "`prune` must be `'path'`, `'parent'` or `'none'`, not `{prune}`.",
                    prune=repr(prune),
                )
            )
        self.prune, self.bound, self.limit, self.increment = prune, bound, limit, increment
        self.narration, self.headroom = narration or problem, Headroom()
        self.quiet_until = 0.0  # Up to this many visits, a visit needs only to be counted.

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.headroom.follow(0)
        if error:  # Otherwise it has a frame for each move of the path.
            error.__traceback__ = (
                None if isinstance(error, SearchLimit) else after_the_recursion(trace)
            )
        super().__exit__(kind, error, trace)

    def new_path(self, start: S) -> Path[S]:
        self._path = Path(start, self)
        return self._path

    def begin_round(self, threshold: float, **details: Any) -> None:
        super().begin_round(threshold)
        self.report(events.RoundBegins(threshold, details))

    def end_round(
        self,
    ) -> None:
        self.report(events.RoundEnds())

    def lower_threshold(self, threshold: float) -> None:
        """Within a round, as branch and bound does at each better goal."""
        self.report(events.ThresholdLowered(threshold))

    def cut_off(self, state: S, f: float | None = None) -> None:
        """The node lies past the threshold or, with no `f`, at the depth limit."""
        if self.visited < self.quiet_until:
            self.visited += 1
        else:
            self._arrive(events.CutOffNode, state, f)

    def goal(self, state: S, f: float | None = None) -> None:
        self._arrive(events.GoalNode, state, f)

    def expand(self, state: S, f: float | None = None) -> None:
        if self.visited < self.quiet_until:
            self.visited += 1
            self.expanded += 1
        else:
            self._arrive(events.ExpandedNode, state, f)

    def _arrive(self, kind: type[events.Arrival], state: S, f: float | None) -> None:
        self.visit(len(self._path))
        self.expanded += kind is events.ExpandedNode
        if self.listener:
            self.report(kind(state, len(self._path) - 1, self._path.cost, f))
        self.quiet_until = 0 if self.listener else self._next_check


class FrontierRun(SearchRun[S]):
    """For a search that keeps a frontier. `order` says which state it takes from it next."""

    def __init__(
        self,
        problem: Problem[S],
        limits: Limits | None = None,
        *,
        order: Order,
        h: Heuristic[S] = zero,
        needs_unit_costs: str = "",
    ) -> None:
        super().__init__(problem, limits, needs_unit_costs, h)
        if order not in get_args(Order):
            raise ValueError(f"order must be one of {get_args(Order)}, not {order!r}")
        self.order, self._side = order, FORWARD
        # Only a search that counts moves, on a problem that does not promise them, looks back.
        self._keeps_layers = bool(needs_unit_costs) and self.costs_in_doubt
        self._layers: dict[int, list[S]] = {FORWARD: [], BACKWARD: []}
        self._left_in_layer = 0
        self._layer: list[S] = []

    def checked(self) -> Any:
        """The problem to give the algorithm: its moves are checked as they are made."""
        problem: Any = self.problem
        members = {
            n: getattr(problem, n) for n in ("start", "goal", "is_goal") if hasattr(problem, n)
        }
        moves = (name for name in ("successors", "predecessors") if hasattr(problem, name))
        return SimpleNamespace(**members, **{n: self._checking(getattr(problem, n)) for n in moves})

    def add(self, state: S, best_g: Mapping[S, float] | None = None) -> None:
        """A search that orders its frontier by f, g or h gives its table of each state's g."""
        if best_g is None and self.order in ("f", "g", "h"):
            raise ValueError(f"with order={self.order!r}, call run.add(state, best_g)")
        self.visit(self.stored + 1 if best_g is None else len(best_g))
        if self._keeps_layers:
            self._layers[self._side].append(state)
        if self.listener:
            self.report(events.Added(state, self._side, best_g[state] if best_g else None))

    def expand(self, state: S) -> None:
        self.expanded += 1
        if self._keeps_layers:
            if not self._left_in_layer:
                self._layer, self._layers[self._side] = self._layers[self._side], []
                self._left_in_layer = len(self._layer)
            self._left_in_layer -= 1
        if self.listener:
            self.report(events.Taken(state, self._side, is_goal=False))

    def drop(self, state: S) -> None:
        self.report(events.Dropped(state, self._side))

    def take_goal(self, state: S) -> None:
        self.report(events.Taken(state, self._side, is_goal=True))

    def reach_goal(self, state: S) -> None:
        self._end_at(state, self.stored + 1)

    def begin_backward(self, goal: S) -> None:
        self._side = BACKWARD
        self.add(goal)

    def grow(self, side: int) -> None:
        self._side = side
        self.report(events.SideGrows(side))

    def meet(self, state: S) -> None:
        self._end_at(state, self.stored)

    def _end_at(self, state: S, stored: int) -> None:
        self.visit(stored)
        problem: Any = self.problem
        self.confirm_costs(self._layer, problem.predecessors if self._side else problem.successors)
        self.report(events.Reached(state, self._side))

    def _checking(
        self, moves: Callable[[S], Iterable[tuple[S, float]]]
    ) -> Callable[[S], Iterator[tuple[S, float]]]:
        def checked_moves(state: S) -> Iterator[tuple[S, float]]:
            for child, cost in moves(state):
                if cost != 1:
                    self.check_cost(cost)
                if self.listener:
                    self.report(events.Generated(child))
                yield child, cost

        return checked_moves
