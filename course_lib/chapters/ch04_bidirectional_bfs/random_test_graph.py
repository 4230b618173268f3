"""A generator of cases, judged by the planted bugs that its graphs expose."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from course_lib.checks.exercise import Case, Exercise, Wrong
from course_lib.checks.graphs import Graph
from course_lib.core import Message, say, say_count, sentences
from course_lib.search import InputError

from ._two_way import fewest, one_node_at_a_time, read_graph

GRAPHS, MOST_NODES, FEWEST_DIFFERENT = 500, 12, 250

exercise = Exercise("design")


def generate(answer: Callable[[Random], Any]) -> list[Any]:
    # The seeds are fixed, so that a generator that passes for the learner passes for the grader.
    return [answer(Random(seed)) for seed in range(GRAPHS)]


def ignores_arrows(graph: Graph) -> bool:
    return fewest(Graph(graph.edges, graph.start, graph.goal)) != fewest(graph)


Suspects = dict[Message, Callable[[Graph], bool]]
"""What the learner is told of a solver that was not caught, and the test of catching it."""

EDGE_CASES: Suspects = {
    say(
        "random_test_graph.missed_start_at_goal",
        "{function} did not catch the solver that is wrong only when there is nothing to do.",
    ): lambda graph: fewest(graph) == 0,
    say(
        "random_test_graph.missed_no_path",
        "{function} did not catch the solver that is wrong only when the task cannot be done.",
    ): lambda graph: fewest(graph) is None,
}
SHAPES: Suspects = {
    say(
        "random_test_graph.missed_two_way",
        "{function} did not catch the solver that treats every edge as two-way.",
    ): ignores_arrows,
    say(
        "random_test_graph.missed_few_layers",
        "{function} did not catch the solver that gives up after a few layers.",
    ): lambda graph: (fewest(graph) or 0) > 6,
}
ONE_NODE: Suspects = {
    say(
        "random_test_graph.missed_one_node",
        "{function} did not catch the solver that takes one node at a time.",
    ): lambda graph: one_node_at_a_time(graph) != fewest(graph),
}


def judge(case: Case, run: Any, suspects: Suspects) -> Wrong | None:
    wrong = partial(Wrong, expected="", returned="")
    graphs = []
    for seed, value in enumerate(run.value):
        try:
            graphs.append(read_graph(value, MOST_NODES, directed=True))
        except InputError as fault:
            no_graph = say(
                "random_test_graph.not_a_graph",
                "{function} did not make a graph from `random.Random({seed})`.",
                seed=seed,
            )
            return wrong(sentences(no_graph, *fault.args))
    different = len({(tuple(graph.edges), graph.start, graph.goal) for graph in graphs})
    if different < FEWEST_DIFFERENT:
        return wrong(
            say_count(
                "random_test_graph.too_few_cases",
                "{function} made only {count} different case out of {calls}, and it needs "
                "{needed}.",
                "{function} made only {count} different cases out of {calls}, and it needs "
                "{needed}.",
                different,
                calls=GRAPHS,
                needed=FEWEST_DIFFERENT,
            )
        )
    for not_caught, is_caught in suspects.items():
        if not any(map(is_caught, graphs)):
            return wrong(sentences(not_caught, about_paths(graphs)))
    return None


def about_paths(graphs: list[Graph]) -> Message:
    lengths = [moves for moves in map(fewest, graphs) if moves is not None]
    if not lengths:
        return say(
            "random_test_graph.no_paths",
            "None of your {cases} cases has a path.",
            cases=len(graphs),
        )
    return say_count(
        "random_test_graph.paths",
        "Of your {cases} cases, {count} has a path, and its length is {shortest}.",
        "Of your {cases} cases, {count} have a path, with lengths from {shortest} to {longest}.",
        len(lengths),
        cases=len(graphs),
        shortest=min(lengths),
        longest=max(lengths),
    )


def cases(suspects: Suspects) -> Iterator[Case]:
    about = say(
        "random_test_graph.case",
        "{calls} calls, with `random.Random(0)` to `random.Random({last})`",
        calls=GRAPHS,
        last=GRAPHS - 1,
    )
    yield Case(through=generate, judge=partial(judge, suspects=suspects), about=about, seconds=20)


@exercise.part(
    say("random_test_graph.part_edge_cases", "Two solvers that fail on special cases"),
    points=1,
    seed="Two solvers that fail on edge cases",
)
def edge_cases(rng: Random) -> Iterator[Case]:
    return cases(EDGE_CASES)


@exercise.part(
    say("random_test_graph.part_shapes", "Two that fail on graphs of some shape"), points=1
)
def shapes(rng: Random) -> Iterator[Case]:
    return cases(SHAPES)


@exercise.part(say("random_test_graph.part_one_node", "One node at a time"), points=1)
def one_node(rng: Random) -> Iterator[Case]:
    return cases(ONE_NODE)
