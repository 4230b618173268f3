"""Breadth-first search from both ends at once."""

from ..events import BACKWARD, FORWARD
from ..problem import ReversibleProblem, S
from ..result import path_to
from ..runs import FrontierRun


def bidirectional_bfs(problem: ReversibleProblem[S], run: FrontierRun[S]) -> list[S] | None:
    """Find a path with the fewest moves, by growing a search from each end until they meet."""
    start, goal = problem.start, problem.goal
    run.add(start)
    if problem.is_goal(start):
        return [start]
    run.begin_backward(goal)
    frontiers, parents = [[start], [goal]], [{start: start}, {goal: goal}]
    moves = [problem.successors, problem.predecessors]
    while frontiers[FORWARD] and frontiers[BACKWARD]:
        side = min(FORWARD, BACKWARD, key=lambda each: len(frontiers[each]))  # The smaller one.
        run.grow(side)
        layer, frontiers[side] = frontiers[side], []
        for state in layer:  # The whole layer, before the sides are compared again.
            run.expand(state)
            for child, _ in moves[side](state):
                if child not in parents[side]:
                    parents[side][child] = state
                    if child in parents[1 - side]:  # The first meeting ends the search.
                        run.meet(child)
                        from_start, from_goal = (path_to(child, tree) for tree in parents)
                        return from_start + from_goal[-2::-1]
                    frontiers[side].append(child)
                    run.add(child)
    return None
