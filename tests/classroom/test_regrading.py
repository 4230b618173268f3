"""From one run of `grade` to the next, each mark stays with its student, and all files agree."""

import csv
import re
import shutil
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest

from course_lib.checks.materials import course_files
from course_lib.classroom.assignment import choose, save
from course_lib.cli import main
from tests.classroom.downloads import as_folder, as_old_zip, as_zip

RIGHT = b"def predict_thresholds():\n    return dict(map=[4, 5, 8, 9, 11], tiles=range(7, 16, 2))\n"
WRONG = b"def predict_thresholds():\n    return dict(map=[1], tiles=[1])\n"
CANVAS = (
    "Student,ID,Section,Quiz (1),Homework (2)\nPoints Possible,,,5,6\n"
    '"Doe, Ann",11,A,4,\nWang Wei,7,A,3,\nWang Wei,8,A,2,\n'
)
HEADER = "student,exercise,score,comment\n"
FIRST_FORMAT = Path(__file__).parents[1] / "data" / "first_format"


class Teacher:
    def __init__(self, folder, capsys):
        self.folder, self.out, self._capsys = folder, folder / "results", capsys
        save(replace(choose(["predict_thresholds", "step_trap"]), seed="private"), self.out)

    def file(self, name, text, encoding="utf-8"):
        (self.folder / name).write_text(text, encoding=encoding)
        return self.folder / name

    def overrides(self, rows, encoding="utf-8"):
        self.file("results/overrides.csv", HEADER + rows, encoding)

    def grade(self, files, *options, pack=as_zip, status=0):
        download = pack(self.folder / "class", files)
        words = [self.out / "assignment.json", download, "--out", self.out, *options]
        result = main(["grade", *map(str, words), "--no-sandbox", "--jobs", "1"])
        self.said = "".join(self._capsys.readouterr())
        assert result == status, self.said

    def table(self, name="grades.csv"):
        return list(csv.DictReader(self.text(name).splitlines()))

    def text(self, name):
        return (self.out / name).read_text(encoding="utf-8-sig")

    def marks(self):
        return {row["id"] or row["student"]: row["score"] for row in self.table()}

    def pages_with(self, text):
        pages = (self.out / "feedback").iterdir()
        return [page.stem for page in pages if text in page.read_text(encoding="utf-8")]


@pytest.fixture
def teacher(tmp_path, capsys):
    return Teacher(tmp_path, capsys)


@pytest.fixture
def canvas(teacher):
    return "--gradebook", teacher.file("export.csv", CANVAS), "--column", "Homework"


def test_a_name_that_two_students_have_is_refused(teacher, canvas):
    teacher.overrides("Wang Wei,,5,Private\n")
    teacher.grade({"doeann_11_1_a.py": RIGHT}, *canvas, status=2)
    assert "'Wang Wei (7)' or 'Wang Wei (8)'" in teacher.said


def test_an_override_stays_when_a_namesake_appears(teacher):
    first = {"wangwei_7_1_a.py": WRONG}
    teacher.grade(first)
    teacher.overrides("wangwei,,5,Private\n")
    teacher.grade(first)
    both = first | {"wangwei_8_2_a.py": RIGHT}
    teacher.grade(both)
    assert teacher.marks() == {"7": "5", "8": "3"}
    assert teacher.pages_with("Private") == ["wangwei (7)"]
    teacher.grade({"wangwei_8_2_a.py": RIGHT}, status=2)
    assert "is gone" in teacher.said
    teacher.overrides("wangwei,,5,Private\nwangwei,step_trap,1,\n")
    teacher.grade(both, status=2)
    assert "more than one student" in teacher.said


def test_an_override_and_a_page_follow_a_student_who_hands_in_later(teacher, canvas):
    teacher.grade({"wangwei_8_2_a.py": RIGHT}, *canvas)
    pages = teacher.pages_with("")
    teacher.overrides('"Doe, Ann",step_trap,2,Private\nWang Wei (7),,1,\n')
    teacher.grade({"doeann_11_1_a.py": RIGHT, "wangwei_7_3_a.py": RIGHT, "wangwei_8_2_a.py": RIGHT})
    assert teacher.marks() == {"11": "5", "7": "1", "8": "3"}
    assert sorted(teacher.pages_with("")) == sorted(pages)
    assert teacher.pages_with("Private") == teacher.pages_with("for <bdi>Doe, Ann") == ["Doe, Ann"]


def test_an_override_for_a_nameless_file_follows_the_work_and_not_the_name(teacher):
    teacher.grade({"hw3.py": WRONG, "hw3 (1).py": RIGHT})
    teacher.overrides("hw3,,5,\n")
    teacher.grade({"hw3.py": WRONG, "hw3 (1).py": RIGHT})
    teacher.grade({"hw3.py": RIGHT, "hw3 (1).py": WRONG})
    assert teacher.marks() == {"hw3": "3", "hw3 (1)": "5"}


