"""The squares a knight's move away, on a board of any size."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from course_lib.checks import pictures
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.core import say

from ._boards import WRAPPING, legal_jumps, unchecked_jumps, wrapping_jumps


def judge(case: Case, run: Run) -> Wrong | None:
    square, height, width = case.args
    returned, expected = sorted(run.value), case.expect
    if returned == expected:
        return None
    strays = [target for target in returned if target not in expected]
    if strays and strays[0] in range(height * width):
        summary = say(
            "knight_jumps.not_a_jump",
            "{function} lists {square}, which is not a knight's move away.",
            square=repr(strays[0]),
        )
    elif strays:
        summary = say(
            "knight_jumps.off_the_board",
            "{function} lists {square}, which is not a square of the board.",
            square=repr(strays[0]),
        )
    elif missing := [target for target in expected if target not in returned]:
        summary = say(
            "knight_jumps.missing", "{function} leaves out square {square}.", square=missing[0]
        )
    else:
        summary = say("knight_jumps.twice", "{function} lists a square twice.")

    def board(targets: list[int]) -> list[list[str]]:
        labels = [
            "♘" if s == square else str(s) if s in targets else "." for s in range(height * width)
        ]
        return [labels[first : first + width] for first in range(0, len(labels), width)]

    captions = [pictures.EXPECTED, pictures.RETURNED]
    return Wrong(summary, picture=pictures.strip([board(expected), board(returned)], captions))


FORM = Form(
    list[float],
    say("knight_jumps.form", "{function} should return a list of squares, each a number."),
)
exercise = Exercise("write", judge=judge, returns=FORM)


def every_square(height: int, width: int) -> Iterator[Case]:
    for square in range(height * width):
        yield Case(square, height, width, expect=legal_jumps(square, height, width))


@exercise.part(say("knight_jumps.part_usual_board", "The 5×5 board"), points=1)
def usual_board(rng: Random) -> Iterator[Case]:
    yield from every_square(5, 5)


@exercise.part(say("knight_jumps.part_any_board", "Boards of any size"), points=1)
def any_board(rng: Random) -> Iterator[Case]:
    sizes = [(2, 3), (3, 2), (1, 1), (1, 4), (4, 1), (2, 2), (3, 3), (3, 4), (4, 3)]
    for height, width in [*sizes, (rng.randint(6, 7), rng.randint(8, 9)), (9, rng.randint(6, 8))]:
        yield from every_square(height, width)


def lists_as(model: Callable[..., Iterable[int]]) -> Callable[[Case, Run, Ask], bool]:
    return lambda case, run, ask: all(
        sorted(ask.value(each)) == sorted(model(*each.args)) for each in (case, *ask.nearby)
    )


exercise.mistake(**WRAPPING)(lists_as(wrapping_jumps))
exercise.mistake(
    say("knight_jumps.tests_old_square", "Checking the old square's range, not the new one's"),
    section="5.2",
    advice=say(
        "knight_jumps.tests_old_square_advice",
        "All eight jumps pass your test, even from a corner. Which square does it test?",
    ),
)(lists_as(lambda square, height, width: unchecked_jumps(square, width)))
exercise.mistake(
    say("knight_jumps.sides_swapped", "Height and width swapped"),
    section="5.2",
    advice=say(
        "knight_jumps.sides_swapped_advice",
        "Your jumps are right for a board with the height and the width swapped. How long is one "
        "row?",
    ),
)(lists_as(lambda square, height, width: legal_jumps(square, width, height)))
