"""A busy machine changes no verdict, and an answer that only waits still gets one."""

import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from itertools import cycle, islice

import psutil
import pytest

from course_lib.worker import process
from course_lib.worker.clock import Clock
from course_lib.worker.packing import pack
from course_lib.worker.protocol import Call
from course_lib.worker.runner import Runner

POLL = 0.04
HEARTBEAT = 0.00002  # macOS reports even this little.


def charged(seconds, pattern, wants_a_core, clock=None):
    """The charge for so many real seconds, with the CPU time of each poll repeating a pattern."""
    clock = clock or Clock()
    for work in islice(cycle(pattern), round(seconds / POLL)):
        clock.tick(POLL, work, wants_a_core)
    return clock.seconds


@pytest.mark.parametrize("wants_a_core", [True, None])
@pytest.mark.parametrize(
    "pattern", [[0.04], [0.01, 0], [0.01, 0, 0, 0], [0.04] * 5 + [0] * 45], ids=len
)
def test_work_costs_the_same_at_any_load(pattern, wants_a_core):
    seconds = 2 * POLL * len(pattern) / sum(pattern)
    assert charged(seconds, pattern, wants_a_core) == pytest.approx(2)


@pytest.mark.parametrize(
    ("pattern", "wants_a_core"),
    [([0], False), ([0], None), ([HEARTBEAT], None), ([0] * 99 + [0.0156], None)],
)
def test_sleep_is_charged(pattern, wants_a_core):
    assert charged(8, pattern, wants_a_core) == pytest.approx(8, abs=0.1)


def test_waking_only_to_sleep_again_is_charged_as_sleep():
    assert charged(10, [POLL / 100], None) == pytest.approx(10, abs=0.3)


def test_a_process_that_never_gets_a_core_is_not_waited_for_without_end():
    assert charged(80, [0], True) == pytest.approx(4)


def test_a_task_does_not_pay_for_the_pause_before_it():
    clock = Clock()
    before = charged(1.8, [0], None, clock)
    clock.begin_task()
    assert charged(1, [0], None, clock) - before < 0.1


@pytest.fixture(params=["linux", "windows_and_macos"])
def system(request, monkeypatch):
    if request.param == "linux" and not psutil.LINUX:
        pytest.skip("This is not Linux.")
    monkeypatch.setattr(process, "SYSTEM_SHOWS_WAITING", request.param == "linux")


def work():
    end = time.thread_time() + 0.4
    while time.thread_time() < end:
        pass


def in_a_thread():
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()


def in_children():
    for _ in range(8):
        code = "import time\nwhile time.process_time() < 0.05: pass"
        subprocess.run([sys.executable, "-IS", "-c", code])


@pytest.mark.slow
@pytest.mark.skipif(not psutil.LINUX, reason="It makes load by sharing one core.")
@pytest.mark.parametrize("answer", [work, in_a_thread, in_children])
def test_an_answer_with_a_small_share_of_a_core_is_in_time(system, answer):
    core = {min(os.sched_getaffinity(0))}
    spin = "import time\nend = time.time() + 30\nwhile time.time() < end: pass"

    def on_the_busy_core():
        os.sched_setaffinity(0, core)
        os.nice(6)  # A fifth of the core, beside one other process.
        answer()

    with Runner(pack(on_the_busy_core, "f")) as runner, ExitStack() as stack:
        runner.start()
        rival = stack.enter_context(subprocess.Popen([sys.executable, "-IS", "-c", spin]))
        stack.callback(rival.kill)
        os.sched_setaffinity(rival.pid, core)
        (run,) = runner.run("f", [Call((), 1)])
    assert run.outcome == "returned"


def sleeps():
    time.sleep(30)


def naps():
    for _ in range(600):
        time.sleep(0.05)


def deadlocks():
    thread = threading.Thread(target=threading.current_thread().join)
    thread.start()
    thread.join(30)


@pytest.mark.slow
@pytest.mark.parametrize("answer", [sleeps, naps, deadlocks])
def test_an_answer_that_only_waits_runs_out_of_time(system, answer):
    # The slowest clock alone would take 40 s to reach the limit, and each answer ends after 30.
    with Runner(pack(answer, "f")) as runner:
        (run,) = runner.run("f", [Call((), 2)])
    assert run.outcome == "timeout"
