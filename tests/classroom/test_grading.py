"""The `grade` command from end to end, in the sandbox."""

import csv
import json
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from dataclasses import replace

import pytest

from course_lib.checks.reading.submission import parse_submission
from course_lib.classroom import whole_class
from course_lib.classroom.assignment import choose, load, save
from course_lib.classroom.handout import handout_notebook, source_notebook, to_bytes
from course_lib.cli import main
from tests.classroom.downloads import as_folder, as_zip


@pytest.fixture
def set_work(tmp_path, lift):
    save(lift, tmp_path / "week")
    return tmp_path / "week/assignment.json"


@pytest.fixture
def right(lift):
    return to_bytes(source_notebook(lift))


@pytest.fixture
def wrong(right):
    return right.replace(b"1 <= reached", b"0 <= reached")


def scores(rows):
    return {student: row["score"] for student, row in rows.items()}


def snapshot(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def test_a_class_from_canvas(tmp_path, grade, set_work, lift, right, wrong):
    download = as_zip(
        tmp_path / "download",
        {
            "doeann_11_1_lift.ipynb": right,
            "libo_LATE_12_2_lift.ipynb": wrong,
            "cy_13_3_lift.ipynb": right[:-200],
            "stranger_99_4_lift.ipynb": right,
        },
    )
    (tmp_path / "canvas.csv").write_text(
        "Student,ID,Section,Lift (5)\nPoints Possible,,,10\n"
        '"Doe, Ann",11,A,\n"Li, Bo",12,A,\nCy,13,A,\nDee,14,A,\n'
    )
    rows = grade(set_work, download, "--gradebook", tmp_path / "canvas.csv")
    assert {name: (row["status"], row["score"], row["late"]) for name, row in rows.items()} == {
        "doeann": ("graded", "4", ""),
        "libo": ("graded", "2", "late"),
        "cy": ("ungradable", "", ""),
        "Dee": ("missing", "", ""),
        "stranger": ("graded", "4", ""),
    }
    out = tmp_path / "results"
    upload = (out / "upload-canvas.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [row[1::2] for row in csv.reader(upload)][2:] == [["11", "10"], ["12", "5"]]
    report = (out / "report.html").read_text(encoding="utf-8")
    for finding in ("not in the upload: stranger", "A floor 0", "cut short", "67%"):
        assert finding in report
    with zipfile.ZipFile(out / "feedback.zip") as pages:
        assert len(pages.namelist()) == 4
        assert b"A floor 0" in pages.read("libo_LATE_12_2_feedback.html")
    assert "0 <= reached" in (out / "answers/Li, Bo.py").read_text(encoding="utf-8")
    holders = [path.name for path, (data, _) in snapshot(out).items() if lift.seed.encode() in data]
    assert holders == ["assignment.json"]


def test_regrading_runs_only_what_changed_and_keeps_the_teachers_work(
    tmp_path, grade, set_work, right, wrong, capsys
):
    def regrade(*options):
        return grade(set_work, folder, *options), capsys.readouterr().out

    folder = as_folder(tmp_path / "class", {"ann.ipynb": right, "bo.ipynb": wrong})
    before, out = snapshot(folder), tmp_path / "results"
    assert "Checked 2 " in regrade()[1]
    assert snapshot(folder) == before

    with (out / "overrides.csv").open("a", encoding="utf-8") as overrides:
        overrides.write("bo,lift_presses,3,<b>Nearly</b>\n")
    as_folder(folder, {"cy.ipynb": right + b" "})
    rows, said = regrade()
    assert scores(rows) == {"ann": "4", "bo": "3", "cy": "4"}
    assert "Checked 1 " in said
    assert b"&lt;b&gt;Nearly" in (out / "feedback/bo.html").read_bytes()

    edited = (out / "grades.csv").read_bytes().replace(b"ann,graded,4", b"ann,graded,1")
    (out / "grades.csv").write_bytes(edited)
    (folder / "cy.ipynb").unlink()
    assert "Checked 0 " in regrade()[1]
    assert (out / "grades.csv").read_bytes() == edited
    assert b"ann,graded,4" in (out / "grades (2).csv").read_bytes()
    assert sorted(path.stem for path in (out / "feedback").iterdir()) == ["ann", "bo"]
    assert "Checked 2 " in regrade("--again")[1]


def test_a_mended_check_regrades_everyone(tmp_path, grade, lift, right):
    own = shutil.copytree(lift.own, tmp_path / "own")
    save(replace(lift, own=own), tmp_path)
    folder = as_folder(tmp_path / "class", {"ann.ipynb": right})
    assert scores(grade(tmp_path / "assignment.json", folder)) == {"ann": "4"}
    check = own / "lift_presses.py"
    check.write_text(check.read_text().replace("lowest=1)", "lowest=-1)"))
    assert scores(grade(tmp_path / "assignment.json", folder)) != {"ann": "4"}


def test_an_answer_fitted_to_the_public_cases_fails(tmp_path, grade, set_work, lift):
    parts = lift.catalogue["lift_presses"].parts
    table = {case.args: case.expect for part in parts for case in part.cases("public")}
    script = f"TABLE = {table!r}\ndef lift_presses(*args):\n    return TABLE.get(args)\n"
    folder = as_folder(tmp_path / "class", {"ann.py": script.encode()})
    save(replace(lift, seed="public"), tmp_path / "public")
    public = grade(tmp_path / "public/assignment.json", folder, out=tmp_path / "public")
    assert (public["ann"]["score"], grade(set_work, folder)["ann"]["score"]) == ("4", "2")


def test_a_chapter_alone_gets_a_seed_that_is_kept(tmp_path, grade):
    blank = to_bytes(handout_notebook(choose(["4"])))
    folder = as_folder(tmp_path / "class", {"ann.ipynb": blank})
    row = grade("04", folder)["ann"]
    assert row["score"] == "0"
    assert "No exercise was attempted" in row["notes"]
    seed = load(tmp_path / "results/assignment.json").seed
    grade("4", folder)
    assert load(tmp_path / "results/assignment.json").seed == seed
    assert main(["grade", "5", str(folder), "--out", str(tmp_path / "results")]) == 2


def test_students_code_sees_neither_the_seed_nor_a_neighbour(tmp_path, grade, set_work, right):
    folder = tmp_path / "class"
    paths = [str(set_work), str(folder / "ann.ipynb"), str(tmp_path / "results")]
    script = f"import os\ndef lift_presses(*args):\n    return list(map(os.path.exists, {paths}))\n"
    as_folder(folder, {"ann.ipynb": right, "bo.py": script.encode()})
    page = tmp_path / "results/feedback/bo.html"
    grade(set_work, folder)
    assert b"[False, False, False]" in page.read_bytes()
    grade(set_work, folder, "--no-sandbox")
    assert b"[True, True, True]" in page.read_bytes()


def test_names_and_output_stay_text(tmp_path, grade, set_work):
    name = '=<img src=x>&"李'
    script = b"def lift_presses(*a):\n    print('<img src=y>')\n    raise KeyError('<img src=z>')"
    rows = grade(set_work, as_zip(tmp_path / "class", {f"{name}/<img src=w>.py": script}))
    assert list(rows) == [f"'{name}"]
    for page in (tmp_path / "results").rglob("*.html"):
        assert b"<img" not in page.read_bytes()
        assert b"&lt;img" in page.read_bytes()


def test_late_work_in_nbgraders_layout(tmp_path, grade, set_work, right):
    stamps = {"ann": b"2030-05-31 16:59:00.0 UTC", "bo": b"2030-05-31 17:01:00.0 UTC"}
    files = {f"submitted/{who}/lift/timestamp.txt": stamp for who, stamp in stamps.items()}
    files |= {f"submitted/{who}/lift/lift.ipynb": right for who in stamps}
    rows = grade(set_work, as_folder(tmp_path / "course", files), "--due", "2030-05-31 19:00+02:00")
    assert [(row["late"], row["score"]) for row in rows.values()] == [("", "4"), ("late", "4")]


def test_it_stops_without_a_sandbox(tmp_path, set_work, right, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    folder = as_folder(tmp_path / "class", {"ann.ipynb": right})
    assert main(["grade", str(set_work), str(folder), "--out", str(tmp_path / "out")]) == 2
    assert "--no-sandbox" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("place", [".", "answers", "feedback/more"])
def test_results_are_never_written_among_the_submissions(tmp_path, set_work, place, capsys):
    folder = as_folder(tmp_path / "out" / place, {"ann.py": b"mine"})
    assert main(["grade", str(set_work), str(folder), "--out", str(tmp_path / "out")]) == 2
    assert "another --out" in capsys.readouterr().err


@pytest.mark.slow
def test_an_interrupted_run_is_resumed(tmp_path, launcher, set_work, right):
    files = {f"s{n:02}.ipynb": right + b" " * n for n in range(20)}
    folder, out = as_folder(tmp_path / "class", files), tmp_path / "results"
    words = ["grade", set_work, folder, "--out", out, "--jobs", "1"]
    with subprocess.Popen([sys.executable, "-m", "course_lib", *words]) as process:
        while len(list(out.glob("feedback/*.html"))) < 2 and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGKILL)
    assert not (out / "grades.csv").exists()
    summary = whole_class.grade(load(set_work), folder, out, whole_class.Options())
    assert [row.score for row in summary.rows] == [4] * 20
    assert 0 < summary.ran <= 18


@pytest.mark.parametrize("layout", ["canvas", "moodle"])
@pytest.mark.slow
def test_the_dry_run_on_a_sample_class(tmp_path, grade, set_work, layout):
    sample = tmp_path / "sample"
    words = ["--out", str(sample), "--layout", layout, "--students", "8"]
    assert main(["sample", str(set_work), *words]) == 0
    rows = grade(set_work, sample / "submissions.zip", "--gradebook", sample / "gradebook.csv")
    by_id = sorted(rows.values(), key=lambda row: row["id"])
    assert [row["status"] for row in by_id] == ["graded"] * 5 + ["ungradable"] * 2 + ["missing"]
    assert (by_id[0]["score"], by_id[1]["late"], by_id[2]["score"]) == ("4", "late", "0")
    assert "out of time" in by_id[2]["notes"]
    assert "matches" not in json.dumps(by_id)


@pytest.mark.parametrize(
    "names", [("ann/lift.py", "ann/my_lift.py"), ("ann_11_1_lift.py", "ann_11_2_my_lift-1.py")]
)
def test_an_answer_may_import_a_module_handed_in_with_it(tmp_path, grade, set_work, right, names):
    helper = parse_submission(right, "a.ipynb").script().replace("lift_presses", "solve")
    answer = b"import my_lift\ndef lift_presses(*args): return my_lift.solve(*args)"
    other = "bo/lift.py" if "/" in names[0] else "bo_12_3_lift.py"
    files = {names[0]: answer, names[1]: helper.encode(), other: answer}
    rows = grade(set_work, as_folder(tmp_path / "in", files))
    assert scores(rows) == {"ann": "4", "bo": "0"}
    assert "needs the module 'my_lift'" in rows["bo"]["notes"]
