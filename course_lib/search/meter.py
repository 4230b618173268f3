"""Counters, limits, progress and sanity checks, so that no algorithm needs its own."""

import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from types import TracebackType
from typing import Any, Generic, Self

from ..core import Message, say, sentences
from .errors import InputError, SearchLimit
from .problem import Heuristic, Problem, S, zero
from .progress import progress_bar
from .requirements import require_heuristic, require_problem, require_valid_cost
from .result import Result, Stats

STORED_STATES = 1_000_000
STORED_BYTES = 300_000_000
QUIET_SECONDS = 2
VISITS_BETWEEN_CHECKS = 4096
MAY_EXIST = say("search.may_exist", "A path may still exist.")


@dataclass(frozen=True)
class Limits:
    """When a search gives up and raises SearchLimit. `math.inf` lifts a limit."""

    visited: float = 50_000_000
    stored: float | None = None
    """By default a million states, or as many as fit in 300 MB if that is fewer."""


class Meter(Generic[S]):
    """Watches one run of a search. `needs_unit_costs` names a search that counts moves."""

    def __init__(
        self,
        problem: Problem[S],
        limits: Limits | None = None,
        needs_unit_costs: str = "",
        h: Heuristic[S] = zero,
    ) -> None:
        require_problem(problem)
        require_heuristic(h, problem.start)
        limits = Limits() if limits is None else limits
        if not isinstance(limits, Limits):
            raise InputError(
                say(
                    "search.bad_limits",
                    "Write `limits=Limits(visited=...)`, not `limits={given}`.",
                    given=repr(limits),
                )
            )
        self.limits = limits
        self.visited = self.expanded = self.stored = 0
        self.thresholds: list[float] = []
        self.problem, self.h = problem, h
        self._needs_unit_costs = needs_unit_costs
        self._max_visited = limits.visited
        fitting = min(STORED_STATES, STORED_BYTES // sys.getsizeof(problem.start))
        self._max_stored = fitting if limits.stored is None else limits.stored
        self._round_starts: list[int] = []
        self._next_check = 0.0
        self._began = time.monotonic()
        self._progress: Any = None
        if needs_unit_costs and getattr(problem, "unit_costs", None) is False:
            raise self._not_unit(
                say("search.other_costs", "This problem has moves of other costs.")
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._progress is not None:
            self._progress.close()

    def begin_round(self, threshold: float) -> None:
        """Note that a deepening search starts again from the root."""
        self.thresholds.append(threshold)
        self._round_starts.append(self.visited)

    def visit(self, stored: int) -> None:
        """Count the arrival at a node, with `stored` states held, that one included."""
        if self.visited >= self._next_check:
            self._check_in()
        if stored > self.stored:
            if stored > self._max_stored:
                raise self._out_of_room()
            self.stored = stored
        self.visited += 1

    def check_cost(self, cost: float) -> None:
        """Refuse a cost that would make this search's answer wrong."""
        if cost != 1:
            require_valid_cost(cost)
            if self._needs_unit_costs:
                raise self._not_unit(
                    say(
                        "search.other_cost", "This problem has a move that costs {cost}.", cost=cost
                    )
                )

    @property
    def costs_in_doubt(self) -> bool:
        """Whether a move that the search never tried might cost less than 1."""
        return not getattr(self.problem, "unit_costs", False)

    def confirm_costs(
        self, states: Iterable[S], moves: Callable[[S], Iterable[tuple[S, float]]]
    ) -> None:
        """Look over the rest of the last layer, where a cheap move could hide a cheaper path."""
        if self.costs_in_doubt:
            costs = (cost for state in states for _, cost in moves(state))
            for seen, cost in enumerate(costs):
                self.check_cost(cost)
                if seen > self._max_visited:
                    raise self._out_of_time()

    @property
    def stats(self) -> Stats:
        """The counters so far."""
        return Stats(self.visited, self.expanded, self.stored)

    def result(self, path: list[S] | None, cost: float | None = None) -> Result[S]:
        """Wrap up the run. Without a `cost`, a path costs its number of moves."""
        if path and self.h is not zero and (at_goal := self.h(path[-1])) < 0:
            raise InputError(
                say(
                    "search.negative_h",
                    "h is {estimate} at the goal. A negative h can hide a cheaper path.",
                    estimate=at_goal,
                )
            )
        if path and cost is None:
            cost = len(path) - 1
        rounds = [end - start for start, end in pairwise([*self._round_starts, self.visited])]
        return Result(list(path) if path else None, cost, self.thresholds, rounds, self.stats)

    @property
    def _threshold(self) -> str:
        return f"{float(self.thresholds[-1]):.10g}"

    def _check_in(self) -> None:
        if self.visited >= self._max_visited:
            raise self._out_of_time()
        self._next_check = min(self.visited + VISITS_BETWEEN_CHECKS, self._max_visited)
        if self._progress is None and time.monotonic() - self._began > QUIET_SECONDS:
            self._progress = progress_bar(
                desc=str(say("search.progress", "Searching")),
                initial=self.visited,
                unit=" " + str(say("search.progress_unit", "nodes")),
                unit_scale=True,
                mininterval=0.5,
            )
        if self._progress is not None:
            if self.thresholds:
                now = say("search.progress_round", "threshold {bound}", bound=self._threshold)
                self._progress.set_postfix_str(str(now), refresh=False)
            self._progress.update(self.visited - self._progress.n)

    def _out_of_time(self) -> SearchLimit:
        stopped = say(
            "search.visit_limit",
            "The search stopped at its limit of {limit:,} nodes visited.",
            limit=int(self._max_visited),
        )
        if not self.thresholds:
            where = None
        elif self._needs_unit_costs:
            where = say(
                "search.in_limit_round",
                "It was in the round with limit {bound}.",
                bound=self._threshold,
            )
        else:
            where = say(
                "search.in_threshold_round",
                "It was in the round with threshold {bound}.",
                bound=self._threshold,
            )
        if self.h is zero:
            advice = say(
                "search.try_a_heuristic",
                "Try `ida_star` with a heuristic, or `astar` if many paths lead to the same state.",
            )
        else:
            advice = say(
                "search.try_a_stronger_heuristic",
                "Try a stronger heuristic, or `astar` if many paths lead to the same state.",
            )
        more = _or_pass(f"visited={self._max_visited * 10:_.0f}")
        return SearchLimit(sentences(stopped, where, MAY_EXIST, advice, more), self.stats)

    def _out_of_room(self) -> SearchLimit:
        stopped = say(
            "search.storage_limit",
            "The search stopped at its limit of {limit:,} states stored, before memory could "
            "run out.",
            limit=int(self._max_stored),
        )
        advice = say(
            "search.try_ida_star", "Try `ida_star` with a heuristic, which stores only one path."
        )
        more = _or_pass(f"stored={self._max_stored * 4:_.0f}")
        return SearchLimit(sentences(stopped, MAY_EXIST, advice, more), self.stats)

    def _not_unit(self, finding: Message) -> InputError:
        rule = say(
            "search.needs_unit_costs",
            "`{search}` counts moves, so it needs every move to cost 1.",
            search=self._needs_unit_costs,
        )
        advice = say("search.use_a_weighted_search", "Use `uniform_cost`, `astar` or `ida_star`.")
        return InputError(sentences(rule, finding, advice))


def _or_pass(limit: str) -> Message:
    return say("search.raise_the_limit", "Or pass `limits=Limits({limit})`.", limit=limit)
