"""Cases whose answer is any cheapest path, and what to say when a path is wrong."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import isclose
from typing import Any

from ..search import uniform_cost
from ..worker.plain import brief
from . import pictures
from .exercise import Case, Run, Wrong, same
from .graphs import Estimates, Graph
from .pictures import Picture, numeral

MOST_STATES_DRAWN = 9
MOST_STATES_SPELT = 12


def path_case(problem: Any, *more_args: Any, **keywords: Any) -> Case:
    """A case that accepts any cheapest path. Give `expect` where uniform cost would be slow."""
    if "expect" not in keywords:
        keywords["expect"] = uniform_cost(problem).path
    return Case(problem, *more_args, **{"judge": judge_path, **keywords})


def path_cost(problem: Any, path: Sequence[Any]) -> float | None:
    """The cost of following `path` from its first state, or None if a move is illegal.

    The first state must be one of the problem's.
    """
    total: float = 0
    for state, following in pairwise(path):
        costs = [cost for child, cost in problem.successors(state) if child == following]
        if not costs:
            return None
        total += min(costs)
    return total


def judge_path(case: Case, run: Run) -> Wrong | None:
    """Accept a path from the start to a goal that costs no more than the expected one."""
    problem, best, path = case.args[0], case.expect, run.value
    summary = _fault(problem, best, path)
    if summary is None:
        return None
    if not (isinstance(path, tuple) and path and _is_like(path[0], problem.start)):
        path = None
    return Wrong(
        summary,
        expected=spell_path(best) if best else "None, since there is no path",
        returned=spell_path(path) if path else None,
        picture=_draw(case, best, path),
    )


def cost_judge(spell: Callable[[float], str]) -> Callable[[Case, Run], Wrong | None]:
    """A judge of answers that return a cost, or None. `spell` puts the right cost in words."""

    def judge(case: Case, run: Run) -> Wrong | None:
        if same(run.value, case.expect):
            return None
        if case.expect is None:
            return Wrong("should return None here, since no path leads to the goal.", "None")
        return Wrong(f"returned {run.shown}, but {spell(case.expect)}.")

    return judge


def _fault(problem: Any, best: Sequence[Any] | None, path: Any) -> str | None:
    if path is None:
        if best and len(best) == 1:
            return "returned None, but the start is itself the goal: a path of one state."
        return f"returned None, but a path of {_size(problem, best)} exists." if best else None
    if not best:
        return "should return None here, since no path leads to the goal."
    if not isinstance(path, tuple) or not path:
        return "should return the states of a path, from the start to the goal, as a list."
    if path[0] != problem.start:
        backwards = path[-1] == problem.start and len(path) > 1
        return f"returned a path that {'runs backwards' if backwards else 'omits the start'}."
    for step in pairwise(path):
        if path_cost(problem, step) is None:
            return f"returned a path with a step that is not a move: {spell_path(step)}."
    if not problem.is_goal(path[-1]):
        return "returned a path that does not end at the goal."
    cost, least = path_cost(problem, path) or 0, path_cost(problem, best) or 0
    if cost > least and not isclose(cost, least, rel_tol=1e-12):
        if cost == len(path) - 1 and least == len(best) - 1:
            return f"found a path of {_size(problem, path)}, but one of {len(best) - 1} exists."
        return f"found a path that costs {numeral(cost)}, but one costs {numeral(least)}."
    return None


def _size(problem: Any, path: Sequence[Any]) -> str:
    cost, moves = path_cost(problem, path) or 0, len(path) - 1
    return f"{moves} move{'s' * (moves != 1)}" if cost == moves else f"cost {numeral(cost)}"


def _is_like(state: Any, start: Any) -> bool:
    return type(state) is type(start) or state == start


def spell_path(path: Sequence[Any]) -> str:
    """A path in a line, with its middle left out if it is long.

    >>> spell_path([0, 2, 3]), spell_path([(1, 0, 3, 2), (1, 2, 3, 0)])
    ('0 → 2 → 3', '1032 → 1230')
    """
    if len(path) > MOST_STATES_SPELT:
        return f"{spell_path(path[:3])} → … → {spell_path(path[-2:])} ({len(path) - 1:,} moves)"
    return " → ".join(map(_spell_state, path))


def _spell_state(state: Any) -> str:
    is_board = isinstance(state, tuple) and 3 < len(state) < 10
    if is_board and all(type(tile) is int and 0 <= tile < 10 for tile in state):
        return "".join(map(str, state))
    return state[:100] if isinstance(state, str) and state else brief(state)


def _draw(case: Case, best: Sequence[Any] | None, path: Sequence[Any] | None) -> Picture | None:
    problem = case.args[0]
    if case.picture is not None:
        return None
    if isinstance(problem, Graph):
        h = next((arg for arg in case.args if isinstance(arg, Estimates)), None)
        is_drawable = path and all(state in problem.nodes for state in path)
        return pictures.graph(problem, best, path if is_drawable else None, h)
    if not (hasattr(problem, "picture") and best and len(best) <= MOST_STATES_DRAWN):
        return None
    picture = pictures.states(problem, best, title="Expected")
    is_legal = path and path[0] == problem.start and path_cost(problem, path) is not None
    if path and is_legal and len(path) <= MOST_STATES_DRAWN:
        picture += pictures.states(problem, path, title="You returned")
    return picture
