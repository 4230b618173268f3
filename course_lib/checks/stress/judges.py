"""The three judges' problems: their input format, their cases, and what they accept.

Every case is within the problem's statement, so a correct program passes them all.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, takewhile
from math import ceil, isqrt
from random import Random
from typing import Any, Protocol

from ...core import Text, say, sentences
from ...puzzles import Board, KnightsPuzzle, SlidingPuzzle
from ...puzzles.egyptian import EgyptianFraction
from ...puzzles.egyptian_search import egyptian_search
from ...puzzles.knights import GOAL
from ...puzzles.unit_fractions import fault_in
from ...search import Limits, SearchLimit
from ...solvers.egyptian import best_egyptian
from ...solvers.knights import knights_distances
from ...solvers.progress import progress
from ...solvers.tiles import tiles_distances
from ..boards import boards_at

JUDGE_CAP = 10**7
JUDGE_LARGEST_B = 999
ORDINARY_EFFORT = Limits(visited=2_000)
"""A fraction that takes chapter 6's search longer can stall a program that the judge accepts."""
LANDMARKS = ((11, 12), (19, 45), (5, 121), (59, 211), (227, 827), (439, 881))
"""Fractions that catch a repeated term, the first answer, greed, a tie, and a hidden cap."""
SMALLER_CASES = 100
MAKING_CASES = say("stress.making_cases", "Making cases")


@dataclass(frozen=True, order=True)
class Case:
    """One run's input, and the numbers that the reference prints for it."""

    size: tuple[int, ...]
    text: str
    answer: tuple[int, ...] = field(compare=False)
    state: Any = field(default=None, compare=False)


class Judge(Protocol):
    def cases(self, count: int) -> list[Case]:
        """About `count` cases, smallest first."""

    def smaller(self, case: Case) -> Iterable[Case]:
        """Cases to try once `case` has failed."""

    def fault(self, case: Case, output: tuple[int, ...]) -> Text | None:
        """None if the output is right, or else what there is to add to "wrong answer"."""


