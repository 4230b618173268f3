"""Judging, diagnosis and reports, on exercises small enough to read."""

import json
from collections import UserDict
from functools import cached_property
from random import Random
from threading import Lock

import networkx as nx
import pytest

from course_lib import InputError, SlidingPuzzle, manhattan
from course_lib.checks import boards, graphs, pictures
from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_function, check_submission
from course_lib.checks.examiner import Examiner
from course_lib.checks.exercise import Batch, Case, Exercise, Run
from course_lib.checks.paths import judge_path, path_case
from course_lib.checks.reading.submission import parse_submission
from course_lib.checks.showing.graph_layout import NODE_RADIUS, lay_out
from course_lib.checks.showing.report import scores_html, verdict_html
from course_lib.checks.verdict import Verdict
from tests.checks.answers import repaired_cost


def squares():
    exercise = Exercise("write")
    exercise.name = "square"
    exercise.part("Small", 1)(lambda rng: [Case(n, expect=n * n) for n in range(3)])
    exercise.part("Many", 2)(lambda rng: [Batch(range(50), expect=[n * n for n in range(50)])])
    exercise.lookalike("Doubling", "9.9", "Not `2 * n`.", lambda n: 2 * n)
    return exercise


def verdict_on(answer):
    return check_function(answer, squares())[0]


def test_parts_give_partial_credit_and_a_batch_fails_on_one_input():
    verdict = verdict_on(lambda n: n * n + (n > 30))
    assert (verdict.status, verdict.score, verdict.max_score) == ("failed", 1, 3)
    failure = verdict.failure
    assert (failure.case, failure.expected, failure.returned) == ("square(31)", "961", "962")


def test_a_mistake_is_not_named_on_one_coincidence():
    doubling = verdict_on(lambda n: n + n)
    assert "<b>Doubling.</b> Not <code>2 * n</code>." in verdict_html(doubling)
    assert verdict_on(lambda n: n * (n + 1)).mistake is None  # Also 2 for 1, but 6 for 2.


def test_an_answer_that_remembers_earlier_calls_is_told_so():
    def answer(n, seen=[]):  # noqa: B006
        seen.append(n)
        return seen[0] ** 2

    assert "left over from an earlier one" in str(verdict_on(answer).headline)


def test_a_stub_is_not_attempted():
    def stub(n):
        raise NotImplementedError

    assert verdict_on(stub).status == "not_attempted"


def test_a_global_that_cannot_be_copied_is_named_as_the_cause():
    numbers = (n for n in range(3))
    with pytest.raises(InputError, match=r"cannot be copied.*generator"):
        verdict_on(lambda n: next(numbers))


def test_a_prediction_of_another_form_is_shown_as_it_was_returned():
    exercise = Catalogue()["predict_thresholds"]
    verdict, _ = check_function(lambda: [4, 5, 8, 9, 11], exercise)
    assert (verdict.score, verdict.failure.returned) == (0, "[4, 5, 8, 9, 11]")


def test_an_answer_may_use_a_cached_property_and_a_lock():
    class Table:
        @cached_property
        def entries(self):
            return UserDict(map=[4, 5, 8, 9, 11], tiles=range(7, 16, 2))

    def answer():
        with lock:
            return Table().entries

    lock = Lock()
    assert check_function(answer, Catalogue()["predict_thresholds"])[0].status == "passed"


def test_a_learners_text_stays_text_and_a_verdict_survives_json():
    def answer(n):
        print("<script>alert(1)</script>")
        raise ValueError("`<img src=x>`\ud800")

    verdict = verdict_on(answer)
    assert Verdict.from_dict(json.loads(json.dumps(verdict.to_dict()))) == verdict
    for html in (verdict_html(verdict), scores_html([verdict], "<script>")):
        assert b"&lt;img" in html.encode()
        assert "<script" not in html
        assert "<img" not in html


def test_a_failure_shrinks_to_the_edges_that_matter():
    def make(graph):
        return Case(graph, expect=False)

    exercise = Exercise("write")
    exercise.name = "f"
    graph = graphs.Graph([(0, 1), (1, 2, 7), (2, 3), (0, 3)], 0, 3)
    exercise.part("All", 1)(lambda rng: [graphs.shrinking(make, graph)])
    _, fault = check_function(lambda g: any(cost == 7 for _, _, cost in g.edges), exercise)
    assert fault.case.args[0].edges == ((1, 2, 7),)


@pytest.mark.parametrize(
    ("value", "says"),
    [
        ((0, 1, 3), None),
        ((0, 2, 3), None),
        ((0, 1, 2, 3), "3 moves, but one of 2"),
        ((3, 1, 0), "backwards"),
        ((1, 3), "omits the start"),
        ((0, 3), "not a move"),
        ((0, {}), "not a move"),
        ((0, 1), "does not end at the goal"),
        ((), "should return the states"),
        (None, "a path of 2 moves exists"),
    ],
)
def test_any_cheapest_path_is_right_and_each_wrong_one_is_explained(value, says):
    case = path_case(graphs.Graph([(0, 1), (0, 2), (1, 2), (1, 3), (2, 3)], 0, 3))
    wrong = judge_path(case, Run("returned", value))
    assert wrong is None if says is None else says in str(wrong.sentence("f"))


