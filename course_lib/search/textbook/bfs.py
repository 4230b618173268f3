"""Breadth-first search."""

from collections import deque

from ..problem import Problem, S
from ..result import path_to
from ..runs import FrontierRun


def bfs(problem: Problem[S], run: FrontierRun[S]) -> list[S] | None:
    """Find a path with the fewest moves, remembering every state on the way."""
    start = problem.start
    frontier, parents = deque([start]), {start: start}
    run.add(start)
    if problem.is_goal(start):
        return [start]
    while frontier:
        state = frontier.popleft()  # The state that has waited longest.
        run.expand(state)
        for child, _ in problem.successors(state):
            if child not in parents:
                parents[child] = state
                if problem.is_goal(child):
                    run.reach_goal(child)
                    return path_to(child, parents)
                frontier.append(child)
                run.add(child)
    return None
