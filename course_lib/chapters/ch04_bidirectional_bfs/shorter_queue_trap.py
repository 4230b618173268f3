"""A graph that defeats the one-node search which always serves its shorter queue."""

from collections.abc import Iterator
from functools import partial
from math import inf
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Case, Exercise, Wrong
from course_lib.checks.graphs import distances_to_goal
from course_lib.search import InputError

from ._two_way import fewest, one_node_at_a_time, read_graph

MOST_NODES, FEW_NODES = 30, 8

exercise = Exercise("counterexample")


def judge(case: Case, run: Any, nodes: int) -> Wrong | None:
    try:
        graph = read_graph(run.value, MOST_NODES, directed=False)
    except InputError as fault:
        return Wrong(f"returned something that is not a graph: {fault}.")
    moves = fewest(graph)
    if one_node_at_a_time(graph, by_length=True) == moves:
        said = "None, as there is no path" if moves is None else f"{moves}, the fewest moves"
        return Wrong(
            f"returned a graph that `shorter_queue` gets right: it answers {said}.",
            picture=pictures.graph(graph),
        )
    if len(graph.nodes) > nodes:
        return Wrong(
            f"defeats `shorter_queue`, but with {len(graph.nodes)} nodes, and {nodes} are enough.",
            picture=pictures.graph(graph),
        )
    return None


@exercise.part("A graph that it gets wrong", points=2)
def any_graph(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, nodes=MOST_NODES))


@exercise.part(f"With at most {FEW_NODES} nodes", points=1)
def small_graph(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, nodes=FEW_NODES))


def graph_that_failed(run: Any) -> Any:
    """The learner's graph, if it is well formed and has a path that the flawed search finds."""
    try:
        graph = read_graph(run.value, MOST_NODES, directed=False)
    except InputError:
        return None
    moves = fewest(graph)
    return graph if moves and one_node_at_a_time(graph, by_length=True) == moves else None


@exercise.mistake(
    "A trap for the other variant",
    section="4.7",
    advice="This graph defeats sides that take turns. Here the shorter queue goes next, so a side "
    "is stopped in mid-layer only if its queue grows longer than the other's.",
)
def traps_taking_turns(case: Case, run: Any, ask: Any) -> bool:
    graph = graph_that_failed(run)
    return bool(graph) and one_node_at_a_time(graph) != fewest(graph)


@exercise.mistake(
    "No cycle of odd length",
    section="4.7",
    advice="In your graph all paths from the start to the goal have the same parity, "
    "so none is exactly 1 too long.",
)
def has_one_parity(case: Case, run: Any, ask: Any) -> bool:
    if not (graph := graph_that_failed(run)):
        return False
    moves = distances_to_goal(graph)
    return all(moves[a] != moves[b] for a, b, *_ in graph.edges if moves[a] < inf)
