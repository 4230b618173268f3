"""Shrinks a failing case, for the checks and for stress tests."""

from collections.abc import Callable, Iterable
from typing import TypeVar

C = TypeVar("C")  # A case.
F = TypeVar("F")  # What is known of a case that failed.

MOST_ATTEMPTS = 300


def shrink(
    failure: F,
    smaller: Callable[[F], Iterable[C]],
    attempt: Callable[[C], F | None],
    is_out_of_time: Callable[[], bool] = lambda: False,
) -> F:
    """Move to the first smaller case that also fails, for as long as there is one.

    `attempt` returns None for a case that passes.

    >>> shrink(40, smaller=lambda n: [n // 2, n - 1], attempt=lambda n: n if n >= 7 else None)
    7
    """
    offers = None
    for _ in range(MOST_ATTEMPTS):
        if is_out_of_time():
            break
        offers = offers or iter(smaller(failure))
        if (case := next(offers, None)) is None:
            break
        if (found := attempt(case)) is not None:
            failure, offers = found, None
    return failure
