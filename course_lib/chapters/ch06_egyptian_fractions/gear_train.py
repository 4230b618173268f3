"""Writing a ratio as a product of different (x + 1)/x: the chapter's search on a new problem."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, islice
from math import gcd, inf, prod
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.core import say, say_count
from course_lib.puzzles.last_two import prime_powers

from ._sums import whole_numbers

Train = tuple[int, ...]

MOST_NODES = 3000
FAR = 2 * 10**8  # sizes to try one by one, from either end: minutes of work
# On 7/5 the first train is not the best, and on 13/7 greedy's is not even shortest.
PROBES = [(7, 5), (13, 7)]


def trains(a: int, b: int, most_nodes: float = inf) -> list[Train]:
    """Every shortest train, in ascending order; none if a plain search needs over `most_nodes`."""
    nodes = 0

    def extend(p: int, q: int, low: int, left: int) -> Iterator[Train]:
        nonlocal nodes
        nodes += 1
        x = q // (p - q)
        if left == 1:
            if x >= low and not q % (p - q):
                yield (x,)
            return
        x = max(low, x + 1)
        while (x + 1) ** left * q > x**left * p and nodes <= most_nodes:
            yield from ((x, *rest) for rest in extend(p * x, q * (x + 1), x + 1, left - 1))
            x += 1

    found: list[Train] = []
    lengths = count(1)
    while not found and nodes <= most_nodes:
        found = list(extend(a, b, 1, next(lengths)))
    return found if nodes <= most_nodes else []


def two_pair_trains(p: int, q: int) -> list[Train]:
    """With d = p - q, the sizes satisfy (dx - q)(dy - q) = pq."""
    d, divisors = p - q, [1]
    for prime, exponent in prime_powers(p * q, (p, q), lambda steps: None):
        divisors = [u * prime**i for u in divisors for i in range(exponent + 1)]
    fitting = (u for u in sorted(divisors) if u * u < p * q and not (u + q) % d)
    return [((u + q) // d, (p * q // u + q) // d) for u in fitting]


def greedy_train(p: int, q: int, low: int = 1) -> Train:
    if p == q:
        return ()
    x = max(low, -(-q // (p - q)))
    return (x, *greedy_train(p * x, q * (x + 1), x + 1))


def train_case(a: int, b: int, shortest: list[Train]) -> Case:
    return Case(
        a,
        b,
        expect=min(shortest, key=max),
        about=say("gear_train.case", "the ratio {a}/{b}", a=a, b=b),
    )


def ratio_of(sizes: Train) -> Fraction:
    return Fraction(prod(x + 1 for x in sizes), prod(sizes))


def judge(case: Case, run: Run) -> Wrong | None:
    a, b = case.args
    sizes, best = whole_numbers(run.value), case.expect
    if not sizes or min(sizes) < 1:
        summary = say(
            "gear_train.form",
            "{function} did not return a list of sizes, each a whole number from 1 up.",
        )
    elif len(set(sizes)) < len(sizes):
        summary = say(
            "gear_train.size_twice",
            "{function} uses one size twice, but the box holds only one of each.",
        )
    elif ratio_of(sizes) != Fraction(a, b):
        summary = say(
            "gear_train.wrong_ratio",
            "{function} returned a train whose ratios do not multiply to {a}/{b}.",
            a=a,
            b=b,
        )
    elif list(sizes) != sorted(sizes):
        summary = say("gear_train.order", "{function} did not put the sizes in ascending order.")
    elif len(sizes) > len(best):
        summary = say_count(
            "gear_train.too_many_pairs",
            "{function} found a train of {count} pair, but the best train has only {fewest}.",
            "{function} found a train of {count} pairs, but the best train has only {fewest}.",
            len(sizes),
            fewest=len(best),
        )
    elif sizes[-1] > best[-1]:
        summary = say(
            "gear_train.not_the_best",
            "{function} found a train whose largest size is {largest}, but {best} is possible.",
            largest=sizes[-1],
            best=best[-1],
        )
    else:
        return None
    ratios = " × ".join(f"{x + 1}/{x}" for x in best)
    expected = say(
        "gear_train.or_a_tie",
        "{sizes}, which is {ratios}, or any train that is equally good",
        sizes=str(list(best)),
        ratios=ratios,
    )
    return Wrong(summary, expected)


exercise = Exercise("write", judge=judge)


@exercise.part(say("gear_train.part_small", "Every ratio with b ≤ 12"), points=3)
def small(rng: Random) -> Iterator[Case]:
    for b in range(1, 13):
        for a in range(b + 1, 3 * b + 1):
            yield train_case(a, b, trains(a, b))


@exercise.part(say("gear_train.part_medium", "Ratios with b ≤ 300"), points=2)
def medium(rng: Random) -> Iterator[Case]:
    def cases() -> Iterator[Case]:
        while True:
            b = rng.randint(13, 300)
            a = b + rng.randint(1, rng.choice([b // 4, b, 2 * b]))
            if (shortest := trains(a, b, MOST_NODES)) and len(shortest[0]) <= 4:
                yield train_case(a, b, shortest)

    yield from sorted(islice(cases(), 25), key=lambda case: case.args[1])


@exercise.part(say("gear_train.part_large", "Ten-digit ratios"), points=3)
def large(rng: Random) -> Iterator[Case]:
    x = rng.randrange(10**8, 10**9)
    yield train_case(7 * (x + 1), 7 * x, [(x,)])
    for d, common in (3, 1), (4, 1), (5, 1), (7, 1), (3, 2):
        while True:
            q = rng.randrange(4 * 10**9, 5 * 10**9)
            shortest = two_pair_trains(q + d, q) if gcd(q, d) == 1 else []
            if len(shortest) > 1 and 2 * q // d - shortest[-1][0] > FAR:
                yield train_case(common * (q + d), common * q, shortest)
                break
    q = 4_000_000_083  # its only train of two has a size too large for a float to hold
    yield train_case(q + 7, q, two_pair_trains(q + 7, q))


def same_on_probes(run: Run, ask: Ask, expected: dict[tuple[int, int], Train]) -> bool:
    return run.outcome == "returned" and all(
        ask(Case(*ratio)).value == sizes for ratio, sizes in expected.items()
    )


@exercise.mistake(
    say("gear_train.repeats", "Using a size twice"),
    section="6.6",
    advice=say(
        "gear_train.repeats_advice",
        "The ratio is right, but a size repeats. Must each size, the last one too, be above the "
        "one before?",
    ),
)
def repeats(case: Case, run: Run, ask: Ask) -> bool:
    sizes = whole_numbers(run.value) or (0,)
    return (
        min(sizes) > 0 and len(set(sizes)) < len(sizes) and ratio_of(sizes) == Fraction(*case.args)
    )


@exercise.mistake(
    say("gear_train.first_train", "The first train, not the best"),
    section="6.5",
    advice=say(
        "gear_train.first_train_advice",
        "Your function returns the first of the shortest trains that it finds. Does the last "
        "round continue, and compare their largest sizes?",
    ),
)
def first_train(case: Case, run: Run, ask: Ask) -> bool:
    return same_on_probes(run, ask, {ratio: trains(*ratio)[0] for ratio in PROBES})


@exercise.mistake(
    say("gear_train.greedy", "Greedy"),
    section="6.2",
    advice=say(
        "gear_train.greedy_advice",
        "Your function always takes the pair with the largest ratio that fits. The shortest train "
        "may begin with a smaller ratio.",
    ),
)
def greedy(case: Case, run: Run, ask: Ask) -> bool:
    return same_on_probes(run, ask, {ratio: greedy_train(*ratio) for ratio in PROBES})
