"""Depth-limited search, and iterative deepening with the limits 0, 1, 2, ..."""

from enum import Enum

from ..path import Path
from ..problem import Problem, S
from ..runs import PathRun

Outcome = Enum("Outcome", "FOUND CUT_OFF EXHAUSTED")
FOUND, CUT_OFF, EXHAUSTED = Outcome.FOUND, Outcome.CUT_OFF, Outcome.EXHAUSTED


def iddfs(problem: Problem[S], run: PathRun[S]) -> Path[S] | None:
    """Find a path with the fewest moves, holding only the current path in memory."""
    path = run.new_path(problem.start)
    limit, outcome = 0, CUT_OFF
    while outcome is CUT_OFF:
        run.begin_round(limit)
        outcome = depth_limited(problem, path, limit, run)
        if outcome is FOUND:
            return path
        run.end_round()
        limit += 1  # Start again, and go one move deeper.
    return None


def depth_limited(problem: Problem[S], path: Path[S], left: float, run: PathRun[S]) -> Outcome:
    """Look for a goal at most `left` moves beyond the end of the path."""
    state = path[-1]
    if problem.is_goal(state):
        run.goal(state)
        return FOUND
    if left == 0:
        run.cut_off(state)
        return CUT_OFF
    run.expand(state)
    was_cut_off = False
    for _ in path.extensions(problem):  # Puts each child on the path in turn.
        outcome = depth_limited(problem, path, left - 1, run)
        if outcome is FOUND:
            return FOUND
        was_cut_off |= outcome is CUT_OFF
    return CUT_OFF if was_cut_off else EXHAUSTED
