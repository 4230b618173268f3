"""Inside the worker: whose code a frame of the stack is running."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any


def enter_answer(answer: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call an answer, leaving a frame that is the learner's even if the answer has none."""
    return answer(*args, **kwargs)


def owner(frame: FrameType) -> str:
    """One of "learner", "check" and "python", or a package of the library, such as "puzzles"."""
    top, _, rest = str(frame.f_globals.get("__name__")).partition(".")
    if top in sys.stdlib_module_names:
        return "python"
    if top != "course_lib" or frame.f_code is enter_answer.__code__:
        return "learner"
    package = rest.partition(".")[0]
    return "check" if package in ("checks", "chapters") else package
