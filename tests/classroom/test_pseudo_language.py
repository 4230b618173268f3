"""In another language a teacher sees no English of ours, and scripts see the same values.

The teacher's own names are Greek here, so that any word in Latin letters is ours.
"""

import csv
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from course_lib.classroom import gradescope, pages, sandbox
from course_lib.classroom.assignment import choose, save
from course_lib.classroom.download import list_download
from course_lib.classroom.gradebook import NamedMistake, Row
from course_lib.classroom.handout import handout_notebook
from course_lib.classroom.one_student import StudentGrader
from course_lib.classroom.sample import Students
from course_lib.cli import main
from course_lib.core import say, use_language
from course_lib.web.site import home_page
from tests.classroom.downloads import as_folder
from tests.classroom.test_regrading import RIGHT, WRONG
from tests.pseudo import english_in

# Commands, and the values of --layout.
NAMES = "search course assign grade start check site sample folders sections"
CANVAS = "Student,ID,Section,Δ (2)\nPoints Possible,,,12\nα,1,,1\nβ,2,,EX\nγ,3,,\nδ,4,,\nε,5,,\n"
OVERRIDES = "student,exercise,score,comment\n"
CLASS = {
    "α_1_11_ξ.py": RIGHT,
    "α_1_12_ψ.py": WRONG,
    "β_LATE_2_13_ξ.py": WRONG,
    "γ_3_14_ξ.pdf": b"",
    "δ_4_15_ξ.ipynb": b"",
    "ω_9_16_ξ.py": RIGHT,
    "ξ.md": b"",
}
SET = replace(choose(["predict_thresholds", "step_trap"], name="Δ"), seed="private")


@pytest.fixture
def run(pseudo, tmp_path, monkeypatch, capsys):
    """Gives what a command said."""
    monkeypatch.chdir(tmp_path)
    save(SET, Path("ρ"))

    def command(line, status=0):
        result, said = main(line.split()), "".join(capsys.readouterr())
        assert result == status, said
        return said

    return command


def grade(options="", download="κ"):
    return f"grade ρ/assignment.json {download} --out ρ --no-sandbox --jobs 1 {options}"


def read(path):
    return Path(path).read_text(encoding="utf-8-sig")


def write(path, text):
    Path(path).write_text(text, encoding="utf-8")


def test_a_class_is_graded(run):
    as_folder(Path("κ"), CLASS)
    write("λ.csv", CANVAS)
    write("ρ/overrides.csv", f"{OVERRIDES}β,,2,Σ\nγ,step_trap,1,Σ\n")
    said = run(grade("--gradebook λ.csv --encoding utf-8")) + run(grade())
    rows = list(csv.DictReader(read("ρ/grades.csv").splitlines()))
    assert [(row["student"], row["status"], row["score"], row["late"]) for row in rows] == [
        ("α", "graded", "3", ""),
        ("β", "graded", "2", "late"),
        ("γ", "graded", "1", ""),
        ("δ", "ungradable", "", ""),
        ("ε", "missing", "", ""),
        ("ω", "graded", "3", ""),
    ]
    files = [Path("ρ/report.html"), *Path("ρ/feedback").iterdir()]
    assert len(files) == 7
    for text in (said, *(row["notes"] for row in rows), *map(read, files)):
        assert english_in(text, "Canvas EX utf") == []
    assert all('<html lang="el">' in read(file) for file in files)

    with use_language("en"):  # The stored verdicts belong to no language.
        assert "Checked 0 " in run(grade())
    assert "predict_thresholds" in (page := read("ρ/feedback/β.html"))
    assert re.findall("[α-ω]{2}", page) == []


