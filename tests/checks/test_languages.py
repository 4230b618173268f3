"""The engine's own messages. test_pseudo_chapters.py covers those of the course's checks."""

import json
import os
from dataclasses import replace
from fractions import Fraction

import nbformat
import pytest

from course_lib import InputError, check, check_saved, replay
from course_lib.checks import boards, setup_report
from course_lib.checks.catalogue import Catalogue
from course_lib.checks.check_errors import STRICT
from course_lib.checks.engine import check_function, check_submission
from course_lib.checks.exercise import Case, Exercise, Form, Run, Wrong
from course_lib.checks.graphs import Estimates, Graph, chain
from course_lib.checks.paths import cost_judge, judge_path, path_case
from course_lib.checks.reading.submission import parse_submission
from course_lib.checks.showing.report import scores_html, verdict_html
from course_lib.checks.verdict import Verdict
from course_lib.core import listed, say, use_language
from course_lib.core.language import ENGLISH
from tests.pseudo import english_in

DIAMOND = Graph([(0, 1, 2), (0, 2, 5), (1, 3, 1), (2, 3, 1)], 0, 3)


def exercise_of(*cases, **keywords):
    exercise = Exercise("write", **keywords)
    exercise.name = "f"
    for title in "αβ":
        exercise.part(title, 1)(lambda rng: cases)
    return exercise


def stored(verdict):
    return Verdict.from_dict(json.loads(json.dumps(verdict.to_dict())))


def english_of(verdict, allowed=""):
    """What shows once a verdict has been stored and read back. Tracebacks are Python's."""
    verdict = stored(verdict)
    if verdict.failure:
        verdict = replace(verdict, failure=replace(verdict.failure, traceback=()))
    pages = [verdict_html(verdict, "a.ipynb", offer_replay=True), scores_html([verdict], "")]
    shown = [verdict.message, *pages, *verdict.doubts]
    return [word for text in shown for word in english_in(text, f"None {allowed}")]


def expands(times):
    def answer(problem, h):
        for _ in range(times):
            list(problem.successors(0))
        return [0, 1, 3]

    return answer


def raises(error):
    def answer(problem, h):
        print(1)
        raise error

    return answer


def never_ends(problem, h):
    while True:
        pass


ANSWERS = {
    "verdict.passes": expands(1),
    "verdict.over_budget": expands(3),
    "verdict.stopped": expands(100),
    "verdict.timeout": never_ends,
    "verdict.died": lambda problem, h: os._exit(1),
    "verdict.memory": raises(MemoryError()),
    "verdict.recursion": raises(RecursionError()),
    "verdict.not_implemented": raises(NotImplementedError()),
    "verdict.exit": raises(SystemExit()),
    "verdict.raised": raises(KeyError()),
    "path.missed_cost": lambda problem, h: None,
    "path.too_expensive": lambda problem, h: [0, 2, 3],
    "path.backwards": lambda problem, h: [3, 1, 0],
    "path.wrong_end": lambda problem, h: [0, 1] * 20,
    "path.not_a_list": lambda problem, h: 3,
}


@pytest.mark.parametrize("headline", ANSWERS)
def test_a_verdict_reached_in_english_is_shown_in_the_readers_language(headline, pseudo):
    case = path_case(DIAMOND, Estimates(dict.fromkeys(range(4), 0)), budget=2, seconds=1)
    with use_language(ENGLISH):
        verdict, _ = check_function(ANSWERS[headline], exercise_of(case))
        verdict = stored(verdict)
    assert verdict.headline.id == headline
    assert english_of(verdict, "KeyError") == []


