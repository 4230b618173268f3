"""Recordings of a learner's own functions."""

import itertools
import os
import sys
import threading
from collections import deque
from functools import cache, partial

import pytest

from course_lib import InputError, SlidingPuzzle, explore, iddfs, manhattan
from course_lib.tracing import isolated
from course_lib.tracing.isolated import record_function
from course_lib.tracing.line_tracer import LineTracer
from course_lib.tracing.recorder import Recorder


class Diamond:
    """Two ways lead to 2, so a state does not say which node is meant."""

    start, goal = 0, 3

    def is_goal(self, state):
        return state == 3

    def successors(self, state):
        return [(child, 1) for child in {0: [1, 2], 1: [0, 2], 2: [0, 1, 3], 3: [2]}[state]]

    predecessors = successors


def trace(function, problem, *args):
    recorder = Recorder("", problem)
    args = args if problem is None else (problem, *args)
    recorder.steps.append(LineTracer(recorder, [__file__], lambda: None).run(function, args, {}))
    return recorder.recording


def routes(recording, status):
    return [
        "".join(recording.nodes[node].label for node in recording.path_to(marked))
        for step in recording.steps
        for marked, its in step.marks
        if its == status
    ]


def line_of(recording, step):
    return recording.sources[step.source].line(step.line).strip()


def breadth_first(problem):
    queue, seen = deque([[problem.start]]), {problem.start}
    while queue:
        path = queue.popleft()
        if problem.is_goal(path[-1]):
            return path
        for child, _ in problem.successors(path[-1]):
            if child not in seen:
                seen.add(child)
                queue.append([*path, child])
    return None


def deepening(problem):
    def dive(path, limit):
        if problem.is_goal(path[-1]):
            return path
        for child, _ in problem.successors(path[-1]) if limit else ():
            if child not in path and (found := dive([*path, child], limit - 1)):
                return found
        return None

    return next(filter(None, (dive([problem.start], limit) for limit in itertools.count())))


def test_a_state_is_placed_under_the_parent_it_really_came_from():
    recording = trace(breadth_first, Diamond())
    assert routes(recording, "expanded") == ["0", "01", "02"]
    assert routes(recording, "goal") == ["023"]
    assert recording.steps[-1].says == "It returned [0, 2, 3]."


def test_each_return_to_the_start_is_a_pass_over_the_same_tree():
    recording = trace(deepening, Diamond())
    assert recording.rounds == ["pass 1", "pass 2", "pass 3"]
    assert routes(recording, "expanded") == ["0", "0", "01", "02"]
    assert len(recording.nodes) == 8
    assert not any("threshold" in step.facts for step in recording.steps)


def test_a_backward_search_grows_a_second_tree():
    def both_ways(problem):
        problem.successors(problem.start)
        problem.predecessors(problem.predecessors(problem.goal)[0][0])

    recording = trace(both_ways, Diamond())
    assert routes(recording, "expanded") == ["0", "3", "32"]
    assert [node.side for node in recording.nodes] == [0, 0, 0, 1, 1, 1, 1, 1]


def test_the_function_gets_states_that_behave_as_the_real_ones():
    def probe(problem, h):
        child, _ = next(problem.successors(problem.start))
        return type(child) is tuple, problem.start in {board.start}, problem.width, h(child)

    board = SlidingPuzzle("123405786")
    assert trace(probe, board, manhattan(board)).steps[-1].says == "It returned (True, True, 3, 3)."


def test_the_problems_methods_can_be_held_and_compared():
    def hold(problem):
        both = (problem.successors, problem.predecessors)
        return both == (problem.successors, problem.predecessors)

    end = trace(hold, Diamond()).steps[-1]
    assert end.says == "It returned True."
    assert end.variables == {"both": "(successors, predecessors)"}


def test_with_no_problem_there_are_lines_and_variables():
    def total(numbers):
        result = 0
        for number in numbers:
            if number > 1:
                result += number
        return result

    recording = trace(total, None, [1, 5])
    assert recording.nodes == []
    assert [step.says for step in recording.steps[2:6]] == [
        "“number > 1” is false.",
        "number is now 5.",
        "“number > 1” is true.",
        "result is now 5.",
    ]
    assert line_of(recording, recording.steps[5]) == "result += number"
    assert recording.steps[5].variables == {"numbers": "[1, 5]", "result": "5", "number": "5"}


