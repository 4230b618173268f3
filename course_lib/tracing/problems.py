"""The optional parts of a problem, by which it says how its states look."""

from typing import Any

from ..core import say
from ..search import InputError, Picture
from .states import compact, text_of

NOT_A_STATE = (AttributeError, LookupError, TypeError, ValueError)
"""What a problem raises when it lacks a method, or is handed a state that a learner made up."""


def is_problem(value: object) -> bool:
    return hasattr(value, "start") and hasattr(value, "successors")


def is_maze(problem: object) -> bool:
    """Whether it has a `terrain` like a Maze's, and not something else of that name."""
    rows = getattr(problem, "terrain", None)
    is_text = isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)
    return is_text and len(set(map(len, rows or ()))) == 1


def has_method(problem: object, name: str) -> bool:
    """Whether it has one of the optional methods, and not mere data of that name."""
    return callable(getattr(problem, name, None))


def picture_of(problem: Any, state: object) -> Picture:
    """The problem's own picture of a state, or else the state as text."""
    try:
        return _tidied(problem.picture(state)) or text_of(state)
    except NOT_A_STATE:
        return text_of(state)


def require_picture(problem: Any) -> None:
    """Let a mistake in `picture` show, since `picture_of` would pass over it."""
    if has_method(problem, "picture"):
        picture = problem.picture(problem.start)
        try:
            _tidied(picture)
        except TypeError:
            raise InputError(
                say(
                    "explore.bad_picture",
                    "`picture(state)` must return text, or rows of labels "
                    "such as `[[1, 2], [3, '']]`, but it returned {given}.",
                    given=compact(picture),
                )
            ) from None


def _tidied(picture: Any) -> Picture:
    """Text, or a rectangle of labels: short rows are filled out with floor."""
    if isinstance(picture, str):
        return picture
    rows = [list(map(str, row)) for row in picture]
    width = max(map(len, rows), default=0)
    return [row + ["."] * (width - len(row)) for row in rows if width]


def label_of(problem: Any, state: object) -> str:
    """The problem's own short name for a state, or else the state as text."""
    try:
        return str(problem.label(state))
    except NOT_A_STATE:
        return text_of(state)
