"""The knights puzzle as a game. Python keeps the rules; knights_board.js only shows them."""

from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict

from ..core import Message, say, say_count, sentences
from ..puzzles.knights import BLANK, JUMPS, KnightsPuzzle
from ..solvers.knights import solve_knights
from . import boards, theme
from .display import Live
from .pictures import draw

FARTHEST = 39
"""No board needs more moves."""
COLOURS = {
    "square": boards.SQUARE,
    "hinted": boards.MOVED_SQUARE,
    "blank": boards.square_colour(""),
    "white": theme.WHITE_PIECE,
    "black": theme.BLACK_PIECE,
}
LABELS = {
    "goal": say("knights_board.goal", "The goal"),
    "undo": say("knights_board.undo", "Undo"),
    "reset": say("knights_board.reset", "Reset"),
    "hint": say("knights_board.hint", "Hint"),
    "keys": say(
        "knights_board.keys",
        "Keys: arrows choose a square, Enter jumps, U undoes, R resets, H gives a hint.",
    ),
}
PIECES = {
    "0": say("knights_board.white", "white knight"),
    "1": say("knights_board.black", "black knight"),
    BLANK: say("knights_board.blank", "blank"),
}


def play_knights(problem: KnightsPuzzle | str) -> Live:
    """A board to play with the mouse or the keyboard, with undo, reset and hints."""
    puzzle = problem if isinstance(problem, KnightsPuzzle) else KnightsPuzzle(problem)
    captions = [say("knights_board.yours", "your board"), say("knights_board.the_goal", "the goal")]
    still = draw(puzzle, [puzzle.start, puzzle.goal], captions, path=False)
    return Live(KnightsBoard(puzzle), still)


class KnightsBoard(AnyWidget):
    """`scene` is everything that the browser shows; it sends back one action at a time."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _css = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    colours = Dict({name: theme.adaptive(c) for name, c in COLOURS.items()}).tag(sync=True)
    labels = Dict().tag(sync=True)
    scene = Dict().tag(sync=True)

    def __init__(self, puzzle: KnightsPuzzle) -> None:
        super().__init__(labels={name: str(label) for name, label in LABELS.items()})
        self.puzzle, self.path, self._hints = puzzle, [puzzle.start], 0
        self.on_msg(self._act)
        self._show(
            say("knights_board.begin", "Choose a knight with a dot: it jumps into the blank.")
        )

    def jump(self, square: int) -> None:
        """Move the knight on `square` into the blank, or say why it cannot go."""
        board = self.path[-1]
        moves = {child.index(BLANK): child for child, _ in self.puzzle.successors(board)}
        if square not in moves:
            if board[square] == BLANK:
                reason = say("knights_board.is_blank", "That is the blank.")
            else:
                reason = say("knights_board.cannot_jump", "That knight cannot jump.")
            rule = say(
                "knights_board.rule", "The knights with a dot are a knight's move from the blank."
            )
            self._show(sentences(reason, rule))
            return
        self.path.append(moves[square])
        self._show(
            say(
                "knights_board.jumped",
                "The knight in row {row}, column {column} jumped.",
                **_place(square),
            )
        )

    def undo(self) -> None:
        """Take back the last move."""
        if len(self.path) == 1:
            self._show(say("knights_board.nothing_to_undo", "There is no move to take back."))
            return
        self.path.pop()
        self._show(say("knights_board.undone", "The last move is taken back."))

    def reset(self) -> None:
        """Go back to the start."""
        self.path, self._hints = [self.puzzle.start], 0
        self._show(say("knights_board.was_reset", "Back at the start."))

    def hint(self) -> None:
        """Point out the first move of a shortest solution from here."""
        if self.puzzle.is_goal(self.path[-1]):
            return
        self._show(say("knights_board.searching", "Searching…"))
        rest = _solution(self.path[-1])
        square = rest[1].index(BLANK)
        self._hints += 1
        distance = say_count(
            "knights_board.distance",
            "The goal is {count} move away.",
            "The goal is {count} moves away.",
            len(rest) - 1,
        )
        advice = say(
            "knights_board.try",
            "Try the knight in row {row}, column {column} (★).",
            **_place(square),
        )
        self._show(sentences(distance, advice), square)

    def _act(self, widget: Any, message: dict[str, Any], buffers: Any) -> None:
        if message["action"] == "jump":
            self.jump(message["square"])
        else:
            {"undo": self.undo, "reset": self.reset, "hint": self.hint}[message["action"]]()

    def _show(self, message: Message, hinted: int | None = None) -> None:
        board = self.path[-1]
        solved = self.puzzle.is_goal(board)
        movable, moves = JUMPS[board.index(BLANK)], len(self.path) - 1
        self.message = self._summary() if solved else message
        self.scene = {
            "board": board,
            "goal": self.puzzle.goal,
            "movable": movable,
            "names": [str(_name(n, piece, n in movable)) for n, piece in enumerate(board)],
            "hinted": hinted,
            "moves": str(say("knights_board.moves", "Moves: {moves}", moves=moves)),
            "words": str(self.message),
        }

    def _summary(self) -> Message:
        moves, fewest = len(self.path) - 1, len(_solution(self.puzzle.start)) - 1
        if self._hints:
            solved = say_count(
                "knights_board.solved_with_hints",
                "Solved in {count} move, with {hints}.",
                "Solved in {count} moves, with {hints}.",
                moves,
                hints=say_count(
                    "knights_board.hints", "{count} hint", "{count} hints", self._hints
                ),
            )
        else:
            solved = say_count(
                "knights_board.solved", "Solved in {count} move.", "Solved in {count} moves.", moves
            )
        if moves == fewest:
            return sentences(solved, say("knights_board.shortest", "No solution is shorter."))
        return sentences(
            solved, say("knights_board.fewest", "It can be done in {fewest}.", fewest=fewest)
        )


def _solution(board: str) -> list[str]:
    path = next(solve_knights([board], limit=FARTHEST))
    assert path is not None
    return path


def _place(square: int) -> dict[str, int]:
    return {"row": square // 5, "column": square % 5}


def _name(square: int, piece: str, can_jump: bool) -> Message:
    """A square's tooltip, which a screen reader also reads out."""
    values = {**_place(square), "piece": PIECES[piece]}
    if can_jump:
        return say(
            "knights_board.movable_square",
            "row {row}, column {column}: {piece}, can jump",
            **values,
        )
    return say("knights_board.square", "row {row}, column {column}: {piece}", **values)
