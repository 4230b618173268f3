"""Finds the file of the notebook that this kernel runs."""

import json
import os
import sys
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

from ..search.progress import is_in_a_notebook

SECONDS_TO_ANSWER = 5


class RunningNotebook(NamedTuple):
    path: Path
    is_certain: bool  # If not, this was its name when the kernel started.


def running_notebook() -> RunningNotebook | None:
    """The notebook's file, if Jupyter or VS Code names one that is there."""
    if is_in_a_notebook() and (current := _ask_the_server()) and current.is_file():
        return RunningNotebook(current, is_certain=True)
    named = getattr(sys.modules["__main__"], "__vsc_ipynb_file__", None)
    path = Path(named or os.environ.get("JPY_SESSION_NAME", ""))
    for place in (path, Path(path.name)) if path.is_absolute() else (Path(path.name),):
        if place.suffix == ".ipynb" and place.is_file():
            return RunningNotebook(place, is_certain=False)
    return None


def _ask_the_server() -> Path | None:
    """Only the server that started this kernel hears of a rename. No other is asked."""
    import psutil
    from ipykernel.connect import get_connection_file

    with suppress(OSError, ValueError, KeyError, RuntimeError, HTTPException, psutil.Error):
        connection = Path(get_connection_file())
        for parent in psutil.Process().parents():
            if (details := connection.with_name(f"jpserver-{parent.pid}.json")).is_file():
                server = json.loads(details.read_bytes())
                paths = {
                    session["path"]
                    for session in _sessions(server["url"], server["token"])
                    if session["type"] == "notebook"
                    and connection.stem == f"kernel-{session['kernel']['id']}"
                }
                return Path(server["root_dir"], *paths) if len(paths) == 1 else None
    return None


def _sessions(url: str, token: str) -> list[dict[str, Any]]:
    request = Request(f"{url}api/sessions", headers={"Authorization": f"token {token}"})
    # Never through a proxy, which would see the token.
    with build_opener(ProxyHandler({})).open(request, timeout=SECONDS_TO_ANSWER) as reply:
        return list(json.load(reply))
