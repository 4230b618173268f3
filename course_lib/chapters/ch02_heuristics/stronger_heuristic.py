"""`stronger_heuristic(board)`: admissible on 3×3 and 4×4 boards, with a mean to beat."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from random import Random
from statistics import fmean

from course_lib.checks.boards import GOAL, every_board, heuristic_fault, random_board
from course_lib.checks.exercise import Ask, Batch, Case, Exercise, Form, Run, Wrong
from course_lib.core import Message, say, sentences
from course_lib.puzzles import SlidingPuzzle, linear_conflict, manhattan
from course_lib.puzzles.tile_boards import Board
from course_lib.search import layers
from course_lib.solvers.eight_puzzle import ROUNDING

from ._tiles import LIBRARY_HEURISTICS, Maker, draw, usual_goal

FIFTEEN = SlidingPuzzle(usual_goal(16))
NAMES: dict[Maker, Message] = {
    manhattan: say("stronger_heuristic.manhattan", "Manhattan distance"),
    linear_conflict: say("stronger_heuristic.linear_conflict", "linear conflict"),
}
FORM = Form(float, say("stronger_heuristic.form", "{function} should return a number."))
exercise = Exercise("design", forbid=LIBRARY_HEURISTICS, returns=FORM)


@cache
def _known_distances() -> dict[Board, int]:
    """4×4 boards near the goal, and far ones on which linear conflict is exact. Nearest first."""
    near = islice(layers(FIFTEEN), 10)
    known = {board: moves for moves, layer in enumerate(near) for board in layer}
    rng, h = Random(0), linear_conflict(FIFTEEN)
    edge = [board for board, moves in known.items() if moves == h(board) == 9]
    for moves in range(10, 51):
        # A board one move beyond an exact one, with a bound 1 higher, is exact too.
        further = {c for board in edge for c, _ in FIFTEEN.successors(board) if h(c) == moves}
        edge = rng.sample(sorted(further), min(60, len(further)))
        known |= dict.fromkeys(edge, moves)
    return known


def _judge_known(case: Case, run: Run) -> Wrong | None:
    for at, (board, moves) in enumerate(_known_distances().items()):
        value = run.value[at]
        if not 0 <= value <= moves + ROUNDING:
            summary = say(
                "stronger_heuristic.out_of_range",
                "{function} gives {value} to a 4×4 board whose true distance is {distance}.",
                value=repr(value),
                distance=moves,
            )
            allowed = say("stronger_heuristic.range", "from 0 to {distance}", distance=moves)
            return Wrong(summary, allowed, picture=draw(board, FIFTEEN.goal), at=at)
    return None


@cache
def _mean(rival: Maker, boards: tuple[Board, ...]) -> float:
    return fmean(map(rival(SlidingPuzzle(usual_goal(len(boards[0])))), boards))


def _judge_mean(rival: Maker, margin: float, case: Case, run: Run) -> Wrong | None:
    assert isinstance(case.inputs, tuple)
    is_small = len(case.inputs[0]) == len(GOAL)
    if is_small and (wrong := heuristic_fault(run.value)):
        return wrong
    mean, theirs = fmean(run.value), _mean(rival, case.inputs)
    if mean > theirs + ROUNDING and mean >= theirs + margin:
        return None
    if is_small:
        summary = say(
            "stronger_heuristic.low_mean_3x3",
            "{function} is admissible on 3×3 boards, but its mean there is {mean:.2f}.",
            mean=mean,
        )
    else:
        summary = say(
            "stronger_heuristic.low_mean_4x4",
            "{function} gains too little on random 4×4 boards: its mean is {mean:.2f}.",
            mean=mean,
        )
    comparison = say(
        "stronger_heuristic.mean_to_beat",
        "The mean of {heuristic} is {mean:.2f}.",
        heuristic=NAMES[rival],
        mean=theirs,
    )
    if margin:
        target = say("stronger_heuristic.at_least", "at least {mean:.2f}", mean=theirs + margin)
    else:
        target = say("stronger_heuristic.above", "above {mean:.2f}", mean=theirs)
    return Wrong(sentences(summary, comparison), target, "")


def _cases(rival: Maker, margin: float, rng: Random) -> Iterator[Case]:
    judge = partial(_judge_mean, rival, margin)
    yield every_board(judge=judge, seconds=120)
    yield Batch(_known_boards(), judge=_judge_known, seconds=120)
    drawn = (random_board(rng, 4) for _ in range(3_000))
    solvable = tuple(board for board in drawn if SlidingPuzzle(board).is_solvable())
    yield Batch(solvable, judge=judge, seconds=120)


@cache
def _known_boards() -> tuple[Board, ...]:
    return tuple(_known_distances())


exercise.part(say("stronger_heuristic.part_beats_manhattan", "Beats Manhattan distance"), 2)(
    partial(_cases, manhattan, 0)
)
exercise.part(say("stronger_heuristic.part_small_gain", "Beats linear conflict by 0.25"), 2)(
    partial(_cases, linear_conflict, 0.25)
)
exercise.part(say("stronger_heuristic.part_large_gain", "Beats linear conflict by 0.75"), 2)(
    partial(_cases, linear_conflict, 0.75)
)


@exercise.mistake(
    say("stronger_heuristic.is_not_zero_at_the_goal", "An estimate above 0 at the goal"),
    section="2.3",
    advice=say(
        "stronger_heuristic.is_not_zero_at_the_goal_advice",
        "An extra amount for moves that every solution must make does not apply to the goal "
        "itself, which needs none.",
    ),
)
def is_not_zero_at_the_goal(case: Case, run: Run, ask: Ask) -> bool:
    return ask.at == 0 and ask.value(case)[0] > 0


@exercise.mistake(
    say("stronger_heuristic.counts_twice", "Counting the same move twice"),
    section="2.7",
    advice=say(
        "stronger_heuristic.counts_twice_advice",
        "It gives 2 or more to a board that needs one move. Two bounds may be added only if no "
        "move counts in both, and the blank moves along with every tile.",
    ),
)
def counts_twice(case: Case, run: Run, ask: Ask) -> bool:
    return ask.at in (1, 2) and min(ask.value(case)[1:3]) >= 2
