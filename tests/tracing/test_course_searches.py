"""Recordings of the course's searches, against the searches' own results and networkx."""

from collections import Counter
from functools import wraps
from math import inf

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course_lib import (
    EgyptianFraction,
    GraphProblem,
    InputError,
    Limits,
    SlidingPuzzle,
    UniformTree,
    astar,
    bfs,
    bidirectional_bfs,
    depth_limited,
    dfs,
    egyptian_search,
    greedy,
    ida_star,
    iddfs,
    layers,
    manhattan,
    uniform_cost,
    zero,
)
from course_lib.search.events import listening
from course_lib.tracing.course_searches import is_a_course_search, record_search
from course_lib.tracing.recording import Recording
from tests.pseudo import english_in

BOARD = SlidingPuzzle("845201376", goal="123804765")


def record(search, problem, *args, max_nodes=None, **options):
    return record_search(search, problem, (problem, *args), options, max_nodes)


def answer(recording):
    end = recording.steps[-1]
    nodes = recording.path_to(end.node) + recording.path_to(end.partner)[::-1][1:]
    return [recording.nodes[node].key for node in nodes]


def marked(recording):
    return [(recording.nodes[n].key, status) for s in recording.steps for n, status in s.marks]


@st.composite
def problems(draw, costs):
    nodes = st.integers(0, 5)
    graph = nx.empty_graph(6, draw(st.sampled_from([nx.Graph, nx.DiGraph, nx.MultiDiGraph])))
    edges = st.tuples(nodes, nodes, st.sampled_from(costs))
    graph.add_weighted_edges_from(draw(st.lists(edges, min_size=3, max_size=11)))
    return GraphProblem(graph, draw(nodes), draw(nodes))


def assert_tells_the_truth(search, problem, *args):
    recording, result = record(search, problem, *args), search(problem, *args)
    assert answer(recording) == [repr(state) for state in result.path or []]
    facts = recording.steps[-1].facts
    assert {name: int(facts[name]) for name in vars(result.stats)} == vars(result.stats)
    statuses = Counter(status for _, status in marked(recording))
    assert statuses["expanded"] == result.stats.expanded
    assert len(recording.rounds) == len(result.thresholds)
    for node in recording.nodes:
        if node.parent >= 0:
            ends = [int(recording.nodes[node.parent].key), int(node.key)]
            assert problem.graph.has_edge(*ends[:: -1 if node.side else 1])
    if search in (dfs, iddfs, ida_star):
        assert statuses.total() - statuses["waiting"] == result.stats.visited


@pytest.mark.parametrize("search", [bfs, dfs, iddfs, bidirectional_bfs])
@settings(max_examples=60)
@given(problems([1]))
def test_a_recording_agrees_with_the_search_on_unit_costs(search, problem):
    assert_tells_the_truth(search, problem)


@pytest.mark.parametrize("search", [astar, ida_star])
@settings(max_examples=60)
@given(problems([0.5, 1, 2, 7]), st.lists(st.sampled_from([0, 0.5, 1]), min_size=6, max_size=6))
def test_a_recording_agrees_with_the_search_on_any_costs(search, problem, shares):
    left = dict(nx.shortest_path_length(problem.graph, target=problem.goal, weight="weight"))
    assert_tells_the_truth(search, problem, lambda state: left.get(state, 0) * shares[state])


def test_the_next_threshold_is_the_smallest_f_cut_off_so_far():
    edges = [("S", "a", 9), ("S", "b", 7), ("S", "c", 12), ("b", "G", 1)]
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(edges)
    recording = record(ida_star, GraphProblem(graph, "S", "G"), zero)
    first = [step for step in recording.steps if step.round == 0]
    assert [step.facts["next threshold"] for step in first] == ["∞", "∞", "9", "7", "7", "7"]
    assert (first[-1].message.values["f"], first[-1].message.values["name"]) == ("7", "b")
    assert recording.rounds == ["threshold 0", "threshold 7", "threshold 8"]
    [listing] = recording.sources
    assert "\n".join(listing.lines).count("def ") == 2
    assert [listing.line(step.line - 1).strip() for step in first[2:5]] == ["if f > threshold:"] * 3
    assert listing.line(first[-1].line + 1).strip().startswith("threshold = outcome")


def test_adding_one_is_not_passed_off_as_the_smallest_f():
    recording = record(ida_star, BOARD, manhattan(BOARD), increment=1)
    assert recording.rounds == ["threshold 16", "threshold 17", "threshold 18"]
    assert {step.facts["next threshold"] for step in recording.steps if step.round == 0} == {"17"}


def test_a_later_round_meets_the_same_nodes():
    recording = record(iddfs, UniformTree(b=2, d=3))
    visits = [step for step in recording.steps if step.marks and step.tone != "round"]
    assert (len(recording.nodes), len(visits)) == (15, 1 + 3 + 7 + 15)
    depths = [step.facts["depth"] for step in visits if step.round == 2]
    assert depths == list("0122122")
    firsts = {step.round: step for step in reversed(recording.steps)}.values()
    assert [(step.node, step.tone) for step in firsts] == [(0, "round")] * 4


def test_a_star_tells_dropped_from_reopened():
    graph = nx.DiGraph()
    graph.add_weighted_edges_from([("S", "A", 1), ("S", "B", 3), ("A", "B", 1), ("B", "G", 5)])
    problem = GraphProblem(graph, "S", "G")
    assert ("'B'", "dropped") in marked(record(uniform_cost, problem))
    inconsistent = record(astar, problem, {"S": 0, "A": 5, "B": 0, "G": 0}.get)
    reopened = [step.node for step in inconsistent.steps if "step.reopened" in step.message.ids]
    assert [inconsistent.nodes[node].label for node in reopened] == ["B"]
    assert record(greedy, problem, zero).nodes[0].sum == "h=0"


