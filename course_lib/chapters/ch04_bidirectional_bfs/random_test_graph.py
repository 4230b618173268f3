"""A generator of cases, judged by the planted bugs that its graphs expose."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from course_lib.checks.exercise import Case, Exercise, Wrong
from course_lib.checks.graphs import Graph
from course_lib.search import InputError

from ._two_way import fewest, one_node_at_a_time, read_graph

GRAPHS, MOST_NODES, FEWEST_DIFFERENT = 500, 12, 250

exercise = Exercise("design")


def generate(answer: Callable[[Random], Any]) -> list[Any]:
    # The seeds are fixed, so that a generator that passes for the learner passes for the grader.
    return [answer(Random(seed)) for seed in range(GRAPHS)]


def ignores_arrows(graph: Graph) -> bool:
    return fewest(Graph(graph.edges, graph.start, graph.goal)) != fewest(graph)


Suspects = dict[str, Callable[[Graph], bool]]
"""What the learner is told of a solver that was not caught, and the test of catching it."""

EDGE_CASES: Suspects = {
    "goes wrong only when there is nothing to do": lambda graph: fewest(graph) == 0,
    "goes wrong only when the task cannot be done": lambda graph: fewest(graph) is None,
}
SHAPES: Suspects = {
    "treats every edge as two-way": ignores_arrows,
    "gives up after a few layers": lambda graph: (fewest(graph) or 0) > 6,
}
BLIND_SPOT: Suspects = {
    "takes one node at a time": lambda graph: one_node_at_a_time(graph) != fewest(graph),
}


def judge(case: Case, run: Any, suspects: Suspects) -> Wrong | None:
    wrong = partial(Wrong, expected="", returned="")
    graphs = []
    for seed, value in enumerate(run.value):
        try:
            graphs.append(read_graph(value, MOST_NODES, directed=True))
        except InputError as fault:
            return wrong(f"made no graph from `random.Random({seed})`: {fault}.")
    different = len({(tuple(graph.edges), graph.start, graph.goal) for graph in graphs})
    if different < FEWEST_DIFFERENT:
        return wrong(
            f"made only {different} different cases in {GRAPHS}; it needs {FEWEST_DIFFERENT}."
        )
    for description, is_caught in suspects.items():
        if not any(map(is_caught, graphs)):
            lengths = [moves for moves in map(fewest, graphs) if moves is not None]
            answers = (
                f"run from {min(lengths)} to {max(lengths)} moves" if lengths else "are missing"
            )
            return wrong(
                f"did not catch the solver that {description}. Of your {GRAPHS} cases, "
                f"{len(lengths)} have a path, and the answers {answers}."
            )
    return None


def cases(suspects: Suspects) -> Iterator[Case]:
    about = f"{GRAPHS} calls, with random.Random(0) to random.Random({GRAPHS - 1})"
    yield Case(through=generate, judge=partial(judge, suspects=suspects), about=about, seconds=20)


@exercise.part("Two solvers that fail on edge cases", points=1)
def edge_cases(rng: Random) -> Iterator[Case]:
    return cases(EDGE_CASES)


@exercise.part("Two that fail on graphs of some shape", points=1)
def shapes(rng: Random) -> Iterator[Case]:
    return cases(SHAPES)


@exercise.part("One node at a time", points=1)
def blind_spot(rng: Random) -> Iterator[Case]:
    return cases(BLIND_SPOT)
