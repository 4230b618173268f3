"""A graph that defeats the one-node search which always serves its shorter queue."""

from collections.abc import Iterator
from functools import partial
from math import inf
from random import Random
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Case, Exercise, Wrong
from course_lib.checks.graphs import distances_to_goal
from course_lib.core import say, say_count, sentences
from course_lib.search import InputError

from ._two_way import fewest, one_node_at_a_time, read_graph

MOST_NODES, FEW_NODES = 30, 8

exercise = Exercise("counterexample")


def judge(case: Case, run: Any, nodes: int) -> Wrong | None:
    try:
        graph = read_graph(run.value, MOST_NODES, directed=False)
    except InputError as fault:
        no_graph = say(
            "shorter_queue_trap.not_a_graph", "{function} returned something that is not a graph."
        )
        return Wrong(sentences(no_graph, *fault.args))
    moves = fewest(graph)
    if moves is None:
        summary = say(
            "shorter_queue_trap.no_path",
            "{function} returned a graph that `shorter_queue` gets right: it answers None, and "
            "there is no path.",
        )
    elif one_node_at_a_time(graph, by_length=True) == moves:
        summary = say(
            "shorter_queue_trap.not_defeated",
            "{function} returned a graph that `shorter_queue` gets right: it answers {fewest}, "
            "the fewest moves.",
            fewest=moves,
        )
    elif len(graph.nodes) > nodes:
        summary = say_count(
            "shorter_queue_trap.too_many_nodes",
            "{function} defeats `shorter_queue`, but it uses {count} node, and {most} are enough.",
            "{function} defeats `shorter_queue`, but it uses {count} nodes, and {most} are enough.",
            len(graph.nodes),
            most=nodes,
        )
    else:
        return None
    return Wrong(summary, picture=pictures.graph(graph))


@exercise.part(say("shorter_queue_trap.part_any_graph", "A graph that it gets wrong"), points=2)
def any_graph(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, nodes=MOST_NODES))


@exercise.part(
    say("shorter_queue_trap.part_small_graph", "With at most {most} nodes", most=FEW_NODES),
    points=1,
)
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
    say("shorter_queue_trap.traps_taking_turns", "A trap for the other variant"),
    section="4.7",
    advice=say(
        "shorter_queue_trap.traps_taking_turns_advice",
        "This graph defeats sides that take turns. Here the shorter queue goes next, so a side is "
        "stopped in the middle of a layer only if its queue grows longer than the other's.",
    ),
)
def traps_taking_turns(case: Case, run: Any, ask: Any) -> bool:
    graph = graph_that_failed(run)
    return bool(graph) and one_node_at_a_time(graph) != fewest(graph)


@exercise.mistake(
    say("shorter_queue_trap.has_one_parity", "No cycle of odd length"),
    section="4.7",
    advice=say(
        "shorter_queue_trap.has_one_parity_advice",
        "In your graph all paths from the start to the goal have the same parity, so none is "
        "exactly 1 too long.",
    ),
)
def has_one_parity(case: Case, run: Any, ask: Any) -> bool:
    if not (graph := graph_that_failed(run)):
        return False
    moves = distances_to_goal(graph)
    return all(moves[a] != moves[b] for a, b, *_ in graph.edges if moves[a] < inf)
