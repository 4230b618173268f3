"""Whatever an answer returns, no judge or diagnosis of the course raises."""

import json
import sys
from fractions import Fraction
from importlib import import_module
from math import inf, nan

import pytest

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_function
from course_lib.checks.examiner import Examiner
from course_lib.checks.exercise import Run
from course_lib.checks.showing.report import verdict_html
from course_lib.checks.verdict import Verdict
from course_lib.worker.calls import Caller
from course_lib.worker.guard import Guard
from course_lib.worker.plain import TOO_LARGE, loads, plain

CATALOGUE = Catalogue()
ITEMS = [None, True, 0, -1, 3, 10**400, 1.0, 2.5, nan, inf, Fraction(1, 3), "", "S", "ab", len]
ITEMS += [[], [None], [1, 2], {}, {1: 2}, {1}]
JUNK = [*ITEMS, *([item] * size for item in ITEMS for size in (1, 2, 3)), [1, "a"], [[1], 2, 3]]
JUNK += [{item} for item in (None, "S", (), (1, "a"))] + [{None: None}, b"ab", 1j]
# These two stand for what an answer does in place of returning something.
RAISES, ENDLESS = object(), object()

pytestmark = pytest.mark.slow
each_exercise = pytest.mark.parametrize(
    "name", list(CATALOGUE), ids=lambda name: f"ch{CATALOGUE.lesson(name)[:2]}-{name}"
)


class Returning:
    """A runner, with no worker, whose answer always returns one value."""

    def __init__(self, value):
        self.value = value

    def answer(self, *args):
        if self.value is RAISES:
            raise ValueError
        return self.value

    def run(self, name, calls, forbid):
        for call in calls:
            if self.value is ENDLESS:
                yield Run("returned", loads(json.dumps(TOO_LARGE)))
            elif call.inputs and not call.through and self.value is not RAISES:
                yield Run("returned", (plain(self.value),) * len(call.inputs))
            else:
                streams = sys.stdout, sys.stderr
                reply = Caller(Guard(()), {}).call(lambda: self.answer, call, None)
                sys.stdout, sys.stderr = streams
                yield Run.from_reply(loads(json.dumps(reply)))

    def stop(self):
        pass


def damaged(value, depth=3):
    """Copies of a value with one piece dropped, repeated or replaced by junk."""
    if isinstance(value, tuple | frozenset) and value and depth:
        items = tuple(value)
        yield from (items[1:], items[:-1], items * 2, frozenset(map(repr, items)))
        for at in {0, len(items) // 2, len(items) - 1}:
            for item in [*ITEMS, *damaged(items[at], depth - 1)]:
                yield (*items[:at], item, *items[at + 1 :])
    elif isinstance(value, dict) and value and depth:
        for key in {next(iter(value)), next(reversed(value))}:
            yield {other: item for other, item in value.items() if other != key}
            yield from (value | {key: item} for item in [*ITEMS, *damaged(value[key], depth - 1)])
        yield from (value | {key: 1} for key in (None, "x", (1, "a")))


def examine(exercise, cases, value):
    """Judge and explain a value as `check` does. The tests' strict mode lets any error through."""
    examiner = Examiner(exercise, Returning(value), "public")
    if fault := examiner.first_failed(cases):
        _, failure = examiner._explain(fault, cases)
        headline = fault.wrong.sentence(exercise.name)
        verdict_html(Verdict(exercise.name, "failed", 0, 1, headline, failure=failure))


def first_value(answer, case):
    values = []

    def noting(*args):
        values.append(plain(answer(*args)))
        return values[-1]

    case.through(noting, *case.args) if case.through else noting(*case.args)
    return values[0]


def answers_to(name):
    return import_module(f"tests.checks.answers.{name}")


@each_exercise
def test_junk_gets_a_verdict(name):
    exercise = CATALOGUE[name]
    for part in exercise.parts:
        cases = part.cases("public")
        for value in [*JUNK, RAISES, ENDLESS]:
            examine(exercise, cases, value)
        for value in (None, 0, [], RAISES):  # An answer may fail first on any case.
            examine(exercise, cases[-1:], value)


@each_exercise
def test_a_right_value_with_junk_in_it_gets_a_verdict(name):
    exercise, answer = CATALOGUE[name], answers_to(name).RIGHT[0]
    cases = exercise.parts[0].cases("public")
    for case in {cases[0], cases[min(len(cases) - 1, 5)]}:
        if case.inputs is None:
            for value in damaged(first_value(answer, case)):
                examine(exercise, [case], value)


@each_exercise
def test_a_known_mistake_whose_probes_return_junk_gets_a_verdict(name):
    exercise = CATALOGUE[name]
    one_for_each = {title: answer for answer, title in answers_to(name).WRONG.items() if title}
    for answer in one_for_each.values():
        _, fault = check_function(answer, exercise)
        for value in [*JUNK, RAISES, ENDLESS]:
            Examiner(exercise, Returning(value), "public")._diagnose(fault, [])
