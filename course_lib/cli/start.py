"""`search-course start`: copy the course into a working folder and open it."""

import argparse
import os
import sys
import sysconfig
from pathlib import Path

from ..classroom.workspace import copy_course, default_folder
from ..core import say, say_count
from ..search import InputError
from .argparse_words import DIR, add_argument

FIRST_LESSON = "notebooks/00_start_here.ipynb"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_argument(
        parser,
        "folder",
        metavar=DIR,
        nargs="?",
        type=Path,
        help=say("start.help_folder", "the folder for your work (default: `my-course`)"),
    )
    add_argument(
        parser,
        "--no-browser",
        action="store_true",
        help=say("start.help_no_browser", "only print the address to open"),
    )
    add_argument(
        parser,
        "--port",
        type=int,
        metavar="N",
        help=say("start.help_port", "default: 8888, or the next free one"),
    )
    add_argument(
        parser,
        "--copy-only",
        action="store_true",
        help=say("start.help_copy_only", "do not start JupyterLab, as on a JupyterHub"),
    )


def run(args: argparse.Namespace) -> int:
    if args.port is not None and not 0 < args.port < 65536:
        raise InputError(
            say("start.bad_port", "--port must be from 1 to 65535, not {port}.", port=args.port)
        )
    folder = (args.folder or default_folder()).expanduser().resolve()
    changes = copy_course(folder)
    print(
        say_count(
            "start.copied",
            "Your work is in {folder} ({count} file added).",
            "Your work is in {folder} ({count} files added).",
            len(changes.added),
            folder=folder,
        )
    )
    if changes.outdated:
        print(
            say("start.outdated", "Your copies were kept, but the course has a newer version of:")
        )
        print(*(f"  {name}" for name in changes.outdated), sep="\n")
        print(
            say("start.how_to_update", "To get one, rename your copy and run this command again.")
        )
    sys.stdout.flush()
    if not args.copy_only:
        open_lab(folder, args.port, args.no_browser)
    return 0


def open_lab(folder: Path, port: int | None, no_browser: bool) -> None:
    """Serve `folder` to this computer alone, behind JupyterLab's token, until Ctrl+C."""
    # Kernels, terminals and `!` lines must find this environment even if it was never activated.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    os.chdir(folder)
    from jupyterlab.labapp import LabApp

    options = [
        "--ServerApp.root_dir=.",
        "--ServerApp.ip=127.0.0.1",
        "--ServerApp.allow_root=True",
        f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        *([f"--port={port}"] if port else []),
        *(["--no-browser"] if no_browser else []),
    ]
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
