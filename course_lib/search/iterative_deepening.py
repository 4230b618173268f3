"""`iddfs`, with its options and its check on costs."""

from .listings import shown_as
from .meter import Limits
from .path import Prune
from .problem import Problem, S, known_unsolvable, without_a_goal
from .result import Result
from .runs import PathRun
from .textbook import iddfs as textbook


@shown_as(textbook.iddfs, textbook.depth_limited)
def iddfs(problem: Problem[S], *, prune: Prune = "path", limits: Limits | None = None) -> Result[S]:
    """Find a path with the fewest moves, holding only the current path in memory."""
    with PathRun(problem, limits, prune, needs_unit_costs="iddfs") as run:
        path = None if known_unsolvable(problem) else textbook.iddfs(problem, run)
        if path and run.costs_in_doubt:
            _confirm_costs(without_a_goal(problem), len(path) - 1, prune, limits)
        return run.result(path)


def _confirm_costs(goalless: Problem[S], limit: int, prune: Prune, limits: Limits | None) -> None:
    """Walk the last round to its end, in case a cheap move hides a cheaper path there."""
    with PathRun(goalless, limits, prune, needs_unit_costs="iddfs") as run:
        textbook.depth_limited(goalless, run.new_path(goalless.start), limit, run)