@pytest.mark.parametrize(
    ("line", "files"),
    [
        ("assign 9 --out ω", {}),
        ("assign iddfs_pat --out ω", {}),
        ("assign --out ω", {}),
        ("assign 3 --out ρ", {}),
        ("assign 3 --share-checks --out ω", {}),
        ("assign 3 --name α.β --out ω", {}),
        ("check ω", {}),
        ("check ω.py", {"ω.py": "x = 1"}),
        ("site --out ρ", {}),
        ("start --port 0", {}),
        ("sample 3 --out ω --students 1", {"ω/gradebook.csv": "ξ"}),
        ("grade ω.json κ --out ω", {"ω.json": "{"}),
        ("grade 3 κ --out ρ", {}),
        (grade(download="ω"), {}),
        (grade(download="ω.zip"), {"ω.zip": "ξ"}),
        (
            grade(download="ω"),
            dict.fromkeys(["ω/αα/ββ.py", "ω/αα/γγ.py", "ω/δδ/εε.py", "ω/δδ/ζζ.py"], ""),
        ),
        (grade("--layout canvas"), {}),
        (grade("--column ξ"), {}),
        (grade("--gradebook λ.csv"), {}),
        (grade("--gradebook λ.csv"), {"λ.csv": "ξ"}),
        (grade("--gradebook λ.csv"), {"λ.csv": "id,name\n1,α\n1,β"}),
        (grade("--gradebook λ.csv --column ξ"), {"λ.csv": CANVAS}),
        (grade("--gradebook λ.xlsx"), {"λ.xlsx": "ξ"}),
        (grade(), {"ρ/overrides.csv": f"{OVERRIDES}ξ,,1,"}),
        (grade(), {"ρ/overrides.csv": f"{OVERRIDES}α,step_trip,1,"}),
        (grade(), {"ρ/overrides.csv": f"{OVERRIDES}α,,99,"}),
        (grade(), {"ρ/overrides.csv": f"{OVERRIDES}α,,1,\nα,,2,"}),
        (grade(), {"ρ/.search-course/memory.json": "{"}),
    ],
)
def test_bad_input(run, line, files):
    as_folder(Path(), {"κ/α.py": RIGHT} | {name: text.encode() for name, text in files.items()})
    assert english_in(run(line, status=2), NAMES) == []


def test_the_other_commands(run):
    write("α.py", RIGHT.decode())
    for line in ("assign 3 --name Δ --out ω", "start ψ --copy-only", "check α.py"):
        assert english_in(run(line).replace(str(Path.cwd()), "")) == []


@pytest.mark.parametrize("platform", ["win32", "darwin", "sunos", "linux"])
def test_no_sandbox(pseudo, monkeypatch, platform):
    monkeypatch.setattr(sandbox.sys, "platform", platform)
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    with pytest.raises(sandbox.NoSandbox) as error:
        sandbox.bubblewrap()
    assert english_in(error.value) == []


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("ours", [[], ["joined_path"]])
def test_what_a_handout_adds(pseudo, lift, ours, shared):
    assignment = choose(ours, lift.own, "assignment")
    if ours:  # Otherwise it starts with the teacher's own title.
        assert english_in(handout_notebook(assignment, shared).cells[0].source) == []
    cells = handout_notebook(assignment, shared).cells
    closing = [cell.source for cell in cells if cell.cell_type == "markdown"][-1]
    comments = re.findall(
        r"^# (?!search-course assignment: ).*",
        cells[-1].source + "\n" + cells[-2].source,
        re.MULTILINE,
    )
    assert comments
    assert english_in([closing, *comments]) == []


def test_a_sample_student_and_the_home_page(pseudo):
    assert english_in(Students(SET).notebook(1).cells[0].source) == []
    captions = re.findall(":caption:(.*)", home_page())
    assert len(captions) == 4
    assert english_in(" ".join([home_page().partition("```")[0], *captions])) == []


@pytest.mark.parametrize("files", [{"α.py": WRONG}, {"α.pdf": b""}])
def test_gradescope(pseudo, tmp_path, files):
    result = StudentGrader(SET, [], None).mark(list_download(as_folder(tmp_path, files)))
    results = json.loads(json.dumps(gradescope.results(result)))
    for each in (results, *results.get("tests", ())):
        assert english_in(each["output"]) == []


def test_the_report_groups_mistakes_by_id_and_not_by_title():
    def row(name, id_, title):
        mistakes = {"step_trap": NamedMistake(id_, title, "3.4")}
        return Row(
            name, checked={"step_trap": 0}, statuses={"step_trap": "failed"}, mistakes=mistakes
        )

    rows = [row("a", "one", "Same"), row("b", "one", "Other"), row("c", "two", "Same")]
    report = pages.report(SET, rows, say("test.reading", ""), []).decode()
    groups = re.findall(r"<details>.*?</details>", report)
    assert [group.count("<a ") for group in groups] == [2, 1]


def test_a_value_stays_escaped_in_a_message_with_tags():
    page = pages.feedback(SET, Row("a", name="<i>{x}", file="<u>.py"), []).decode()
    assert "<bdi>&lt;i&gt;{x}</bdi>" in page
    assert "<i>" not in page and "<u>" not in page