def test_an_override_follows_a_student_into_a_class_list(teacher):
    files = {"zhang_2023001.py": WRONG}
    teacher.overrides("zhang_2023001,,5,\n")
    teacher.grade(files)
    teacher.grade(files, "--gradebook", teacher.file("list.csv", "id,name\n2023001,张三\n"))
    assert [(r["student"], r["id"], r["score"]) for r in teacher.table()] == [
        ("张三", "2023001", "5")
    ]


def test_a_list_that_is_numbered_afresh_moves_no_override(teacher):
    files = {"Wang Wei.py": WRONG, "Bob Ray.py": RIGHT}
    teacher.overrides("Wang Wei,,1,Private\n")
    teacher.grade(files, "--gradebook", teacher.file("list.csv", "id,name\n2,Wang Wei\n"))
    afresh = "--gradebook", teacher.file("list.csv", "id,name\n2,Bob Ray\n3,Wang Wei\n")
    teacher.grade(files, *afresh, status=2)
    assert "If the row is for 'Wang Wei (3)', write that" in teacher.said
    teacher.overrides("Wang Wei (3),,1,Private\n")
    teacher.grade(files, *afresh)
    assert (teacher.marks(), teacher.pages_with("Private")) == ({"2": "3", "3": "1"}, ["Wang Wei"])


def test_the_options_and_the_gradebook_are_remembered(teacher, canvas):
    files = {"doeann_11_1_a.py": WRONG, "cy.py": RIGHT}
    teacher.grade(files, *canvas, "--due", "2001-01-01")
    canvas[1].unlink()
    teacher.overrides("doeann,,4,\n")
    teacher.grade(files)
    assert teacher.table("upload-canvas.csv")[1:] == [
        {"Student": "Doe, Ann", "ID": "11", "Section": "A", "Homework (2)": "4"}
    ]
    assert [row["student"] for row in teacher.table() if row["late"]] == ["cy"]
    assert re.search(r"As in the last run: --gradebook \S+export.csv'? --column", teacher.said)

    teacher.grade(files, "--forget")
    assert teacher.marks() == {"11": "4", "cy": "3"}
    assert not list(teacher.out.glob("upload-*"))
    assert "upload-canvas.csv has old marks" in teacher.said
    assert teacher.table("out-of-date/upload-canvas.csv")[1]["Homework (2)"] == "4"


def test_a_gradebook_that_has_changed_since_is_mentioned(teacher, canvas):
    teacher.grade({"doeann_11_1_a.py": RIGHT}, *canvas)
    teacher.file("export.csv", CANVAS + "Cy,12,A,,\n")
    teacher.grade({"doeann_11_1_a.py": RIGHT})
    assert "export.csv has changed" in teacher.said


def test_an_error_names_the_remembered_options(teacher):
    teacher.grade({"doeann_11_1_a.py": RIGHT}, "--layout", "canvas")
    teacher.grade({"ann.py": RIGHT}, status=2)
    assert "As in the last run: --layout canvas. Add --forget" in teacher.said


def test_the_sandbox_is_never_left_out_from_memory(teacher, monkeypatch):
    teacher.grade({"ann.py": RIGHT})
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    words = [teacher.out / "assignment.json", teacher.folder / "class.zip", "--out", teacher.out]
    assert main(["grade", *map(str, words)]) == 2


def test_a_class_from_chinese_windows(teacher):
    def pack(path, files):
        return as_old_zip(path, files, "gbk")

    files = {"谢伟.py": RIGHT, "叶平.py": WRONG}
    listed = "--gradebook", teacher.file("名单.csv", "学号,姓名\n1,谢伟\n2,叶平\n", "gbk")
    teacher.grade(files, *listed, pack=pack, status=2)
    assert "--encoding gbk" in teacher.said
    teacher.grade(files, *listed, "--encoding", "gbk", pack=pack)
    for encoding in ("gbk", "utf-8", "utf-16"):
        teacher.overrides("叶平,,1,再想想\n", encoding)
        teacher.grade(files, pack=pack)
        assert (teacher.marks(), teacher.pages_with("再想想")) == ({"1": "3", "2": "1"}, ["叶平"])


