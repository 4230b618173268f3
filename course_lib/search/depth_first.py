"""Depth-first search, with or without a limit on depth."""

from math import inf

from ..core import say, say_count
from .errors import CutOff, InputError
from .listings import shown_as
from .meter import Limits
from .path import Prune
from .problem import Problem, S, known_unsolvable
from .result import Result
from .runs import PathRun
from .textbook import iddfs as textbook


@shown_as(textbook.depth_limited)
def depth_limited(
    problem: Problem[S], limit: float, *, prune: Prune = "path", limits: Limits | None = None
) -> Result[S]:
    """Find some path of at most `limit` moves; raise CutOff if only a longer one could exist."""
    if limit != inf and (limit < 0 or limit % 1):
        raise InputError(
            say(
                "search.bad_depth_limit",
                "The depth limit must be a whole number, 0 or more, not {limit}.",
                limit=limit,
            )
        )
    with PathRun(problem, limits, prune, limit=limit) as run:
        if known_unsolvable(problem):
            return run.result(None)
        path = run.new_path(problem.start)
        outcome = textbook.depth_limited(problem, path, limit, run)
    if outcome is textbook.CUT_OFF:
        message = say_count(
            "search.cut_off",
            "No goal lies within {count} move, but one may lie deeper.",
            "No goal lies within {count} moves, but one may lie deeper.",
            int(limit),
        )
        raise CutOff(message, run.stats)
    return run.result(path, path.cost) if outcome is textbook.FOUND else run.result(None)


@shown_as(textbook.depth_limited)
def dfs(problem: Problem[S], *, prune: Prune = "path", limits: Limits | None = None) -> Result[S]:
    """Follow each branch to its end and return the first path found, however long it is."""
    return depth_limited(problem, inf, prune=prune, limits=limits)
