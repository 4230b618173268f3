"""Every exercise against the right and wrong answers in `answers/`."""

from importlib import import_module

import pytest

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_function

CATALOGUE = Catalogue()


def answers_to(name):
    return import_module(f"tests.checks.answers.{name}")


def label(name):
    return f"ch{CATALOGUE.lesson(name)[:2]}-{name}"


def each(listing):
    return [
        pytest.param(name, answer, id=f"{label(name)}-{getattr(answer, '__name__', 'answer')}")
        for name in CATALOGUE
        for answer in getattr(answers_to(name), listing)
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "answer"), each("RIGHT"))
def test_a_right_answer_passes_under_a_private_seed(name, answer):
    verdict, _ = check_function(answer, CATALOGUE[name], seed="a teacher's own")
    assert verdict.status == "passed", verdict.message
    assert verdict.score == verdict.max_score


@pytest.mark.slow
@pytest.mark.parametrize(("name", "answer"), each("WRONG"))
def test_a_wrong_answer_fails_and_only_its_own_mistake_is_named(name, answer):
    verdict, _ = check_function(answer, CATALOGUE[name])
    assert verdict.status == "failed", verdict.message
    assert verdict.score < verdict.max_score
    assert verdict.mistake_id == answers_to(name).WRONG[answer], verdict.message


@pytest.mark.parametrize("name", list(CATALOGUE), ids=label)
def test_there_are_enough_answers(name):
    exercise, answers = CATALOGUE[name], answers_to(name)
    assert len(answers.RIGHT) >= (3 if exercise.kind in ("write", "repair", "design") else 1)
    assert answers.WRONG
    named = set(answers.WRONG.values()) - {None}
    assert {mistake.id for mistake in exercise.mistakes} == named
