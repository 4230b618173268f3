"""`deepening_trap()`: a graph on which deepening visits 20 times as many nodes as BFS."""

from functools import partial
from typing import Any

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.checks.graphs import Graph
from course_lib.core import say, say_count
from course_lib.search import Limits, SearchLimit, bfs, iddfs

RATIO, MOST_EDGES = 20, 5_000
FORM = Form(
    tuple[list[list[object] | str], object, object],
    say(
        "deepening_trap.form",
        "{function} should return `edges, start, goal`, with a list of edges.",
    ),
)
exercise = Exercise("counterexample", returns=FORM)


def _graph(edges: Any, start: Any, goal: Any) -> Graph | None:
    if any(len(edge) != 2 for edge in edges):
        return None
    # As in networkx, an edge that is given twice is one edge, at its first place.
    distinct = {frozenset((a, b)): (a, b) for a, b in list(edges)[:MOST_EDGES]}
    graph = Graph(distinct.values(), start, goal)
    graph.unit_costs = True  # type: ignore[attr-defined]
    return graph


def _judge(most_states: int, case: Case, run: Run) -> Wrong | None:
    if not (graph := _graph(*run.value)):
        return Wrong(
            say(
                "deepening_trap.not_a_pair", "{function} should give each edge as a pair of states."
            )
        )
    if len(run.value[0]) > MOST_EDGES:
        summary = say(
            "deepening_trap.too_many_edges",
            "{function} returned more than {most:,} edges.",
            most=MOST_EDGES,
        )
        return Wrong(summary, "", "")
    if len(graph.nodes) > most_states:
        summary = say_count(
            "deepening_trap.too_many_states",
            "{function} uses {count:,} state, but this part allows {most}.",
            "{function} uses {count:,} states, but this part allows {most}.",
            len(graph.nodes),
            most=most_states,
        )
        return Wrong(summary, "", "")
    breadth, drawn = bfs(graph), pictures.graph(graph)
    if breadth.path is None:
        summary = say(
            "deepening_trap.no_path",
            "{function} returned a graph with no path from the start to the goal.",
        )
        return Wrong(summary, picture=drawn)
    needed = RATIO * breadth.stats.visited
    try:
        visited = iddfs(graph, limits=Limits(visited=needed)).stats.visited
    except SearchLimit:
        return None
    if visited >= needed:
        return None
    summary = say_count(
        "deepening_trap.ratio_too_low",
        "{function} returned a graph on which deepening visits {count:,} node and BFS visits "
        "{breadth}. Deepening must visit at least {needed:,}.",
        "{function} returned a graph on which deepening visits {count:,} nodes and BFS visits "
        "{breadth}. Deepening must visit at least {needed:,}.",
        visited,
        breadth=breadth.stats.visited,
        needed=needed,
    )
    return Wrong(summary, picture=drawn)


exercise.part(say("deepening_trap.part_50_states", "At most 50 states"), points=1)(
    lambda rng: [Case(judge=partial(_judge, 50))]
)
exercise.part(say("deepening_trap.part_10_states", "At most 10 states"), points=2)(
    lambda rng: [Case(judge=partial(_judge, 10))]
)


@exercise.mistake(
    say("deepening_trap.ends_too_soon", "A goal that is too near"),
    section="1.7",
    advice=say(
        "deepening_trap.ends_too_soon_advice",
        "The search ends with the round whose limit is the goal's distance. With the goal so "
        "near, it never gets far into the rest of your graph, however many paths it has there.",
    ),
)
def ends_too_soon(case: Case, run: Run, ask: Ask) -> bool:
    if not (graph := _graph(*ask.value(case))):
        return False
    moves = bfs(graph).cost
    return moves is not None and moves <= 2 and len(graph.edges) > len(graph.nodes)
