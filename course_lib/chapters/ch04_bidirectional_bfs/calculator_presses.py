"""A new problem to model: moves that are not their own reverses, and shortest paths to count."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from typing import Any

from course_lib.checks.exercise import Case, Exercise, Form, Wrong
from course_lib.core import say

from ._two_way import shortest_ways

FORM = Form(
    tuple[float, object],
    say("calculator_presses.form", "{function} should return a pair, `(presses, ways)`."),
)
exercise = Exercise("write", returns=FORM)


def keys(number: int, digits: int) -> list[int]:
    size = 10**digits
    first, rest = divmod(number, size // 10)
    return [(number + 1) % size, 2 * number % size, 10 * rest + first]


def keys_undone(number: int, digits: int) -> list[int]:
    size = 10**digits
    rest, last = divmod(number, 10)
    halved = [] if number % 2 else [number // 2, (number + size) // 2]
    return [(number - 1) % size, last * size // 10 + rest, *halved]


def solve(start: int, target: int, digits: int) -> tuple[int, int]:
    return shortest_ways(
        start, target, partial(keys, digits=digits), partial(keys_undone, digits=digits)
    )


def judge(case: Case, run: Any, with_ways: bool) -> Wrong | None:
    if run.value[0] != case.expect[0]:
        return Wrong(
            say(
                "calculator_presses.wrong_presses",
                "{function} answered {presses} for `presses`, but the fewest is {fewest}.",
                presses=f"{run.value[0]!r:.20}",
                fewest=case.expect[0],
            )
        )
    if with_ways and run.value[1] != case.expect[1]:
        return Wrong(
            say(
                "calculator_presses.wrong_ways",
                "{function} found the fewest presses, but the wrong number of ways.",
            )
        )
    return None


def case_of(start: int, target: int, digits: int, with_ways: bool = True) -> Case:
    return Case(
        start,
        target,
        digits,
        expect=solve(start, target, digits),
        seconds=2 if digits <= 3 else 4,
        judge=partial(judge, with_ways=with_ways),
        about=say(
            "calculator_presses.case",
            "from {start} to {target}, with `digits` = {digits}",
            start=f"{start:0{digits}}",
            target=f"{target:0{digits}}",
            digits=digits,
        ),
    )


def short_displays(rng: Random, with_ways: bool) -> Iterator[Case]:
    cases = [case_of(start, target, 1, with_ways) for start in range(10) for target in range(10)]
    for digits, count in [(2, 60), (3, 30)]:
        pairs = (rng.sample(range(10**digits), 2) for _ in range(count))
        cases += (case_of(start, target, digits, with_ways) for start, target in pairs)
    return iter(sorted(cases, key=lambda case: (case.args[2], case.expect)))


def long_displays(rng: Random, with_ways: bool) -> Iterator[Case]:
    for presses in (9, 17, 18):
        while True:
            start = target = rng.randrange(10**9)
            for _ in range(presses):
                target = rng.choices(keys(target, 9), weights=(1, 2, 2))[0]
            case = case_of(start, target, 9, with_ways)
            if case.expect[0] == presses:
                yield case
                break


@exercise.part(
    say("calculator_presses.part_small", "The fewest presses, on up to 3 digits"), points=1
)
def small(rng: Random) -> Iterator[Case]:
    return short_displays(rng, with_ways=False)


@exercise.part(say("calculator_presses.part_large", "The fewest presses, on 9 digits"), points=2)
def large(rng: Random) -> Iterator[Case]:
    return long_displays(rng, with_ways=False)


@exercise.part(say("calculator_presses.part_counted", "The number of ways"), points=3)
def counted(rng: Random) -> Iterator[Case]:
    yield from short_displays(rng, with_ways=True)
    yield from long_displays(rng, with_ways=True)


def with_keys(press: Callable[[int, int], Iterable[int]]) -> Callable[..., tuple[int, int]]:
    """A right search of a calculator whose keys are misunderstood."""

    def model(start: int, target: int, digits: int) -> tuple[int, int]:
        before = defaultdict(list)
        for number in range(10 ** min(digits, 3)):
            for after in press(number, digits):
                before[after].append(number)
        return shortest_ways(start, target, lambda n: press(n, digits), before.__getitem__)

    return model


exercise.lookalike(
    say("calculator_presses.drops_leading_zeros", "Leading zeros left out"),
    section="4.2",
    advice=say(
        "calculator_presses.drops_leading_zeros_advice",
        "The display always shows all of its digits, so the first of them may be a 0.",
    ),
    model=with_keys(lambda n, digits: [*keys(n, digits)[:2], keys(n, len(str(n)))[2]]),
)


@exercise.mistake(
    say("calculator_presses.merges_keys", "Two keys counted as one"),
    section="4.3",
    advice=say(
        "calculator_presses.merges_keys_advice",
        "When two keys turn a number into the same number, they are still two ways.",
    ),
)
def merges_keys(case: Case, run: Any, ask: Any) -> bool:
    model = with_keys(lambda number, digits: set(keys(number, digits)))
    # Cases near the failing one have too few ways to tell this from not counting at all.
    probes = [case, *(case_of(1, target, 2) for target in range(40, 50))]
    return all(ask(probe).value == model(*probe.args) for probe in probes)


@exercise.mistake(
    say("calculator_presses.halves_one_way", "A predecessor is missing"),
    section="4.2",
    advice=say(
        "calculator_presses.halves_one_way_advice",
        "You go wrong when the last press is a doubling that overflows, but not when the first "
        "is. How many numbers double to 24 on a display of two digits?",
    ),
)
def halves_one_way(case: Case, run: Any, ask: Any) -> bool:
    def finds(start: int, target: int) -> bool:
        probe = case_of(start, target, 4)
        return bool(ask.value(probe)[0] == probe.expect[0])

    # Each has a single shortest way, of six presses, with one doubling.
    overflows_first, overflows_last = (6173, 4635), (6174, 1254)
    is_too_many = ask.value(case)[0] > case.expect[0]
    return is_too_many and finds(*overflows_first) and not finds(*overflows_last)