def test_a_whole_working_folder_earns_its_own_score(teacher, tmp_path):
    course = {f"my-course/{name}": path.read_bytes() for name, path in course_files().items()}
    notebook = nbformat.reads(course["my-course/exercises/03_ida_star.ipynb"].decode(), 4)
    notebook.cells.append(nbformat.v4.new_code_cell(RIGHT.decode()))
    answered = nbformat.writes(notebook).encode()
    solutions = course["my-course/solutions/03_ida_star.ipynb"]
    changes = {
        "ann": {"my-course/exercises/03_ida_star.ipynb": answered},
        "bo": {},
        "bob": {"my-course/03_ida_star_assignment.ipynb": answered},
        "cy": {"my-course/mine.ipynb": answered, "my-course/peek.ipynb": solutions},
        "dee": {"my-course/exercises/03_ida_star.ipynb": answered[:-99]},
    }
    files = {
        f"{n}.zip": as_zip(tmp_path / n, course | new).read_bytes() for n, new in changes.items()
    }
    teacher.grade(files | {"eve.ipynb": solutions})
    assert teacher.marks() == {"ann": "3", "bo": "0", "bob": "3", "cy": "3", "dee": "", "eve": "6"}
    notes = [row["notes"] for row in teacher.table()]
    assert notes[0] == notes.pop(2) == ""
    assert ["course's solutions" in note for note in notes] == [False, False, True, False, True]


def test_the_report_and_the_pages_agree_with_the_changed_marks(teacher):
    teacher.overrides("ann,predict_thresholds,1,\nbo,predict_thresholds,3,Fair\ncy,step_trap,3,\n")
    teacher.grade({"ann.py": RIGHT, "bo.py": WRONG, "cy.pdf": b"", "dee.py": WRONG + b" "})
    report = teacher.text("report.html")

    def table(section):
        part = report.split(f'<h2 id="{section}">')[1].split("</table>")[0]
        rows = (re.findall(r"<td.*?>(.*?)</td>", row) for row in part.split("<tr>")[2:])
        return [[re.sub("<.*?>", "", cell) for cell in row] for row in rows]

    assert table("exercises") == [
        ["predict_thresholds", "33%", "1", "2", "0", "1.33 / 3"],
        ["step_trap", "25%", "1", "0", "3", "0.75 / 3"],
    ]
    assert table("changed-marks") == [
        ["ann", "predict_thresholds", "3", "1", ""],
        ["bo", "predict_thresholds", "0", "3", "Fair"],
        ["cy", "step_trap", "–", "3", ""],
    ]
    assert table("everyone")[:3] == [
        ["ann", "1 (changed)", "predict_thresholds, step_trap"],
        ["bo", "3 (changed)", "step_trap"],
        ["cy", "3 (changed)", "predict_thresholds"],
    ]
    assert "overrides.csv alone, with nothing for predict_thresholds" in report
    for name in ("ann", "cy"):
        page = teacher.text(f"feedback/{name}.html")
        links = re.findall('href="#(.*?)"', page)
        assert links and links == re.findall('<section id="(.*?)"', page)


@pytest.fixture
def first_format(teacher):
    """Puts in place a results folder that the first release wrote, and gives its download."""

    def restore(name):
        shutil.copytree(FIRST_FORMAT / name / "results", teacher.out, dirs_exist_ok=True)
        top = FIRST_FORMAT / name / "class"
        return {
            p.relative_to(top).as_posix(): p.read_bytes() for p in top.rglob("*") if p.is_file()
        }

    return restore


@pytest.mark.parametrize("gives_the_gradebook", [False, True])
def test_the_first_format_keeps_each_mark_on_its_student(
    teacher, first_format, gives_the_gradebook
):
    files = first_format("canvas")
    before = teacher.marks()
    assert (before["7"], before["8"], before["11"], before["1"]) == ("5", "", "4", "2")
    option = ["--gradebook", FIRST_FORMAT / "canvas/export.csv"] * gives_the_gradebook
    for _ in range(2):
        teacher.grade(files | {"wangwei_8_9008_a.py": RIGHT}, *option)
        # The first release took user 107's file for user 1's. The mark goes with the work.
        assert teacher.marks() == before | {"8": "3", "1": "", "107": "2"}
        assert teacher.pages_with("Private") == ["Wang Wei (7)"]
        assert {row["ID"] for row in teacher.table("upload-canvas.csv")} == {
            "",
            "7",
            "8",
            "11",
            "107",
        }


def test_the_first_format_with_plain_files(teacher, first_format):
    files = first_format("plain")
    assert teacher.marks() == {"'007": "4", "Copy of": "6", "ann": "1", "ann_v2": "2"}
    teacher.grade(files, pack=as_folder)
    assert teacher.marks() == {
        "'007": "4",
        "ann": "1",
        "ann_v2": "2",
        "Copy of 03_ida_star.py": "6",
        "Copy of 03_ida_star (1).py": "0",
    }
    assert '"Copy of" still means the student who is now Copy of 03_ida_star.py' in teacher.said
