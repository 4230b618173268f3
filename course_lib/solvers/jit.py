"""Compiling a kernel with numba, where this computer has it."""

from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import Any, NoReturn, TypeVar, cast

from ..core import say
from ..search import SearchLimit

F = TypeVar("F", bound=Callable[..., Any])

HAS_NUMBA = find_spec("numba") is not None
NO_NUMBA = say(
    "solvers.no_numba",
    "The compiled solver and its large tables need numba, which is not "
    "installed. numba has no ready-made version for some computers: on an Intel "
    "Mac, install the course with Python 3.11 to 3.13, and on Windows on ARM "
    "with 3.12 to 3.14. The rest of the course works without it.",
)


def compile_kernel(function: F, signature: str) -> F:
    """Machine code that lets other threads run, kept on disk where that is possible.

    Without numba, it is a function that says so when it is called.
    """
    if not HAS_NUMBA:
        return cast(F, _refuse)
    from numba import njit

    with suppress(Exception):  # Damage to numba's cache surfaces as any of many exceptions.
        return cast(F, njit(signature, nogil=True, cache=True)(function))
    with suppress(Exception):  # There may be no folder that it can write to.
        njit(cache=True)(function).recompile()  # This empties the cache, to be filled afresh.
        return cast(F, njit(signature, nogil=True, cache=True)(function))
    return cast(F, njit(signature, nogil=True)(function))


def _refuse(*arguments: object) -> NoReturn:
    raise SearchLimit(NO_NUMBA)
