from fractions import Fraction
from math import ceil, gcd

from course_lib import EgyptianFraction
from tests.checks.answers._egyptian_sums import greedy, plain, planted


def recursive(a, b):
    x = -(-b // a)
    return (x,) if a * x == b else (x, *recursive(a * x - b, b * x))


def until_a_unit_fraction(a, b):
    while True:
        a, b = a // gcd(a, b), b // gcd(a, b)
        if a == 1:
            yield b
            return
        x = b // a + 1
        yield x
        a, b = a * x - b, b * x


def rounding(a, b, up):
    terms = []
    while a > 0 and b < 10**250:
        terms.append(x := up(b, a))
        a, b = a * x - b, b * x
    return terms


def float_remainder(a, b):
    rest, terms = a / b, []
    while rest > 0 and len(terms) < 8:
        terms.append(ceil(1 / rest))
        rest -= 1 / terms[-1]
    return terms


def pasted_from_the_lesson(a, b):
    problem = EgyptianFraction(a, b)
    state = problem.start
    while not problem.is_goal(state):
        state, _ = next(problem.successors(state))
    return state.terms


RIGHT = [
    greedy,
    recursive,
    until_a_unit_fraction,
    planted(rounding, up=lambda q, p: ceil(Fraction(q, p))),
]

WRONG = {
    float_remainder: "sums.floats",
    planted(rounding, up=lambda q, p: ceil(q / p)): "greedy_egyptian.rounds_a_float",
    planted(rounding, up=lambda q, p: q // p + 1): "greedy_egyptian.adds_one",
    planted(rounding, up=lambda q, p: q // p): None,
    plain: None,
    pasted_from_the_lesson: None,
}
