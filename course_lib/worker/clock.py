"""The time that a worker is charged: what it computes and sleeps, but not its waits for a core."""

# However busy the machine, the clock runs at no less than this share of real time.
SLOWEST = 1 / 20
# Less CPU time than this is no sign of work: the worker's own heartbeat uses a little.
LEAST_WORK = 0.005
# A busy machine still gives a process that wants a core some time within this many seconds.
LONGEST_WAIT_FOR_A_CORE = 2


class Clock:
    """Turns readings of a process into seconds that do not depend on the machine's load."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.begin_task()

    def begin_task(self) -> None:
        """Start afresh, so that no task pays for a pause that began before it."""
        self._began = self.seconds
        self._passed = self._used = 0.0
        self._pause = self._pause_work = self._pause_unpaid = 0.0

    def tick(self, passed: float, work: float, wants_a_core: bool | None) -> None:
        """Add `passed` real seconds, in which the process had `work` seconds of CPU time.

        `wants_a_core` is None where the system does not say. There, a pause is known to be sleep
        only once it has gone on for too long to be a wait.
        """
        self._passed += passed
        self._used += work
        self._pause_work += work
        if wants_a_core or self._pause_work >= LEAST_WORK:
            self._pause = self._pause_work = self._pause_unpaid = 0.0
        else:
            self._pause += passed
            self._pause_unpaid += passed
            if wants_a_core is False or self._pause > LONGEST_WAIT_FOR_A_CORE:
                self._used += self._pause_unpaid
                self._pause_unpaid = 0.0
        self.seconds = self._began + max(self._used, self._passed * SLOWEST)
