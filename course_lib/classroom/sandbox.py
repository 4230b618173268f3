"""Run students' code under bubblewrap, where it sees Python and nothing else.

The sandbox starts empty and only what Python needs is put in, read-only. Whatever is not named
here (the teacher's files, the seed, other submissions, the network) does not exist inside.
"""

import os
import shutil
import site
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..checks.materials import PACKAGE
from ..core import say, sentences
from ..search import InputError
from ..worker.process import ENVIRONMENT as WORKER_ENVIRONMENT

SYSTEM = (
    *(f"{root}/{name}" for root in ("", "/usr") for name in ("bin", "lib", "lib32", "lib64")),
    "/usr/local/lib",
    "/etc/ld.so.cache",
    "/etc/alternatives",
    "/nix/store",
)
# Not the whole environment: `python -m venv .` makes the teacher's own folder one.
ENVIRONMENT = ("bin", "lib", "lib64", "pyvenv.cfg")
PRIVATE_PACKAGES = ("course", "checks", "chapters", "classroom")
SCRATCH_BYTES = 64 * 2**20

WITHOUT = say(
    "sandbox.without",
    "To run students' code with your own rights, and so with access to your files and to the "
    "grades, add --no-sandbox.",
)
ONLY_ON_LINUX = say("sandbox.only_on_linux", "The sandbox, bubblewrap, exists only on Linux.")
USE_LINUX = say("sandbox.use_linux", "Grade on Linux.")
ADVICE = {
    "win32": say(
        "sandbox.on_windows",
        "On Windows, grade in WSL 2: run `wsl --install`, and in its Ubuntu window `sudo apt "
        "install bubblewrap`, then install the course there.",
    ),
    "darwin": say(
        "sandbox.on_macos",
        "On macOS, grade in a Linux virtual machine (`brew install lima`, then `limactl start`) "
        "or on a Linux server, with bubblewrap and the course installed there.",
    ),
}
NOT_INSTALLED = say(
    "sandbox.not_installed",
    "The sandbox, bubblewrap, is not installed. Install it: `sudo apt install bubblewrap`, `sudo "
    "dnf install bubblewrap`, or without admin rights `conda install -c conda-forge bubblewrap`.",
)
BLOCKED = say(
    "sandbox.blocked",
    "It needs user namespaces. Ubuntu 24.04 and later allow them only to a program with an "
    "AppArmor profile, and most containers forbid them. See `docs/teaching/sandbox.md` for the "
    "fix.",
)
REINSTALL = say("sandbox.reinstall", "Install the course in a fresh venv.")


class NoSandbox(InputError):
    """There is no way here to run students' code safely."""


def bubblewrap(private: Iterable[Path] = ()) -> list[str]:
    """The words to put before a Python command to confine it, once shown to work here.

    `private` paths stay hidden even if they lie inside Python's own folders.
    """
    if not sys.platform.startswith("linux"):
        raise NoSandbox(sentences(ONLY_ON_LINUX, ADVICE.get(sys.platform, USE_LINUX), WITHOUT))
    beside_python = str(Path(sys.executable).parent)  # conda's, even if it is not activated
    program = shutil.which("bwrap") or shutil.which("bwrap", path=beside_python)
    if program is None:
        raise NoSandbox(sentences(NOT_INSTALLED, WITHOUT))
    launcher = [*_clean_environment(), program, *_isolation(program), *_mounts(private), "--"]
    trial = _run([*launcher, sys.executable, "-c", "import cloudpickle, course_lib.worker.calls"])
    if trial.returncode:
        cause = trial.stderr.strip().rpartition("\n")[2]
        advice = BLOCKED if cause.startswith("bwrap") else REINSTALL
        broken = say(
            "sandbox.broken", "The sandbox, bubblewrap, does not work here ({cause}).", cause=cause
        )
        raise NoSandbox(sentences(broken, advice, WITHOUT))
    return launcher


