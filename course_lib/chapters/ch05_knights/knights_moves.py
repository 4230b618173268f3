"""The judge's problem: the fewest moves if that is at most 15, and otherwise −1."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random

from course_lib.checks.boards import walked_back
from course_lib.checks.exercise import Ask, Batch, Case, Exercise, Run, Wrong, same
from course_lib.core import Message, say, say_count
from course_lib.puzzles.knights import BLANK, GOAL
from course_lib.worker.plain import brief

from ._boards import (
    RULES,
    WRAPPING,
    drawn,
    misplaced,
    spoilt,
    with_distances,
    within,
    wrapping_jumps,
)

LIMIT = 15
SECONDS = 10
NEAR_SECONDS = 30
"""The near boards are many, and a search that always goes the full 15 moves is still right."""
MOST_SLACK = 4
"""On deep boards, the most by which misplaced knights falls short. A plain IDA* is then quick."""


def wrong_count(value: str, expected: int) -> Message:
    if expected < 0:
        return say_count(
            "knights_moves.past_the_limit",
            "{function} returned {value} for a board that needs more than {count} move.",
            "{function} returned {value} for a board that needs more than {count} moves.",
            LIMIT,
            value=value,
        )
    return say_count(
        "knights_moves.wrong_count",
        "{function} returned {value} for a board that needs {count} move.",
        "{function} returned {value} for a board that needs {count} moves.",
        expected,
        value=value,
    )


def judge(case: Case, run: Run) -> Wrong | None:
    for at, (board, expected) in enumerate(zip(case.inputs or (), case.expect, strict=True)):
        if not same(run.value[at], expected):
            return Wrong(wrong_count(brief(run.value[at]), expected), picture=drawn(board), at=at)
    return None


exercise = Exercise("write", judge=judge)


def batch(distances: dict[str, int], seconds: float = SECONDS) -> Batch:
    """Boards that share one allowance of time, so that a search with no bound is far past it."""
    expect = [up_to(LIMIT, moves) for moves in distances.values()]
    return Batch(list(distances), expect=expect, seconds=seconds)


def deep_boards(rng: Random, moves: int, count: int) -> dict[str, int]:
    """Up to `count` boards at exactly this distance, each with that distance."""
    found: list[str] = []
    while len(found) < count:
        walks = (spoilt(rng, moves) for _ in range(4 * count))
        tight = (board for board in walks if moves - misplaced(board) <= MOST_SLACK)
        exact = [b for b, distance in with_distances(tight, moves).items() if distance == moves]
        found += rng.sample(exact, len(exact))
    return dict.fromkeys(found[:count], moves)


def at_distances(rng: Random, counts: dict[int, int]) -> dict[str, int]:
    groups = (deep_boards(rng, moves, count) for moves, count in counts.items())
    return {board: moves for group in groups for board, moves in group.items()}


@exercise.part(say("knights_moves.part_near", "Boards within 7 moves"), points=2)
def near(rng: Random) -> Iterator[Case]:
    walks = [walked_back(rng, RULES, moves) for moves in (4, 5, 6, 7) for _ in range(8)]
    yield batch(within(3) | with_distances(walks, 7), NEAR_SECONDS)


@exercise.part(say("knights_moves.part_middling", "Boards of 8 to 11 moves"), points=1)
def middling(rng: Random) -> Iterator[Case]:
    walks = [walked_back(rng, RULES, moves) for moves in (8, 9) for _ in range(4)]
    plain = {board: moves for board, moves in with_distances(walks, 9).items() if moves >= 8}
    yield batch(plain | at_distances(rng, {9: 1, 10: 2, 11: 1}))


@exercise.part(
    say("knights_moves.part_at_the_limit", "Boards up to the limit and past it"), points=3
)
def at_the_limit(rng: Random) -> Iterator[Case]:
    deep = at_distances(rng, {12: 2, 13: 2, 14: 3, 15: 6, 16: 4, 17: 2})
    yield batch(deep | {GOAL[::-1]: 24})  # With every knight misplaced, it needs 24 or more.


@cache
def probes() -> dict[str, int]:
    """One board at each of the distances that tell the mistakes apart."""
    return at_distances(Random(0), dict.fromkeys((0, 1, 2, 5, 14, 15, 16, 17), 1))


@cache
def probe_case() -> Case:
    return batch(probes())


def answers(model: Callable[[int], int]) -> Callable[[Case, Run, Ask], bool]:
    """Evidence that the answer, given a board's distance, returns what `model` does."""

    def evidence(case: Case, run: Run, ask: Ask) -> bool:
        if case.inputs is None or ask.at is None:
            return False
        (distance,) = with_distances([case.inputs[ask.at]], 17).values()
        if run.outcome != "returned" or run.value[ask.at] != model(distance):
            return False
        return same(ask(probe_case()).value, list(map(model, probes().values())))

    return evidence


def up_to(limit: int, moves: int) -> int:
    return moves if moves <= limit else -1


# Seen from outside, these two mistakes are the same: both lose the 15-move boards and no others.
exercise.mistake(
    say("knights_moves.limit_14", "A limit of 14, or a bound that counts the blank"),
    section="5.4",
    advice=say(
        "knights_moves.limit_14_advice",
        "You are right up to 14 moves but return −1 at exactly 15. Does your last round allow 15 "
        "moves? And what does your bound say one move from the goal?",
    ),
)(answers(partial(up_to, 14)))
exercise.mistake(
    say("knights_moves.limit_16", "A limit of 16"),
    section="5.8",
    advice=say(
        "knights_moves.limit_16_advice",
        "You answer boards of 16 moves, though not of 17. What is your last round's limit?",
    ),
)(answers(partial(up_to, 16)))
exercise.mistake(
    say("knights_moves.no_limit", "No limit"),
    section="5.1",
    advice=say(
        "knights_moves.no_limit_advice",
        "Your distances are right, but above 15 moves the answer must be −1.",
    ),
)(answers(lambda moves: moves))
for late in (1, 2):  # A search that steps its limit by 2 is late by 2.
    exercise.mistake(
        say("knights_moves.counts_blank", "The bound counts the blank"),
        section="5.4",
        advice=say(
            "knights_moves.counts_blank_advice",
            "You find every solution one round too late. One move from the goal, how many squares "
            "differ from it, and how many knights are misplaced?",
        ),
    )(answers(lambda moves, late=late: up_to(LIMIT, moves and moves + late)))  # type: ignore[misc]


@exercise.mistake(**WRAPPING)
def wraps(case: Case, run: Run, ask: Ask) -> bool:
    def swapped(board: str, square: int) -> str:
        filled = board.replace(BLANK, board[square])
        return filled[:square] + BLANK + filled[square + 1 :]

    one_away = [board for board, moves in within(1).items() if moves]
    two_away = {swapped(b, s) for b in one_away for s in wrapping_jumps(b.index(BLANK), 5, 5)}
    short_cuts = sorted(two_away - within(2).keys())[:5]
    return set(ask.value(Batch(short_cuts, seconds=SECONDS))) == {2}
