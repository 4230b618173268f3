"""A process together with all that it has started."""

from contextlib import suppress

import psutil


class ProcessTree:
    """Remembers each descendant that it has seen, so that an orphan is not missed."""

    def __init__(self, pid: int) -> None:
        self.members: list[psutil.Process] = []
        with suppress(psutil.NoSuchProcess):
            self.members.append(psutil.Process(pid))

    def find_descendants(self) -> None:
        for root in self.members[:1]:
            with suppress(psutil.Error):
                self.members = list(dict.fromkeys(self.members + root.children(recursive=True)))

    def measure(self) -> tuple[float, int]:
        """The CPU seconds and the bytes of memory that the known members use."""
        cpu, memory = 0.0, 0
        for process in self.members:
            with suppress(psutil.Error), process.oneshot():
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
        return cpu, memory

    def kill(self) -> None:
        """The root goes first, so that it cannot report the death of a child as a result."""
        self.find_descendants()
        for process in self.members:
            with suppress(psutil.Error):
                process.kill()
