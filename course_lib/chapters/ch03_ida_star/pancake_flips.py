"""Model a new problem from its statement: sort a stack of pancakes in the fewest flips."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, permutations
from random import Random

from course_lib.checks import pictures
from course_lib.checks.exercise import Case, Exercise, Run, Wrong
from course_lib.core import say, say_count
from course_lib.search import Limits, SearchLimit, ida_star, layers

Stack = tuple[int, ...]

# A tall stack is used only if IDA* with gaps solves it this quickly, so that a plainer program,
# or one that tries the flips in another order, still has a great deal of time to spare.
MOST_VISITED = 3_000
TALL_SECONDS = 10


def flipped(stack: Stack, size: int) -> Stack:
    return stack[:size][::-1] + stack[size:]


def gaps(stack: Stack) -> int:
    return sum(abs(upper - lower) > 1 for upper, lower in pairwise((*stack, len(stack) + 1)))


class Pancakes:
    def __init__(self, stack: Sequence[int]) -> None:
        self.start, self.goal = tuple(stack), tuple(sorted(stack))

    def is_goal(self, stack: Stack) -> bool:
        return stack == self.goal

    def successors(self, stack: Stack) -> Iterator[tuple[Stack, int]]:
        return ((flipped(stack, size), 1) for size in range(2, len(stack) + 1))


def after(stack: Stack, flips: Sequence[int]) -> Stack:
    for size in flips:
        stack = flipped(stack, size)
    return stack


def judge(case: Case, run: Run) -> Wrong | None:
    (stack,), flips = case.args, run.value
    if not isinstance(flips, tuple) or not all(isinstance(size, int) for size in flips):
        summary = say(
            "pancake_flips.form",
            "{function} should return a list of whole numbers, one for each flip.",
        )
        return Wrong(summary, "")
    if not all(1 <= size <= len(stack) for size in flips):
        summary = say(
            "pancake_flips.impossible_flip",
            "{function} returned a flip whose size is not from 1 to {height}.",
            height=len(stack),
        )
        return Wrong(summary, "")
    if (end := after(stack, flips)) != tuple(sorted(stack)):
        captions = [
            say("pancake_flips.before", "before"),
            say("pancake_flips.after", "after your flips"),
        ]
        summary = say(
            "pancake_flips.not_sorted",
            "{function} returned flips that leave the stack as {stack}.",
            stack=str(end),
        )
        return Wrong(summary, "", picture=pictures.strip(map(column, (stack, end)), captions))
    if len(flips) > case.expect:
        summary = say_count(
            "pancake_flips.too_many_flips",
            "{function} used {count} flip, but it can be done in {fewest}.",
            "{function} used {count} flips, but it can be done in {fewest}.",
            len(flips),
            fewest=case.expect,
        )
        return Wrong(summary, "")
    return None


def column(stack: Stack) -> str:
    return "\n".join("▬" * size + f" {size} " + "▬" * size for size in stack)


exercise = Exercise("write", judge=judge)


def make(stack: Stack, fewest: float | None, seconds: float = 4) -> Case:
    return Case(stack, expect=fewest, seconds=seconds, picture=pictures.strip([column(stack)]))


def by_distance(height: int) -> list[list[Stack]]:
    return list(layers(Pancakes(range(1, height + 1))))


@exercise.part(say("pancake_flips.part_low", "Up to 5 pancakes"), points=2)
def low(rng: Random) -> Iterator[Case]:
    for height in range(1, 6):
        fewest = {stack: n for n, layer in enumerate(by_distance(height)) for stack in layer}
        yield from (
            make(s, fewest[s])
            for s in sorted(permutations(range(1, height + 1)), key=fewest.__getitem__)
        )


@exercise.part(say("pancake_flips.part_medium", "6 or 7 pancakes"), points=1)
def medium(rng: Random) -> Iterator[Case]:
    for height in (6, 7):
        for fewest, layer in enumerate(by_distance(height)):
            for stack in rng.sample(layer, min(len(layer), 2)):
                yield make(stack, fewest, TALL_SECONDS)


@exercise.part(say("pancake_flips.part_tall", "Up to 14 pancakes"), points=3)
def tall(rng: Random) -> Iterator[Case]:
    heights = [14, 14, 13, 12, 11, 10, 9, 8]
    while heights:
        stack = tuple(rng.sample(range(1, heights[-1] + 1), heights[-1]))
        if gaps(stack) >= len(stack) - 2:
            with suppress(SearchLimit):
                result = ida_star(Pancakes(stack), gaps, limits=Limits(visited=MOST_VISITED))
                yield make(stack, result.cost, TALL_SECONDS)
                heights.pop()


def largest_first(stack: Stack) -> list[int]:
    flips: list[int] = []
    for size in range(len(stack), 1, -1):
        place = stack.index(size) + 1
        if place != size:
            more = [place, size] if place > 1 else [size]
            stack = after(stack, more)
            flips += more
    return flips


exercise.lookalike(
    say("pancake_flips.largest_first", "Placing the largest pancake first"),
    "3.3",
    say(
        "pancake_flips.largest_first_advice",
        "Bringing each pancake to the top and then to its place always sorts the stack, but "
        "nothing shows that no shorter way exists. That takes a search that tries every shorter "
        "one.",
    ),
    largest_first,
)
