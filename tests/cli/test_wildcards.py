import os
import subprocess
import sys

import pytest

from course_lib.cli.wildcards import expand_wildcards


@pytest.mark.parametrize(
    ("word", "expanded"),
    [
        ("*.py", ["a.py", "b[1].py", "张三.py"]),
        ("?.py", ["a.py"]),
        ("b[1]*", ["b[1].py"]),
        ("[a].py", ["[a].py"]),
        ("1234*5786", ["1234*5786"]),
    ],
)
def test_a_pattern_becomes_its_files_and_any_other_word_stays(
    word, expanded, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for name in ("张三.py", "b[1].py", "a.py", ".hidden.py", "notes.txt"):
        (tmp_path / name).touch()
    assert expand_wildcards(["check", word, "--json"]) == ["check", *expanded, "--json"]


@pytest.mark.skipif(os.name != "nt", reason="other shells expand wildcards themselves")
@pytest.mark.parametrize(
    ("words", "status", "output"),
    [("check *.py", 1, "Total: 0 of"), ("solve egyptian *.txt", 0, "5 6 18")],
)
def test_commands_take_wildcards_on_windows(words, status, output, tmp_path):
    (tmp_path / "a.py").write_text("def repaired_cost(*args):\n    return None\n")
    (tmp_path / "b.py").write_text("def step_trap():\n    return None\n")
    (tmp_path / "fraction.txt").write_text("19 45")
    command = [sys.executable, "-m", "course_lib", *words.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    assert output in done.stdout
