import os
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import closing
from functools import cache, partial
from math import inf
from pathlib import Path

import psutil
import pytest

from course_lib import SlidingPuzzle, UniformTree, bfs, manhattan
from course_lib.worker.packing import pack
from course_lib.worker.process import Process
from course_lib.worker.process_tree import ProcessTree
from course_lib.worker.protocol import Call
from course_lib.worker.runner import Runner

MANHATTAN = "course_lib.puzzles.tile_heuristics:manhattan"
SOLVABLE = "course_lib.puzzles.tiles:SlidingPuzzle.is_solvable"


def run(function, *args, seconds=20, forbid=(), memory_mb=1024, **rules):
    with Runner(pack(function, "f"), [MANHATTAN, SOLVABLE], memory_mb=memory_mb) as runner:
        (result,) = runner.run("f", [Call(args, seconds, **rules)], forbid)
        return result


@cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def test_a_cached_recursive_helper_travels():
    assert run(lambda n: fibonacci(n), 80).value == 23416728348467685


def test_a_global_that_only_an_inner_class_reads_travels():
    def answer():
        class Node:
            best = inf

        return Node.best

    assert run(answer).value == inf


def test_a_traceback_shows_the_learners_lines_alone():
    def answer(problem):
        print("about to")
        return list(problem.successors("nonsense"))

    result = run(answer, SlidingPuzzle("1230"))
    assert (result.outcome, result.printed) == ("raised", "about to\n")
    (frame,) = result.frames
    assert str(frame).endswith('in answer: return list(problem.successors("nonsense"))')


def swallows(problem):
    try:
        return bfs(problem).cost
    except BaseException:
        return 0


def imports_late(problem):
    from course_lib.solvers.egyptian import best_egyptian

    return best_egyptian(2, 3)


@pytest.mark.parametrize("answer", [bfs, partial(bfs, limits=None), swallows, imports_late])
def test_our_solvers_refuse_an_answer(answer):
    assert run(answer, SlidingPuzzle("1230")).outcome == "forbidden"


@pytest.mark.parametrize(
    ("answer", "key"),
    [(lambda p: manhattan(p)(p.start), MANHATTAN), (lambda p: p.is_solvable(), SOLVABLE)],
)
def test_other_functions_refuse_only_where_they_are_forbidden(answer, key):
    problem = SlidingPuzzle("1230")
    assert run(answer, problem).outcome == "returned"
    assert run(answer, problem, forbid=[key]).outcome == "forbidden"


def test_the_worker_has_no_seed_no_checks_and_no_plotting(monkeypatch):
    def answer():
        from course_lib import check, explore
        from course_lib.chapters.ch03_ida_star.pancake_flips import exercise

        explore(check(len)).save("x.png")
        loaded = {"matplotlib", "numpy", "IPython"} & set(sys.modules)
        return type(exercise).__name__, loaded, "hush" in str(dict(os.environ)), Path().iterdir()

    monkeypatch.setenv("SEARCH_COURSE_SEED", "hush")
    assert run(answer).value == ("Inert", frozenset(), False, ())


def depth_first(problem):
    def visit(state):
        for child, _ in problem.successors(state):
            visit(child)

    visit(problem.start)


def breadth_first(problem):
    queue = deque([problem.start])
    while queue:
        queue.extend(child for child, _ in problem.successors(queue.popleft()))


def leaves_garbage(problem):
    for child, _ in problem.successors(problem.start):
        cycle = [child]
        cycle.append(cycle)


def test_calls_and_states_held_are_counted_exactly():
    deep, wide = (run(f, UniformTree(2, 6), held=20) for f in (depth_first, breadth_first))
    # A path of 7, and the leaf that the loop's variable holds until its sibling has arrived.
    assert (deep.expanded, deep.held, deep.depth_first) == (127, 7 + 1, True)
    assert (wide.expanded, wide.held, wide.depth_first) == (127, 64 + 1, False)


def deepens_with_a_cache(problem):
    moves = cache(lambda state: list(problem.successors(state)))

    def visit(state, left):
        problem.is_goal(state)
        for child, _ in moves(state) if left else ():
            visit(child, left - 1)

    for limit in range(6):
        visit(problem.start, limit)


def layer_by_layer(problem):
    layer = [problem.start]
    while layer and not any(map(problem.is_goal, layer)):
        layer = [child for state in layer for child, _ in problem.successors(state)]


def test_caching_successors_does_not_make_a_search_breadth_first():
    assert run(deepens_with_a_cache, UniformTree(2, 6), held=20).depth_first
    assert not run(layer_by_layer, UniformTree(2, 6), held=20).depth_first


def test_garbage_is_not_held():
    assert run(leaves_garbage, UniformTree(200, 1), held=5).held <= 5


def test_a_run_is_stopped_at_ten_budgets():
    result = run(depth_first, UniformTree(2, 20), budget=7)
    assert (result.outcome, result.expanded) == ("stopped", 70)


def test_a_batch_names_the_input_that_raised():
    result = run(lambda n: 1 / (n - 70), inputs=range(100))
    assert (result.outcome, result.at) == ("raised", 70)


@pytest.mark.slow
def test_a_batch_names_the_input_that_never_ends():
    def answer(n):
        while n == 70:
            pass

    result = run(answer, inputs=range(100), patience=1.5)
    assert (result.outcome, result.at) == ("timeout", 70)


def test_a_lost_worker_is_replaced_and_dropped_calls_leave_no_trace():
    def answer(n):
        return n or os._exit(1)

    with Runner(pack(answer, "f")) as runner:
        for first in (0, 1):
            with closing(runner.run("f", [Call((n,), 20) for n in range(first, 500)])) as runs:
                assert next(runs).outcome == ("returned" if first else "died")
        assert [each.value for each in runner.run("f", [Call((-1,), 20)])] == [-1]


def test_what_an_answer_starts_is_measured_and_ended(tmp_path):
    def answer(note):
        hog = f"import os, time; open({note!r}, 'w').write(str(os.getpid()))\n"
        subprocess.run([sys.executable, "-c", hog + "x = b'x' * 200 * 2**20; time.sleep(99)"])

    assert run(answer, str(tmp_path / "pid"), memory_mb=150).outcome == "memory"
    pid = int((tmp_path / "pid").read_text())
    try:
        psutil.Process(pid).wait(5)
    except psutil.NoSuchProcess:
        pass
    except psutil.TimeoutExpired:
        assert psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_a_worker_that_cannot_start_is_an_error_and_not_a_verdict():
    def wrap(command):
        return [sys.executable, "-c", "raise SystemExit('no sandbox here')"]

    with (
        pytest.raises(OSError, match="no sandbox here"),
        Runner(pack(len, "f"), backend=partial(Process, wrap=wrap)) as r,
    ):
        r.start()


def test_a_reply_that_races_the_watchdog_does_not_doom_the_next_call(monkeypatch):
    kill = ProcessTree.kill

    def late_kill(tree):  # On a busy machine, a reply can arrive between verdict and kill.
        if threading.current_thread() is not threading.main_thread():
            time.sleep(1)
        kill(tree)

    monkeypatch.setattr(ProcessTree, "kill", late_kill)
    with Runner(pack(lambda seconds: time.sleep(seconds), "f")) as runner:
        list(runner.run("f", [Call((0.6,), 0.1)]))
        (innocent,) = runner.run("f", [Call((1.5,), 60)])
    assert innocent.outcome == "returned"