def test_what_a_wrapper_returns_is_not_put_down_to_the_function():
    def double(n):
        return 2 * n

    wrapper = eval("lambda n: (double(n), 'a count kept by a check')", {"double": double})
    assert trace(wrapper, None, 4).steps[-1].says == "In the end, double returned 8."


def test_an_exception_ends_on_the_line_that_raised_it():
    def outer(table):
        def inner(key):
            return table[key]

        return inner("x") + 1

    recording = trace(outer, None, {})
    end = recording.steps[-1]
    assert end.says == "It stopped with KeyError: 'x'"
    assert (line_of(recording, end), end.variables["key"]) == ("return table[key]", "'x'")
    assert not any("returns" in step.says for step in recording.steps)


def swallows_everything(problem):
    while True:
        try:
            while True:
                problem.is_goal(problem.start)
        except BaseException:
            continue


def recurses(problem):
    return recurses(problem)


def hoards(problem):
    hoard = []
    while True:
        hoard.append(b"x" * 20_000_000)


def stalls(problem):
    return sum(itertools.count())


def exits(problem):
    sys.exit(3)


def dies(problem):
    os._exit(1)


def lists_endless_moves(problem):
    return list(problem.successors(problem.start))


class Endless(Diamond):
    def successors(self, state):
        return ((child, 1) for child in range(1, 10**7) for _ in range(10**7))


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (swallows_everything, "had not ended"),
        (recurses, "RecursionError"),
        (exits, "SystemExit"),
        (dies, "ended the process"),
        pytest.param(hoards, "too much memory", marks=pytest.mark.slow),
        pytest.param(stalls, "had not ended", marks=pytest.mark.slow),
        pytest.param(lists_endless_moves, "stopped", marks=pytest.mark.slow),
    ],
)
def test_an_accident_leaves_a_recording_and_nothing_running(function, says, monkeypatch):
    monkeypatch.setattr(isolated, "Runner", partial(isolated.Runner, memory_mb=150))
    problem, threads = Endless(), threading.active_count()
    recording = record_function(function, problem, (problem,), {}, max_nodes=50)
    assert says in recording.steps[-1].says
    assert recording.sources[recording.steps[-1].source].name == function.__name__
    assert threading.active_count() == threads


def test_an_accident_is_shown_on_its_own_line_however_late_it_comes():
    def dies_late():
        for number in range(30):
            if number == 20:
                os._exit(1)

    recording = record_function(dies_late, None, (), {})
    end = recording.steps[-1]
    assert end.message.ids == ["replay.on_this_line", "replay.died"]
    assert (line_of(recording, end), end.variables) == ("os._exit(1)", {"number": "20"})


def test_the_reports_add_up_to_the_whole_recording():
    problem = Diamond()
    reported = record_function(deepening, problem, (problem,), {})
    reported.title = ""
    assert reported.to_json() == trace(deepening, problem).to_json()


def test_a_long_run_is_cut_short_but_still_gives_its_result():
    def count_to(n):
        total = 0
        for number in range(n):
            total += number
        return total

    recording = record_function(count_to, None, (10_000,), {}, max_nodes=50)
    assert recording.left_out.values == {"count": 200}
    assert recording.steps[-1].says == "It returned 49995000."


def test_it_may_print_use_a_cached_heuristic_and_call_the_courses_searches():
    def borrowed(problem, h):
        print("h is", h(problem.start))
        return iddfs(problem).cost

    problem = Diamond()
    recording = record_function(borrowed, problem, (problem,), {"h": cache(lambda state: 2)})
    assert "It prints: h is 2" in recording.steps[0].says
    assert routes(recording, "goal") == ["023"]
    assert recording.steps[-1].says == "It returned 2."


def test_what_cannot_be_copied_is_named():
    with pytest.raises(InputError, match="generator"):
        record_function(breadth_first, None, ((n for n in [1]),), {})


def test_defining_a_class_is_not_told_as_a_call():
    def search():
        class FoundError(Exception):
            pass

        return FoundError.__name__

    steps = explore(search).recording.steps
    assert not any("It calls" in step.says for step in steps)
    assert steps[-1].says == "It returned 'FoundError'."


def test_a_generator_is_stepped_through_to_its_end():
    def squares(count):
        for number in range(count):
            yield number**2

    steps = explore(squares, 3).recording.steps
    assert "number is now 2." in [step.says for step in steps]
    assert steps[-1].says == "It yielded [0, 1, 4]."


def test_an_exception_is_named_without_its_module():
    says = explore(lambda: SlidingPuzzle("11")).recording.steps[-1].says
    assert says.startswith("It stopped with InputError: ")
