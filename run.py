"""Set the course up in this folder and run it. Needs only Python 3.11+ and pip.

python run.py start         open the course in JupyterLab
python run.py test          run the project's tests; further words go to pytest
python run.py pytest FILE   run pytest on a notebook of exercises
python run.py COMMAND ...   any other search-course command, such as check or grade
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# These get environments of their own, so that a learner's stays small and has no nbgrader menus.
EXTRAS = ("test", "site")


def prepare(extra: str) -> str:
    """Build an environment unless it is up to date, and return its Python."""
    folder = ROOT / (f".venv-{extra}" if extra else ".venv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed-from"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        print(f"Setting up {folder.name}. This takes a few minutes, once.", file=sys.stderr)
        if not python.exists():
            # The pip that is already here fills it, since Debian's Python cannot seed a new one.
            venv.create(folder, clear=True, symlinks=os.name != "nt")
        pip = [
            sys.executable,
            "-m",
            "pip",
            "--python",
            str(python),
            "install",
            "--prefer-binary",
            "pip",
        ]
        project = f".[{extra}]" if extra else "."
        if subprocess.call([*pip, "--editable", project], cwd=ROOT, stdout=sys.stderr):
            sys.exit("The set-up failed; pip's message above says why. Fix that and try again.")
        stamp.write_bytes(wanted)
    return str(python)


def main(words: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file may meet any Python)
        sys.exit(f"The course needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    if not words or words[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    python = prepare(words[0] if words[0] in EXTRAS else "")
    if words[0] == "test":
        os.chdir(ROOT)
        command = [python, "-m", "pytest", "-n", "auto", "--dist", "loadgroup", *words[1:]]
    elif words[0] == "pytest":
        command = [python, "-P", "-m", *words]
    else:
        command = [python, "-P", "-m", "course_lib", *words]
    if os.name != "nt":
        os.execv(python, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the command to answer.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
