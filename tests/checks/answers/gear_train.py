from fractions import Fraction
from itertools import count, product
from math import gcd, isqrt, prod

from course_lib.chapters.ch06_egyptian_fractions import gear_train as check
from tests.checks.answers._egyptian_sums import planted


def factorise(n):
    primes = []
    for d in range(2, isqrt(n) + 1):
        while n % d == 0:
            primes.append(d)
            n //= d
    return primes + [n] * (n > 1)


def pairs(p, q):
    primes, d = factorise(p) + factorise(q), p - q
    powers = [[r**i for i in range(primes.count(r) + 1)] for r in set(primes)]
    for u in map(prod, product(*powers)):
        if u * u < p * q and (u + q) % d == 0:
            yield (u + q) // d, (p * q // u + q) // d


def with_fractions(a, b, *, step=1, choose=max, solve=True):
    """Factorises only where the loop would be long. The keywords plant bugs."""

    def search(rest, low, left):
        size = 1 / (rest - 1)
        if left == 1:
            return [[int(size)]] if size.denominator == 1 and size >= low else []
        if left == 2 and solve and size > 10_000:
            return [[x, y] for x, y in pairs(*rest.as_integer_ratio()) if x >= low]
        found, x = [], max(low, int(size) + 1)
        while Fraction(x + 1, x) ** left >= rest:
            found += [[x, *t] for t in search(rest * x / (x + 1), x + step, left - 1)]
            x += 1
        return found

    return min(next(filter(None, (search(Fraction(a, b), 1, n) for n in count(1)))), key=choose)


def layer_by_layer(a, b):
    """Keeps every partial train of a round, and lets the last of any tie win."""
    a, b = a // gcd(a, b), b // gcd(a, b)
    if a == b + 1:
        return (b,)
    found, length = [], 1
    while not found:
        length += 1
        layer = [(a, b, (0,))]
        for left in range(length, 2, -1):
            layer = [
                (p * x, q * (x + 1), (*sizes, x))
                for p, q, sizes in layer
                for x in range(max(sizes[-1], q // (p - q)) + 1, left * p // (p - q) + 1)
            ]
        for p, q, sizes in layer:
            ends = pairs(p // gcd(p, q), q // gcd(p, q))
            found += [(*sizes[1:], x, y) for x, y in ends if x > sizes[-1]]
    return min(reversed(found), key=max)


def branch_and_bound(a, b):
    best, sizes = [], []

    def search(p, q, left):
        low, d = sizes[-1] + 1 if sizes else 1, p - q
        if left == 1:
            ends = [(q // d,)] * (q % d == 0)
        elif left == 2 and q // d > 1000:
            ends = pairs(p // gcd(p, q), q // gcd(p, q))
        else:
            ends, x = [], max(low, q // d + 1)
            while (x + 1) ** left * q > x**left * p and not (best and x >= best[-1]):
                sizes.append(x)
                search(p * x, q * (x + 1), left - 1)
                sizes.pop()
                x += 1
        for end in ends:
            if end[0] >= low and (not best or end[-1] < best[-1]):
                best[:] = [*sizes, *end]

    length = 0
    while not best:
        length += 1
        search(a, b, length)
    return best


def greedy(p, q, low=1):
    x = max(low, -(-q // (p - q))) if p > q else None
    return [x, *greedy(p * x, q * (x + 1), x + 1)] if x else []


RIGHT = [with_fractions, layer_by_layer, branch_and_bound]

WRONG = {
    planted(with_fractions, step=0): "gear_train.repeats",
    planted(with_fractions, choose=lambda sizes: 0): "gear_train.first_train",
    greedy: "gear_train.greedy",
    planted(with_fractions, solve=False): None,
    lambda a, b: list(range(b, a)): None,
}


def further_cases(rng):
    for b in range(13, 36):
        for a in range(b + 1, 3 * b + 1, 2):
            if shortest := check.trains(a, b, check.MOST_NODES):
                yield check.train_case(a, b, shortest)
