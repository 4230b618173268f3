"""The uniform tree, on which the cost of a search can be worked out by hand."""

from collections.abc import Iterator
from typing import Literal

from ..core import say
from ..search import InputError


class UniformTree:
    """A tree of depth d in which every inner node has b children.

    Nodes are numbered level by level from 0. The goal is the last leaf, the first, or absent.

    >>> tree = UniformTree(b=2, d=2)
    >>> list(tree.successors(1)), tree.goal
    ([(3, 1), (4, 1)], 6)
    """

    start = 0
    unit_costs = True

    def __init__(self, b: int, d: int, goal: Literal["first", "last"] | None = "last") -> None:
        if not (isinstance(b, int) and isinstance(d, int) and b >= 1 and d >= 0):
            raise InputError(
                say(
                    "uniform_tree.numbers",
                    "A tree needs whole numbers b ≥ 1 and d ≥ 0, not {b} and {d}.",
                    b=repr(b),
                    d=repr(d),
                )
            )
        if goal not in ("first", "last", None):
            raise InputError(
                say(
                    "uniform_tree.goal",
                    "`goal` must be `'first'`, `'last'` or `None`, not `{value}`.",
                    value=repr(goal),
                )
            )
        self.b, self.d = b, d
        self._first_leaf = d if b == 1 else (b**d - 1) // (b - 1)
        self._goal = {"first": self._first_leaf, "last": self._first_leaf * b, None: None}[goal]
        if self._goal is not None:
            self.goal = self._goal

    def is_goal(self, state: int) -> bool:
        return state == self._goal

    def successors(self, state: int) -> Iterator[tuple[int, int]]:
        if state < self._first_leaf:
            for child in range(state * self.b + 1, (state + 1) * self.b + 1):
                yield child, 1

    def predecessors(self, state: int) -> Iterator[tuple[int, int]]:
        if state:
            yield (state - 1) // self.b, 1

    def __repr__(self) -> str:
        return f"UniformTree(b={self.b}, d={self.d})"
