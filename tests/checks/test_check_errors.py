"""An exception in a check is never blamed on the answer, and never goes unseen."""

import json

import pytest

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.check_errors import STRICT, CheckError
from course_lib.checks.engine import check_function, check_submission
from course_lib.checks.exercise import Batch, Case, Exercise, Form
from course_lib.checks.reading.submission import parse_submission
from course_lib.checks.verdict import Verdict

CHECK = """
from course_lib.checks.exercise import Case, Exercise

def bug(*args):
    return 1 / 0

exercise = Exercise("write")
exercise.part("Sound", 1)(lambda rng: [Case(0, expect=0)])
exercise.part("Faulty", 2)(lambda rng: [Case(3, expect=9, {keywords})])
{more}
exercise.lookalike("Doubling", "", "Square it.", lambda n: 2 * n)
"""
IN_JUDGING = ["judge=bug", "through=lambda answer, n: bug(answer(n))"]
IN_EXPLAINING = [
    ("picture=bug", ""),
    ("smaller=bug", ""),
    ("", "exercise.mistake('A', '', '')(bug)"),
    ("", "exercise.lookalike('A', '', '', bug)"),
    ("", "exercise.mistake('A', '', '')(lambda case, run, ask: ask(Case(1, through=bug)))"),
]


@pytest.fixture
def verdict_on(tmp_path):
    def verdict(body, keywords, more=""):
        (tmp_path / "square.py").write_text(CHECK.format(keywords=keywords, more=more))
        submission = parse_submission(f"def square(n): return {body}".encode(), "a.py")
        return check_submission(submission, ["square"], Catalogue([tmp_path]))[0]

    return verdict


@pytest.fixture
def outside_tests(monkeypatch):
    monkeypatch.delenv(STRICT)


@pytest.mark.parametrize("keywords", IN_JUDGING)
def test_points_lost_to_a_faulty_check_are_flagged(verdict_on, outside_tests, keywords):
    verdict = verdict_on("n * n", keywords)
    assert (verdict.status, verdict.score) == ("failed", 1)
    assert "the check itself went wrong" in str(verdict.headline)
    (doubt,) = Verdict.from_dict(json.loads(json.dumps(verdict.to_dict()))).doubts
    assert "(ZeroDivisionError, square.py:5), so it could not give all of the points" in str(doubt)


@pytest.mark.parametrize(("keywords", "more"), IN_EXPLAINING)
def test_a_faulty_explanation_is_flagged_and_costs_nothing(
    verdict_on, outside_tests, keywords, more
):
    verdict = verdict_on("2 * n", keywords, more)
    assert verdict.score == 1
    assert str(verdict.headline) == f"{verdict.id} gave a wrong answer."
    assert verdict.mistake == ("Doubling" if more else None)
    assert "The check has a fault of its own" in verdict.message
    (doubt,) = verdict.doubts
    assert "(ZeroDivisionError, square.py:5). It did not change this score." in str(doubt)


@pytest.mark.parametrize(("keywords", "more"), [*((k, "") for k in IN_JUDGING), *IN_EXPLAINING])
def test_in_tests_a_faulty_check_raises(verdict_on, keywords, more):
    with pytest.raises((ZeroDivisionError, CheckError)):
        verdict_on("2 * n", keywords, more)


@pytest.mark.parametrize(
    ("body", "through"),
    [
        ("n and 1 / 0", "lambda answer, n: answer(n)"),
        ("n and (lambda: 1 / 0)", "lambda answer, n: answer(n)()"),
        ("n", "lambda answer, n: answer(n, 'an argument that the answer lacks')"),
    ],
)
def test_an_answers_own_error_under_a_check_is_the_answers(verdict_on, body, through):
    verdict = verdict_on(body, f"through={through}")
    assert "raised" in str(verdict.headline)
    assert verdict.doubts == []


def test_a_value_of_the_wrong_form_is_told_so_and_is_read_by_nothing_else():
    def bug(*args):
        return 1 / 0

    exercise = Exercise("write", judge=bug, returns=Form(list[int], "should return a list."))
    exercise.name = "f"
    exercise.part("One", 1)(lambda rng: [Case(7)])
    exercise.part("Many", 1)(lambda rng: [Batch(range(9))])
    exercise.mistake("Any", "", "")(bug)
    for part in (1, 2):
        verdict, _ = check_function(lambda n: [n] if n < 7 else n, exercise, part=part)
        assert str(verdict.headline) == f"{verdict.id} should return a list."
        assert verdict.doubts == []
        assert (verdict.failure.case, verdict.failure.returned) == ("f(7)", "7")
