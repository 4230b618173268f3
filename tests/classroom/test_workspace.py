import json
import shutil

import pytest

from course_lib import InputError
from course_lib.checks import materials
from course_lib.checks.materials import course_folder
from course_lib.classroom import workspace
from course_lib.cli import main

EXERCISE = "exercises/03_ida_star.ipynb"


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A copy of the course that a test may upgrade."""
    for kind in ("notebooks", "exercises", "solutions", "docs"):
        shutil.copytree(course_folder(kind), tmp_path / "release" / kind)
    monkeypatch.setattr(materials, "PACKAGE", tmp_path / "release" / "course_lib")
    return tmp_path / "release"


def edit(file, **changes):
    notebook = json.loads(file.read_bytes())
    notebook["cells"][0].update(changes)
    file.write_bytes(json.dumps(notebook).encode())


def test_an_upgrade_keeps_work_and_says_how_to_get_the_new_version(release, tmp_path, capsys):
    folder = tmp_path / "my 课程"
    start = ["start", str(folder), "--copy-only"]
    assert main(start) == 0
    assert len(list(folder.glob("*/*.ipynb"))) == 8 + 7 + 7
    (folder / EXERCISE).write_bytes(b"my answers")
    main(start)
    assert "newer" not in capsys.readouterr().out

    edit(release / EXERCISE, source="A clearer statement")
    main(start)
    assert f"newer version of:\n  {EXERCISE}\nTo get one, rename" in capsys.readouterr().out
    assert (folder / EXERCISE).read_bytes() == b"my answers"

    (folder / EXERCISE).rename(folder / "mine.ipynb")
    assert workspace.copy_course(folder) == workspace.CopyResult(added=[EXERCISE])
    assert (folder / EXERCISE).read_bytes() == (release / EXERCISE).read_bytes()


def test_a_rerun_lesson_is_not_a_new_version(release, tmp_path):
    workspace.copy_course(tmp_path / "work")
    edit(release / EXERCISE, metadata={"collapsed": True})
    assert workspace.copy_course(tmp_path / "work") == workspace.CopyResult()


def test_a_damaged_record_costs_no_work(tmp_path):
    workspace.copy_course(tmp_path)
    (tmp_path / EXERCISE).write_bytes(b"my answers")
    (tmp_path / workspace.RECORD).write_bytes(b"{")
    assert workspace.copy_course(tmp_path) == workspace.CopyResult()
    assert (tmp_path / EXERCISE).read_bytes() == b"my answers"


def test_starting_inside_the_working_folder_makes_no_second_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["start", "--copy-only"])
    monkeypatch.chdir(tmp_path / "my-course" / "exercises")
    assert workspace.default_folder() == tmp_path / "my-course"


def test_the_originals_are_no_working_folder(release):
    with pytest.raises(InputError, match="originals"):
        workspace.copy_course(release)
