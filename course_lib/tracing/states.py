"""States and other values as short text."""

from itertools import islice
from typing import Any

from ..worker.plain import ShortRepr, brief, shorten


class _StepRepr(ShortRepr):
    """Keeps a dict's own order, and never sorts a whole collection to show its first items."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxtuple, self.maxlist, self.maxdeque = 3, 16, 10, 10
        self.maxset = self.maxfrozenset = 10
        self.maxstring, self.maxother = 60, 110

    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        if level <= 0 and x:
            return "{...}"
        pairs = ([self.repr1(half, level - 1) for half in pair] for pair in islice(x.items(), 8))
        return "{" + ", ".join(map(": ".join, pairs)) + (", ...}" if len(x) > 8 else "}")

    def repr_function(self, x: Any, level: int) -> str:
        return str(x.__name__)

    repr_method = repr_function

    def repr_set(self, x: set[Any], level: int) -> str:
        return super().repr_set(set(islice(x, self.maxset + 1)), level)


_FOR_A_STEP = _StepRepr()


def compact(value: object, width: int = 110) -> str:
    """A value with fewer of its items than a verdict shows, since a step has less room.

    >>> compact(list(range(100)))
    '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, ...]'
    """
    return brief(value, width, _FOR_A_STEP)


def number(value: Any) -> str:
    """A cost as people write it.

    >>> number(3.0), number(0.1 + 0.2), number(float("inf"))
    ('3', '0.3', '∞')
    """
    return f"{value:.10g}".replace("inf", "∞") if isinstance(value, float) else str(value)


def is_hashable(value: object) -> bool:
    """A tuple that holds a list is not, though it counts as an instance of Hashable."""
    try:
        hash(value)
    except TypeError:
        return False
    return True


def text_of(state: object) -> str:
    return shorten(state, 60) if isinstance(state, str) and state else compact(state, 60)
