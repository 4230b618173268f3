"""Inside the worker: room for deep recursion, and a prompt end if even that runs out."""

import sys
import threading
from collections.abc import Callable

# Windows gives the first thread 2 MB. Recursion through C, as with `@cache`, overflows that before
# it meets Python's limit. Linux and macOS give 8 MB or more.
WINDOWS_STACK_MB = 16
SEM_NOGPFAULTERRORBOX = 2


def with_a_deep_stack(main: Callable[[], None]) -> None:
    """Run `main` where an answer can recurse as deeply as it can on any other system."""
    if sys.platform != "win32":
        main()
        return
    import ctypes

    # Otherwise a crash waits for the error report, and looks like an answer that never ends.
    ctypes.windll.kernel32.SetErrorMode(SEM_NOGPFAULTERRORBOX)
    threading.stack_size(WINDOWS_STACK_MB * 2**20)
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()
