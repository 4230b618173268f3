"""`ida_star`, with its options and the variant that is wrong on purpose."""

from math import inf

from ..core import say
from .errors import InputError
from .listings import shown_as
from .meter import Limits
from .path import Path, Prune
from .problem import Heuristic, Problem, S, known_unsolvable, without_a_goal
from .result import Result, Stats
from .runs import PathRun
from .textbook import ida_star as textbook
from .textbook.ida_star import FOUND, search


@shown_as(textbook.ida_star, search)
def ida_star(
    problem: Problem[S],
    h: Heuristic[S],
    *,
    prune: Prune = "path",
    increment: float | None = None,
    limits: Limits | None = None,
) -> Result[S]:
    """Find a cheapest path, given an h that never overestimates.

    Each threshold is the smallest f that exceeded the last one. An `increment` adds a fixed
    amount instead, which can return a more expensive path.
    """
    if increment is not None and not increment > 0:
        raise InputError(
            say(
                "search.bad_increment", "`increment` must be above 0, not {given}.", given=increment
            )
        )
    with PathRun(problem, limits, prune, bound="threshold", h=h, increment=increment) as run:
        if known_unsolvable(problem):
            return run.result(None)
        if increment:
            path = _by_fixed_steps(problem, h, increment, run)
        else:
            path = textbook.ida_star(problem, h, run)
        return run.result(path, path.cost if path else None)


def _by_fixed_steps(
    problem: Problem[S], h: Heuristic[S], increment: float, run: PathRun[S]
) -> Path[S] | None:
    """IDA* with the wrong rule for the next threshold."""
    path = run.new_path(problem.start)
    threshold = h(problem.start)
    while threshold < inf:
        run.begin_round(threshold)
        outcome = search(problem, h, path, 0, threshold, run)
        if outcome is FOUND:
            return path
        run.end_round()
        threshold = threshold + increment if outcome < inf else inf
    return None


def whole_round(problem: Problem[S], h: Heuristic[S], threshold: float) -> Stats:
    """The work of one round of IDA*, if no goal ended it early."""
    goalless = without_a_goal(problem)
    with PathRun(goalless, bound="threshold") as run:
        search(goalless, h, run.new_path(problem.start), 0, threshold, run)
    return run.stats
