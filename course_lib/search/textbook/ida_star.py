"""IDA*: iterative deepening on f = g + h."""

from math import inf

from ..path import Path
from ..problem import Heuristic, Problem, S
from ..runs import PathRun

FOUND = -inf


def ida_star(problem: Problem[S], h: Heuristic[S], run: PathRun[S]) -> Path[S] | None:
    """Find a cheapest path, given an h that never overestimates."""
    path = run.new_path(problem.start)
    threshold = h(problem.start)
    while threshold < inf:
        run.begin_round(threshold)
        outcome = search(problem, h, path, 0, threshold, run)
        if outcome is FOUND:
            return path
        run.end_round()
        threshold = outcome  # The smallest f that exceeded the old threshold.
    return None


def search(
    problem: Problem[S], h: Heuristic[S], path: Path[S], g: float, threshold: float, run: PathRun[S]
) -> float:
    """FOUND, or else the smallest f that was cut off below the end of the path."""
    state = path[-1]
    f = g + h(state)
    if f > threshold:
        run.cut_off(state, f)
        return f
    if problem.is_goal(state):
        run.goal(state, f)
        return FOUND
    run.expand(state, f)
    smallest = inf
    for cost in path.extensions(problem):  # Puts each child on the path in turn.
        outcome = search(problem, h, path, g + cost, threshold, run)
        if outcome is FOUND:
            return FOUND
        smallest = min(smallest, outcome)
    return smallest
