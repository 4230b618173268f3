"""Limits, deep paths, and problems that a search must refuse."""

import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from itertools import count
from math import inf, nan
from types import SimpleNamespace

import nbclient
import nbformat
import networkx as nx
import pytest

from course_lib import (
    GraphProblem,
    InputError,
    Limits,
    SearchLimit,
    SlidingPuzzle,
    UniformTree,
    astar,
    bfs,
    bidirectional_bfs,
    depth_limited,
    dfs,
    ida_star,
    iddfs,
    manhattan,
    maze_distance,
    misplaced_knights,
    zero,
)
from course_lib.search import meter
from tests.pseudo import english_in

WEIGHTED = [dfs, partial(astar, h=zero), partial(ida_star, h=zero)]
SEARCHES = [bfs, iddfs, bidirectional_bfs, *WEIGHTED]
HARD = SlidingPuzzle([0, *range(15, 0, -1)])


def endless(cost=1):
    return SimpleNamespace(start=0, is_goal=lambda n: False, successors=lambda n: [(n + 1, cost)])


@pytest.mark.parametrize("search", SEARCHES)
def test_stops_exactly_at_the_visit_limit(search):
    with pytest.raises(SearchLimit, match=r"5,000 nodes visited.*Limits\(visited=") as stop:
        search(HARD, limits=Limits(visited=5000))
    assert stop.value.stats.visited == 5000


@pytest.mark.parametrize("search", [bfs, bidirectional_bfs, dfs, partial(astar, h=zero)])
def test_stops_exactly_at_the_storage_limit(search):
    with pytest.raises(SearchLimit, match=r"300 states stored.*ida_star") as stop:
        search(HARD, limits=Limits(stored=300))
    assert stop.value.stats.stored == 300


def test_bfs_on_a_hard_fifteen_puzzle_stops_by_default():
    with pytest.raises(SearchLimit, match="1,000,000 states"):
        bfs(HARD)


def test_fewer_large_states_are_stored():
    heavy = endless()
    heavy.start = bytes(10_000_000)
    heavy.successors = lambda state: ((n, 1) for n in count())
    with pytest.raises(SearchLimit, match="29 states"):
        bfs(heavy)


@pytest.mark.parametrize("search", [*SEARCHES, partial(depth_limited, limit=3)])
def test_an_unsolvable_board_needs_no_search(search):
    result = search(SlidingPuzzle([2, 1, *range(3, 16), 0]))
    assert (result.path, result.cost, result.stats.visited) == (None, None, 0)


@pytest.mark.parametrize(
    "search", [bfs, dfs, bidirectional_bfs, partial(ida_star, h=lambda node: 5000 - node)]
)
def test_a_path_far_deeper_than_the_recursion_limit(search):
    assert search(GraphProblem(nx.path_graph(5001), 0, 5000)).path == list(range(5001))


def test_deep_searches_in_threads_leave_the_recursion_limit_as_it_was():
    before = sys.getrecursionlimit()
    lengths = [5000, 3, 20_000, 150, 9000] * 2
    problems = [GraphProblem(nx.path_graph(n + 1), 0, n) for n in lengths]
    with ThreadPoolExecutor(4) as pool:
        assert [result.cost for result in pool.map(dfs, problems)] == lengths
    assert sys.getrecursionlimit() == before


def test_an_error_at_the_end_of_a_long_path_has_a_short_traceback():
    def fails_far_down(state):
        return 1 // (3000 - state) * 0 + 9000 - state

    before = sys.getrecursionlimit()
    with pytest.raises(SearchLimit) as stop:
        dfs(endless(), limits=Limits(visited=3000))
    with pytest.raises(ZeroDivisionError) as error:
        ida_star(endless(), fails_far_down)
    assert len(traceback.extract_tb(stop.tb)) <= 3
    frames = [frame.name for frame in traceback.extract_tb(error.tb)]
    assert (len(frames) <= 4, frames[-1]) == (True, "fails_far_down")
    assert sys.getrecursionlimit() == before


