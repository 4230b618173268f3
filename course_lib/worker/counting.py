"""Inside the worker: observes how an answer uses the problem that it is given."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Any

from .census import Census, Order
from .protocol import BUDGETS_BEFORE_STOPPING, Call

MOST_EVENTS = 5_000
# A loop that expands nothing still tests goals or estimates, so a run of those calls has a ceiling
# too. It is high, since an answer that has cached every successor makes such runs honestly.
IDLE_CALLS_PER_EXPANSION, IDLE_CALLS_ALWAYS = 20, 5_000


class Stopped(BaseException):
    """The answer is far past its budget. `except Exception` cannot swallow this."""


class CallCounter:
    """Counts and logs the calls made during one case, and stops a run that does not end."""

    def __init__(self, call: Call) -> None:
        self.calls = dict.fromkeys(("successors", "predecessors", "is_goal", "h"), 0)
        self.events: list[tuple[str, Any]] = []
        self.stopped = False
        self.census = None if call.held is None else Census(call.held)
        self.order = Order()
        self._events_wanted = MOST_EVENTS if call.log else 0
        budget = inf if call.budget is None else max(call.budget, 1)
        self._expansions_left = BUDGETS_BEFORE_STOPPING * budget
        self._idle_left = self._most_idle = IDLE_CALLS_PER_EXPANSION * budget + IDLE_CALLS_ALWAYS

    def wrap(self, argument: Any) -> Any:
        """A problem or a heuristic comes back counted, and anything else as it is."""
        if isinstance(argument, type):
            return argument
        if hasattr(argument, "successors") and hasattr(argument, "is_goal"):
            return CountedProblem(argument, self)
        return self.counted("h", argument) if callable(argument) else argument

    def counted(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        """`function`, counted under `name`."""
        expands = name in ("successors", "predecessors")

        def counting(state: Any, *rest: Any) -> Any:
            self._expansions_left -= expands
            self._idle_left = self._most_idle if expands else self._idle_left - 1
            if self._expansions_left < 0 or self._idle_left < 0:
                self.stopped = True
                raise Stopped
            self.calls[name] += 1
            if self.census:
                state = self.census.unmarked(state)
            if len(self.events) < self._events_wanted:
                self.events.append((name, state))
            return function(state, *rest)

        return counting


class CountedProblem:
    """Looks like the problem, and reports to a counter."""

    def __init__(self, problem: Any, counter: CallCounter) -> None:
        self._problem, self._counter = problem, counter
        census = counter.census
        self.start = census.marked(problem.start) if census else problem.start
        self.is_goal = counter.counted("is_goal", self._testing if census else problem.is_goal)
        for name in ("successors", "predecessors"):
            if hasattr(problem, name):
                moves = getattr(problem, name)
                setattr(
                    self, name, counter.counted(name, self._marking(moves) if census else moves)
                )

    def _testing(self, state: Any) -> Any:
        self._counter.order.test(state, self._problem.start)
        return self._problem.is_goal(state)

    def _marking(self, moves: Any) -> Callable[[Any], Iterator[tuple[Any, float]]]:
        census, order = self._counter.census, self._counter.order
        assert census

        def marked_moves(state: Any) -> Iterator[tuple[Any, float]]:
            found = list(moves(state))
            order.expand(state, {child for child, _ in found}, self._problem.start)
            return ((census.marked(child), cost) for child, cost in found)

        return marked_moves

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name == "_problem":
            raise AttributeError(name)
        return getattr(self._problem, name)

    def __repr__(self) -> str:
        return repr(self._problem)
