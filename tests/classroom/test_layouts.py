import os
import unicodedata
import zipfile
from datetime import UTC, datetime

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from course_lib.classroom import download
from course_lib.classroom.download import Entry, list_download
from course_lib.classroom.lateness import handed_in_at
from course_lib.search import InputError
from tests.classroom.downloads import as_folder, as_zip, read

N = "03_ida_star.ipynb"
FOLDERS = ("notebooks", "exercises", "solutions")


def students(path):
    return {student.label: student for student in read(list_download(path), name=path.stem)}


LAYOUTS = {
    "flat": (["ann.ipynb", "bo.py", "bo.ipynb"], {"ann": 1, "bo": 2}),
    "flat, with the handout's name": (
        [
            f"ann_{N}",
            "03_ida_star - Bo Li.ipynb",
            "cy-02_heuristics.ipynb",
            "ann_03_ida_star (1).ipynb",
        ],
        {"ann": 2, "Bo Li": 1, "cy": 1},
    ),
    "copies": (["ann.ipynb", "ann (2).ipynb", "ann-Copy1.ipynb", "ann.ipynb.json"], {"ann": 4}),
    "numbered": (["s 1.ipynb", "s 2.ipynb", "j.r.doe.ipynb"], {"s 1": 1, "s 2": 1, "j.r.doe": 1}),
    "nameless": ([N, "03_ida_star (1).ipynb"], {N: 1, "03_ida_star (1).ipynb": 1}),
    "folders": ([f"ann/{N}", f"bo/work/{N}", "cy/"], {"ann": 1, "bo": 1, "cy": 0}),
    "folders and files": ([f"ann/{N}", "bo.ipynb", "marks.csv"], {"ann": 1, "bo": 1}),
    "one student": ([f"ann/{N}", "ann/helpers.py"], {"ann": 2}),
    "one student, nested": ([f"ann/03_ida_star/{N}"], {"ann": 1}),
    "wrapped flat": (["week 3/ann.ipynb", "week 3/bo.ipynb"], {"ann": 1, "bo": 1}),
    "wrapped twice": ([f"a/b/ann/{N}", f"a/b/bo/{N}"], {"ann": 1, "bo": 1}),
    "wrapped, one student": (["submissions/ann.ipynb"], {"ann": 1}),
    "nbgrader": (
        [f"submitted/ann/03_ida_star/{N}", "submitted/ann/ps1/x.ipynb", f"source/03_ida_star/{N}"],
        {"ann": 1},
    ),
    "litter": (
        [f"ann/{N}", f"ann/.ipynb_checkpoints/{N}", f"__MACOSX/ann/._{N}", ".DS_Store", "bo/.x"],
        {"ann": 1, "bo": 0},
    ),
    "Canvas": (
        [
            f"doeann_11_501_{N}",
            "doeann_11_502_notes.py",
            f"libo_LATE_12_503_{N}",
            "cy_13_text.html",
        ],
        {"doeann": 2, "libo": 1, "cy": 1},
    ),
    "Canvas, namesakes": ([f"libo_12_5_{N}", f"libo_13_6_{N}"], {"libo (12)": 1, "libo (13)": 1}),
    "Canvas, anonymous": (
        [f"anon_a1B2c_5_{N}", f"LATE_anon_12345_6_{N}"],
        {"anon_a1B2c": 1, "anon_12345": 1},
    ),
    "not Canvas": (["a.ipynb", "b.ipynb", "c_1_2_x.ipynb"], {"a": 1, "b": 1, "c_1_2_x": 1}),
    "Moodle": (
        [
            f"Ann Doe_7_assignsubmission_file/{N}",
            "Ann Doe_7_assignsubmission_onlinetext/onlinetext.html",
            f"李 明_8_assignsubmission_file_/{N}",
            f"Cy O'Neil_9_assignsubmission_file_{N}",
        ],
        {"Ann Doe": 2, "李 明": 1, "Cy O'Neil": 1},
    ),
    "Moodle, one student": ([f"Ann_7_assignsubmission_file/{n}.py" for n in "ab"], {"Ann": 2}),
    "class, number and name": (
        ["2301_20230001_张三.ipynb", "2301_20230002_李四.ipynb", "2302_20230003_王五.ipynb"],
        {"2301_20230001_张三": 1, "2301_20230002_李四": 1, "2302_20230003_王五": 1},
    ),
    "week, number and name": (
        ["week_3_20231001_ann.ipynb", "week_3_20231002_bob.ipynb"],
        {"week_3_20231001_ann": 1, "week_3_20231002_bob": 1},
    ),
    "course, class, number and name": (
        ["ai_1_231001_ann.ipynb", "ai_1_231002_bob.ipynb", "ai_2_231003_cy.ipynb"],
        {"ai_1_231001_ann": 1, "ai_1_231002_bob": 1, "ai_2_231003_cy": 1},
    ),
    "name, class and number": (
        ["ann_23_1001_hw.ipynb", "bob_23_1002_hw.ipynb"],
        {"ann_23_1001_hw": 1, "bob_23_1002_hw": 1},
    ),
    "beside the teacher's files": (
        ["week3/ann.ipynb", "week3/bob.ipynb", "roster.xlsx", "Marks.CSV"],
        {"ann": 1, "bob": 1},
    ),
    "beside the teacher's files, any name": (
        ["spring/ann.ipynb", "spring/bob.ipynb", "roster.xlsx"],
        {"ann": 1, "bob": 1},
    ),
    "sections": (
        ["CS101/ann.ipynb", "CS101/bob.ipynb", "CS102/cy.ipynb"],
        {"ann": 1, "bob": 1, "cy": 1},
    ),
    "sections, with namesakes": (
        ["CS101/ann.ipynb", "CS101/bob.ipynb", "CS102/ann.ipynb", "CS102/cy.ipynb"],
        {"ann (CS101)": 1, "bob": 1, "ann (CS102)": 1, "cy": 1},
    ),
    "sections of folders": (
        [f"{folder}/{N}" for folder in ("1班/张三", "1班/李四", "2班/王五", "2班/赵六")],
        {"张三": 1, "李四": 1, "王五": 1, "赵六": 1},
    ),
    "large sections, any name": (
        [f"{day}/{day[0]}{name}.py" for day in ("Monday", "Friday") for name in "abcde"],
        {f"{day}{name}": 1 for day in "MF" for name in "abcde"},
    ),
    "a folder of late work": (["ann.ipynb", "late/bo.ipynb"], {"ann": 1, "bo": 1}),
    "folders of drafts": (
        ["ann/draft.ipynb", "ann/final.ipynb", "bo/hw3.ipynb", "bo/hw3_v2.ipynb"],
        {"ann": 2, "bo": 2},
    ),
    "folders with the same two files": (
        ["ann/maze.ipynb", "ann/tiles.ipynb", "bo/maze.ipynb", "bo/tiles.ipynb"],
        {"ann": 2, "bo": 2},
    ),
    "folders, one with extras": (
        [f"ann/{N}", f"bo/{N}", "bo/maze.ipynb", "bo/tiles.ipynb", "cy/cy_hw.ipynb"],
        {"ann": 1, "bo": 3, "cy": 1},
    ),
    "one folder, half of it nameless": (
        [f"人工智能/{stem}.ipynb" for stem in ("张三", "李四", "hw3", "hw3(1)")],
        {"张三": 1, "李四": 1, "hw3": 1, "hw3(1)": 1},
    ),
    "a folder of extra students": (
        [f"Ann Lee/{N}", f"Bob Ray/{N}", "Emailed/Cy Fox.ipynb", "Emailed/Dee Wu.ipynb"],
        {"Ann Lee": 1, "Bob Ray": 1, "Cy Fox": 1, "Dee Wu": 1},
    ),
    "a side folder with one student": (
        ["Amy_Brown.py", "Cy_Fox.py", "Dee_Wu.py", "extension/Ben_Cruz.py"],
        {"Amy_Brown": 1, "Cy_Fox": 1, "Dee_Wu": 1, "Ben_Cruz": 1},
    ),
    "Canvas, with no code": (["ann_11_1_notes.md", f"bo_12_2_{N}", "a.csv"], {"ann": 1, "bo": 1}),
    "attachments named after the course": (
        ["CS101_HW3.ipynb", "CS101_HW3 (1).ipynb", "maze.py", "maze (1).py", "maze (2).py"],
        {"CS101_HW3": 1, "CS101_HW3 (1)": 1, "maze": 1, "maze (1)": 1, "maze (2)": 1},
    ),
    "Colab's copies": (
        [f"Copy of {N}", "Copy of 03_ida_star (1).ipynb", "Copy of ann_03_ida_star.ipynb"],
        {f"Copy of {N}": 1, "Copy of 03_ida_star (1).ipynb": 1, "ann": 1},
    ),
    "copies that name nobody": (["hw3.ipynb", "hw3 (1).ipynb"], {"hw3": 1, "hw3 (1)": 1}),
    "copies of the course": (
        [f"{who}/{kind}/{N}" for who in ("ann", "bo/my-course") for kind in FOLDERS],
        {"ann": 3, "bo": 3},
    ),
    "one copy of the course": ([f"my-course/{kind}/{N}" for kind in FOLDERS], {"my-course": 3}),
    "inside a copy of the course": ([f"{kind}/{N}" for kind in FOLDERS], {"class": 3}),
    "Canvas, with numbers in names": (
        ["20231234_105_9005_hw3.ipynb", "group_1_107_9007_hw3.ipynb"],
        {"20231234": 1, "group_1": 1},
    ),
    "Canvas, with numbers in the files' names": (
        ["doeann_11_501_20230001_ann.ipynb", "libo_12_502_20230002_bo.ipynb"],
        {"doeann": 1, "libo": 1},
    ),
    "Canvas, with two notebooks": (
        ["doeann_11_1_maze.ipynb", "doeann_11_2_tiles.ipynb", "libo_12_3_bo.ipynb"],
        {"doeann": 2, "libo": 1},
    ),
    "Canvas, in sections": (
        [f"{day}/{day}{n}_{len(day)}{n}_5{n}_{N}" for day in ("mon", "tues") for n in "12"],
        {"mon1": 1, "mon2": 1, "tues1": 1, "tues2": 1},
    ),
    "macOS's spelling": ([unicodedata.normalize("NFD", "Zoë.ipynb")], {"Zoë": 1}),
}