def test_the_judges_of_costs_long_paths_and_heuristics_leave_no_english(pseudo):
    values = [0] * len(boards.eight_puzzle())
    wrongs = [
        cost_judge()(Case(expect=2), Run("returned", 3, "3")),
        cost_judge()(Case(), Run("returned", 3, "3")),
        judge_path(path_case(chain(30)), Run("returned", None)),
        *(boards.heuristic_fault([value, *values[1:]]) for value in (-1, 1)),
        boards.heuristic_fault([*values[:-1], 9], consistent=True),
    ]
    for wrong in wrongs:
        exercise = exercise_of(Case(chain(30), judge=lambda case, run, wrong=wrong: wrong))
        assert english_of(check_function(lambda problem: 0, exercise)[0]) == []


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("", "verdict.not_attempted"),
        ("def step_trap(step:\n    pass", "verdict.syntax_error"),
        ("x = (\ndef step_trap(step):\n    return x", "note.syntax_error"),
        ("x = {}[0]\ndef step_trap(step):\n    return x", "note.raised"),
        ("import os\nx = os._exit(1)\ndef step_trap(step):\n    return x", "note.died"),
        ("def step_trap(step):\n    import no_such_module", "doubt.missing_module"),
    ],
)
def test_the_notes_and_doubts_on_a_file_leave_no_english(source, said, pseudo):
    submission = parse_submission(source.encode(), "a.py")
    (verdict,) = check_submission(submission, ["step_trap"], Catalogue())
    assert said in [each.id for each in (verdict.headline, *verdict.notes, *verdict.doubts)]
    assert english_of(verdict, "KeyError NameError ModuleNotFoundError") == []


def test_a_message_that_cannot_be_shown_is_a_fault_of_the_check(pseudo, monkeypatch):
    monkeypatch.delenv(STRICT)
    broken = Wrong(say("test.broken", "{function} lacks {a_value}."))
    verdict, _ = check_function(abs, exercise_of(Case(1, judge=lambda case, run: broken)))
    assert verdict.headline.id == "verdict.check_error"
    assert english_of(verdict, "KeyError") == []


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: check(3),
        lambda: check(abs, "step_trip1"),
        lambda: check(abs, "x1"),
        lambda: check(abs, "step_trap", part=9),
        lambda: Catalogue(["no/such/folder"]),
        lambda: Catalogue().chapter(9),
        lambda: parse_submission(b"\xff", "a.py"),
        *(
            lambda data=data: parse_submission(data, "a.ipynb")
            for data in (b"", b"{\xff", b"words", b"{}")
        ),
    ],
)
def test_errors_leave_no_english(attempt, pseudo):
    with pytest.raises(InputError) as error:
        attempt()
    assert english_in(error.value) == []


def test_what_is_printed_leaves_no_english(pseudo, tmp_path, capsys):
    def step_trap(step):
        raise NotImplementedError()

    (tmp_path / "my_own.py").touch()
    cell = nbformat.v4.new_code_cell("import my_own\nstep_trap = lambda step: my_own and None")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "a.ipynb")
    check_saved(tmp_path / "a.ipynb")
    check_saved(tmp_path / "b.ipynb")
    replay(step_trap)
    assert english_in(capsys.readouterr().out) == []

    setup_report.setup_report()
    _, *results = capsys.readouterr().out.split("\n\n")  # The first lines name packages.
    assert len(results) == 2 and english_in(" ".join(results)) == []


def test_a_plain_string_follows_the_name_and_a_message_is_a_whole_sentence():
    whole = say("test.whole", "Give {function} a list.")
    for summary, headline in [("needs a list.", "f needs a list."), (whole, "Give f a list.")]:
        verdict, _ = check_function(abs, exercise_of(Case(1), returns=Form(list[int], summary)))
        assert str(verdict.headline) == headline
        assert headline.replace("f ", "<b>f</b> ") in verdict_html(verdict)


def test_a_stored_verdict_shows_the_same_values():
    values = {"a": (1, 2), "b": [(3,)], "c": Fraction(1, 3), "d": listed([(4, 5), 6]), "e": 1500}
    wrong = Wrong(say("test.values", "{function}: {a} {b} {c} {d} {e:,}", **values))
    verdict, _ = check_function(abs, exercise_of(Case(1, judge=lambda case, run: wrong)))
    assert str(stored(verdict).headline) == "f: (1, 2) [(3,)] 1/3 (4, 5) and 6 1,500"


def test_a_parts_cases_depend_on_neither_the_language_nor_a_new_title(pseudo):
    def first_case(title, **keywords):
        exercise = Exercise("write")
        exercise.part(title, 1, **keywords)(lambda rng: [Case(rng.random())])
        return exercise.parts[0].cases("public")[0].args

    translated = say("verdict.smallest_case", "Smallest case")
    assert str(translated) != "Smallest case"
    assert first_case("Smallest case") == first_case(translated)
    assert first_case("Smallest case") == first_case("Other", seed="Smallest case")
    assert first_case("Smallest case") != first_case("Other")
