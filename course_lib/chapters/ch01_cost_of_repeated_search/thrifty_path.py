"""`thrifty_path(problem)`: a shortest path within 60 passes, whatever the shape of the tree."""

from collections.abc import Iterator
from itertools import accumulate, pairwise, product
from math import inf, prod
from operator import mul
from random import Random
from typing import Any

from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.checks.graphs import Graph, shrinking
from course_lib.checks.paths import path_case
from course_lib.core import say, say_count
from course_lib.search import uniform_cost

from ._cases import BREADTH_FIRST, METHOD, WIDE_TREE, asked, overran, too_long, went_breadth_first
from ._problems import Tree, layer_sizes, shortest_path, varied_graphs

PASSES = 60
# Past the goal the tree branches widely, so a limit a few levels too deep is very expensive.
THICKET = [20] * 12
exercise = Exercise("design")


def _graph_case(graph: Graph) -> Case:
    path = uniform_cost(graph).path
    one_pass = sum(layer_sizes(graph, len(path) - 1 if path else inf))
    return path_case(graph, expect=path, budget=PASSES * one_pass)


def _tree_case(tree: Tree, widths: list[int], **keywords: Any) -> Case:
    """`widths` are those down to the nearest goal."""
    one_pass = sum(accumulate(widths, mul, initial=1))
    budget = PASSES * one_pass
    return path_case(tree, expect=shortest_path(tree), budget=budget, seconds=10, **keywords)


def _corridor(moves: int) -> Case:
    about = say_count(
        "thrifty_path.corridor", "a corridor of {count} move", "a corridor of {count} moves", moves
    )
    return _tree_case(Tree([1] * moves, [(moves, 0)]), [1] * moves, about=about)


def _corridors(moves: int, rng: Random) -> Case:
    """Three corridors. The outer two have goals too, a little further on."""
    widths = [3] + [1] * (moves - 1)
    goals = [(moves, 1), (moves + rng.randint(1, 3), 0), (moves + rng.randint(1, 3), 2)]
    about = say(
        "thrifty_path.three_corridors",
        "three long corridors, with goals at (depth, corridor) {goals}",
        goals=str(goals),
    )
    return _tree_case(Tree(widths + [1] * 40, goals), widths, about=about)


def _decoys() -> Iterator[Case]:
    """A goal at one edge of a tree, and a goal one move deeper at the other, which is met first."""
    for moves, width in product((1, 2, 3), (2, 3, 5)):
        widths = [width] * moves
        last = width**moves - 1
        for goals in ([(moves, last), (moves + 1, 0)], [(moves, 0), (moves + 1, last)]):
            about = say(
                "thrifty_path.two_goals",
                "a tree of width {width} at the root, with goals at (depth, place) {goals}",
                width=width,
                goals=str(goals),
            )
            yield _tree_case(Tree([*widths, 1], goals), widths, about=about)


def _broom(handle: int, bush: int, rng: Random) -> Case:
    widths = [1] * handle + [2] * bush
    place = int(prod(widths) * rng.uniform(0.4, 0.6))
    if handle:
        about = say(
            "thrifty_path.broom",
            "a corridor of length {length} that leads into a tree; each node has 2 children down "
            "to the goal at depth {depth}, and 20 from there on",
            length=handle,
            depth=len(widths),
        )
    else:
        about = say(
            "thrifty_path.tree",
            "a tree where each node has 2 children down to the goal at depth {depth}, and 20 from "
            "there on",
            depth=bush,
        )
    return _tree_case(Tree(widths + THICKET, [(len(widths), place)]), widths, about=about)


def _method() -> Case:
    return _tree_case(WIDE_TREE, [3] * 6, **METHOD)


@exercise.part(say("thrifty_path.part_corridors", "Small graphs and corridors"), points=2)
def corridors(rng: Random) -> Iterator[Case]:
    yield from (shrinking(_graph_case, graph) for graph in varied_graphs(rng))
    yield from _decoys()
    yield from (_corridors(moves, rng) for moves in (5, 9, 17, 40))
    yield _corridor(rng.randint(400, 420))
    yield _method()


@exercise.part(
    say("thrifty_path.part_branching_trees", "Corridors and branching trees"),
    points=2,
    seed="Corridors and bushy trees",
)
def bushes(rng: Random) -> Iterator[Case]:
    yield from (_broom(0, bush, rng) for bush in range(1, 7))
    yield _corridor(rng.randint(400, 420))
    yield _method()


@exercise.part(say("thrifty_path.part_brooms", "Brooms"), points=2)
def brooms(rng: Random) -> Iterator[Case]:
    for handle in (rng.randint(5, 8), rng.randint(33, 40), rng.randint(170, 200)):
        yield _broom(handle, rng.randint(3, 5), rng)
    yield _method()


LINE = Case(Tree([1] * 40, goals=[(40, 0)]), budget=2_000)


def _depths_reached(ask: Ask) -> list[int]:
    """How deep each round expands a corridor of 40 moves."""
    depths = [depth for depth, _ in asked(ask(LINE), "successors")]
    return [depth for depth, after in pairwise([*depths, 0]) if after == 0]


@exercise.mistake(
    say("thrifty_path.steps_by_one", "Raising the limit by 1"),
    section="1.7",
    advice=say(
        "thrifty_path.steps_by_one_advice",
        "In a corridor that is quadratic: each round walks all the way back down to reach one new "
        "node. Some rounds will have to be skipped.",
    ),
)
def steps_by_one(case: Case, run: Run, ask: Ask) -> bool:
    return overran(case, run) and _depths_reached(ask)[:40] == list(range(40))


@exercise.mistake(
    say("thrifty_path.trusts_the_first_path", "Taking the first path after a jump"),
    section="1.3",
    advice=say(
        "thrifty_path.trusts_the_first_path_advice",
        "Once limits are skipped, the first path found is only an upper bound. What would prove "
        "that there is no shorter one?",
    ),
)
def trusts_the_first_path(case: Case, run: Run, ask: Ask) -> bool:
    reached = _depths_reached(ask)
    return too_long(case, run) and len(reached) < 39 and reached == sorted(set(reached))


@exercise.mistake(
    say("thrifty_path.overshoots", "A round that goes far too deep"),
    section="1.4",
    advice=say(
        "thrifty_path.overshoots_advice",
        "Nearly all of its calls were on nodes below the goal's depth. Each level too many "
        "multiplies the cost of a round. How could a round notice that, and stop?",
    ),
)
def overshoots(case: Case, run: Run, ask: Ask) -> bool:
    if not (overran(case, run) and isinstance(case.args[0], Tree)):
        return False
    depths = [depth for depth, _ in asked(ask(case), "successors")]
    return sum(depth >= len(case.expect) for depth in depths) > 0.9 * len(depths) and (
        0 not in depths[len(depths) // 2 :]
    )


exercise.mistake(**BREADTH_FIRST)(went_breadth_first)
