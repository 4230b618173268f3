"""What a teacher may have meant by a mistyped name."""

from collections.abc import Iterable
from difflib import get_close_matches

from ..core import Message, say


def suggestion(typed: str, names: Iterable[str]) -> Message | None:
    close = get_close_matches(typed, list(names), n=1)
    return is_it(close[0]) if close else None


def is_it(name: str) -> Message:
    return say("classroom.is_it", "Is it {name}?", name=name)
