"""`repaired_astar(problem, h)`: the cost of a cheapest path, for any admissible h."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import product
from math import inf
from random import Random
from typing import Any

from course_lib.checks.boards import walked_back
from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.checks.graphs import (
    Estimates,
    Graph,
    distances_to_goal,
    random_estimates,
    random_graphs,
    shrinking,
)
from course_lib.checks.paths import cost_judge
from course_lib.core import Message, say
from course_lib.puzzles import Maze, SlidingPuzzle, manhattan
from course_lib.search import astar

CALLS_A_STATE = 4
exercise = Exercise("repair", judge=cost_judge())


def _graph_case(h: Estimates, graph: Graph) -> Case:
    """Dropping an edge lengthens distances, so `h` stays sound while a failure shrinks."""
    cost = distances_to_goal(graph)[graph.start]
    h = Estimates({node: h[node] for node in graph.nodes})
    return Case(graph, h, expect=None if cost == inf else cost, budget=2_000)


def _budget_case(problem: Any, h: Callable[[Any], float], about: Message) -> Case:
    """A case with unit costs and a consistent h, whose budget counts the states with f ≤ C."""
    cost = astar(problem, h).cost or 0
    layer, seen = {problem.start}, {problem.start}
    for g in range(1, int(cost) + 1):
        children = {child for state in layer for child, _ in problem.successors(state)}
        layer = {child for child in children - seen if g + h(child) <= cost}
        seen |= layer
    return Case(problem, h, expect=cost, budget=CALLS_A_STATE * len(seen), about=about)


def _method_cases(rng: Random) -> Iterator[Case]:
    room = Maze("S......\n" + ".......\n" * 5 + "......G")
    yield _budget_case(
        room,
        Estimates(dict.fromkeys(product(range(7), repeat=2), 0)),
        say("repaired_astar.room", "h = 0 in a room"),
    )
    solved = SlidingPuzzle("123456780")
    for moves in (8, 12, 16):
        puzzle = SlidingPuzzle(walked_back(rng, solved, moves))
        yield _budget_case(
            puzzle,
            manhattan(puzzle),
            say("repaired_astar.puzzle", "an 8-puzzle, with Manhattan distance as h"),
        )


def _graphs(rng: Random) -> list[Graph]:
    costs = (1, 2, 3, 5, 9, 0.5, 0.25)
    graphs = [Graph([], 0, 0), Graph([(0, 1, 2)], 0, 0), Graph([(0, 1, 2)], 0, 1), SHORTCUT]
    return (
        graphs + random_graphs(rng, 80, (3, 8), costs) + random_graphs(rng, 80, (3, 8), costs, True)
    )


def _consistent_estimates(rng: Random, graph: Graph) -> Estimates:
    share, ceiling = rng.choice([0, 0.5, 1]), rng.randint(2, 20)
    return Estimates({n: share * min(d, ceiling) for n, d in distances_to_goal(graph).items()})


SHORTCUT = Graph([(0, 2, 5), (0, 1, 1), (1, 2, 1)], 0, 2)
LATE_SHORTCUT = Graph([(0, 2, 5), (0, 1, 1), (1, 2, 1), (2, 3, 9)], 0, 3, directed=True)


def _probe(graph: Graph, **estimates: int) -> Case:
    return _graph_case(Estimates({n: estimates.get(f"at_{n}", 0) for n in graph.nodes}), graph)


EARLY_GOAL, CHEAPER_LATER = _probe(SHORTCUT), _probe(LATE_SHORTCUT)
REOPENING = _probe(LATE_SHORTCUT, at_1=10)


@exercise.part(say("repaired_astar.part_consistent", "Any consistent h"), points=2)
def consistent(rng: Random) -> Iterator[Case]:
    for graph in [*_graphs(rng), LATE_SHORTCUT]:
        yield shrinking(partial(_graph_case, _consistent_estimates(rng, graph)), graph)
    yield from _method_cases(rng)


@exercise.part(say("repaired_astar.part_admissible", "Any admissible h"), points=2)
def admissible(rng: Random) -> Iterator[Case]:
    yield from (EARLY_GOAL, REOPENING)
    for graph in _graphs(rng):
        yield shrinking(partial(_graph_case, random_estimates(rng, graph)), graph)
    yield from _method_cases(rng)


def _too_expensive(case: Case, run: Run) -> bool:
    is_a_cost = isinstance(run.value, int | float | Fraction)
    return is_a_cost and case.expect is not None and run.value > case.expect


def _overran(case: Case, run: Run) -> bool:
    return run.expanded > (case.budget or inf)


@exercise.mistake(
    say("repaired_astar.stops_on_sight", "Accepting a goal when it is first seen"),
    section="2.2",
    advice=say(
        "repaired_astar.stops_on_sight_advice",
        "It returns the first path to the goal that it finds, while a node with a smaller f is "
        "still waiting. When is it safe to stop?",
    ),
)
def stops_on_sight(case: Case, run: Run, ask: Ask) -> bool:
    return (
        _too_expensive(case, run) and ask(EARLY_GOAL).value == 5 and ask(CHEAPER_LATER).value == 11
    )


@exercise.mistake(
    say("repaired_astar.closes_on_sight", "Closing a state when it is first seen"),
    section="2.2",
    advice=say(
        "repaired_astar.closes_on_sight_advice",
        "It keeps the first path that it finds to each state. When costs differ, a later path can "
        "be cheaper.",
    ),
)
def closes_on_sight(case: Case, run: Run, ask: Ask) -> bool:
    return _too_expensive(case, run) and ask(CHEAPER_LATER).value == 14


@exercise.mistake(
    say("repaired_astar.never_reopens", "Never reopening a state"),
    section="2.5",
    advice=say(
        "repaired_astar.never_reopens_advice",
        "This h is admissible but not consistent, so a state can be expanded before the cheapest "
        "path to it is known. What should happen when the search finds that path?",
    ),
)
def never_reopens(case: Case, run: Run, ask: Ask) -> bool:
    return (
        _too_expensive(case, run) and ask(REOPENING).value == 14 and ask(CHEAPER_LATER).value == 11
    )


@exercise.mistake(
    say("repaired_astar.ignores_h", "Ignoring h"),
    section="2.2",
    advice=say(
        "repaired_astar.ignores_h_advice",
        "It never calls `h` on a child, so it is uniform-cost search. That is right, but nothing "
        "guides it towards the goal.",
    ),
)
def ignores_h(case: Case, run: Run, ask: Ask) -> bool:
    return _overran(case, run) and run.calls["h"] <= 1


@exercise.mistake(
    say("repaired_astar.forgets", "Expanding a state again without need"),
    section="2.5",
    advice=say(
        "repaired_astar.forgets_advice",
        "It expands the same states many times. A second expansion is useful only for a path that "
        "is strictly cheaper than the first.",
    ),
)
def forgets(case: Case, run: Run, ask: Ask) -> bool:
    expanded = [state for name, state in ask(case).events if name == "successors"]
    return _overran(case, run) and len(expanded) > CALLS_A_STATE * len(set(expanded))
