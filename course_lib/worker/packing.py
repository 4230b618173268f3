"""Packs a live function, with all that it uses, as a program for a worker."""

import io
import linecache
import marshal
import sys
from _thread import RLock, allocate_lock
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from inspect import CO_OPTIMIZED, isfunction, unwrap
from pathlib import Path
from types import CodeType
from typing import Any

import cloudpickle

from .guard import adopted, maker_of
from .protocol import Program, Statement

UNPACKING_SECONDS = 30
CACHED_FUNCTION = type(lru_cache(len))
# From `_thread`, which Python has even where it cannot start a thread.
NEW_LOCK = {type(allocate_lock()): allocate_lock, RLock: RLock}


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Also gathers the source of each of the learner's functions, for tracebacks."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.sources: dict[str, str] = {}

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):  # cloudpickle would drop the name of its file.
            return marshal.loads, (marshal.dumps(value),)
        if type(value) in NEW_LOCK:  # On Python 3.11, every cached_property has one.
            return NEW_LOCK[type(value)], ()
        if isinstance(value, CACHED_FUNCTION):
            # These pickle by name, and a worker cannot look up a name in a notebook.
            function = value.__wrapped__
            if self.reducer_override(function) is not NotImplemented:
                return _cached, (function, value.cache_parameters())
        reduced = super().reducer_override(value)
        if isfunction(value) and reduced is not NotImplemented:
            file = value.__code__.co_filename
            is_ours = str(value.__globals__.get("__name__")).startswith("course_lib.")
            if file not in self.sources and not is_ours:
                self.sources[file] = "".join(linecache.getlines(file))
            if names := _read_by_class_bodies(value.__code__) & value.__globals__.keys():
                # Pickle's own protocol: the last item of the six restores the third.
                make, args, state, items, pairs, restore = reduced
                overlooked = {name: value.__globals__[name] for name in names}
                return make, args, (restore, state, overlooked), items, pairs, _restore_with_globals
        return reduced


class _AnswerPacker(_Packer):
    """Also hands the worker's guard each heuristic that the library made for the learner."""

    def reducer_override(self, value: Any) -> Any:
        if maker_of(value).startswith("course_lib.puzzles."):
            return adopted, (dumps(value),)
        return super().reducer_override(value)


@lru_cache(maxsize=1024)
def _read_by_class_bodies(code: CodeType) -> set[str]:
    """The globals that cloudpickle overlooks: those that a class inside a function reads."""
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    own = () if code.co_flags & CO_OPTIMIZED else code.co_names
    return {name for name in own if not name.startswith("__")}.union(
        *map(_read_by_class_bodies, inner)
    )


def _restore_with_globals(function: Any, parts: tuple[Any, Any, dict[str, Any]]) -> None:
    restore, state, overlooked = parts
    restore(function, state)
    function.__globals__.update(overlooked)


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


def dumps(request: object) -> bytes:
    """Pickle something for a worker, with our checks' functions and classes by value."""
    file = io.BytesIO()
    _Packer(file).dump(request)
    return file.getvalue()


def pack(function: Callable[..., Any], name: str) -> Program:
    """A program that binds `name` to a copy of `function`. It needs no file on disk."""
    file = io.BytesIO()
    packer = _AnswerPacker(file)
    with _by_value(unwrap(function)):
        packer.dump(function)
    statement = Statement(file.getvalue(), UNPACKING_SECONDS, name)
    folders = [str(Path(folder).resolve()) for folder in sys.path]
    return Program([statement], packer.sources, folders, sys.getrecursionlimit())


@contextmanager
def _by_value(function: Callable[..., Any]) -> Iterator[None]:
    """Send a function from a learner's own module as it is now, not as its file may be."""
    module = sys.modules.get(function.__module__) if isfunction(function) else None
    if not module or module.__name__.startswith(("course_lib.", "__main__")):
        yield
        return
    cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        cloudpickle.unregister_pickle_by_value(module)