@pytest.mark.parametrize("pack", [as_folder, as_zip])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_finds_its_students(tmp_path, pack, layout):
    names, expected = LAYOUTS[layout]
    found = students(pack(tmp_path / "class", dict.fromkeys(names, b"x")))
    assert {name: len(submission.files) for name, submission in found.items()} == expected


TWO_READINGS = [
    (
        ["ann.py", "bob.py", "cy.py", "extension/dee.py"],
        {"folders": ["ann", "bob", "cy", "extension"], "sections": ["ann", "bob", "cy", "dee"]},
    ),
    (
        [f"ann/{N}", f"bob/{N}", "extra/cy.ipynb", "extra/dee.ipynb"],
        {"folders": ["ann", "bob", "extra"], "sections": ["ann", "bob", "cy", "dee"]},
    ),
    (["spring/ann.ipynb", "spring/hw3.ipynb"], {"folders": ["spring"], "sections": ["ann", "hw3"]}),
    (
        ["mon/ann.ipynb", "mon/bob.ipynb", "tue/cy.ipynb", "tue/dee.ipynb"],
        {"folders": ["mon", "tue"], "sections": ["ann", "bob", "cy", "dee"]},
    ),
    (
        ["cy.ipynb", "smith/ann.ipynb", "smith/bob.ipynb"],
        {"folders": ["cy", "smith"], "sections": ["ann", "bob", "cy"]},
    ),
    (
        ["cs_23_101_ann.py", "cs_23_102_bob.py", "ee_24_103_cy.py"],
        {"canvas": ["cs", "ee"], "files": ["cs_23_101_ann", "cs_23_102_bob", "ee_24_103_cy"]},
    ),
    (
        ["cs_23_101_hw.py", "cs_23_102_hw.py", "ee_24_103_hw.py"],
        {"canvas": ["cs", "ee"], "files": ["cs_23_101_hw", "cs_23_102_hw", "ee_24_103_hw"]},
    ),
]


