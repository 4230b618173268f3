"""The fast solver for Egyptian fractions: chapter 6's search, with one more idea.

If the denominator of what is left has a prime power w as a factor, then some remaining term
is a multiple of w. Under a cap there may be few multiples, and fewer sets of them that cancel
w. That often leaves far less to try than "which term is the next largest?" does.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import gcd
from typing import TypeAlias

from ..core import say
from ..puzzles.egyptian import EgyptianFraction, Partial
from ..puzzles.last_two import last_two, prime_powers
from ..puzzles.unit_fractions import highest_denominator, rank
from ..search import Limits, Meter, SearchLimit

WORK_LIMIT = Limits(visited=5_000_000)

_TRIAL_CAPS = (16, 256)  # times b; a search under a low cap is cheap, and usually succeeds
_MOST_MULTIPLES = 200  # with more to choose from, two or three nearly always cancel w
_MOST_COUNTED = 6

_Task: TypeAlias = Iterator["_Task"]


def best_egyptian(
    a: int,
    b: int,
    max_denominator: int | None = None,
    banned: Iterable[int] = (),
    *,
    limits: Limits | None = None,
) -> list[int] | None:
    """Return the ascending denominators of the best sum of distinct unit fractions for a/b.

    Best is fewest terms, then the smallest largest denominator, then the smallest next largest,
    and so on. None means that `max_denominator` leaves no answer at all.

    InputError is raised unless 0 < a < b and, in lowest terms, b <= 1,000,000. SearchLimit is
    raised after 5 million steps, or `limits.visited`; with no cap or ban, no b < 1000 needs that.

    >>> best_egyptian(19, 45)
    [5, 6, 18]
    >>> best_egyptian(2, 3, banned=[2])
    [3, 4, 12]
    >>> best_egyptian(2, 3, max_denominator=5) is None
    True
    """
    problem = EgyptianFraction(a, b, max_denominator, banned)
    _, p, q = problem.start
    if p == 1 and problem.allows(q):
        return [q]
    limits = limits or WORK_LIMIT
    with Meter(problem, limits) as meter:
        try:
            return _deepen(problem, meter)
        except SearchLimit as stop:
            raise SearchLimit(
                say(
                    "solvers.egyptian_limit",
                    "The search for {a}/{b} stopped at its limit of {limit:,.0f} steps. No "
                    "answer has fewer than {terms} terms; the rest is unknown. From Python, "
                    "pass `limits=Limits(visited={more})` to go on.",
                    a=a,
                    b=b,
                    limit=limits.visited,
                    terms=meter.thresholds[-1],
                    more=f"{limits.visited * 10:_.0f}",
                ),
                stop.stats,
            ) from None


def _deepen(problem: EgyptianFraction, meter: Meter[Partial]) -> list[int] | None:
    cap = problem.max_denominator
    trials = [problem.start.q * times for times in _TRIAL_CAPS]
    caps = [*(trial for trial in trials if cap is None or trial < cap), cap]
    length = 2
    while True:
        meter.begin_round(length)
        for cap in caps:
            attempt = _Round(problem, meter, length, cap)
            if best := attempt.run():
                return best
        if not attempt.cut_off:
            return None
        length += 1


class _Round:
    """The search for the best sum of exactly `length` terms, when no shorter one exists."""

    def __init__(
        self, problem: EgyptianFraction, meter: Meter[Partial], length: int, cap: int | None
    ) -> None:
        self.start, self.meter, self.length, self.cap = problem.start, meter, length, cap
        self.best: list[int] | None = None
        self.cut_off = False  # whether more terms could have reached anything new
        self.factors = [problem.start.q]  # then the terms chosen: their product is a multiple of q
        self.banned = problem.banned
        self.tried: set[int] = set()  # multiples that are in use, or that a sibling has covered

    def run(self) -> list[int] | None:
        # Each node yields its children to this loop, so a long sum needs no recursion.
        stack = [self._node(self.start.p, self.start.q, self.length, low=2)]
        while stack:
            if child := next(stack[-1], None):
                stack.append(child)
            else:
                stack.pop()
        return self.best

    def _node(self, p: int, q: int, left: int, low: int) -> _Task:
        """Write p/q as `left` more terms, none with a denominator below `low`."""
        self._spend(1 + len(self.factors) // 4)
        if left == 2:
            self._finish(p, q, low)
            return
        for x, next_low in self._choices(p, q, left, max(low, q // p + 1)):
            rest_p, rest_q = p * x - q, q * x
            common = gcd(rest_p, rest_q)
            self.factors.append(x)
            yield self._node(rest_p // common, rest_q // common, left - 1, next_low)
            self.factors.pop()

    def _finish(self, p: int, q: int, low: int) -> None:
        self.cut_off = True
        for x, y in last_two(p, q, low, self.cap, factors=self.factors, spend=self._spend):
            if self._is_free(x) and self._is_free(y):
                terms = sorted([*self.factors[1:], x, y])
                if self.best is None or rank(terms) < rank(self.best):
                    self.best, self.cap = terms, terms[-1]
                return

    def _choices(self, p: int, q: int, left: int, low: int) -> Iterator[tuple[int, int]]:
        """Yield (a term to try, the lowest denominator after it), from the shorter list."""
        high = highest_denominator(p, q, left)
        cap = None
        while True:
            if cap != self.cap and self.cap is not None:  # at first, and after each better answer
                cap = self.cap
                if p * cap <= left * q:
                    return  # even the smallest terms allowed would add up to too much
                low = max(low, -(-q * cap // (p * cap - (left - 1) * q)))
                powers = prime_powers(q, self.factors, self._spend)
                w, prime = max((prime**exponent, prime) for prime, exponent in powers)
                needed = _multiples_needed(p * pow(q // w, -1, prime) % prime, prime, cap // w)
                if needed is None:
                    return
                high = min(high, cap, _highest_beside_multiples(p, q, left, needed, w, high))
                if cap // w - (low - 1) // w < high - low:
                    yield from self._multiples(w, low)
                    return
            if low > high:
                self.cut_off |= high != cap
                return
            if self._is_free(low):
                yield low, low + 1
            low += 1

    def _multiples(self, w: int, low: int) -> Iterator[tuple[int, int]]:
        """Try each multiple of w as the smallest one still to come."""
        mine = []
        x = -(-low // w) * w
        while self.cap is not None and x <= self.cap:
            if self._is_free(x):
                self.tried.add(x)
                mine.append(x)
                yield x, low
            x += w
        self.tried.difference_update(mine)

    def _is_free(self, x: int) -> bool:
        if x in self.banned:
            self._spend(1)  # or a very long ban would get round the limit
            return False
        return x not in self.tried

    def _spend(self, steps: int) -> None:
        self.meter.visited += steps - 1
        self.meter.visit(len(self.factors))


def _highest_beside_multiples(p: int, q: int, left: int, needed: int, w: int, high: int) -> int:
    """Lower `high`, given that `needed` of the terms are no larger than 1/w, 1/2w, ..."""
    if needed > left:
        return 0
    if high >= w:
        return high
    top, bottom = 0, 1
    for m in range(1, needed + 1):
        top, bottom = top * m + bottom, bottom * m
    others = p * bottom * w - q * top  # over q * bottom * w: the least that the others must make
    return (left - needed) * q * bottom * w // others if others > 0 else high


def _multiples_needed(residue: int, prime: int, count: int) -> int | None:
    """Bound from below how many of 1/w, 1/2w, ..., 1/(count·w) cancel w. None if no set does.

    They cancel it when their 1/m add up to `residue`, modulo the prime.
    """
    if count >= min(prime, _MOST_MULTIPLES) or prime > 1 << 17:
        return 1 if count else None
    sums = _sums_of_inverses(prime, count)
    return next((size for size, reached in enumerate(sums) if reached >> residue & 1), None)


@lru_cache(maxsize=256)
def _sums_of_inverses(prime: int, count: int) -> list[int]:
    """For each size of subset of 1/1 ... 1/count, its possible sums modulo `prime`, as bits.

    The last entry also holds every larger size.
    """
    sums = [1] + [0] * _MOST_COUNTED
    mask = (1 << prime) - 1
    for m in range(1, count + 1):
        inverse = pow(m, -1, prime)
        smaller = [0, *sums[:-2], sums[-2] | sums[-1]]
        shifted = (bits << inverse for bits in smaller)
        sums = [old | new & mask | new >> prime for old, new in zip(sums, shifted, strict=True)]
    return sums
