"""A puzzle to model: on a board with holes, make the white and black knights change places."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from course_lib.checks import pictures
from course_lib.checks.exercise import Case, Exercise, Run, Wrong, same
from course_lib.core import say, say_count
from course_lib.search import bidirectional_bfs

from ._boards import BOARD_AND_GOAL, WRAPPING, legal_jumps, wrapping_jumps

LABELS = {"W": "♘", "B": "♞"}
EXCHANGE = str.maketrans("WB", "BW")
LONG_SOLUTIONS = [("W.W", "...", "B.B"), ("#W##", "#..#", "#W..", "B.B.")]


def judge(case: Case, run: Run) -> Wrong | None:
    if same(run.value, case.expect):
        return None
    if case.expect < 0:
        summary = say(
            "swap_knights.no_solution",
            "{function} returned {value} for a board that has no solution.",
            value=run.shown,
        )
    else:
        summary = say_count(
            "swap_knights.wrong_count",
            "{function} returned {value} for a board that needs {count} move.",
            "{function} returned {value} for a board that needs {count} moves.",
            case.expect,
            value=run.shown,
        )
    return Wrong(summary)


exercise = Exercise("write", judge=judge)


class Swap:
    """A state is the rows, joined."""

    unit_costs = True

    def __init__(self, rows: Sequence[str], jumps: Callable[[int, int, int], list[int]]) -> None:
        self.start = "".join(rows)
        self.goal = self.start.translate(EXCHANGE)
        self._jumps = [jumps(square, len(rows), len(rows[0])) for square in range(len(self.start))]

    def is_goal(self, state: str) -> bool:
        return state == self.goal

    def successors(self, state: str) -> Iterator[tuple[str, int]]:
        for square, piece in enumerate(state):
            for target in self._jumps[square] if piece in LABELS else ():
                if state[target] == ".":
                    after = list(state)
                    after[square], after[target] = ".", piece
                    yield "".join(after), 1

    predecessors = successors


def fewest(rows: Sequence[str], jumps: Callable[[int, int, int], list[int]] = legal_jumps) -> int:
    path = bidirectional_bfs(Swap(rows, jumps)).path
    return len(path) - 1 if path else -1


def board_case(rows: Sequence[str]) -> Case:
    def drawn(lines: Sequence[str]) -> list[list[str]]:
        return [[LABELS.get(piece, piece) for piece in line] for line in lines]

    goal = [row.translate(EXCHANGE) for row in rows]
    picture = pictures.strip([drawn(rows), drawn(goal)], BOARD_AND_GOAL)
    about = say("swap_knights.case", "the board `{rows}`", rows=repr(tuple(rows)))
    return Case(tuple(rows), expect=fewest(rows), about=about, picture=picture, seconds=8)


def random_cases(rng: Random, height: int, width: int, holes: int, knights: int) -> list[Case]:
    """Three boards of this shape that can be solved, and any that could not on the way."""
    pieces = ("#" * holes + "WB" * knights).ljust(height * width, ".")
    solvable: list[Case] = []
    impossible: list[Case] = []
    while len(solvable) < 3:
        board = "".join(rng.sample(pieces, len(pieces)))
        case = board_case([board[first : first + width] for first in range(0, len(board), width)])
        (impossible if case.expect < 0 else solvable).append(case)
    return solvable + impossible[:1]


@exercise.part(say("swap_knights.part_one_each", "One knight of each colour"), points=2)
def one_each(rng: Random) -> Iterator[Case]:
    yield from map(board_case, [("WB",), ("W..", "..B"), ("W..", "..B", "..."), ("W#", "..", ".B")])
    for height, width, holes in ((3, 3, 0), (3, 4, 0), (4, 3, 1), (3, 4, 2), (4, 4, 4), (3, 5, 3)):
        yield from random_cases(rng, height, width, holes, knights=1)


@exercise.part(say("swap_knights.part_several", "Up to three of each"), points=2)
def several(rng: Random) -> Iterator[Case]:
    yield from map(board_case, [("..", ".#"), ("W.B", "...", "B.W"), *LONG_SOLUTIONS])
    for shape in ((3, 3, 0, 2), (3, 4, 1, 2), (4, 3, 0, 2), (4, 3, 2, 3)):
        yield from random_cases(rng, *shape)
    yield board_case(("BBB", "...", "...", "WWW"))


exercise.lookalike(**WRAPPING, model=partial(fewest, jumps=wrapping_jumps))
exercise.lookalike(
    say("swap_knights.lands_in_hole", "Landing in a hole"),
    section="5.2",
    advice=say(
        "swap_knights.lands_in_hole_advice",
        "Your answers are right for the board with its holes filled in. A knight may jump over a "
        "hole, but not into one.",
    ),
    model=lambda rows: fewest([row.replace("#", ".") for row in rows]),
)
exercise.lookalike(
    say("swap_knights.limit_15", "The judge's limit of 15"),
    section="5.1",
    advice=say(
        "swap_knights.limit_15_advice",
        "This puzzle has no limit on the moves. Here −1 means that there is no solution at all.",
    ),
    model=lambda rows: moves if (moves := fewest(rows)) <= 15 else -1,
)
