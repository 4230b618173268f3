"""Inside the worker: holds a learner's program, and runs its statements and calls on request.

It uses no threads or pipes, so every back end shares it. It takes over the interpreter's
`__main__`, output and imports, and guards only those of our modules that load after it.
"""

import builtins
import gc
import json
import linecache
import marshal
import os
import pickle
import sys
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from ..core import say
from .calls import Caller
from .guard import Guard, Inert
from .plain import TOO_LARGE
from .protocol import LONGEST_REPLY, Call, Modules, Statement

# No kernel allows less depth by default, so an answer that runs in a notebook runs here.
RECURSION_LIMIT = 5_000


class Session:
    """The learner's namespace, set up as a kernel's would be.

    `setup` is a pickled `Program` with the functions that a call may forbid. `report` must get its
    text to safety at once, since the call that sent it may never return.
    """

    def __init__(self, setup: bytes, report: Callable[[str], None]) -> None:
        program, forbiddable = pickle.loads(setup)
        guard = Guard(forbiddable)
        sys.meta_path.insert(0, guard)
        sys.path.extend(folder for folder in program.folders if folder not in sys.path)
        if program.modules:
            sys.path.append(_folder_of(program.modules))
        sys.setrecursionlimit(max(RECURSION_LIMIT, program.recursion_limit))
        vars(builtins).update(input=_no_input, get_ipython=Inert(), display=Inert())
        self._real_main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        self._namespace = vars(sys.modules["__main__"])
        for file, text in program.sources.items():
            linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
        self._statements, self._report = program.statements, report
        self._caller = Caller(guard, program.sources)

    @property
    def at(self) -> int | None:
        """Which input of a batch is in hand."""
        return self._caller.at

    def handle(self, request: bytes) -> Generator[str, None, None]:
        """Yield a line of JSON for each statement or call. Each runs only when it is asked for."""
        action, *arguments = pickle.loads(request)
        yield from self._load(*arguments) if action == "load" else self._call(*arguments)

    def _load(self, numbers: Sequence[int]) -> Iterator[str]:
        try:
            for number in numbers:
                yield _line(self._caller.attempt(partial(self._execute, self._statements[number])))
        finally:
            sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))
            gc.freeze()  # Later collections need not walk the learner's tables again.

    def _execute(self, statement: Statement) -> dict[str, Any]:
        if statement.name:
            self._namespace[statement.name] = pickle.loads(statement.code)
        else:
            exec(marshal.loads(statement.code), self._namespace)
        return {}

    def _call(
        self, name: str, forbid: Collection[str] | None, calls: Sequence[Call]
    ) -> Iterator[str]:
        for call in calls:
            yield _line(self._caller.call(partial(self._find, name, call), call, forbid))

    def _find(self, name: str, call: Call) -> Any:
        if name not in self._namespace:
            raise NameError(f"name {name!r} is not defined")  # In Python's own words.
        function = self._namespace[name]
        return partial(function, report=self._report) if call.reports else function


def _line(reply: dict[str, Any]) -> str:
    try:
        line = json.dumps(reply)
    except ValueError:  # An integer of thousands of digits.
        line = None
    if line is None or len(line) >= LONGEST_REPLY:
        return json.dumps(reply | {"value": TOO_LARGE, "shown": "…", "events": []})
    return line


def _folder_of(modules: Modules) -> str:
    folder = Path(f"modules-{os.getpid()}").resolve()
    folder.mkdir(exist_ok=True)
    for name, source in modules:
        (folder / f"{name}.py").write_bytes(source)
    return str(folder)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError(
        say("worker.no_input", "Nobody can answer `input()` here. Use the function's arguments.")
    )
