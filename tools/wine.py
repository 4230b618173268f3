"""Try the course on a Windows Python, under Wine. Needs wine and micromamba on the PATH.

python tools/wine.py FOLDER              run the tests in TRIALS
python tools/wine.py FOLDER WORD...      run `python.exe WORD...`, such as -m course_lib check *.py

FOLDER keeps that Python and Wine's own files, and is filled on first use. The code that runs is
this checkout's. Wine reports a child's CPU time wrongly, so a run proves nothing about timing,
and an endless answer takes minutes to stop. The tests of those are marked slow, and are left out.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VERSION = "3.11"
TEST_TOOLS = ["hypothesis", "nbconvert"]
# Later builds call a system library, bcryptprimitives, that Wine 8 does not have.
FOR_WINE = ["rpds-py<=0.18.0"]
TRIALS = [
    "tests/checks/test_solutions.py::test_the_solutions_pass",
    "tests/checks/test_accidents.py",
    "tests/cli",
    "tests/classroom/test_workspace.py",
]


def build(home: Path) -> None:
    """Put conda-forge's Windows Python in `home`, with the Windows wheels of what we need."""
    if not (home / "python.exe").exists():
        conda = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--prefix"]
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run([*conda, home, *channel, f"python={VERSION}"], check=True)
    uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable]
    windows = ["--python-platform", "windows", "--python-version", VERSION, "--only-binary=:all:"]
    wanted = ["--requirements", ROOT / "pyproject.toml", *TEST_TOOLS, *FOR_WINE]
    packages = home / "Lib/site-packages"
    subprocess.run([*uv, *windows, "--target", packages, *wanted], check=True)
    for name in ("share", "etc"):  # Jupyter looks for its pages and templates beside python.exe.
        shutil.copytree(packages / name, home / name, dirs_exist_ok=True)


def on_drive_z(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def main(folder: Path, words: list[str]) -> int:
    home = folder / "python"
    build(home)
    environment = os.environ | {
        "WINEPREFIX": str(folder / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b",  # Wine's own C library lacks what numpy needs.
        "WINEPATH": f"{on_drive_z(home)};{on_drive_z(home / 'Library/bin')}",
        "PYTHONPATH": on_drive_z(ROOT),
    }
    trials = ["-m", "pytest", "-p", "no:cacheprovider", *TRIALS]
    command = ["wine", home / "python.exe", *(words or trials)]
    # Through a pipe, since under Wine Python cannot start with a file as its output.
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "bufsize": 0}
    with subprocess.Popen(command, env=environment, cwd=None if words else ROOT, **piped) as wine:
        for chunk in iter(lambda: wine.stdout.read(4096), b""):
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    return wine.returncode


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
