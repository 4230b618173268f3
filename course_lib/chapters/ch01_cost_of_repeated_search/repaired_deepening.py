"""`repaired_deepening(problem)`: the fewest moves, by deepening with a sound table."""

from collections.abc import Iterator
from random import Random
from typing import Any

from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.checks.graphs import Graph, chain, shrinking
from course_lib.checks.paths import cost_judge
from course_lib.core import say
from course_lib.puzzles import Maze
from course_lib.search import uniform_cost

from ._cases import BREADTH_FIRST, METHOD, WIDE_TREE, asked, overran, solved, went_breadth_first
from ._problems import Tree, both_ways, unfolded, varied_graphs

ENDLESS_TREE = Tree([], goals=[(3, 4)], endless=2)
ABOUT_ENDLESS_TREE = say(
    "repaired_deepening.infinite_tree", "an infinite tree where each node has 2 children"
)
exercise = Exercise("repair")
_judge = cost_judge(
    lambda best: say("repaired_deepening.fewest", "The fewest moves is {fewest}.", fewest=best)
)


def _case(problem: Any, budget: int = 20_000, **keywords: Any) -> Case:
    return Case(problem, expect=uniform_cost(problem).cost, judge=_judge, budget=budget, **keywords)


def _room(size: int, rng: Random | None = None) -> Case:
    """An open room to cross. With `rng` it has pillars, and they never touch."""
    rows = [["."] * size for _ in range(size)]
    for _ in range(size // 2 if rng else 0):
        assert rng
        rows[rng.randrange(1, size - 1, 2)][rng.randrange(1, size - 1, 2)] = "#"
    rows[0][0], rows[-1][-1] = "S", "G"
    text = "\n".join(map("".join, rows))
    cells, moves = size**2 - text.count("#"), 2 * size - 2
    about = say(
        "repaired_deepening.room", "a {size}×{size} room, from one corner to the other", size=size
    )
    return _case(Maze(text), cells * (moves + 1) ** 2, about=about)


@exercise.part(say("repaired_deepening.part_small_graphs", "Right on small graphs"), points=2)
def small_graphs(rng: Random) -> Iterator[Case]:
    yield from (shrinking(_case, graph) for graph in varied_graphs(rng))
    yield _case(chain(40), budget=41**3)
    yield _case(ENDLESS_TREE, about=ABOUT_ENDLESS_TREE)
    yield _case(WIDE_TREE, **METHOD)


@exercise.part(say("repaired_deepening.part_open_rooms", "Quick in open rooms"), points=2)
def open_rooms(rng: Random) -> Iterator[Case]:
    yield from (shrinking(_case, graph) for graph in varied_graphs(rng))
    yield from (_room(size, rng) for size in (5, 7, 9))
    yield _room(10)
    yield _case(ENDLESS_TREE, about=ABOUT_ENDLESS_TREE)
    yield _case(WIDE_TREE, **METHOD)


CORRIDOR = _case(Graph([(1, 2), (2, 3), (3, 4)], 1, 4, directed=True), 200)
TAIL = [(4, 5), (5, 6)]
EQUAL_WAYS = _case(Graph([(1, 2), (1, 3), (2, 4), (3, 4), *TAIL], 1, 9, directed=True))
UNEQUAL_WAYS = [
    _case(graph) for graph in both_ways([(1, 2), (2, 4), (1, 4), *TAIL], 1, 9, directed=True)
]


def _repeats_the_junction(run: Run) -> bool:
    """Whether the last round expanded state 4 twice."""
    expanded = asked(run, "successors")[::-1]
    return 1 in expanded and expanded[: expanded.index(1)].count(4) > 1


@exercise.mistake(
    say("repaired_deepening.remembers_other_branches", "A visited set kept across branches"),
    section="1.6",
    advice=say(
        "repaired_deepening.remembers_other_branches_advice",
        "Two routes lead to one state here, and your answer is right when each route has its own "
        "copy of it. A state that was reached the long way must be searched again when it is "
        "reached by a shorter one.",
    ),
)
def remembers_other_branches(case: Case, run: Run, ask: Ask) -> bool:
    is_wrong = run.outcome == "returned" and case.expect and run.value != case.expect
    tree = unfolded(case.args[0]) if is_wrong else None
    return tree is not None and solved(_case(tree), ask)


@exercise.mistake(
    say("repaired_deepening.remembers_earlier_rounds", "A table kept from round to round"),
    section="1.3",
    advice=say(
        "repaired_deepening.remembers_earlier_rounds_advice",
        "A later round will not enter a state that an earlier round saw, although it now has more "
        "moves left there. So it never gets any deeper.",
    ),
)
def remembers_earlier_rounds(case: Case, run: Run, ask: Ask) -> bool:
    tested = asked(ask(CORRIDOR), "is_goal")
    return bool(tested) and len(tested) == len(set(tested)) and 3 not in tested


@exercise.mistake(
    say("repaired_deepening.has_no_table", "Remembering only the current path"),
    section="1.7",
    advice=say(
        "repaired_deepening.has_no_table_advice",
        "That is right, but it searches from a cell once for every route to it, even a longer "
        "one. What could a round remember about a cell, to know when a second visit is useless?",
    ),
)
def has_no_table(case: Case, run: Run, ask: Ask) -> bool:
    probes = [EQUAL_WAYS, *UNEQUAL_WAYS]
    return overran(case, run) and all(_repeats_the_junction(ask(probe)) for probe in probes)


@exercise.mistake(
    say("repaired_deepening.repeats_ties", "Searching again on a tie"),
    section="1.7",
    advice=say(
        "repaired_deepening.repeats_ties_advice",
        "It searches from a state again when it gets there a second time at the same depth. An "
        "open room has very many equally short routes. Can such a visit find anything new?",
    ),
)
def repeats_ties(case: Case, run: Run, ask: Ask) -> bool:
    return overran(case, run) and _repeats_the_junction(ask(EQUAL_WAYS))


exercise.mistake(**BREADTH_FIRST)(went_breadth_first)
