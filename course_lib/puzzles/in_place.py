"""A sliding puzzle with one board, which its moves change in place."""

from ..core import say
from ..search import InputError
from .tile_boards import BoardLike
from .tiles import SlidingPuzzle, neighbours


class InPlaceTiles:
    """A search sees only the blank's legal moves and Manhattan distance, never the board.

    >>> puzzle = InPlaceTiles("123456078")
    >>> puzzle.moves(), puzzle.h()
    (['U', 'R'], 2)
    >>> puzzle.make("R")
    >>> puzzle
    InPlaceTiles((1, 2, 3, 4, 5, 6, 7, 0, 8))
    """

    def __init__(self, board: BoardLike, goal: BoardLike | None = None) -> None:
        puzzle = SlidingPuzzle(board, goal)
        width, squares = puzzle.width, range(len(puzzle.start))
        letters = {-1: "L", 1: "R", -width: "U", width: "D"}
        self._targets = [
            {letters[other - square]: other for other in neighbours(puzzle.height, width, square)}
            for square in squares
        ]
        self._away = [
            [puzzle.distance(square, puzzle.goal.index(tile)) * bool(tile) for square in squares]
            for tile in squares
        ]
        self._board, self._blank = list(puzzle.start), puzzle.start.index(0)
        self._h = sum(self._away[tile][square] for square, tile in enumerate(self._board))

    def moves(self) -> list[str]:
        """Where the blank can go now, out of "U", "D", "L" and "R"."""
        return list(self._targets[self._blank])

    def make(self, move: str) -> None:
        """Move the blank. To undo a move, make its opposite."""
        blank, board = self._blank, self._board
        if move not in self._targets[blank]:
            raise InputError(
                say(
                    "tiles.illegal_move",
                    "The blank cannot go {move} here; its moves are {moves}.",
                    move=repr(move),
                    moves=str(self.moves()),
                )
            )
        square = self._blank = self._targets[blank][move]
        tile = board[square]
        board[blank], board[square] = tile, 0
        self._h += self._away[tile][blank] - self._away[tile][square]

    def h(self) -> int:
        """Manhattan distance, which is 0 exactly when the board is solved."""
        return self._h

    def __repr__(self) -> str:
        return f"InPlaceTiles({tuple(self._board)})"
