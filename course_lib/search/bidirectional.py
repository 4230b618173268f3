"""`bidirectional_bfs`, and what it needs of a problem."""

from ..core import listed, say
from .errors import InputError
from .listings import shown_as
from .meter import Limits
from .problem import ReversibleProblem, S, known_unsolvable
from .result import Result
from .runs import FrontierRun
from .textbook import bidirectional_bfs as textbook


@shown_as(textbook.bidirectional_bfs)
def bidirectional_bfs(problem: ReversibleProblem[S], *, limits: Limits | None = None) -> Result[S]:
    """Find a path with the fewest moves by growing the smaller frontier, a layer at a time."""
    name = "bidirectional_bfs"
    with FrontierRun(problem, limits, order="both ends", needs_unit_costs=name) as run:
        _require_known_goal(problem)
        if known_unsolvable(problem):
            return run.result(None)
        return run.result(textbook.bidirectional_bfs(run.checked(), run))


def _require_known_goal(problem: ReversibleProblem[S]) -> None:
    if missing := [f"`{name}`" for name in ("goal", "predecessors") if not hasattr(problem, name)]:
        raise InputError(
            say(
                "search.not_reversible",
                "`bidirectional_bfs` also searches backwards from a known goal, but this problem "
                "lacks {missing}. Use `bfs` or `iddfs`.",
                missing=listed(missing),
            )
        )
    if not problem.is_goal(problem.goal):
        raise InputError(
            say(
                "search.goal_is_no_goal",
                "The problem's goal, `{goal}`, does not pass its own `is_goal`.",
                goal=repr(problem.goal),
            )
        )
