import gc
import random
from types import SimpleNamespace

import networkx as nx
import pytest

from course_lib import (
    GraphProblem,
    InputError,
    Limits,
    SlidingPuzzle,
    bfs,
    compare,
    ida_star,
    manhattan,
    zero,
)
from course_lib.views.compare import INFORMED, UNINFORMED
from course_lib.views.compare_charts import growth_chart

PUZZLE = SlidingPuzzle("845201376", goal="123804765")
EASY = SlidingPuzzle("413256780")


def outcomes(comparison):
    return {row.method: row.outcome for row in comparison.rows}


def tolls():
    graph = nx.Graph()
    graph.add_weighted_edges_from([("S", "G", 10), ("S", "A", 1), ("A", "G", 1.5)])
    return GraphProblem(graph, "S", "G")


def test_no_garbage_collection_is_timed_and_it_resumes_after_an_error():
    def broken(problem):
        raise RuntimeError(f"collecting: {gc.isenabled()}")

    with pytest.raises(RuntimeError, match="collecting: False"):
        compare(EASY, methods={"mine": broken})
    assert gc.isenabled()


def test_the_four_methods_on_the_course_board():
    rows = compare(PUZZLE, manhattan(PUZZLE)).rows
    assert [(row.method, row.cost, row.moves, row.expanded, row.stored) for row in rows] == [
        ("BFS", 18, 18, 19_437, 29_446),
        ("Bidirectional BFS", 18, 18, 557, 901),
        ("IDDFS", 18, 18, 108_086, 19),
        ("IDA*", 18, 18, 69, 19),
    ]


@pytest.mark.parametrize("seed", range(30))
def test_every_optimal_method_agrees_with_networkx(seed):
    graph = nx.gnp_random_graph(8, random.Random(seed).uniform(0.1, 0.4), seed, directed=True)
    cost = nx.shortest_path_length(graph, 0).get(7)
    methods = sorted({*UNINFORMED, *INFORMED} - {"DFS", "Greedy"})
    rows = compare(GraphProblem(graph, 0, 7), zero, methods=methods).rows
    assert {(row.outcome, row.cost) for row in rows} == {("solved" if cost else "no path", cost)}


def test_a_limit_is_reported_in_its_row_and_the_rest_still_run():
    comparison = compare(PUZZLE, manhattan(PUZZLE), limits=Limits(visited=5000, stored=2000))
    assert list(outcomes(comparison).values()) == ["met a limit", "solved", "met a limit", "solved"]
    assert (comparison["BFS"].stored, comparison["IDDFS"].visited) == (2000, 5000)
    assert comparison["BFS"].cost is None
    assert "limit of 2,000 states" in repr(comparison)
    assert "≥ 2,000" in comparison.chart().svg()


def test_a_bare_problem_runs_what_it_can_and_says_why_not_the_rest():
    doubling = SimpleNamespace(
        start=1, is_goal=lambda n: n == 10, successors=lambda n: [(n + 1, 1), (2 * n, 1)]
    )
    comparison = compare(doubling)
    assert [row.cost for row in comparison.rows] == [4, None, 4, None]
    assert "lacks `goal` and `predecessors`" in comparison["Bidirectional BFS"].note
    assert "needs a heuristic" in comparison["IDA*"].note
    assert "does not apply" in comparison.chart().svg()


@pytest.mark.parametrize(("h", "joins"), [(None, "Uniform cost"), (zero, "A*")])
def test_unequal_costs_bring_in_a_method_that_handles_them(h, joins):
    comparison = compare(tolls(), h)
    assert comparison["BFS"].outcome == "does not apply"
    assert (comparison[joins].cost, comparison[joins].moves) == (2.5, 2)


def test_a_path_that_is_not_the_cheapest_is_marked():
    rows = compare(tolls(), methods=["dfs", "Uniform cost"]).table().rows
    assert [row[1:3] for row in rows] == [["a more expensive path", 10], ["solved", 2.5]]


def test_methods_of_your_own_keep_their_names_as_text():
    name = "<b>$+1$"
    comparison = compare(EASY, methods={name: lambda p: ida_star(p, manhattan(p), increment=1)})
    assert comparison[name].visited == ida_star(EASY, manhattan(EASY), increment=1).stats.visited
    assert "<b>" not in comparison._repr_html_()
    assert "&lt;b&gt;$+1$" in comparison.chart().svg()


@pytest.mark.parametrize(
    ("problem", "options", "cause"),
    [
        ("845201376", {}, "not a problem"),
        (EASY, {"h": 3}, "h must be a function"),
        (EASY, {"methods": ["Dijkstra"]}, "no method 'Dijkstra'"),
        (EASY, {"methods": [len]}, "no method .<built-in function len"),
        (EASY, {"methods": []}, "nothing to compare"),
        (EASY, {"methods": {"mine": lambda p: bfs(p).path}}, "mine returned a list"),
    ],
)
def test_a_bad_call_names_the_cause(problem, options, cause):
    with pytest.raises(InputError, match=cause):
        compare(problem, **options)


@pytest.mark.parametrize(("board", "outcome"), [("123456780", "solved"), ("213456780", "no path")])
def test_counters_of_zero_can_be_charted(board, outcome):
    comparison = compare(SlidingPuzzle(board), zero)
    assert set(outcomes(comparison).values()) == {outcome}
    assert "BFS expands 0" in comparison.chart().alt


def test_growth_chart_breaks_a_line_where_the_method_gave_up():
    options = {"methods": ["BFS"], "limits": Limits(visited=1000)}
    comparisons = {18: compare(PUZZLE, **options), 8: compare(EASY, **options)}
    line, crosses, _ = growth_chart(comparisons).figure.axes[0].lines
    assert line.get_xydata().tolist() == [[8, bfs(EASY).stats.expanded]]
    assert list(crosses.get_xdata()) == [18]