def another_user() -> list[str]:
    """The words that run a command as `nobody`: for root, in a container made for one student."""
    nobody = ("--reuid=65534", "--regid=65534", "--clear-groups", "--no-new-privs")
    return [*_clean_environment(), "setpriv", *nobody, "env", "--chdir=/tmp"]


def _clean_environment() -> list[str]:
    """Words that drop the teacher's environment variables.

    They come before bubblewrap, whose own environment can be read from inside.
    """
    variables = {
        **WORKER_ENVIRONMENT,
        "HOME": "/tmp",
        "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
        "LANG": "C.UTF-8",
        "PYTHONPATH": os.pathsep.join(map(str, [PACKAGE.parent, *_user_site()])),
    }
    if libraries := os.environ.get("LD_LIBRARY_PATH"):
        variables["LD_LIBRARY_PATH"] = libraries
    return ["/usr/bin/env", "-i", *(f"{name}={value}" for name, value in variables.items())]


def _isolation(program: str) -> list[str]:
    # Scratch folders are held in memory. Bubblewrap before 0.7 cannot limit their size.
    size = ["--size", str(SCRATCH_BYTES)] if "--size" in _run([program, "--help"]).stdout else []
    return [
        *("--unshare-all", "--cap-drop", "ALL", "--new-session", "--die-with-parent"),
        *("--proc", "/proc", "--dev", "/dev"),
        *(*size, "--tmpfs", "/dev/shm", "--remount-ro", "/dev"),
        *(*size, "--tmpfs", "/tmp", "--dir", "/tmp/work", "--chdir", "/tmp/work"),
    ]


def _mounts(private: Iterable[Path]) -> list[str]:
    visible = _visible()
    words = [word for path in visible for word in ("--ro-bind", str(path), str(path))]
    for link in _links_to_python():
        if not any(link.is_relative_to(path) for path in visible):
            words += ["--symlink", str(Path(sys.executable).resolve()), str(link)]
    secrets = [*private, *(PACKAGE / name for name in PRIVATE_PACKAGES), *_other_copies(visible)]
    # One folder can be in sight under several names, as /lib and /usr/lib are.
    hidden = {
        path / secret.relative_to(path.resolve())
        for secret in (secret.resolve() for secret in secrets if secret.exists())
        for path in visible
        if secret.is_relative_to(path.resolve())
    }
    for path in _outermost(hidden):
        if path.is_dir():
            words += ["--tmpfs", str(path), "--remount-ro", str(path)]
        else:
            words += ["--ro-bind", os.devnull, str(path)]
    return [*words, "--remount-ro", "/"]


def _visible() -> list[Path]:
    prefixes = {Path(sys.prefix), Path(sys.base_prefix), Path(sys.base_prefix).resolve()}
    paths = {
        *map(Path, SYSTEM),
        *(prefix / name for prefix in prefixes for name in ENVIRONMENT),
        *map(Path, site.getsitepackages()),
        *_user_site(),
        PACKAGE,
    }
    return _outermost(path for path in paths if path.exists())


def _user_site() -> list[Path]:
    return [Path(site.getusersitepackages())] if site.ENABLE_USER_SITE else []


def _links_to_python() -> Iterator[Path]:
    """Each name on the way to the real interpreter, such as one in ~/.local/bin."""
    link = Path(sys.executable)
    yield link
    while link.is_symlink():
        link = Path(os.path.normpath(link.parent / link.readlink()))
        yield link


def _other_copies(visible: list[Path]) -> list[Path]:
    """The course as installed for another Python or environment: it holds the solutions too."""
    patterns = ("course_lib", "python*/*-packages/course_lib")
    copies = (copy for path in visible for pattern in patterns for copy in path.glob(pattern))
    return [copy for copy in copies if copy.resolve() != PACKAGE]


def _outermost(paths: Iterable[Path]) -> list[Path]:
    kept: list[Path] = []
    for path in sorted(set(paths)):
        if not any(path.is_relative_to(outer) for outer in kept):
            kept.append(path)
    return kept


def _run(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
