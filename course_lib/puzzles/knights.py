"""The knights puzzle (SCOI 2005, Luogu P2324)."""

from collections.abc import Callable, Iterator

from ..core import say, say_count
from ..search import InputError, Picture

WHITE, BLACK, BLANK = "0", "1", "*"
GOAL = "111110111100*110000100000"
LABELS = {WHITE: "♘", BLACK: "♞", BLANK: ""}

JUMPS = [
    [
        other
        for other in range(25)
        if abs((square // 5 - other // 5) * (square % 5 - other % 5)) == 2
    ]
    for square in range(25)
]
"""For each square, the squares a knight's move away."""


class KnightsPuzzle:
    """12 white knights (0), 12 black (1) and a blank (*). A state is 25 characters, row by row.

    >>> problem = KnightsPuzzle("11111 01111 00*11 00001 00000")
    >>> problem.is_goal(problem.start), len(list(problem.successors(problem.start)))
    (True, 8)
    """

    goal = GOAL
    unit_costs = True

    def __init__(self, text: str) -> None:
        self.start = read_knights(text)

    def is_goal(self, state: str) -> bool:
        return state == self.goal

    def successors(self, state: str) -> Iterator[tuple[str, int]]:
        """Let each knight that can do so jump into the blank."""
        for square in JUMPS[state.index(BLANK)]:
            filled = state.replace(BLANK, state[square])
            yield f"{filled[:square]}{BLANK}{filled[square + 1 :]}", 1

    predecessors = successors

    def picture(self, state: str) -> Picture:
        return [[LABELS[piece] for piece in state[first : first + 5]] for first in range(0, 25, 5)]

    def __repr__(self) -> str:
        return f"KnightsPuzzle({self.start!r})"


def misplaced_knights(problem: KnightsPuzzle) -> Callable[[str], int]:
    """Count the knights on a square that the goal gives to something else."""
    goal = getattr(problem, "goal", None)
    if not (isinstance(goal, str) and BLANK in goal):
        raise InputError(
            say(
                "knights.heuristic_needs_puzzle",
                "`misplaced_knights` is made from a `KnightsPuzzle`, not a `{kind}`.",
                kind=type(problem).__name__,
            )
        )
    return lambda board: sum(
        [piece != wanted and piece != BLANK for piece, wanted in zip(board, goal, strict=True)]
    )


def read_knights(text: str) -> str:
    """The 25 characters of a board, however it is spaced."""
    if not isinstance(text, str):
        raise InputError(
            say(
                "knights.not_text",
                "A knights board is text, not a `{kind}`.",
                kind=type(text).__name__,
            )
        )
    board = "".join(text.lstrip("\ufeff").split())
    if unknown := set(board) - set(LABELS):
        raise InputError(
            say(
                "knights.unknown_piece",
                "The board has {text}; use 0 (white), 1 (black) and * (blank).",
                text=repr(min(unknown)),
            )
        )
    if len(board) != 25:
        raise InputError(
            say_count(
                "knights.squares",
                "The board has {count} square; it needs 25.",
                "The board has {count} squares; it needs 25.",
                len(board),
            )
        )
    white, black, blank = map(board.count, (WHITE, BLACK, BLANK))
    if (white, black) != (12, 12):
        raise InputError(
            say(
                "knights.pieces",
                "The board has {white} white knights, {black} black and {blank} blank; it "
                "needs 12, 12 and 1.",
                white=white,
                black=black,
                blank=blank,
            )
        )
    return board
