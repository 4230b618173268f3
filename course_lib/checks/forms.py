"""The form that an answer's value must have before a judge or a diagnosis reads it."""

from dataclasses import dataclass
from fractions import Fraction
from types import UnionType
from typing import Any, get_args, get_origin

from ..core import Text


@dataclass(frozen=True)
class Form:
    """A type, and what to tell an answer whose value does not have it.

    The summary is written like that of a `Wrong`. A `list[...]` is any collection, a `tuple[...]`
    is any sequence, and a `float` is any real number.

    >>> pairs = Form(list[tuple[int, str]] | None, "should return a list of pairs, or None.")
    >>> pairs.fits(((1, "a"), (2, "b"))), pairs.fits(None), pairs.fits((1, "a"))
    (True, True, False)
    """

    type: Any
    summary: Text

    def fits(self, value: Any) -> bool:
        """Whether a value, as it comes from a worker, has this form."""
        return _fits(value, self.type)


def _fits(value: Any, hint: Any) -> bool:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is UnionType:
        return any(_fits(value, option) for option in inner)
    if origin is list:
        is_collection = isinstance(value, tuple | frozenset | dict)
        return is_collection and all(_fits(item, *inner) for item in value)
    if origin is tuple:
        if not isinstance(value, tuple):
            return False
        kinds = inner[:1] * len(value) if inner[-1] is ... else inner
        return len(value) == len(kinds) and all(map(_fits, value, kinds))
    return isinstance(value, int | float | Fraction if hint is float else hint)