@pytest.mark.parametrize("directed", [False, True])
def test_distances_agree_with_networkx_and_estimates_are_admissible(directed):
    rng = Random(0)
    for graph in graphs.random_graphs(rng, 100, costs=(0.5, 1, 3), directed=directed):
        oracle = nx.DiGraph() if directed else nx.Graph()
        oracle.add_nodes_from(graph.nodes)
        oracle.add_weighted_edges_from(graph.edges)
        truth = dict(nx.shortest_path_length(oracle, target=graph.goal, weight="weight"))
        found = graphs.distances_to_goal(graph)
        assert {node: d for node, d in found.items() if d < float("inf")} == truth
        h = graphs.random_estimates(rng, graph)
        assert all(0 <= h(node) <= distance for node, distance in truth.items())


def test_a_drawn_graph_fits_its_frame_and_no_nodes_touch():
    for graph in graphs.random_graphs(Random(1), 30, nodes=(2, 12), directed=True):
        drawing = lay_out(pictures.graph(graph)[0])
        spots, size = [node["at"] for node in drawing["nodes"]], drawing["size"]
        assert all(0 < at.real < size.real and 0 < at.imag < size.imag for at in spots)
        assert all(abs(a - b) > 2.5 * NODE_RADIUS for a in spots for b in spots if a is not b)


def test_a_heuristic_is_failed_on_its_simplest_board():
    distance = boards.eight_puzzle()
    h = manhattan(SlidingPuzzle(boards.GOAL))
    values = [h(board) for board in distance]
    assert boards.heuristic_fault(values, consistent=True) is None
    with_blank = [
        value + 4 - sum(divmod(board.index(0), 3))
        for board, value in zip(distance, values, strict=True)
    ]
    wrong = boards.heuristic_fault(with_blank)
    assert "4,650 of the 181,440" in str(wrong.sentence("h"))
    assert "needs 1 move," in str(wrong.sentence("h"))
    values[1000] = 0
    assert boards.heuristic_fault(values) is None
    assert boards.heuristic_fault(values, consistent=True).summary.id == "heuristic.inconsistent"


def test_mending_either_bug_earns_its_own_point():
    exercise = Catalogue()["repaired_cost"]
    for answer, passed in [(repaired_cost.GOAL_FIRST, 1), (repaired_cost.KEEPS_LAST, 0)]:
        parts = check_function(answer, exercise)[0].parts
        assert [place for place, part in enumerate(parts) if part.passed] == [passed]


TEACHERS_CHECK = """
from course_lib.checks.exercise import Case, Exercise
from ._shared import Box

exercise = Exercise("write")

@exercise.part("Any box", points=2)
def boxes(rng):
    number = rng.randrange(10**9)
    yield Case(Box(number), expect=number)
"""


def test_a_teachers_exercise_is_checked_on_cases_from_the_seed(tmp_path):
    (tmp_path / "unbox.py").write_text(TEACHERS_CHECK)
    (tmp_path / "_shared.py").write_text("class Box:\n  def __init__(self, n): self.n = n")
    catalogue = Catalogue([tmp_path])

    def verdict(body, seed):
        submission = parse_submission(f"def unbox(box): return {body}".encode(), "a.py")
        return check_submission(submission, submission.found(catalogue), catalogue, seed)[0]

    fitted = verdict("0", "public").failure.expected
    assert [verdict(fitted, seed).score for seed in ("public", "private")] == [2, 0]
    assert verdict("box.n", "private").score == 2


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.ipynb", "empty"),
        (b'{"cells": [{"cell_type": "co', "a.ipynb", "cut short"),
        (b"%PDF-1.7 \xe2\xe3", "a.ipynb", "not a notebook"),
        (b"[1, 2]", "a.ipynb", "no list of cells"),
        (b"[" * 10**5, "a.ipynb", "not a notebook"),
        (b"x = '\xe9'", "a.py", "UTF-8"),
        (b"x = 1\n" * 200_000, "a.py", "characters of code"),
        (b"x = 1\n" * 3_001, "a.py", "top-level statements"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, name, cause):
    with pytest.raises(InputError, match=cause):
        parse_submission(data, name)


class Scripted:
    """A runner whose answer never ends on the given numbers. It notes the time that each had."""

    def __init__(self, endless):
        self.endless, self.waits = endless, []

    def run(self, name, calls, forbid):
        for call in calls:
            (number,) = call.args
            self.waits.append(call.patience)
            yield Run("timeout") if number in self.endless else Run("returned", number)


@pytest.mark.parametrize(
    ("endless", "waits", "score"),
    [({0, 2, 4}, [12, 1, 1], 0), ({0}, [12, 1, 3, 3, 3], 2), ({1}, [12, 12, 3, 3, 3, 3], 2)],
)
def test_an_answer_that_never_returns_is_waited_for_only_once(endless, waits, score):
    exercise, runner = Exercise("write"), Scripted(endless)
    for first in (0, 2, 4):
        cases = [Case(n, expect=n, seconds=12) for n in (first, first + 1)]
        exercise.part(f"From {first}", 1)(lambda rng, cases=cases: cases)
    assert Examiner(exercise, runner, "").verdict(exercise.parts).score == score
    assert runner.waits == waits
