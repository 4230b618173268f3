"""Plant a bug in a function, so that a lesson can show one mistake at a time."""

import inspect
import linecache
from collections.abc import Callable
from difflib import ndiff
from textwrap import dedent
from typing import Any

from ..core import say_count
from ..search import InputError


def plant(
    function: Callable[..., Any], old: str, new: str, *, show: bool = True
) -> Callable[..., Any]:
    """A copy of `function` with the text `old` changed to `new`; the changed lines are printed.

    The original is left alone, and a recursive copy calls itself.
    """
    source = dedent(inspect.getsource(function))
    if (times := source.count(old)) != 1:
        raise InputError(
            say_count(
                "plant.not_once",
                "{text} occurs {count} time in `{name}`. "
                "Give a piece of its text that occurs exactly once.",
                "{text} occurs {count} times in `{name}`. "
                "Give a piece of its text that occurs exactly once.",
                times,
                text=repr(old),
                name=function.__name__,
            )
        )
    changed = source.replace(old, new)
    if show:
        for line in ndiff(source.splitlines(), changed.splitlines()):
            if line[0] in "-+":
                print(line[0].replace("-", "−"), line[1:].strip())
    # Tracebacks, the stepper and a second planting all look the source up under this name.
    filename = f"<{function.__name__}_planted_bug_{hash(changed) % 16**8:08x}>"
    linecache.cache[filename] = (len(changed), None, changed.splitlines(keepends=True), filename)
    namespace = dict(function.__globals__)
    exec(compile(changed, filename, "exec"), namespace)
    planted: Callable[..., Any] = namespace[function.__name__]
    return planted
