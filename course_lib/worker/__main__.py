"""The worker process: a `Session` that reads requests from one pipe and replies on another.

Each request follows a line that gives its size, and the first is the session's setup. The line
"skip" cuts a request short. Besides the session's replies, it writes {"ready"} between requests,
{"progress"} during a batch and {"report"} for each report.
"""

import json
import os
import sys
import time
from contextlib import closing
from functools import partial
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any

from .session import Session
from .stack import with_a_deep_stack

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

    def receive(self) -> bytes:
        return self._requests.get()

    def send(self, line: str) -> None:
        with self._writing:
            self._outgoing.write(line.encode() + b"\n")
            self._outgoing.flush()

    def signal(self, **news: object) -> None:
        self.send(json.dumps(news))


def _send_progress(channel: Channel, session: Session, sleep: Any = time.sleep) -> None:
    """Say which input of a batch is in hand, so that an endless one can be named."""
    while True:
        sleep(HEARTBEAT_SECONDS)
        if (at := session.at) is not None:
            channel.signal(progress=at)


def main() -> None:
    channel = Channel()
    session = Session(channel.receive(), lambda text: channel.signal(report=text))
    Thread(target=_send_progress, args=(channel, session), daemon=True).start()
    while True:
        channel.signal(ready=True)
        with closing(session.handle(channel.receive())) as replies:
            while not channel.skip.is_set() and (reply := next(replies, None)):
                channel.send(reply)


if __name__ == "__main__":
    with_a_deep_stack(main)