@pytest.mark.parametrize(("names", "readings"), TWO_READINGS)
def test_two_readings_are_both_shown_and_an_option_settles_them(tmp_path, names, readings):
    entries = list_download(as_zip(tmp_path / "class", dict.fromkeys(names, b"x")))
    with pytest.raises(InputError, match="two ways") as stop:
        read(entries)
    for layout, labels in readings.items():
        shown = rf"--layout {layout} gives {len(labels)} students? \({'; '.join(labels)}\)"
        assert stop.match(shown)
        assert [student.label for student in read(entries, layout=layout)] == labels


@pytest.mark.parametrize(
    "names",
    [
        ["ann.ipynb", "ann_v2.ipynb"],
        ["ann_v1.ipynb", "Ann final.ipynb"],
        ["张三.ipynb", "张三最终版.ipynb"],
        ["20230001.ipynb", "20230001_ann.ipynb"],
        ["ann.ipynb", f"ann/{N}"],
    ],
)
def test_names_that_may_be_one_student_are_one_row_or_flagged(tmp_path, names):
    found = students(as_zip(tmp_path / "c", dict.fromkeys([*names, "bo.ipynb"], b"x")))
    assert found.pop("bo").notes == []
    assert len(found) == 1 or all(
        each.notes[0].id == "identity.maybe_the_same" for each in found.values()
    )


