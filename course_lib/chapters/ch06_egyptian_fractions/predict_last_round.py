"""The last round for 7/15, worked on paper."""

from collections.abc import Iterator
from functools import partial
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run
from course_lib.checks.predictions import entry
from course_lib.core import say

from ._sums import OURS

FORM = Form(
    tuple[object, ...],
    say(
        "predict_last_round.form",
        '{function} should return a dict with a list under each of the keys `"first"` and '
        '`"answer"`.',
    ),
)
exercise = Exercise("predict", forbid=OURS, returns=FORM)


def entry_case(key: str, expect: tuple[int, ...]) -> Case:
    about = say("predict_last_round.case", 'the list under the key `"{key}"`', key=key)
    return Case(expect=expect, through=partial(entry, key), about=about)


@exercise.part(say("predict_last_round.part_first", "The first denominators"), points=1)
def first(rng: Random) -> Iterator[Case]:
    yield entry_case("first", (3, 4, 5, 6))


@exercise.part(say("predict_last_round.part_answer", "The first answer"), points=1)
def answer(rng: Random) -> Iterator[Case]:
    yield entry_case("answer", (3, 8, 120))


@exercise.mistake(
    say("predict_last_round.stops_early", "Stopping at the best answer"),
    section="6.6",
    advice=say(
        "predict_last_round.stops_early_advice",
        "The round cannot know that it has seen the best. It continues while three copies of the "
        "term would make more than 7/15.",
    ),
)
def stops_early(case: Case, run: Run, ask: Ask) -> bool:
    return bool(run.value == (3, 4, 5))


@exercise.mistake(
    say("predict_last_round.gives_the_best", "The best answer, not the first"),
    section="6.5",
    advice=say(
        "predict_last_round.gives_the_best_advice",
        "That is the best answer, which the round finds later. Which first term does it try "
        "before any other?",
    ),
)
def gives_the_best(case: Case, run: Run, ask: Ask) -> bool:
    return bool(run.value == (5, 6, 10))
