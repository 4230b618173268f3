"""Inside the worker: our solvers refuse an answer's calls, and drawing and checking do nothing."""

import pickle
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce, wraps
from importlib.machinery import ModuleSpec, PathFinder
from inspect import isfunction, signature, unwrap
from traceback import walk_stack
from types import FrameType, ModuleType
from typing import Any, Self

from . import counting
from .frames import owner

INERT_PACKAGES = {"views", "checks", "chapters", "classroom", "web", "cli"}
# These do no search, or, like the textbook functions, none without a SearchRun.
SEARCH_HELPERS = {
    *(
        "errors",
        "events",
        "listings",
        "meter",
        "path",
        "problem",
        "progress",
        "requirements",
        "result",
    ),
    *("runs", "stack", "textbook"),
}
ALSO_SEARCHES = {
    "course_lib.search.runs:SearchRun.__init__",
    "course_lib.puzzles.egyptian_search:egyptian_search",
}


class Forbidden(BaseException):
    """An answer called one of our functions. `except Exception` cannot swallow this."""


class Inert:
    """Stands for `check`, `explore` and the like: whatever is done with it does nothing."""

    def __call__(self, *args: object, **kwargs: object) -> Self:
        return self

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self


class Guard:
    """An import hook that wraps our functions as their modules load.

    A function is named "module:qualified.name". Searches and solvers are always wrapped, and
    `forbiddable` names the others that some exercise forbids. Neither kind can be reached through
    another function of ours.
    """

    def __init__(self, forbiddable: Collection[str]) -> None:
        self.forbiddable = forbiddable
        self.forbidden: Collection[str] | None = None
        self.called = ""

    @contextmanager
    def armed(self, forbidden: Collection[str] | None) -> Iterator[None]:
        """Refuse calls for a while. At other times a scratch cell may use what it likes."""
        self.forbidden, self.called = forbidden, ""
        try:
            yield
        finally:
            self.forbidden = None

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top, _, rest = name.partition(".")
        if top != "course_lib":
            return None
        if rest.partition(".")[0] in INERT_PACKAGES:
            return ModuleSpec(name, _InertLoader(), is_package=True)  # type: ignore[arg-type]
        spec: Any = PathFinder.find_spec(name, path)
        if spec and spec.origin:
            execute = spec.loader.exec_module

            def execute_and_wrap(module: ModuleType) -> None:
                execute(module)
                self._wrap_module(module)

            spec.loader.exec_module = execute_and_wrap
        return spec  # type: ignore[no-any-return]

    def _wrap_module(self, module: ModuleType) -> None:
        always = {*_searches_in(module), *ALSO_SEARCHES}
        for key in always.union(self.forbiddable):
            home, _, qualified = key.partition(":")
            if home == module.__name__:
                *owners, name = qualified.split(".")
                holder = reduce(getattr, owners, module)
                setattr(holder, name, self._wrap(getattr(holder, name), key, key in always))

    def adopt(self, value: Any) -> Any:
        """A heuristic that a guarded function has made is guarded too, in any later cell."""
        key = maker_of(value)
        return self._wrap(value, key, False) if key and key in self.forbiddable else value

    def _wrap(self, function: Callable[..., Any], key: str, is_always: bool) -> Callable[..., Any]:
        @wraps(function)
        def guarded(*args: object, **kwargs: object) -> Any:
            forbidden = self.forbidden
            if forbidden is not None and (is_always or key in forbidden):
                # A puzzle's helper that the exercise allows may use a search of its own.
                trusted = () if key in forbidden else ("puzzles",)
                if called := _called_by_the_answer(sys._getframe(1), function, trusted):
                    self.called = called
                    raise Forbidden(called)
            return self.adopt(function(*args, **kwargs))

        del guarded.__wrapped__  # It would lead round the guard.
        vars(guarded)["__signature__"] = signature(function)
        return guarded


def maker_of(value: object) -> str:
    """The name of the function of ours that made this function, or ""."""
    if not (isfunction(value) and str(value.__globals__.get("__name__")).startswith("course_lib.")):
        return ""
    maker, is_inner, _ = value.__code__.co_qualname.partition(".<locals>")
    return f"{value.__module__}:{maker}" if is_inner and value.__globals__ is not globals() else ""


def adopted(pickled: bytes) -> Any:
    """Unpack a function that one of ours made in the learner's kernel."""
    guard = next(finder for finder in sys.meta_path if isinstance(finder, Guard))
    return guard.adopt(pickle.loads(pickled))


def _searches_in(module: ModuleType) -> Iterator[str]:
    """The public functions and methods of a module of searches or solvers."""
    _, package, *rest = module.__name__.split(".")
    if not (package == "solvers" or (package == "search" and not SEARCH_HELPERS & set(rest))):
        return
    for name, value in vars(module).items():
        if name[0] == "_" or getattr(value, "__module__", None) != module.__name__:
            continue
        if isinstance(value, type):
            methods = (m for m, each in vars(value).items() if m[0] != "_" and isfunction(each))
            yield from (f"{module.__name__}:{name}.{method}" for method in methods)
        elif isfunction(unwrap(value)) and not hasattr(value, "py_func"):  # Not one of numba's.
            yield f"{module.__name__}:{name}"


def _called_by_the_answer(
    caller: FrameType, function: Callable[..., Any], trusted: Collection[str]
) -> str:
    """The name of ours through which an answer reached `function`, or "" if a check did."""
    name = ""
    for frame, _ in walk_stack(caller):
        whose, code = owner(frame), frame.f_code
        if whose == "learner":
            return (name or function.__qualname__).partition(".<locals>")[0]
        # The counter calls the problem and the heuristic that a check has handed to the answer.
        is_handed_over = frame.f_globals["__name__"] == counting.__name__
        if whose in ("check", *trusted) or is_handed_over or code.co_name == "<module>":
            return ""
        if whose not in ("python", "worker"):
            name = code.co_qualname
    return "" if name else function.__qualname__  # A thread: a solver's own, or else the answer's.


class _InertLoader:
    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = Inert().__getattr__
