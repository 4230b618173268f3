"""A bound for any goal that counts no blank and rounds to the right parity."""

from collections.abc import Iterator
from functools import partial
from random import Random

from course_lib.checks.exercise import Batch, Case, Exercise, Run, Wrong
from course_lib.core import say
from course_lib.puzzles.knights import BLANK, GOAL

from ._boards import drawn, overestimate, spoilt, with_distances, within

exercise = Exercise("repair")


def mismatched(board: str, goal: str) -> int:
    return sum(here != wanted for here, wanted in zip(board, goal, strict=True))


def misplaced(board: str, goal: str) -> int:
    return mismatched(board, goal) - (board.index(BLANK) != goal.index(BLANK))


def rounded(estimate: int, board: str, goal: str) -> int:
    """In rows of five, a square's number has the parity of its row plus its column."""
    return estimate + (estimate + board.index(BLANK) + goal.index(BLANK)) % 2


def judge(distances: dict[str, int], case: Case, run: Run) -> Wrong | None:
    (goal,) = case.args
    if wrong := overestimate(distances, run.value, goal):
        return wrong
    for at, (board, value) in enumerate(zip(distances, run.value, strict=True)):
        least = rounded(mismatched(board, goal) - 1, board, goal)
        if value < least:
            summary = say(
                "repaired_bound.too_weak",
                "{function} never overestimates for this goal, but it is lower than the exercise "
                "allows.",
            )
            expected = say("repaired_bound.at_least", "at least {least}", least=least)
            return Wrong(summary, expected, None, drawn(board, goal), at)
    return None


def batch(distances: dict[str, int], goal: str) -> Batch:
    return Batch(list(distances), goal, judge=partial(judge, distances))


@exercise.part(say("repaired_bound.part_usual_goal", "The usual goal"), points=2)
def usual_goal(rng: Random) -> Iterator[Case]:
    deep = with_distances((spoilt(rng, rng.randint(7, 15)) for _ in range(100)), 15)
    yield batch(within(6) | deep, GOAL)


@exercise.part(say("repaired_bound.part_any_goal", "Any goal"), points=2)
def any_goal(rng: Random) -> Iterator[Case]:
    for blank in range(25):
        knights = "".join(rng.sample("01" * 12, 24))
        goal = knights[:blank] + BLANK + knights[blank:]
        yield batch(within(4, goal), goal)


for model in (
    mismatched,
    lambda board, goal: rounded(mismatched(board, goal), board, goal),
    lambda board, goal: rounded(mismatched(board, goal), board, GOAL),
):
    exercise.lookalike(
        say("repaired_bound.counts_blank", "The bound counts the blank"),
        section="5.4",
        advice=say(
            "repaired_bound.counts_blank_advice",
            "The last move of a solution fixes two squares at once. How many squares can k moves "
            "fix?",
        ),
        model=model,
    )
for count in (misplaced, lambda board, goal: mismatched(board, goal) - 1):
    exercise.lookalike(
        say("repaired_bound.usual_parity", "Parity that assumes the usual goal"),
        section="5.5",
        advice=say(
            "repaired_bound.usual_parity_advice",
            "Your rounding is right only when the goal's blank is on an even square.",
        ),
        model=partial(lambda h, board, goal: rounded(h(board, goal), board, GOAL), count),
    )
for model in (misplaced, lambda board, goal: max(0, mismatched(board, goal) - 1)):
    exercise.lookalike(
        say("repaired_bound.no_parity", "Parity not used"),
        section="5.5",
        advice=say(
            "repaired_bound.no_parity_advice",
            "Your count is a correct bound. But the rounding was a good idea: fix it and keep it.",
        ),
        model=model,
    )
