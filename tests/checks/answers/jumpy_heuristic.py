from fractions import Fraction


def saying(**estimates):
    return lambda: dict.fromkeys("SABCDG", 0) | estimates


RIGHT = [saying(B=6), saying(A=5.5), saying(S=9, A=7, B=6, C=Fraction(1, 2), D=1)]
WRONG = {
    saying(A=7, G=1): "jumpy_heuristic.is_not_zero_at_the_goal",
    saying(): None,
    saying(S=9, A=7, B=6, C=8, D=4): None,
    saying(S=9): None,
    saying(A=5): None,
    saying(A=8): None,
    saying(A=7, D=-1): None,
    saying(A=float("nan")): None,
    (lambda: {"A": 7}): None,
}