@pytest.mark.parametrize("state", [1, 100_000, -1])
def test_endless_recursion_in_a_cached_heuristic_raises_at_any_depth(state):
    """State -1 is visited after the search has come back from 100,000 moves down."""
    program = f"""
from functools import cache
from types import SimpleNamespace
from course_lib import ida_star

@cache
def endless(n):
    return endless(n + 1)

def successors(n):
    return [(n + 1, 0)] * (n < 100_000) + [(-1, 0)] * (n == 0)

problem = SimpleNamespace(start=0, is_goal=lambda n: False, successors=successors)
try:
    ida_star(problem, lambda n: endless(0) if n == {state} else 0)
except RecursionError:
    print("raised")
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "raised\n"


@pytest.mark.slow
def test_ida_star_walks_5000_moves_with_no_help_from_h():
    assert ida_star(GraphProblem(nx.path_graph(5001), 0, 5000), zero).cost == 5000


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(("start", "goal"), [(0, ()), ((), ""), ("", 0), (0, 0)])
def test_falsy_states(search, start, goal):
    graph = nx.path_graph([0, (), ""])
    assert search(GraphProblem(graph, start, goal)).path == nx.shortest_path(graph, start, goal)


def test_adding_one_overshoots_fractional_costs():
    graph = nx.Graph([(0, 1, {"weight": 0.9}), (0, 2, {"weight": 0.1}), (2, 1, {"weight": 0.1})])
    problem = GraphProblem(graph, 0, 1)
    assert ida_star(problem, zero).cost == 0.2
    assert ida_star(problem, zero, increment=1).cost == 0.9


@pytest.mark.parametrize("search", WEIGHTED)
@pytest.mark.parametrize("cost", [-1, nan, inf, "2", None])
def test_bad_costs(search, cost):
    with pytest.raises(InputError, match="cost of a move"):
        search(endless(cost))


REFUSALS = [
    (lambda: bfs(nx.path_graph(3)), "`Graph` is not a problem"),
    (lambda: bfs(SimpleNamespace(**vars(endless()) | {"start": []})), "hashable"),
    (lambda: bfs(GraphProblem(nx.Graph([(0, 1, {"weight": 2})]), 0, 1)), "cost 1"),
    (lambda: bidirectional_bfs(endless()), "lacks `goal` and `predecessors`"),
    (lambda: bidirectional_bfs(UniformTree(2, 2, goal=None)), "lacks `goal`"),
    (lambda: ida_star(HARD, manhattan), r"h = manhattan\(problem\)"),
    (lambda: ida_star(HARD, 7), "must be a function"),
    (lambda: astar(HARD, lambda board: None), r"`h\(start\)` is `None`"),
    (lambda: ida_star(UniformTree(2, 2), lambda node: -node), "negative h"),
    (lambda: ida_star(HARD, zero, increment=0), "increment"),
    (lambda: bfs(UniformTree), "not the class itself"),
    (lambda: bfs(HARD, limits=5), "limits=Limits"),
    (lambda: maze_distance(HARD), "from a `Maze`, not a `SlidingPuzzle`"),
    (lambda: misplaced_knights(HARD), "from a `KnightsPuzzle`, not a `SlidingPuzzle`"),
    (lambda: iddfs(HARD, prune="all"), "`prune` must be"),
    (lambda: depth_limited(HARD, -1), "whole number"),
    (lambda: depth_limited(HARD, 2.5), "whole number"),
]


@pytest.mark.parametrize(("call", "cause"), REFUSALS)
def test_a_refusal_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@pytest.mark.parametrize("call", [call for call, _ in REFUSALS])
def test_a_refusal_has_no_english_of_ours(call, pseudo):
    with pytest.raises(InputError) as refusal:
        call()
    assert english_in(refusal.value) == []


def test_a_long_search_shows_progress_to_a_terminal_only(monkeypatch, capsys):
    monkeypatch.setattr(meter, "QUIET_SECONDS", -1)
    import_module("ipykernel")
    iddfs(UniformTree(2, 5))
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    iddfs(UniformTree(2, 5))
    assert "Searching" in capsys.readouterr().err


def test_progress_in_a_notebook_is_wiped_at_the_end():
    code = (
        "from course_lib import UniformTree, iddfs; from course_lib.search import meter\n"
        "meter.QUIET_SECONDS = -1; _ = iddfs(UniformTree(2, 5))"
    )
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    (output,) = nbclient.execute(notebook, kernel_name="python3").cells[0].outputs
    assert output.data == {"text/plain": ""}
