"""The tree of one round of `egyptian_search`, with chapter 6's five improvements as switches."""

from collections.abc import Collection, Iterable, Iterator
from itertools import count

from ..core import say
from ..search import Heuristic, Limits, SearchLimit, zero
from .egyptian import EgyptianFraction, Partial
from .last_two import last_two
from .unit_fractions import fewest_terms, highest_denominator, lowest_denominator, rank


def optimistic_count(state: Partial) -> int:
    """The terms still needed if each could be as large as the next one allowed."""
    return fewest_terms(max(state.p, 0), state.q, state.low)


def estimate_for(improvements: Collection[str]) -> Heuristic[Partial]:
    return optimistic_count if "count" in improvements else zero


class Round:
    """The tree of sums of at most `limit` terms, less what the improvements remove."""

    def __init__(
        self, problem: EgyptianFraction, limit: int, improvements: Collection[str], limits: Limits
    ) -> None:
        self.problem, self.limit, self.improvements = problem, limit, improvements
        self.start, self.cap = problem.start, problem.max_denominator
        self.terms_needed = estimate_for(improvements)
        self.answers: list[tuple[int, ...]] = []  # each better than the one before
        self._steps_left = limits.visited

    @property
    def best(self) -> tuple[int, ...]:
        return self.answers[-1] if self.answers else ()

    def keep_if_best(self, terms: tuple[int, ...]) -> None:
        if not self.best or rank(terms) < rank(self.best):
            self.answers.append(terms)
            if "tighten" in self.improvements:
                self.cap = terms[-1]

    def successors(self, state: Partial) -> Iterator[tuple[Partial, float]]:
        if state.p > 0:
            for x in self.next_denominators(state):
                if self.cap is not None and x > self.cap:
                    return
                if x not in self.problem.banned:
                    yield state.take(x), 1

    def next_denominators(self, state: Partial) -> Iterable[int]:
        left = self.limit - len(state.terms)
        if "last_two" in self.improvements and left <= 2:
            return self.solve(state, left)
        low = state.low
        if "lowest" in self.improvements:
            low = max(low, lowest_denominator(state.p, state.q))
        if "highest" in self.improvements:
            return range(low, highest_denominator(state.p, state.q, left) + 1)
        return count(low)

    def solve(self, state: Partial, left: int) -> Iterator[int]:
        """Yield only the denominators that are sure to end in an answer."""
        if left == 1:
            if state.p == 1 and state.q >= state.low:
                yield state.q
            return
        factors = (self.start.q, *state.terms)
        pairs = last_two(state.p, state.q, state.low, self.cap, factors=factors, spend=self._spend)
        for x, y in pairs:
            if y not in self.problem.banned and (self.cap is None or y <= self.cap):
                yield x

    def _spend(self, steps: int) -> None:
        """Solving for two terms visits no node, so the counters cannot see it run away."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise SearchLimit(
                say(
                    "egyptian.last_two_too_large",
                    "The search stopped in the round with limit {limit}, where the last two terms "
                    "grew too large to solve for. Try `best_egyptian`, or set `max_denominator`.",
                    limit=self.limit,
                )
            )
