"""The worker: reads pickled requests on standard input and writes a line of JSON for each reply.

The first request is a `Program` and what may be forbidden. Each later one is either a list of
statement numbers to run, or an answer's name with calls to make; "skip" cuts such a list short.
"""

import builtins
import gc
import json
import linecache
import marshal
import os
import pickle
import sys
import time
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Lock, Thread
from types import ModuleType
from typing import Any, NoReturn

from .calls import Caller
from .guard import Guard, Inert
from .plain import TOO_LARGE
from .protocol import LONGEST_REPLY, Call, Modules, Program, Statement
from .stack import with_a_deep_stack

# No kernel allows less depth by default, so an answer that runs in a notebook runs here.
RECURSION_LIMIT = 5_000
HEARTBEAT_SECONDS = 0.1


class Channel:
    """The pipes to the parent, moved to where printing and reading cannot reach them."""

    def __init__(self) -> None:
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in (0, 1, 2):
            os.dup2(nowhere, standard)
        if sys.platform != "win32":  # A forked child must not answer, or keep the parent waiting.
            os.register_at_fork(after_in_child=partial(os.dup2, nowhere, self._outgoing.fileno()))
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._writing = Lock()
        self.skip = Event()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        while size := self._incoming.readline():
            if size == b"skip\n":
                self.skip.set()
            else:
                self.skip.clear()
                self._requests.put(self._incoming.read(int(size)))
        os._exit(0)  # The parent has gone, so even an endless answer must end.

    def receive(self) -> Any:
        return pickle.loads(self._requests.get())

    def send(self, reply: dict[str, Any]) -> None:
        try:
            line = json.dumps(reply)
        except ValueError:  # An integer of thousands of digits.
            line = None
        if line is None or len(line) >= LONGEST_REPLY:
            shown = TOO_LARGE["opaque"]
            line = json.dumps(reply | {"value": TOO_LARGE, "shown": shown, "events": []})
        with self._writing:
            self._outgoing.write(line.encode() + b"\n")
            self._outgoing.flush()


class Session:
    """The learner's namespace, set up as a kernel's would be."""

    def __init__(self, channel: Channel, program: Program, forbiddable: Collection[str]) -> None:
        guard = Guard(forbiddable)
        sys.meta_path.insert(0, guard)
        sys.path.extend(folder for folder in program.folders if folder not in sys.path)
        if program.modules:
            sys.path.append(_folder_of(program.modules))
        sys.setrecursionlimit(max(RECURSION_LIMIT, program.recursion_limit))
        vars(builtins).update(input=_no_input, get_ipython=Inert(), display=Inert())
        self._own_module, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        self.namespace = vars(sys.modules["__main__"])
        for file, text in program.sources.items():
            linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
        self.channel, self.program = channel, program
        self.caller = Caller(guard, program.sources)
        Thread(target=self._report_progress, daemon=True).start()

    def load(self, numbers: Sequence[int]) -> None:
        for number in numbers:
            statement = self.program.statements[number]
            self.channel.send(self.caller.attempt(partial(self._execute, statement)))
        sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))
        gc.freeze()  # Later collections need not walk the learner's tables again.

    def _execute(self, statement: Statement) -> dict[str, Any]:
        if statement.name:
            self.namespace[statement.name] = pickle.loads(statement.code)
        else:
            exec(marshal.loads(statement.code), self.namespace)
        return {}

    def call(self, name: str, forbid: Collection[str] | None, calls: Sequence[Call]) -> None:
        for call in calls:
            if self.channel.skip.is_set():
                break
            self.channel.send(self.caller.call(partial(self._find, name), call, forbid))

    def _find(self, name: str) -> Any:
        if name not in self.namespace:
            raise NameError(f"name {name!r} is not defined")
        return self.namespace[name]

    def _report_progress(self, sleep: Any = time.sleep) -> None:
        """Say which input of a batch is in hand, so that an endless one can be named."""
        while True:
            sleep(HEARTBEAT_SECONDS)
            if (at := self.caller.at) is not None:
                self.channel.send({"progress": at})


def _folder_of(modules: Modules) -> str:
    folder = Path(f"modules-{os.getpid()}").resolve()
    folder.mkdir(exist_ok=True)
    for name, source in modules:
        (folder / f"{name}.py").write_bytes(source)
    return str(folder)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("nobody is there to answer input(); use the function's arguments instead")


def main() -> None:
    channel = Channel()
    session = Session(channel, *channel.receive())
    while True:
        channel.send({"ready": True})
        action, *arguments = channel.receive()
        getattr(session, action)(*arguments)


if __name__ == "__main__":
    with_a_deep_stack(main)
