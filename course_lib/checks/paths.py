"""Cases whose answer is any cheapest path, and what to say when a path is wrong."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import isclose
from typing import Any

from ..core import Message, Text, say, say_count, sentences
from ..search import uniform_cost
from ..worker.plain import brief
from . import pictures
from .exercise import Case, Run, Wrong, same
from .graphs import Estimates, Graph
from .pictures import Picture, numeral

MOST_STATES_DRAWN = 9
MOST_STATES_SPELT = 12
NO_PATH = say(
    "path.there_is_none", "{function} should return None here, since no path leads to the goal."
)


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
    summary = _why_wrong(problem, best, path)
    if summary is None:
        return None
    if not (isinstance(path, tuple) and path and _is_like(path[0], problem.start)):
        path = None
    return Wrong(
        summary,
        expected=spell_path(best)
        if best
        else say("path.none_expected", "None, since there is no path"),
        returned=spell_path(path) if path else None,
        picture=_draw(case, best, path),
    )


def _cheapest(cost: float) -> Text:
    return say("path.cheapest_cost", "A cheapest path costs {cost}.", cost=numeral(cost))


def cost_judge(spell: Callable[[float], Text] = _cheapest) -> Callable[[Case, Run], Wrong | None]:
    """A judge of answers that return a cost, or None. `spell` puts the right cost in words.

    A message from `spell` is a whole sentence. A plain string follows "returned 5, but".
    """

    def judge(case: Case, run: Run) -> Wrong | None:
        if same(run.value, case.expect):
            return None
        if case.expect is None:
            return Wrong(NO_PATH, "None")
        if isinstance(right := spell(case.expect), str):
            return Wrong(
                say(
                    "path.returned_but",
                    "{function} returned {value}, but {words}.",
                    value=run.shown,
                    words=right,
                )
            )
        returned = say("path.returned", "{function} returned {value}.", value=run.shown)
        return Wrong(sentences(returned, right))

    return judge


def _why_wrong(problem: Any, best: Sequence[Any] | None, path: Any) -> Message | None:
    if path is None:
        return _missed(problem, best) if best else None
    if not best:
        return NO_PATH
    if not isinstance(path, tuple) or not path:
        return say(
            "path.not_a_list",
            "{function} should return the states of a path, from the start to the goal, as a list.",
        )
    if path[0] != problem.start:
        if path[-1] == problem.start and len(path) > 1:
            return say("path.backwards", "{function} returned a path that runs backwards.")
        return say("path.omits_the_start", "{function} returned a path that omits the start.")
    for step in pairwise(path):
        if path_cost(problem, step) is None:
            return say(
                "path.not_a_move",
                "{function} returned a path with a step that is not a move: {step}.",
                step=spell_path(step),
            )
    if not problem.is_goal(path[-1]):
        return say("path.wrong_end", "{function} returned a path that does not end at the goal.")
    cost, least = path_cost(problem, path) or 0, path_cost(problem, best) or 0
    if cost <= least or isclose(cost, least, rel_tol=1e-12):
        return None
    if cost == len(path) - 1 and least == len(best) - 1:
        return say_count(
            "path.too_long",
            "{function} found a path of {count} move, but one of {fewest} exists.",
            "{function} found a path of {count} moves, but one of {fewest} exists.",
            len(path) - 1,
            fewest=len(best) - 1,
        )
    return say(
        "path.too_expensive",
        "{function} found a path that costs {cost}, but one costs {least}.",
        cost=numeral(cost),
        least=numeral(least),
    )


def _missed(problem: Any, best: Sequence[Any]) -> Message:
    cost, moves = path_cost(problem, best) or 0, len(best) - 1
    if not moves:
        return say(
            "path.missed_the_start",
            "{function} returned None, but the start is itself the goal: a path of one state.",
        )
    if cost == moves:
        return say_count(
            "path.missed_moves",
            "{function} returned None, but a path of {count} move exists.",
            "{function} returned None, but a path of {count} moves exists.",
            moves,
        )
    return say(
        "path.missed_cost",
        "{function} returned None, but a path of cost {cost} exists.",
        cost=numeral(cost),
    )


def _is_like(state: Any, start: Any) -> bool:
    return type(state) is type(start) or state == start


def spell_path(path: Sequence[Any]) -> Text:
    """A path in a line, with its middle left out if it is long.

    >>> spell_path([0, 2, 3]), spell_path([(1, 0, 3, 2), (1, 2, 3, 0)])
    ('0 → 2 → 3', '1032 → 1230')
    """
    if len(path) > MOST_STATES_SPELT:
        return say_count(
            "path.shortened",
            "{first} → … → {last} ({count} move)",
            "{first} → … → {last} ({count:,} moves)",
            len(path) - 1,
            first=spell_path(path[:3]),
            last=spell_path(path[-2:]),
        )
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
    picture = pictures.states(problem, best, title=pictures.EXPECTED)
    is_legal = path and path[0] == problem.start and path_cost(problem, path) is not None
    if path and is_legal and len(path) <= MOST_STATES_DRAWN:
        picture += pictures.states(problem, path, title=pictures.RETURNED)
    return picture
