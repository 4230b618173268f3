"""A* and greedy search, which differ only in what they take off the frontier first."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from math import inf

from ..problem import Heuristic, Problem, S
from ..result import path_to
from ..runs import FrontierRun

Found = tuple[list[S], float] | None  # a path, and its cost


def astar(problem: Problem[S], h: Heuristic[S], run: FrontierRun[S]) -> Found[S]:
    """Find a cheapest path, given an h that never overestimates."""
    return best_first(problem, lambda state, g: g + h(state), run)


def greedy(problem: Problem[S], h: Heuristic[S], run: FrontierRun[S]) -> Found[S]:
    """Find some path. It need not be the cheapest."""
    return best_first(problem, lambda state, g: h(state), run)


def best_first(
    problem: Problem[S], priority: Callable[[S, float], float], run: FrontierRun[S]
) -> Found[S]:
    """Expand the node of lowest priority. A tie goes to the larger g, and then to the older."""
    start, age = problem.start, count()
    best_g: dict[S, float] = {start: 0}
    parents, frontier = {start: start}, [(priority(start, 0), -best_g[start], next(age), start)]
    run.add(start, best_g)
    while frontier:
        _, minus_g, _, state = heappop(frontier)
        if -minus_g > best_g[state]:
            continue  # A cheaper way here was found after this one.
        if problem.is_goal(state):
            run.take_goal(state)
            return path_to(state, parents), best_g[state]
        run.expand(state)
        for child, cost in problem.successors(state):
            g = best_g[state] + cost
            if g < best_g.get(child, inf):
                best_g[child], parents[child] = g, state
                heappush(frontier, (priority(child, g), -g, next(age), child))
                run.add(child, best_g)
    return None
