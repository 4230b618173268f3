import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

from course_lib.cli.start import FIRST_LESSON


def get(port, path):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        # The server prints its address just before it listens.
        connection = HTTPConnection("127.0.0.1", port, timeout=120)
        with suppress(ConnectionRefusedError), closing(connection):
            connection.request("GET", path)
            return connection.getresponse().read()
        time.sleep(0.1)
    raise TimeoutError(f"Nothing listens on port {port}.")


def test_start_serves_the_copied_lessons(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    words = ["start", "my 课程", "--no-browser", "--port", str(port)]
    private = {f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "RUNTIME")}
    with subprocess.Popen(
        [sys.executable, "-m", "course_lib", *words],
        cwd=tmp_path,
        env=os.environ | private,
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            found = (re.search(r":(\d+)(/\S+)(\?token=\w+)", line) for line in server.stderr)
            served, page, token = next(filter(None, found)).groups()

            assert b"jupyter-config-data" in get(int(served), page + token)
            lesson = json.loads(get(int(served), f"/api/contents/{FIRST_LESSON}{token}"))
            assert "Start here" in lesson["content"]["cells"][0]["source"]
        finally:
            server.kill()
