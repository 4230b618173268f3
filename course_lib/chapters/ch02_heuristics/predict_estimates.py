"""`predict_estimates()`: the three heuristics of one board, worked out by hand."""

from collections.abc import Callable
from functools import partial
from typing import Any

from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong, same
from course_lib.core import Message, say
from course_lib.puzzles import linear_conflict, manhattan, misplaced

from ._tiles import LIBRARY_HEURISTICS, Maker, blank_distance, draw, estimate, usual_goal

BOARD, GOAL = (3, 1, 2, 4, 8, 0, 6, 7, 5), (1, 2, 3, 8, 0, 4, 7, 6, 5)
FORM = Form(
    dict,
    say("predict_estimates.form", "{function} should return a dictionary of the three estimates."),
)
exercise = Exercise("predict", forbid=LIBRARY_HEURISTICS, returns=FORM)


def _judge(key: str, case: Case, run: Run) -> Wrong | None:
    if key not in run.value:
        return Wrong(
            say(
                "predict_estimates.missing_key",
                '{function} should return a dictionary with the key `"{key}"`.',
                key=key,
            )
        )
    if same(run.value[key], case.expect):
        return None
    return Wrong(
        say(
            "predict_estimates.wrong_value",
            '{function} has the wrong value for `"{key}"`.',
            key=key,
        )
    )


def _add_part(title: Message, key: str, make: Maker) -> None:
    case = Case(
        expect=estimate(make, BOARD, GOAL), judge=partial(_judge, key), picture=draw(BOARD, GOAL)
    )
    KEYS[case] = key
    exercise.part(title, points=1)(lambda rng: [case])


KEYS: dict[Case, str] = {}
_add_part(say("predict_estimates.part_misplaced", "Misplaced tiles"), "misplaced", misplaced)
_add_part(say("predict_estimates.part_manhattan", "Manhattan distance"), "manhattan", manhattan)
_add_part(
    say("predict_estimates.part_linear_conflict", "Linear conflict"),
    "linear_conflict",
    linear_conflict,
)


def _says(**wrong: int) -> Callable[[Case, Run, Ask], Any]:
    """Evidence that the answer has all of these values, and failed on one of them."""
    return lambda case, run, ask: KEYS[case] in wrong and wrong.items() <= ask.value(case).items()


MISPLACED, MANHATTAN, CONFLICT = (case.expect for case in KEYS)
exercise.mistake(
    say("predict_estimates.counts_the_blank", "Counting the blank"),
    section="2.4",
    advice=say(
        "predict_estimates.counts_the_blank_advice",
        "The blank is not a tile. Leave it out of every count.",
    ),
)(_says(misplaced=MISPLACED + 1, manhattan=MANHATTAN + blank_distance(BOARD, GOAL)))
exercise.mistake(
    say("predict_estimates.assumes_the_usual_goal", "Assuming one goal"),
    section="2.4",
    advice=say(
        "predict_estimates.assumes_the_usual_goal_advice",
        "Those values are for the usual goal. This goal has the blank in the centre.",
    ),
)(
    _says(
        misplaced=estimate(misplaced, BOARD, usual_goal(9)),
        manhattan=estimate(manhattan, BOARD, usual_goal(9)),
    )
)
exercise.mistake(
    say("predict_estimates.counts_every_pair", "Adding 2 for every reversed pair"),
    section="2.6",
    advice=say(
        "predict_estimates.counts_every_pair_advice",
        "That is what four reversed pairs would add. Look at the top row: how many of its tiles "
        "really have to leave?",
    ),
)(_says(manhattan=MANHATTAN, linear_conflict=CONFLICT + 2))
