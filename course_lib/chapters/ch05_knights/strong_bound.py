"""An admissible bound for the knights that keeps IDA* within a budget of nodes."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from random import Random

from course_lib.checks.boards import walked_back
from course_lib.checks.exercise import Ask, Batch, Case, Exercise, Run, Wrong
from course_lib.core import Message, say, say_count
from course_lib.puzzles.knights import GOAL, JUMPS, KnightsPuzzle
from course_lib.search import InputError, Limits, SearchLimit, ida_star
from course_lib.solvers.knights import solve_knights
from course_lib.worker.plain import brief

from ._boards import RULES, overestimate, spoilt, with_distances, within

BOARDS = (
    "1110101010010*11010100010",
    "11101010111010000101010*0",
    "10110011111000010*0100110",
    "001*100111000111010110010",
)
MOVES = 15
LESSON_NODES = 33_528
"""What the lesson's best bound visits on those boards."""
MOST_NODES = 40_000
FAIR_BUDGET, TIGHT_BUDGET = 10_000, 3_500

exercise = Exercise("design")


def search(answer: Callable[[str], float]) -> int | tuple[str, str] | None:
    """The nodes that IDA* visits on the four boards, or None if there are too many to count.

    If IDA* cannot use one of the answer's values, this gives its board and that value.
    """
    latest: tuple[str, object] | None = None

    def h(board: str) -> float:
        nonlocal latest
        latest = None
        value = answer(board)
        latest = board, value
        try:
            return value + 0.0
        except (TypeError, OverflowError):
            raise InputError from None

    visited = 0
    for board in BOARDS:
        try:
            result = ida_star(KnightsPuzzle(board), h, limits=Limits(visited=MOST_NODES - visited))
        except SearchLimit:
            return None
        except InputError:
            if latest is None:  # The answer itself raised this.
                raise
            return latest[0], brief(latest[1])
        if result.cost != MOVES:
            return -1
        visited += result.stats.visited
    return visited


def judge_nodes(budget: int, case: Case, run: Run) -> Wrong | None:
    if isinstance(run.value, tuple):
        board, value = run.value
        summary = say(
            "strong_bound.unusable",
            "{function} should return a number that is not negative, but it gives {value} for the "
            "board {board}.",
            value=value,
            board=board,
        )
    elif run.value == -1:
        summary = say(
            "strong_bound.misses_the_shortest",
            "{function} makes IDA* miss the shortest solution, so it must overestimate.",
        )
    elif run.value is None:
        summary = say_count(
            "strong_bound.far_over_budget",
            "{function} did not overestimate on any board that was tried, but it is over budget: "
            "IDA* visits more than {count:,} node with it, and the budget is {budget:,}.",
            "{function} did not overestimate on any board that was tried, but it is over budget: "
            "IDA* visits more than {count:,} nodes with it, and the budget is {budget:,}.",
            MOST_NODES,
            budget=budget,
        )
    elif run.value > budget:
        summary = say_count(
            "strong_bound.over_budget",
            "{function} did not overestimate on any board that was tried, but it is over budget: "
            "IDA* visits {count:,} node with it, and the budget is {budget:,}.",
            "{function} did not overestimate on any board that was tried, but it is over budget: "
            "IDA* visits {count:,} nodes with it, and the budget is {budget:,}.",
            run.value,
            budget=budget,
        )
    else:
        return None
    return Wrong(summary, "", "")


@cache
def on_the_way() -> list[str]:
    return [board for path in solve_knights(BOARDS) for board in path or ()]


def admissible_and_within(rng: Random, budget: int) -> Iterator[Case]:
    walks = [walked_back(rng, RULES, rng.randint(7, 16)) for _ in range(300)]
    walks += [spoilt(rng, rng.randint(7, 14)) for _ in range(200)]
    distances = within(6) | with_distances(walks + on_the_way(), 16)
    yield Batch(list(distances), judge=lambda case, run: overestimate(distances, run.value))
    yield Case(
        through=search,
        judge=partial(judge_nodes, budget),
        seconds=60,
        about=say("strong_bound.case", "the four boards in `BUDGET_BOARDS`"),
    )


def title(budget: int) -> Message:
    return say_count(
        "strong_bound.part_within",
        "Admissible, and within {count:,} node",
        "Admissible, and within {count:,} nodes",
        budget,
    )


@exercise.part(title(FAIR_BUDGET), points=3)
def fair(rng: Random) -> Iterator[Case]:
    return admissible_and_within(rng, FAIR_BUDGET)


@exercise.part(title(TIGHT_BUDGET), points=3)
def tight(rng: Random) -> Iterator[Case]:
    return admissible_and_within(rng, TIGHT_BUDGET)


@exercise.mistake(
    say("strong_bound.last_move_twice", "The last move counted twice"),
    section="5.4",
    advice=say(
        "strong_bound.last_move_twice_advice",
        "Every board one move from the goal gets 2 or more. That move fixes a knight's square and "
        "the blank's at once: do you count both?",
    ),
)
def counts_twice(case: Case, run: Run, ask: Ask) -> bool:
    at_goal, *one_away = ask.value(Batch(list(within(1))))
    return bool(
        at_goal == 0 and all(isinstance(h, int | float | Fraction) and h >= 2 for h in one_away)
    )


@exercise.mistake(
    say("strong_bound.lessons_bound", "The lesson's bound"),
    section="5.5",
    advice=say(
        "strong_bound.lessons_bound_advice",
        "This is the node count of the lesson's own best bound. It sends a knight to the nearest "
        "square of its camp even when that square is taken.",
    ),
)
def no_stronger(case: Case, run: Run, ask: Ask) -> bool:
    return bool(case.through and run.value == LESSON_NODES)


@cache
def jumps_between(square: int, target: int) -> int:
    reached, jumps = {square}, 0
    while target not in reached:
        reached, jumps = {after for before in reached for after in JUMPS[before]}, jumps + 1
    return jumps


def first_come_first_served(parity: bool, board: str) -> int:
    total = 0
    for colour in "01":
        free = [square for square in range(25) if GOAL[square] == colour != board[square]]
        for square in range(25):
            if board[square] == colour != GOAL[square]:
                nearest = min(free, key=partial(jumps_between, square))
                free.remove(nearest)
                total += jumps_between(square, nearest)
    return total + parity * (total + board.index("*")) % 2


for parity in (False, True):
    exercise.lookalike(
        say("strong_bound.greedy_assignment", "Assigning squares greedily"),
        section="5.5",
        advice=say(
            "strong_bound.greedy_assignment_advice",
            "Each knight in turn takes the nearest free square, so a later knight may have to go "
            "a long way. A lower bound needs the cheapest way to assign the squares.",
        ),
        model=partial(first_come_first_served, parity),
    )