class _BoardJudge:
    """Cases at every distance from the goal, up to `depth`."""

    def __init__(
        self,
        problem: Any,
        distances: Callable[[list[Any]], Iterable[int | None]],
        depth: int,
        rng: Random,
    ) -> None:
        self._problem, self._distances, self._depth, self._rng = problem, distances, depth, rng
        self._layers: list[list[Any]] = []

    def cases(self, count: int) -> list[Case]:
        self._layers = self._walk_out(width=max(SMALLER_CASES, ceil(2 * count / (self._depth + 1))))
        # Deal from the far end, a board from each distance in turn, so that every one is tried.
        dealt = (
            self._case(layer[place], distance)
            for place in range(max(map(len, self._layers)))
            for distance, layer in reversed(list(enumerate(self._layers)))
            if place < len(layer)
        )
        return sorted(islice(dealt, count))

    def smaller(self, case: Case) -> Iterator[Case]:
        """The rest of a shortest path, which often holds the same trap, then other boards."""
        (far,), state, on_the_way = case.size, case.state, []
        for distance in reversed(range(far)):
            state = self._at(distance, [state])[0]
            on_the_way.append(self._case(state, distance))
        yield from reversed(on_the_way)
        for distance in range(max(0, far - 3), far):
            layer = self._layers[distance][: SMALLER_CASES // 3]
            yield from (self._case(state, distance) for state in layer)

    def fault(self, case: Case, output: tuple[int, ...]) -> Text | None:
        return None if output == case.answer else ""

    def _walk_out(self, width: int) -> list[list[Any]]:
        """Up to `width` boards at each distance, by walking back from the goal."""
        layers = [[self._problem.goal]]
        for distance in progress(range(1, self._depth + 1), MAKING_CASES):
            if not (layer := self._at(distance, layers[-1])):
                break
            layers.append(self._rng.sample(layer, min(width, len(layer))))
        return layers

    def _at(self, distance: int, states: list[Any]) -> list[Any]:
        """Those neighbours of `states` that are exactly `distance` moves from the goal."""
        near = sorted({child for state in states for child, _ in self._problem.successors(state)})
        found = zip(near, self._distances(near), strict=True)
        return [state for state, moves in found if moves == distance]

    def _case(self, state: Any, distance: int) -> Case:
        raise NotImplementedError


class TilesJudge(_BoardJudge):
    """Luogu P1379: one solvable board on one line. Past 3×3, spaces separate the tiles."""

    def __init__(self, goal: Board, depth: int, rng: Random) -> None:
        problem = SlidingPuzzle(goal, goal)
        super().__init__(problem, lambda boards: tiles_distances(boards, goal), depth, rng)

    def _walk_out(self, width: int) -> list[list[Any]]:
        if self._problem.width != 3:
            return super()._walk_out(width)
        # A walk would seldom find the few farthest boards, which catch a cap on the depth.
        goal = self._problem.goal
        layers = (boards_at(self._rng, far, width, goal) for far in range(self._depth + 1))
        return list(takewhile(bool, layers))

    def _case(self, state: Board, distance: int) -> Case:
        gap = " " if isqrt(len(state)) > 3 else ""
        return Case((distance,), gap.join(map(str, state)) + "\n", (distance,), state)


class KnightsJudge(_BoardJudge):
    """Luogu P2324: the count 1, then five rows. The answer is -1 past `limit` moves."""

    def __init__(self, limit: int, depth: int, rng: Random) -> None:
        rules = KnightsPuzzle(GOAL)
        super().__init__(rules, lambda boards: knights_distances(boards, depth), depth, rng)
        self._limit = limit

    def _case(self, state: str, distance: int) -> Case:
        rows = ["1", *(state[first : first + 5] for first in range(0, 25, 5)), ""]
        answer = distance if distance <= self._limit else -1
        return Case((distance,), "\n".join(rows), (answer,), state)


class EgyptianJudge:
    """Luogu P1763: `a b` with 1 < a < b < 1000. Any answer that ties with the best is right.

    With no `cap`, a fraction is left out if the judge's cap changes its answer. With one, the
    answer must keep to it.
    """

    def __init__(self, cap: int | None, most_terms: int | None, rng: Random) -> None:
        self._cap, self._most_terms, self._rng = cap, most_terms, rng

    def cases(self, count: int) -> list[Case]:
        return self._choose(count, JUDGE_LARGEST_B, LANDMARKS)

    def smaller(self, case: Case) -> list[Case]:
        b, a = case.size
        chosen = self._choose(SMALLER_CASES, b, [(less, b) for less in range(2, min(a, 20))])
        return [other for other in chosen if other < case]

    def fault(self, case: Case, output: tuple[int, ...]) -> Text | None:
        (b, a), best = case.size, case.answer
        if fault := fault_in(output, a, b, self._cap):
            return sentences(say("stress.invalid_sum", "That is not a valid answer."), fault)
        if len(output) != len(best):
            return say(
                "stress.too_many_terms",
                "That has {found} terms, but {best} can do it.",
                found=len(output),
                best=len(best),
            )
        if output[-1] != best[-1]:
            return say(
                "stress.last_term",
                "That ends at {found}, but as few terms can end at {best}.",
                found=output[-1],
                best=best[-1],
            )
        return None

    def _choose(self, count: int, largest_b: int, first: Iterable[tuple[int, int]]) -> list[Case]:
        """The given fractions, the smallest ones, and then random ones of every size."""
        in_order = ((a, b) for b in range(3, largest_b + 1) for a in range(2, b))
        fractions = [*first, *islice(in_order, count // 3)]
        for _ in range(5 * count):  # Some are passed over, and some come up twice.
            b = self._rng.randint(3, largest_b)
            fractions.append((self._rng.randint(2, b - 1), b))
        offers = progress(iter(dict.fromkeys(fractions)), MAKING_CASES)
        cases = filter(None, (self._case(a, b) for a, b in offers))
        return sorted(islice(cases, count))

    def _case(self, a: int, b: int) -> Case | None:
        try:
            if (a, b) not in LANDMARKS:
                egyptian_search(EgyptianFraction(a, b, self._cap), limits=ORDINARY_EFFORT)
            best = best_egyptian(a, b, self._cap)
        except SearchLimit:
            return None
        if not best or best[-1] > (self._cap or JUDGE_CAP):
            return None
        if self._most_terms is not None and len(best) > self._most_terms:
            return None
        return Case((b, a), f"{a} {b}\n", tuple(best))
