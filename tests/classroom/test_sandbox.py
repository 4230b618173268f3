"""Containment, tried on files and a local server that these tests set up."""

import json
import shutil
import socket
import subprocess
import sys
import venv
from importlib import import_module
from pathlib import Path

import pytest

from course_lib.checks.materials import PACKAGE, course_folder
from course_lib.classroom.sandbox import NoSandbox, bubblewrap


def succeeds(launcher, code):
    command = [*launcher, sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True).returncode == 0


def only_outside(launcher, code):
    return succeeds([], code) and not succeeds(launcher, code)


def test_the_libraries_of_the_course_work(launcher):
    code = "import numpy, course_lib; course_lib.Maze; open('scratch.txt', 'w').write('x')"
    assert succeeds(launcher, code)


def test_no_file_of_the_teachers_can_be_read(launcher, tmp_path):
    (tmp_path / "assignment.json").write_text("seed")
    solution = min(course_folder("solutions").glob("*.ipynb"))
    checks = (PACKAGE / "checks" / "exercise.py", min(PACKAGE.glob("chapters/*/[a-z]*.py")))
    for path in (tmp_path / "assignment.json", solution, *checks):
        assert only_outside(launcher, f"open({str(path)!r})"), path


def test_nothing_written_outlives_the_run(launcher, tmp_path):
    assert succeeds(launcher, "open('/tmp/note', 'w')")
    assert not succeeds(launcher, "open('/tmp/note')")
    mode = f"import os; assert not os.statvfs({str(PACKAGE)!r}).f_flag & os.ST_RDONLY"
    assert not succeeds(launcher, mode)
    succeeds(launcher, f"open({str(tmp_path / 'grades.csv')!r}, 'w')")
    assert list(tmp_path.iterdir()) == []


def test_scratch_files_cannot_fill_the_memory(launcher):
    if "--size" not in launcher:
        pytest.skip("this bubblewrap cannot limit a scratch folder")
    assert not succeeds(launcher, "open('big', 'wb').write(bytes(65 * 2**20))")


def test_a_local_server_cannot_be_reached(launcher):
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"import socket; socket.create_connection({server.getsockname()!r}, timeout=30)"
        assert only_outside(launcher, code)


def test_the_teachers_variables_and_processes_are_out_of_sight(launcher, monkeypatch):
    monkeypatch.setenv("MADE_UP_BY_THIS_TEST", "1")
    assert only_outside(launcher, "import os; os.environ['MADE_UP_BY_THIS_TEST']")
    assert succeeds(launcher, "assert b'MADE_UP' not in open('/proc/1/environ', 'rb').read()")
    assert succeeds(launcher, "import psutil; assert len(psutil.pids()) == 2")


LOOK = """
import json, subprocess, sys
from pathlib import Path
from course_lib.classroom.sandbox import bubblewrap
private, *paths = sys.argv[1:]
look = "import os, sys; print(*(p for p in sys.argv[1:] if os.path.exists(p)))"
command = [*bubblewrap([Path(private)]), sys.executable, "-c", look, *paths]
print(json.dumps(subprocess.check_output(command, text=True).split()))
"""


@pytest.mark.parametrize(
    ("environment", "package"),
    [
        ("teacher/.venv", "teacher/.venv/{site}"),  # a wheel, in the teacher's folder
        ("teacher", "teacher/{site}"),  # python -m venv .
        ("teacher/.venv", "teacher"),  # editable, with the environment inside the checkout
    ],
)
def test_every_way_to_install_hides_the_same_things(launcher, tmp_path, environment, package):
    venv.create(tmp_path / environment, symlinks=True)
    site = next((tmp_path / environment).glob("lib/*/site-packages"))
    home = tmp_path / package.format(site=site.relative_to(tmp_path / environment))
    shutil.copytree(PACKAGE, home / "course_lib", ignore=shutil.ignore_patterns("chapters"))
    (site / "course.pth").write_text(str(home))
    for name in ("cloudpickle", "lazy_loader", "psutil"):
        shutil.copytree(Path(import_module(name).__file__).parent, site / name)
    secrets = [
        tmp_path / "teacher/assignment.json",
        tmp_path / "teacher/solutions/03.ipynb",
        home / "course_lib/course/solutions/03.ipynb",
        site / "course_lib/course/solutions/left_by_an_older_install.ipynb",
        site / "results/grades.csv",  # an odd place for --out, but a possible one
    ]
    for secret in secrets:
        secret.parent.mkdir(parents=True, exist_ok=True)
        secret.touch()
    aliases = [Path(str(secret).replace("/lib/", "/lib64/")) for secret in secrets]
    needed = home / "course_lib/worker/calls.py"
    python = tmp_path / environment / "bin/python"
    command = [python, "-P", "-c", LOOK, site / "results", needed, *secrets, *aliases]
    assert json.loads(subprocess.check_output(command)) == [str(needed)]


@pytest.mark.parametrize(
    ("platform", "advice"), [("win32", "WSL"), ("darwin", "virtual"), ("linux", "apt install")]
)
def test_without_a_sandbox_it_says_how_to_get_one(monkeypatch, platform, advice):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    with pytest.raises(NoSandbox, match=f"{advice}.*--no-sandbox"):
        bubblewrap()


def test_a_sandbox_that_the_system_blocks_is_found_out(launcher, tmp_path, monkeypatch):
    blocked = tmp_path / "bwrap"
    blocked.write_text("#!/bin/sh\necho 'bwrap: setting up uid map: denied' >&2\nexit 1\n")
    blocked.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NoSandbox, match=r"uid map: denied.*AppArmor"):
        bubblewrap()