def test_a_run_too_large_says_what_it_left_out_and_ends_on_the_answer():
    recording = record(bfs, BOARD, max_nodes=100)
    assert "first 100 of 29,446" in str(recording.left_out)
    assert len(recording.nodes) < 120
    assert answer(recording) == [repr(state) for state in bfs(BOARD).path]
    deepening = record(iddfs, UniformTree(3, 6), max_nodes=20)
    assert "3 whole rounds" in str(deepening.left_out)
    assert deepening.steps[-1].variables["visited by round"].endswith("364 + 1,093")


@pytest.mark.parametrize("search", [bfs, iddfs, bidirectional_bfs, uniform_cost])
@pytest.mark.parametrize("max_nodes", range(1, 16))
def test_the_answer_is_shown_wherever_recording_stops(search, max_nodes):
    problem = GraphProblem(nx.cycle_graph(9), 0, 4)
    assert answer(record(search, problem, max_nodes=max_nodes)) == list("01234")


def test_a_limit_or_a_cut_off_is_said_in_place():
    end = record(bfs, BOARD, limits=Limits(visited=50)).steps[-1]
    assert (end.tone, end.facts["visited"]) == ("trouble", "50")
    assert "limit of 50" in end.says
    assert "may lie deeper" in record(depth_limited, UniformTree(2, 3), 1).steps[-1].says
    assert "limit of 250,000" in record(bfs, EgyptianFraction(19, 45)).steps[-1].says


def test_an_unsolvable_board_is_drawn_and_not_searched():
    recording = record(iddfs, SlidingPuzzle("213456780"))
    assert len(recording.steps) == len(recording.nodes) == 1
    assert "no path" in recording.steps[0].says


def test_egyptian_goals_do_not_end_the_round():
    recording = record(egyptian_search, EgyptianFraction(19, 45))
    goals = [key for key, status in marked(recording) if status == "goal"]
    assert "(3, 18, 30)" in goals[0]
    assert "(5, 6, 18)" in answer(recording)[-1]


def test_searches_inside_a_heuristic_are_not_recorded():
    graph = nx.path_graph(5)
    recording = record(
        ida_star, GraphProblem(graph, 0, 4), lambda state: iddfs(GraphProblem(graph, state, 4)).cost
    )
    assert (recording.rounds, len(recording.nodes)) == (["threshold 4"], 5)


def test_bad_input_raises_and_the_next_search_is_not_heard():
    heard = []
    with listening(lambda *event: heard.append(event) or True), pytest.raises(InputError):
        bfs(GraphProblem(nx.Graph([(0, 1, {"weight": 2})]), 0, 1))
    bfs(BOARD)
    assert heard == []


@pytest.mark.parametrize("search", [dfs, iddfs, ida_star])
def test_explain_and_facts_get_the_documented_variables(search):
    told = []

    class Explained(GraphProblem):
        def explain(self, event, state, v):
            assert (v["problem"], v["state"], v["prune"]) == (self, state, "path")
            assert {"h", "limit", "threshold", "next_bound", "f"} <= v.keys()
            told.append((event, state, v["g"], v["path"], "result" in v))
            return f"{event} at {state}"

        def facts(self, variables):
            return {"twice": 2 * variables["g"]}

    problem = Explained(nx.Graph([(0, 3), (0, 1), (1, 2)]), 0, 2)
    recording = record(search, problem, *[zero] * (search is ida_star))
    assert told[-3:] == [
        ("expand", 1, 1, [0, 1], False),
        ("goal", 2, 2, [0, 1], False),
        ("done", 0, 0, [0, 1], True),
    ]
    assert "dead_end at 3" in [step.says for step in recording.steps]
    assert (recording.steps[-2].says, recording.steps[-2].variables["twice"]) == ("goal at 2", "4")


def test_no_english_of_ours_shows_in_any_step(pseudo):
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(
        [(0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 0, 1), (1, 4, 1), (2, 3, 5)]
    )
    weighted, small = GraphProblem(graph, 0, 3), SlidingPuzzle("123405786")
    recordings = [
        *(record(search, small) for search in (bfs, iddfs, bidirectional_bfs)),
        *(
            record(search, weighted, [0, 5, 0, 0, 0].__getitem__)
            for search in (astar, greedy, ida_star)
        ),
        record(dfs, GraphProblem(graph, 4, 0)),
        record(ida_star, weighted, zero, increment=1),
        record(depth_limited, small, 1),
        record(iddfs, BOARD, max_nodes=20, limits=Limits(visited=500)),
        record(bfs, BOARD, limits=Limits(stored=5)),
        record(egyptian_search, EgyptianFraction(19, 45)),
        record(egyptian_search, EgyptianFraction(4, 5, 10, banned=[3]), []),
    ]
    for recording in recordings:
        shown = [recording.left_out, *recording.rounds, *(node.picture for node in recording.nodes)]
        shown += [
            text for step in recording.steps for text in (step.says, *step.variables.values())
        ]
        assert english_in(" ".join(map(str, shown)).replace("\\n", " ")) == []


def test_only_searches_with_a_listing_count_as_the_courses():
    decorated = wraps(bfs)(lambda problem: bfs(problem))
    assert all(map(is_a_course_search, [bfs, dfs, greedy, egyptian_search]))
    assert not any(
        map(is_a_course_search, [decorated, layers, manhattan, len, lambda problem: inf])
    )


def test_a_recording_is_plain_data():
    text = record(ida_star, BOARD, manhattan(BOARD)).to_json()
    assert answer(Recording.from_json(text))[-1] == repr(BOARD.goal)