@pytest.mark.parametrize(
    "stem",
    [
        "Copy of 03_ida_star",
        "Untitled1",
        "hw3 (2)",
        "hw3-2",
        "Abgabe",
        "IDA star final",
        "第三次作业",
    ],
)
def test_a_name_that_names_nobody_is_flagged(tmp_path, stem):
    [student] = students(as_zip(tmp_path / "c", {f"{stem}.ipynb": b"x"})).values()
    assert [note.id for note in student.notes] == ["identity.names_nobody"]


def test_a_class_in_a_zip_inside_the_download(tmp_path):
    inner = as_zip(tmp_path / "in", {"ann.ipynb": b"a", "bob.ipynb": b"b"}).read_bytes()
    found = students(as_folder(tmp_path / "c", {"spring.zip": inner}))
    assert {name: each.files[0].read() for name, each in found.items()} == {
        "ann": b"a",
        "bob": b"b",
    }


def test_canvas_takes_pages_back_for_names_with_numbers_in_them(tmp_path):
    names = ["20231234_105_9005_hw3.ipynb", "group_1_107_9007_hw3.ipynb"]
    found = students(as_zip(tmp_path / "c", dict.fromkeys(names, b"x"))).values()
    assert [(each.id, each.submissions[0].return_as) for each in found] == [
        ("105", "105_9005_feedback.html"),
        ("107", "group_107_9007_feedback.html"),
    ]


FIELDS = ["{name}", "{number}", "{section}", "week_3", "hw3", "03_ida_star", "ai", "2030"]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(FIELDS), min_size=1, max_size=4, unique=True),
    st.sampled_from(["_", "-", " "]),
    st.sampled_from(["", "week3/", "CS{section}/", "{section}/", "spring/{section}班/"]),
    st.sampled_from([".ipynb", f"/{N}"]),
    st.lists(st.sampled_from(["2301", "2302"]), min_size=2, max_size=6),
)
def test_whatever_the_teachers_rule_for_names_no_two_students_share_a_row(
    fields, joint, folder, ending, sections
):
    assume({"{name}", "{number}"} & set(fields))
    rule = folder + joint.join(fields) + ending
    people = zip(["ann", "bob", "cy", "张三", "李四", "dee"], sections, strict=False)
    paths = [
        rule.format(name=name, number=20230001 + n, section=section)
        for n, (name, section) in enumerate(people)
    ]
    try:
        found = read([Entry(tuple(path.split("/")), None) for path in sorted(paths)])
    except InputError as stop:
        assert f"gives {len(paths)} students" in str(stop)
    else:
        assert [len(student.files) for student in found] == [1] * len(paths)


