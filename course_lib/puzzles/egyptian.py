"""Egyptian fractions: write a/b as a sum of distinct unit fractions."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, count
from math import gcd
from typing import NamedTuple

from ..core import say
from .unit_fractions import check_fraction, check_rules, lowest_denominator, spell


class Partial(NamedTuple):
    """The denominators chosen so far, ascending, and what is left: p/q in lowest terms."""

    terms: tuple[int, ...]
    p: int
    q: int

    @property
    def low(self) -> int:
        """The smallest denominator that keeps the terms distinct and in order."""
        return self.terms[-1] + 1 if self.terms else 2

    @property
    def rest(self) -> str:
        """What is left, as text."""
        return f"{self.p}/{self.q}".replace("-", "−") if self.p else "0"

    def take(self, x: int) -> "Partial":
        """Return the state after one more term, 1/x."""
        p, q = self.p * x - self.q, self.q * x
        common = gcd(p, q)
        return Partial((*self.terms, x), p // common, q // common)


class EgyptianFraction:
    """The problem of writing a/b. A move adds one term, smaller than the one before.

    Without a `max_denominator`, every state but a goal has infinitely many successors.

    >>> problem = EgyptianFraction(19, 45)
    >>> next(problem.successors(problem.start))
    (Partial(terms=(3,), p=4, q=45), 1)
    """

    unit_costs = True

    def __init__(
        self, a: int, b: int, max_denominator: int | None = None, banned: Iterable[int] = ()
    ) -> None:
        self.start = Partial((), *check_fraction(a, b))
        self.max_denominator, self.banned = check_rules(max_denominator, banned)

    def __repr__(self) -> str:
        cap = f", max_denominator={self.max_denominator}" if self.max_denominator else ""
        banned = f", banned={sorted(self.banned)}" if self.banned else ""
        return f"EgyptianFraction({self.start.p}, {self.start.q}{cap}{banned})"

    def is_goal(self, state: Partial) -> bool:
        return state.p == 0

    def allows(self, x: int) -> bool:
        """Whether x is neither banned nor above the cap."""
        return x not in self.banned and (self.max_denominator is None or x <= self.max_denominator)

    def successors(self, state: Partial) -> Iterator[tuple[Partial, float]]:
        """Take each allowed term that fits, largest first."""
        if state.p <= 0:
            return
        low = max(state.low, lowest_denominator(state.p, state.q))
        cap = self.max_denominator
        for x in count(low) if cap is None else range(low, cap + 1):
            if x not in self.banned:
                yield state.take(x), 1

    def possible_lengths(self) -> Iterable[int]:
        """1, 2, 3, ..., until even the smallest terms under the cap would add up to too much."""
        if self.max_denominator is None:
            return count(1)
        return range(1, self.start.p * self.max_denominator // self.start.q + 1)

    def path_through(self, terms: Iterable[int]) -> list[Partial]:
        """Return the states met on taking these terms, from the start."""
        return list(accumulate(terms, Partial.take, initial=self.start))

    def picture(self, state: Partial) -> str:
        """The terms so far, above what is left."""
        terms = spell(state.terms) or say("egyptian.no_terms", "no terms yet")
        return f"{terms}\n" + str(say("egyptian.rest", "{rest} left", rest=state.rest))

    def label(self, state: Partial) -> str:
        """A picture small enough for a tree, whose path shows the earlier terms."""
        return f"1/{state.terms[-1]}\n({state.rest})" if state.terms else state.rest
