"""The chapters' checks in another language. Choose a chapter with, for instance, `-k ch03`."""

import ast
from dataclasses import replace

import pytest

from course_lib.checks.engine import check_function
from course_lib.checks.showing.report import verdict_html
from course_lib.core import Message, use_language
from course_lib.core.language import ENGLISH
from tests.checks.test_answers import CATALOGUE, each, label
from tests.pseudo import english_in

pytestmark = pytest.mark.slow

PYTHON_WORDS = "None True False inf nan"


def marks(verdict):
    return verdict.score, verdict.mistake_id, [part.passed for part in verdict.parts]


def without_the_call(verdict):
    """A case such as `predict_visited(2, 2, 'last')` is code, which no language changes."""
    case = verdict.failure.case
    if not (isinstance(case, str) and case.startswith(f"{verdict.id}(")):
        return verdict
    ast.parse(case)  # Prose among the arguments would be a syntax error.
    return replace(verdict, failure=replace(verdict.failure, case=""))


@pytest.mark.parametrize(("name", "answer"), each("WRONG"))
def test_another_language_changes_all_of_the_words_and_none_of_the_marks(name, answer, pseudo):
    # English goes first: cases are cached, so any words that are chosen too early will show.
    with use_language(ENGLISH):
        in_english, _ = check_function(answer, CATALOGUE[name])
    verdict, fault = check_function(answer, CATALOGUE[name])
    assert marks(verdict) == marks(in_english)

    verdict = without_the_call(verdict)
    error_name = fault.run.error.partition(":")[0]
    not_ours = f"{PYTHON_WORDS} {name} {error_name} {fault.run.value!r}"
    text = replace(verdict, failure=replace(verdict.failure, traceback=())).message
    assert english_in(text, not_ours) == [], text
    assert english_in(verdict_html(verdict, offer_replay=True), not_ours) == [], text


@pytest.mark.parametrize("name", list(CATALOGUE), ids=label)
def test_every_title_form_mistake_and_case_is_described_by_a_message(name, pseudo):
    exercise = CATALOGUE[name]
    texts = [part.title for part in exercise.parts]
    texts += [text for mistake in exercise.mistakes for text in (mistake.title, mistake.advice)]
    texts += [case.about for part in exercise.parts for case in part.cases("public") if case.about]
    if exercise.returns:
        texts.append(exercise.returns.summary.given(function="f"))
    for text in texts:
        assert isinstance(text, Message), text
        assert english_in(text, PYTHON_WORDS) == [], str(text)
