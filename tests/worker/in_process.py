"""The least that a back end can be: a session in this interpreter, with no limits on it."""

import sys
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module

from course_lib.worker.plain import loads
from course_lib.worker.protocol import Run

# The session needs its own copy of each: it guards our modules as they load, and cloudpickle
# would otherwise unpack a check's classes over the originals.
SEPARATE = ("course_lib", "cloudpickle")
TAKEN_OVER = ("stdout", "stderr", "meta_path", "path")


class InProcess:
    clock = memory = 0

    def __init__(self, setup, memory_mb):
        self._modules, self._reports = {"__main__": sys.modules["__main__"]}, []
        self._sys = {"meta_path": [*sys.meta_path], "path": [*sys.path]}
        with self._inside():
            session = import_module("course_lib.worker.session")
            self._session = session.Session(setup, self._reports.append)

    def send(self, request):
        self._replies = self._session.handle(request)

    def next_run(self, seconds, patience):
        self._reports.clear()
        with self._inside():
            reply = next(self._replies)
        return replace(Run.from_reply(loads(reply)), reports=tuple(self._reports))

    def finish(self, seconds):
        self._replies.close()

    def close(self):
        pass

    @contextmanager
    def _inside(self):
        modules, attributes = _swap(self._modules, self._sys)
        try:
            yield
        finally:
            self._modules, self._sys = _swap(modules, attributes)


def _swap(modules, attributes):
    names = [name for name in sys.modules if name.partition(".")[0] in (*SEPARATE, "__main__")]
    before = {n: sys.modules.pop(n) for n in names}, {n: getattr(sys, n) for n in TAKEN_OVER}
    sys.modules.update(modules)
    vars(sys).update(attributes)
    return before
