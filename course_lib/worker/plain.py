"""Plain data: all that a worker can send back. It travels as JSON, so reading it runs no code."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from math import log10
from reprlib import Repr
from typing import Any

MOST_ITEMS = 3_000_000
DEEPEST = 40
SCALARS = frozenset({type(None), bool, int, float, str})


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that is not plain data."""

    text: str

    def __repr__(self) -> str:
        return self.text


class HashableDict(dict[Any, Any]):
    """With this, a check may look up any piece of any value in a set or a dict."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


class ShortRepr(Repr):
    """How much of a value a verdict shows."""

    repr_HashableDict = Repr.repr_dict

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdeque = self.maxdict = 26
        self.maxstring = self.maxother = 200
        self.maxlevel = 3

    def repr_int(self, x: int, level: int) -> str:
        if x.bit_length() > 2_000:  # Python may refuse to write it out.
            return f"≈{'-' * (x < 0)}10**{round(log10(abs(x)))}"
        return super().repr_int(x, level)


_FOR_A_VERDICT = ShortRepr()


def brief(value: object, width: int = 400, style: Repr = _FOR_A_VERDICT) -> str:
    """A value as Python writes it, cut to `width` characters.

    >>> brief([10**9000, "abcdefgh"], 16)
    "[≈10**9000, 'ab…"
    """
    return shorten(style.repr(value), width)


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def encode(value: object) -> Any:
    """Turn a value into what `json.dumps` takes and `loads` reads back."""
    room = MOST_ITEMS

    def items(values: Any, depth: int) -> list[Any]:
        nonlocal room
        taken = list(islice(values, room + 1))
        room -= len(taken)
        if room < 0 or depth > DEEPEST:
            raise _TooLarge
        if SCALARS.issuperset(map(type, taken)):
            return taken
        return [item(each, depth + 1) for each in taken]

    def item(value: Any, depth: int) -> Any:
        if value is None or isinstance(value, int | float | str):
            return value
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            return items([value.tolist()], depth)[0]
        if isinstance(value, Fraction):
            return {"fraction": [value.numerator, value.denominator]}
        if isinstance(value, Mapping):
            return {"dict": items(value.items(), depth)}
        if isinstance(value, Set):
            return {"set": items(value, depth)}
        if isinstance(value, Collection | Iterator):
            return {"tuple": items(value, depth)}
        return {"opaque": brief(value)}

    try:
        return item(value, 0)
    except _TooLarge:
        return TOO_LARGE


class _TooLarge(Exception):
    pass


TOO_LARGE = {"opaque": "<too_large>"}
_BUILDERS: dict[str, Callable[[Any], object]] = {
    "tuple": tuple,
    "set": frozenset,
    "dict": HashableDict,
    "fraction": lambda pair: Fraction(int(pair[0]), int(pair[1])),
    "opaque": lambda text: Opaque(str(text)),
}


def loads(text: str | bytes) -> Any:
    """Read JSON in which `encode` wrote some of the values. Sequences come back as tuples."""
    return json.loads(text, object_hook=_build)


def _build(record: dict[str, Any]) -> object:
    if len(record) == 1 and (tag := next(iter(record))) in _BUILDERS:
        return _BUILDERS[tag](record[tag])
    return record


def plain(value: object) -> Any:
    """The value as it would arrive from a worker.

    >>> plain([1, [2.5, "x"], {3}, reversed([4, 5])])
    (1, (2.5, 'x'), frozenset({3}), (5, 4))
    """
    return value if type(value) in SCALARS else loads(json.dumps(encode(value)))