@given(
    st.from_regex(r"[a-zé李]{1,8}(_[a-z]{1,3})?", fullmatch=True),
    st.booleans(),
    st.integers(1, 10**15),
    st.integers(1, 10**15),
    st.sampled_from([N, "3_4_x.ipynb", "LATE_1_2_a.py", "a b-1.ipynb"]),
)
def test_canvas_would_take_the_page_back_for_the_same_student(name, late, user, file, original):
    sent = f"{name}{'_LATE' * late}_{user}_{file}_{original}"
    [submission] = read([Entry((sent,), None)], layout="canvas")[0].submissions
    assert (submission.label, submission.id, submission.late) == (name, str(user), late)
    numbers = [int(field) for field in submission.return_as.split("_") if field.isdigit()]
    assert numbers[:2] == [user, file]


def test_moodle_would_take_the_page_back_for_the_same_student(tmp_path):
    found = students(as_zip(tmp_path / "c", {f"Ann Doe_7_assignsubmission_file/{N}": b""}))
    fields = found["Ann Doe"].submissions[0].return_as.split("_", 4)
    assert fields == ["Ann Doe", "7", "assignsubmission", "file", "feedback.html"]


def test_nbgraders_timestamp_beats_the_files_date(tmp_path):
    stamp = b"2020-02-02 14:58:23.948203 UTC"
    folder = as_folder(tmp_path / "c", {f"ann/{N}": b"", "ann/timestamp.txt": stamp, "bo.py": b""})
    os.utime(folder / "bo.py", (86400, 86400))
    found = students(folder)
    assert handed_in_at(*found["ann"].submissions) == datetime(2020, 2, 2, 14, 58, 23, 948203, UTC)
    assert handed_in_at(*found["bo"].submissions) == datetime(1970, 1, 2, tzinfo=UTC)


def test_names_in_a_zip_cannot_point_outside_it(tmp_path):
    names = ["../../ann.ipynb", "/bo.ipynb", "..\\cy\\x.ipynb"]
    entries = list_download(as_zip(tmp_path / "c", dict.fromkeys(names, b"x")))
    assert [entry.shown for entry in entries] == ["ann.ipynb", "bo.ipynb", "cy/x.ipynb"]
    assert [entry.read() for entry in entries] == [b"x"] * 3


@pytest.mark.parametrize("pack", [as_folder, as_zip])
def test_a_students_own_zip_is_opened(tmp_path, pack):
    inner = as_zip(tmp_path / "inner", {f"work/{N}": b"mine", "__MACOSX/._x.py": b""})
    [entry] = list_download(pack(tmp_path / "class", {"ann.zip": inner.read_bytes()}))
    assert [(e.shown, e.read()) for e in entry.unzipped()] == [(f"ann.zip/work/{N}", b"mine")]


@pytest.mark.skipif(os.name == "nt", reason="links need rights on Windows")
def test_a_link_to_someone_elses_work_is_not_followed(tmp_path):
    folder = as_folder(tmp_path / "class", {"ann.ipynb": b"x"})
    (folder / "bo.ipynb").symlink_to("ann.ipynb")
    with pytest.raises(InputError, match="link"):
        students(folder)["bo"].files[0].read()


def test_limits(tmp_path, monkeypatch):
    archive = as_zip(tmp_path / "c", {"a.py": bytes(download.MAX_FILE_BYTES + 1), "b.py": b""})
    with pytest.raises(InputError, match="50 MB"):
        list_download(archive)[0].read()
    monkeypatch.setattr(download, "MAX_FILES", 1)
    with pytest.raises(InputError, match="limit of 1 files"):
        list_download(archive)


def test_a_damaged_member_costs_only_itself(tmp_path):
    with zipfile.ZipFile(archive := tmp_path / "c.zip", "w") as opened:
        opened.writestr("a.py", "first")
        opened.writestr("b.py", "second")
    archive.write_bytes(archive.read_bytes().replace(b"first", b"fir5t"))
    first, second = list_download(archive)
    with pytest.raises(InputError, match="damaged"):
        first.read()
    assert second.read() == b"second"


def test_a_cut_off_download_is_refused(tmp_path):
    archive = as_zip(tmp_path / "c", {"a.py": b"x"})
    archive.write_bytes(archive.read_bytes()[:-30])
    with pytest.raises(InputError, match="whole zip"):
        list_download(archive)
