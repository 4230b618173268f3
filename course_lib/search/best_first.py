"""A* and its two neighbours, with their limits."""

from collections.abc import Callable

from .listings import shown_as
from .meter import Limits
from .problem import Heuristic, Problem, S, known_unsolvable, zero
from .result import Result
from .runs import FrontierRun, Order
from .textbook import best_first as textbook


@shown_as(textbook.astar, textbook.best_first)
def astar(problem: Problem[S], h: Heuristic[S], *, limits: Limits | None = None) -> Result[S]:
    """Find a cheapest path by expanding the lowest g + h, given an h that never overestimates."""
    return _run(textbook.astar, "g" if h is zero else "f", problem, h, limits)


@shown_as(textbook.astar, textbook.best_first)
def uniform_cost(problem: Problem[S], *, limits: Limits | None = None) -> Result[S]:
    """Find a cheapest path by expanding the lowest g."""
    return astar(problem, zero, limits=limits)


@shown_as(textbook.greedy, textbook.best_first)
def greedy(problem: Problem[S], h: Heuristic[S], *, limits: Limits | None = None) -> Result[S]:
    """Find some path by expanding the lowest h. It need not be the cheapest."""
    return _run(textbook.greedy, "h", problem, h, limits)


def _run(
    algorithm: Callable[..., textbook.Found[S]],
    order: Order,
    problem: Problem[S],
    h: Heuristic[S],
    limits: Limits | None,
) -> Result[S]:
    with FrontierRun(problem, limits, order=order, h=h) as run:
        found = None if known_unsolvable(problem) else algorithm(run.checked(), h, run)
        return run.result(*found) if found else run.result(None)
