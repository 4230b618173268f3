"""A learner's code runs in a worker that knows no language. Its words are chosen afterwards."""

import os

import pytest

from course_lib import SlidingPuzzle, manhattan
from course_lib.tracing.isolated import record_function
from course_lib.worker.packing import pack
from course_lib.worker.protocol import Call
from course_lib.worker.runner import Runner
from tests.pseudo import english_in

# The functions below have names of one letter, which are not taken for English.
PYTHONS_OWN = "True False None InputError EOFError"


def a(p, h):
    def f(n):
        return [n] * 50

    for _ in range(2):
        for s, _ in p.successors(p.start):
            if p.is_goal(s):
                print(h(s))
    return f(1)


def b(p, h):
    return SlidingPuzzle("1130")


def c(p, h):
    os._exit(1)


def d(p, h):
    yield 1
    for _ in range(500):
        pass


def e(n):
    return e(n - 1) if n else SlidingPuzzle("1130")


def g(n):
    return input()


@pytest.mark.parametrize("function", [a, b, c, d])
def test_every_step_is_told_in_the_language_in_use(function, pseudo):
    problem = SlidingPuzzle("1203")
    recording = record_function(function, problem, (problem, manhattan(problem)), {}, 50)
    assert len(recording.steps) > 1
    said = " ".join([*(step.says for step in recording.steps), str(recording.left_out)])
    assert english_in(said, PYTHONS_OWN) == []


@pytest.mark.parametrize("function", [e, g])
def test_a_traceback_is_too(function, pseudo):
    with Runner(pack(function, "f")) as runner:
        (run,) = runner.run("f", [Call((9,), 20)])
    *frames, error = run.traceback
    assert frames
    assert english_in(" ".join(str(line).partition(": ")[0] for line in frames)) == []
    assert english_in(error, PYTHONS_OWN) == []
