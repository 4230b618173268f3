"""Differently built searches for a best sum, with or without banned denominators."""

from fractions import Fraction
from itertools import count
from math import ceil, gcd, isqrt


def with_fractions(a, b, banned=()):
    """One list changed in place, a loop that tests the bound, and the last of any tie."""
    best, terms = [], []

    def search(rest, left):
        if rest == 0:
            if not best or terms[-1] <= best[-1]:
                best[:] = terms
            return
        x = max(terms[-1] + 1 if terms else 1, ceil(1 / rest))
        while Fraction(left, x) >= rest:
            if x not in banned:
                terms.append(x)
                search(rest - Fraction(1, x), left - 1)
                terms.pop()
            x += 1

    limit = 0
    while not best:
        limit += 1
        print("trying", limit, "terms")
        search(Fraction(a, b), limit)
    return best


def with_a_stack(a, b, banned=()):
    """Largest denominator first, tightening after each answer; returns a tuple."""
    best, limit = None, 0
    while not best:
        limit += 1
        stack = [(a, b, (1,))]
        while stack:
            p, q, terms = stack.pop()
            left = limit + 1 - len(terms)
            if best and terms[-1] >= best[-1]:
                continue
            if p == 0:
                best = terms[1:]
            elif left:
                xs = range(max(terms[-1] + 1, -(-q // p)), left * q // p + 1)
                stack += [(p * x - q, q * x, (*terms, x)) for x in xs if x not in banned]
    return best


def solving_for_two(a, b, banned=(), *, first_k=1, pairs_ascend=True, shortest=1, check_last=True):
    """Finds the last two terms from k, with no cap to end that loop. The keywords plant bugs."""

    def search(p, q, low, left):
        p, q = p // gcd(p, q), q // gcd(p, q)
        lowest = max(low, q // p + 1)
        if left == 1:
            return [[q]] if p == 1 and q not in banned else []
        if left > 2:
            xs = (x for x in range(lowest, left * q // p + 1) if x not in banned)
            return [[x, *t] for x in xs for t in search(p * x - q, q * x, x + 1, left - 1)]
        lowest = lowest if pairs_ascend else max(low - 1, q // p + 1)
        last_k = lowest**2 // (p * lowest - q) if lowest * p <= 2 * q else 0
        for k in range(-(-(4 * q + first_k) // (p * p)), last_k + 1):
            gap = isqrt(k * k * p * p - 4 * k * q)
            x, y = (k * p - gap) // 2, (k * p + gap) // 2
            if x * y == k * q and x + y == k * p and not {x, y if check_last else x} & {*banned}:
                return [[x, y]]
        return []

    return min(next(filter(None, (search(a, b, 2, n) for n in count(shortest)))), key=max)


def plain(a, b, banned=(), *, choose=max, is_unit=lambda p, q: q % p == 0, past_highest=1):
    """Lists every sum of each length. The keywords plant bugs."""

    def sums(p, q, low, left):
        if left == 1:
            if is_unit(p, q) and q // p >= low and q // p not in banned:
                yield [q // p]
            return
        for x in range(max(low, q // p + 1), left * q // p + past_highest):
            if x not in banned:
                common = gcd(p * x - q, q * x)
                for rest in sums((p * x - q) // common, q * x // common, x + 1, left - 1):
                    yield [x, *rest]

    return min(next(filter(None, (list(sums(a, b, 2, n)) for n in count(1)))), key=choose)


def greedy(a, b, banned=()):
    rest, terms = Fraction(a, b), [1]
    while rest:
        x = next(x for x in count(max(terms[-1] + 1, ceil(1 / rest))) if x not in banned)
        terms.append(x)
        rest -= Fraction(1, x)
    return terms[1:]


def with_floats(a, b, banned=()):
    def sums(rest, low, left):
        if rest == 0:
            yield []
        elif left and rest > 0:
            for x in range(max(low, int(1 / rest)), min(int(left / rest) + 2, 300)):
                if x not in banned:
                    yield from ([x, *t] for t in sums(rest - 1 / x, x + 1, left - 1))

    found = next(filter(None, (list(sums(a / b, 2, n)) for n in range(1, 4))), [None])
    return min(found, key=lambda terms: terms and terms[-1])


def with_a_tolerance(a, b, banned=(), *, tolerance):
    def sums(rest, low, left):
        if left == 1:
            if (x := round(1 / rest)) >= low and abs(rest - 1 / x) < tolerance and x not in banned:
                yield [x]
            return
        for x in range(max(low, int(1 / rest)), int(left / rest) + 1):
            if rest - 1 / x > tolerance and x not in banned:
                yield from ([x, *t] for t in sums(rest - 1 / x, x + 1, left - 1))

    return min(next(filter(None, (list(sums(a / b, 2, n)) for n in count(1)))), key=max)


def planted(search, **bug):
    return lambda *args: search(*args, **bug)


RIGHT = [with_fractions, with_a_stack, solving_for_two]

WRONG = {
    greedy: "sums.greedy",
    with_floats: "sums.floats",
    planted(plain, choose=lambda terms: 0): "sums.first_answer",
    planted(plain, choose=lambda terms: [-x for x in terms]): "sums.no_comparison",
    planted(plain, past_highest=0): "sums.loses_last_candidate",
    planted(plain, is_unit=lambda p, q: p == 1): "sums.unreduced",
    planted(solving_for_two, first_k=0): "sums.repeats_last",
    planted(solving_for_two, pairs_ascend=False): "sums.repeats_earlier",
    planted(solving_for_two, shortest=2): "sums.misses_one_term",
    planted(plain, choose=sum): None,
    lambda *args: plain(*args)[::-1]: None,
}
