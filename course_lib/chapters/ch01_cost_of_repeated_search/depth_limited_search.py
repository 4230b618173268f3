"""`depth_limited_search(problem, limit)`: a path that fits, "cut off", or None."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import inf
from random import Random
from typing import Any

from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.checks.graphs import Graph, shrinking
from course_lib.checks.paths import judge_path, path_cost
from course_lib.core import listed, say
from course_lib.search import layers, uniform_cost

from ._cases import BREADTH_FIRST, METHOD, WIDE_TREE, overran, solved, went_breadth_first
from ._problems import both_ways, layer_sizes, unfolded, varied_graphs

CUT_OFF = "cut off"
exercise = Exercise("write")


def _right_failures(problem: Any, limit: int) -> list[str | None]:
    """What a round that finds nothing may say. Extra pruning can make None true sooner."""
    if len(layer_sizes(problem, limit)) <= limit:
        return [None]
    return [CUT_OFF] if len(list(layers(problem))) > limit + 1 else [CUT_OFF, None]


def _judge(strict: bool, case: Case, run: Run) -> Wrong | None:
    (problem, limit), value = case.args, run.value
    if isinstance(value, tuple):
        if not _is_path(problem, value):
            if _fits(case):
                return judge_path(case, run)
            summary = say(
                "depth_limited_search.not_a_path",
                "{function} returned a list that is not a path from the start to a goal.",
            )
        elif len(value) - 1 > limit:
            summary = say(
                "depth_limited_search.too_long",
                "{function} returned a path of length {length}, but the limit is {limit}.",
                length=len(value) - 1,
                limit=limit,
            )
        else:
            return None
    elif value not in (None, CUT_OFF):
        summary = say(
            "depth_limited_search.form",
            '{function} should return a list of states, `"cut off"` or None.',
        )
    elif _fits(case):
        summary = say(
            "depth_limited_search.missed_path",
            "{function} returned `{value}`, but a path fits the limit of {limit}.",
            value=repr(value),
            limit=limit,
        )
    elif not strict or value in _right_failures(problem, limit):
        return None
    elif value == CUT_OFF:
        summary = say(
            "depth_limited_search.not_cut_off",
            '{function} returned `"cut off"`, but no simple path reaches the limit of {limit}.',
            limit=limit,
        )
    else:
        summary = say(
            "depth_limited_search.not_exhausted",
            "{function} returned None, but there are states beyond the limit of {limit}.",
            limit=limit,
        )
    return Wrong(summary, listed((f"`{right!r}`" for right in _expected(case)), "or"))


def _is_path(problem: Any, states: tuple[Any, ...]) -> bool:
    starts = states[:1] == (problem.start,)
    return starts and path_cost(problem, states) is not None and problem.is_goal(states[-1])


def _fits(case: Case) -> bool:
    return case.expect is not None and len(case.expect) - 1 <= case.args[1]


def _expected(case: Case) -> list[Any]:
    return [case.expect] if _fits(case) else _right_failures(*case.args)


def _case(limit: int, problem: Any, strict: bool = True, **keywords: Any) -> Case:
    if "about" not in keywords:
        keywords["about"] = say(
            "depth_limited_search.case",
            "limit {limit}; {graph}",
            limit=limit,
            graph=problem.in_words(),
        )
    return Case(
        problem,
        limit,
        expect=uniform_cost(problem).path,
        judge=partial(_judge, strict),
        budget=20_000,
        **keywords,
    )


def _cases(rng: Random, strict: bool) -> Iterator[Case]:
    for graph in varied_graphs(rng):
        path, longest = uniform_cost(graph).path, len(layer_sizes(graph, inf)) - 1
        borderline = len(path) - 1 if path else longest + 1
        for limit in sorted({max(borderline - 1, 0), borderline, rng.randint(0, longest + 1)}):
            yield shrinking(partial(_case, limit, strict=strict), graph)
    yield _case(6, WIDE_TREE, **METHOD)


exercise.part(say("depth_limited_search.part_path", "A path exactly when one fits"), points=2)(
    partial(_cases, strict=False)
)
exercise.part(say("depth_limited_search.part_failures", "Cut off or exhausted"), points=2)(
    partial(_cases, strict=True)
)

CORRIDOR = Graph(list(pairwise(range(1, 5))), 1, 4, directed=True)
SHORT, EXACT, LONG = (_case(limit, CORRIDOR) for limit in (2, 3, 4))
FAR_TOO_SHORT = _case(1, CORRIDOR)
DEAD_END = _case(5, Graph([(1, 2)], 1, 9, directed=True))
TRIANGLE = _case(5, Graph([(1, 2), (2, 3), (3, 1)], 1, 9))
BESIDE_A_CORRIDOR = [(1, 2), (2, 3), (3, 4), (1, 5)]
SIDE_PASSAGES = [_case(2, graph) for graph in both_ways(BESIDE_A_CORRIDOR, 1, 4, directed=True)]
SIDE_GOALS = [_case(2, graph) for graph in both_ways(BESIDE_A_CORRIDOR, 1, 5, directed=True)]


@exercise.mistake(
    say("depth_limited_search.stops_short", "The limit is off by one: a move too few"),
    section="1.1",
    advice=say(
        "depth_limited_search.stops_short_advice",
        "It finds a goal 3 moves away with a limit of 4, but not with a limit of 3. The limit "
        "counts moves, not states, and a node at the limit must still be tested.",
    ),
)
def stops_short(case: Case, run: Run, ask: Ask) -> bool:
    return solved(LONG, ask) and not solved(EXACT, ask)


@exercise.mistake(
    say("depth_limited_search.goes_too_far", "The limit is off by one: a move too many"),
    section="1.1",
    advice=say(
        "depth_limited_search.goes_too_far_advice",
        "With a limit of 2 it returns a path of 3 moves. Does it look at the children of a node "
        "that has no moves left?",
    ),
)
def goes_too_far(case: Case, run: Run, ask: Ask) -> bool:
    return bool(ask(SHORT).value == (1, 2, 3, 4) and ask(FAR_TOO_SHORT).value in (None, CUT_OFF))


@exercise.mistake(
    say("depth_limited_search.takes_cut_off_for_success", "Returning at the first cut-off"),
    section="1.1",
    advice=say(
        "depth_limited_search.takes_cut_off_for_success_advice",
        "When one child is cut off, it never tries the next, where the goal was. Remember that "
        'the string `"cut off"` counts as true, just as a path does.',
    ),
)
def takes_cut_off_for_success(case: Case, run: Run, ask: Ask) -> bool:
    gives_up = any(ask(probe).value == CUT_OFF for probe in SIDE_GOALS)
    return run.value == CUT_OFF and gives_up and solved(EXACT, ask)


@exercise.mistake(
    say("depth_limited_search.loses_the_cut_off", "Cut off reported as exhausted"),
    section="1.2",
    advice=say(
        "depth_limited_search.loses_the_cut_off_advice",
        "None promises that no limit would find a path. When a node is cut off, does that result "
        "get back to the first call, even when another child is a dead end?",
    ),
)
def loses_the_cut_off(case: Case, run: Run, ask: Ask) -> bool:
    lost = any(ask(probe).value is None for probe in SIDE_PASSAGES)
    return run.value is None and _expected(case) == [CUT_OFF] and lost and solved(EXACT, ask)


@exercise.mistake(
    say("depth_limited_search.always_says_cut_off", "Exhausted reported as cut off"),
    section="1.2",
    advice=say(
        "depth_limited_search.always_says_cut_off_advice",
        'It returns `"cut off"` at a dead end that is far from the limit. Return that only if the '
        "limit itself stopped the search somewhere.",
    ),
)
def always_says_cut_off(case: Case, run: Run, ask: Ask) -> bool:
    return bool(_expected(case) == [None] and run.value == ask(DEAD_END).value == CUT_OFF)


@exercise.mistake(
    say("depth_limited_search.goes_round_loops", "Walking round a cycle"),
    section="1.6",
    advice=say(
        "depth_limited_search.goes_round_loops_advice",
        "It reaches the limit only by going round a cycle. Skip every child that is already on "
        "the current path.",
    ),
)
def goes_round_loops(case: Case, run: Run, ask: Ask) -> bool:
    used_up = overran(case, run) or (run.value == CUT_OFF and _expected(case) == [None])
    return used_up and ask(TRIANGLE).value == CUT_OFF and solved(DEAD_END, ask)


@exercise.mistake(
    say("depth_limited_search.remembers_other_branches", "A visited set kept across branches"),
    section="1.6",
    advice=say(
        "depth_limited_search.remembers_other_branches_advice",
        "Two routes lead to one state here, and your answer is right when each route has its own "
        "copy of it. Does it remember states that are no longer on the current path?",
    ),
)
def remembers_other_branches(case: Case, run: Run, ask: Ask) -> bool:
    graph, limit = case.args
    tree = unfolded(graph) if run.value in (None, CUT_OFF) else None
    return tree is not None and _fits(case) and solved(_case(limit, tree), ask)


exercise.mistake(**BREADTH_FIRST)(went_breadth_first)
