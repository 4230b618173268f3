"""The time that a worker is charged: what it computes and sleeps, but not its waits for a core."""

# However busy the machine, the clock runs at no less than this share of real time.
SLOWEST = 1 / 20
# A busy machine still gives a process that wants a core this much CPU time within this many
# seconds. One that sleeps, or wakes only to sleep again, uses less.
LEAST_WORK, LONGEST_PAUSE = 0.05, 2


class Clock:
    """Turns readings of a process into seconds that do not depend on the machine's load."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.begin_task()

    def begin_task(self) -> None:
        """Start afresh, so that no task pays for a pause that began before it."""
        self._began = self.seconds
        self._passed = self._used = 0.0
        self._pause = self._pause_work = 0.0

    def tick(self, passed: float, work: float, wants_a_core: bool | None) -> None:
        """Add `passed` real seconds, in which the process had `work` seconds of CPU time.

        `wants_a_core` is None where the system does not say. There, a pause is known to be sleep
        only once it has gone on for too long to be a wait.
        """
        self._passed += passed
        self._used += work
        if wants_a_core is None:
            self._used += self._sleep_in_a_pause(passed, work)
        elif not wants_a_core and not work:
            self._used += passed
        self.seconds = self._began + max(self._used, self._passed * SLOWEST)

    def _sleep_in_a_pause(self, passed: float, work: float) -> float:
        before = self._pause
        self._pause += passed
        self._pause_work += work
        if self._pause_work >= LEAST_WORK:
            self._pause = self._pause_work = 0.0
        if self._pause <= LONGEST_PAUSE:
            return 0
        return passed if before > LONGEST_PAUSE else self._pause
