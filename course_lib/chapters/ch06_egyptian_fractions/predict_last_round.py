"""The last round for 7/15, worked on paper."""

from collections.abc import Iterator
from functools import partial
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run
from course_lib.checks.predictions import entry

from ._sums import OURS

FORM = Form(
    tuple[object, ...], 'should return a dict with a list under each of "first" and "answer".'
)
exercise = Exercise("predict", forbid=OURS, returns=FORM)


@exercise.part("The first denominators", points=1)
def first(rng: Random) -> Iterator[Case]:
    yield Case(expect=(3, 4, 5, 6), through=partial(entry, "first"), about='"first"')


@exercise.part("The first answer", points=1)
def answer(rng: Random) -> Iterator[Case]:
    yield Case(expect=(3, 8, 120), through=partial(entry, "answer"), about='"answer"')


@exercise.mistake(
    "Stopping at the best answer",
    section="6.6",
    advice="The round cannot know that it has seen the best. It goes on while three copies of "
    "the term would make more than 7/15.",
)
def stops_early(case: Case, run: Run, ask: Ask) -> bool:
    return bool(run.value == (3, 4, 5))


@exercise.mistake(
    "The best answer, not the first",
    section="6.5",
    advice="That is where the round ends up. Which first term does it try before any other?",
)
def gives_the_best(case: Case, run: Run, ask: Ask) -> bool:
    return bool(run.value == (5, 6, 10))
