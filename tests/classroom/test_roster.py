import csv
import io

import openpyxl
import pytest

from course_lib.classroom.download import Entry
from course_lib.classroom.rosters import read_roster
from course_lib.search import InputError
from tests.classroom.downloads import read

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),03 IDA star (71),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,100.00,(read only)
"Doe, Ann",11,007,adoe,A,4.00,,80
"Li, Bo",12,008,bli,A,3.00,EX,60
"Li, Bo",13,009,bli2,A,,55.00,
"=1+1, Zoë",14,010,zoe,A,,12.00,
"""
MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 7","Ann Doe",adoe@example.org,"Submitted for grading - 2 hours late",,20.00,Yes,\
"Monday, 5 May 2031, 9:00 AM",-,"- well done"
"Participant 8","Bo Li",bli@example.org,\
"Submitted for grading - Extension granted until: Friday, 9 May 2031, 12:00 AM",,20.00,Yes,-,-,
"""
GERMAN = """\
ID;Vollständiger Name;Matrikelnummer;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert
Teilnehmer/in7;Ann Doe;123;Zur Bewertung abgegeben - 2 Stunden später;20,00;20,00;Ja;-
Teilnehmer/in8;Bo Li;124;Zur Bewertung abgegeben;20,00;20,00;Ja;-
"""


def roster(tmp_path, text, column=None):
    (tmp_path / "export.csv").write_text(text, encoding="utf-8")
    return read_roster(tmp_path / "export.csv", "03_ida_star", column)


def table(text, delimiter=","):
    text = text.decode("utf-8-sig") if isinstance(text, bytes) else text
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


def enrolled(book, *paths):
    return read([Entry(tuple(path.split("/")), None) for path in paths], book)


def matches(book, *paths):
    """The id that each of these files is given to."""
    students = [student for student in enrolled(book, *paths) if student.person]
    return {file.shown: student.id for student in students for file in student.files}


def people(book):
    return {id_: person.name for id_, person in book.people.items()}


def test_the_canvas_upload_can_change_no_mark_but_ours(tmp_path):
    text = CANVAS.replace("Section,", "Section,Notes,").replace(",A,", ",A,quiet,")
    text = text.replace(",,,,,", ",,,,,,") + '"Roe, Al",15,011,al,A,,1,N/A,\nMax,16,,,A,,2,,\n'
    data, notices = roster(tmp_path, text).upload(
        {"11": 15, "12": 20, "13": 0, "14": 1, "15": 3}, 20
    )
    assert table(data) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "03 IDA star (71)"],
        ["    Points Possible", "", "", "", "", "100.00"],
        ["Doe, Ann", "11", "007", "adoe", "A", "75"],
        ["Li, Bo", "12", "008", "bli", "A", "EX"],
        ["Li, Bo", "13", "009", "bli2", "A", "0"],
        ["'=1+1, Zoë", "14", "010", "zoe", "A", "5"],
        ["Roe, Al", "15", "011", "al", "A", "N/A"],
    ]
    assert "out of 100" in str(notices[0])
    assert [*map(str, notices[1:])] == [
        "Li, Bo has EX in Canvas, and keeps it.",
        "The upload changes Li, Bo from 55.00 to 0.",
        "The upload changes =1+1, Zoë from 12.00 to 5.",
        "Roe, Al has N/A in Canvas, and keeps it.",
    ]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "Marks for May\n\n" + text + ",,,\n",
        lambda text: "\n".join(";".join(row).replace(".00", ",00") for row in table(text)),
    ],
)
def test_a_gradebook_saved_by_a_spreadsheet_reads_the_same(tmp_path, resave):
    book = roster(tmp_path, resave(CANVAS))
    assert (list(book.people), book.column) == (["11", "12", "13", "14"], 6)
    assert book.out_of == 100


def test_another_assignments_column_is_never_guessed(tmp_path):
    renamed = CANVAS.replace("03 IDA star", "Homework")
    with pytest.raises(InputError, match=r'--column.*"Quiz \(70\)", "Homework \(71\)"'):
        roster(tmp_path, renamed)
    assert roster(tmp_path, renamed, "homework").column == 6
    with pytest.raises(InputError, match="--column"):
        roster(tmp_path, "Student,ID,Section,Quiz (70)\nAnn,11,A,4\n")
    assert roster(tmp_path, "Student,ID,Section,Homework (70)\nAnn,11,A,\n").column == 3


def test_matching_is_by_id_or_by_a_name_that_fits_one_person(tmp_path):
    book = roster(tmp_path, CANVAS)
    assert matches(book, "libo_13_5_a.py", "doeann_99_6_a.py") == {"libo_13_5_a.py": "13"}
    plain = ["ann_doe.py", "Bo Li.py", "bli2.py", "cy.py"]
    assert matches(book, *plain) == {"ann_doe.py": "11", "bli2.py": "13"}
    assert matches(book, "adoe.py", "Ann Doe.py") == {"adoe.py": "11", "Ann Doe.py": "11"}


def test_canvas_ids_are_read_with_the_gradebooks_help(tmp_path):
    text = "Student,ID,Section,HW (7)\nAdmin,1,A,\n20231234,105,A,\ngroup_1,107,A,\n"
    book, digits, group = roster(tmp_path, text), "20231234_105_9005_a.py", "group_1_107_9007_a.py"
    assert matches(book, digits, group) == {digits: "105", group: "107"}
    assert matches(book, group) == {group: "107"}
    assert matches(book, "week_1_20230001_cy.py") == {}
    # Where the gradebook has neither name, user 1 must not get the mark of user 107.
    assert matches(book, "team_1_107_9007_a.py") == {}
    assert matches(book, digits, "team_1_108_9008_a.py") == {digits: "105"}


def test_a_moodle_groups_number_is_not_taken_for_a_participant(tmp_path):
    files = ["A_7_assignsubmission_file/a.py", "Li Bo_8_assignsubmission_file/a.py"]
    assert matches(roster(tmp_path, MOODLE), *files) == {files[1]: "8"}


def test_a_moodle_name_made_of_digits(tmp_path):
    book, file = (
        roster(tmp_path, MOODLE.replace("Ann Doe", "2023 01")),
        "_7_assignsubmission_file/a",
    )
    assert list(matches(book, f"2023 01{file}").values()) == ["7"]
    assert matches(book, f"2023 02{file}") == {}


def test_moodle_copy_changes_only_the_grade(tmp_path):
    data, notices = roster(tmp_path, MOODLE).upload({"7": 12.5}, 20)
    expected = table(MOODLE)
    expected[1][4] = "12.5"
    assert (table(data), notices) == (expected, [])


@pytest.mark.parametrize("text", [MOODLE, MOODLE.replace(" - ", " – "), GERMAN])
def test_moodle_in_any_language(tmp_path, text):
    book = roster(tmp_path, text)
    assert (book.column, book.out_of) == (4, 20)
    assert [(p.name, p.id, p.late) for p in book.people.values()] == [
        ("Ann Doe", "7", True),
        ("Bo Li", "8", False),
    ]


def test_moodle_with_blind_marking(tmp_path):
    text = "Identifier,Status,Grade,Maximum Grade,Changed\nParticipant 7,Submitted,,10.00,Yes\n"
    file = "Participant_7_assignsubmission_file/a.py"
    assert matches(roster(tmp_path, text), file) == {file: "7"}


@pytest.mark.parametrize("status", ["Status", "Állapot"])
@pytest.mark.parametrize("between", ["", "1 May 2031;5 May 2031, 9:00;-;", "-;-;-;Red team;"])
def test_moodles_status_is_found_whatever_follows_it(tmp_path, status, between):
    text = (
        f"Azonosító;Név;Kar;{status};{'x;' * between.count(';')}Pont;Maximum;Változtatható\n"
        f"Résztvevő 7;Ann Doe;IT;Leadva - 2 óra késés;{between};20,00;Igen\n"
        f"Résztvevő 8;Bo Li;IT;Piszkozat (nincs leadva);{between};20,00;Igen\n"
    )
    book = roster(tmp_path, text)
    assert [(p.late, p.is_draft) for p in book.people.values()] == [(True, False), (False, True)]
    ann, bo = enrolled(book, "Ann Doe_7_assignsubmission_file/a", "Bo Li_8_assignsubmission_file/a")
    assert (ann.notes, bo.notes[0].id) == ([], "identity.draft")


@pytest.mark.parametrize(
    "text",
    [
        "id,name\n007,Ann Doe\0\nS12,张三\nTotal: 2\n",
        "CS101, spring\n\nNo.;Name;Student ID;\n1;Ann  Doe ;'007\n2;张三;S12\n;;\n",
        '序号,学号,姓名,班级\n1,="007",Ann Doe,2301\n2,Ｓ１２,张三,2301\n教师签字,,,\n',
        "ID\tLast name\tFirst name\n007\tDoe\tAnn\nS12\t张三\t\n",
        "学号,姓名,学号,姓名\n007,Ann Doe,S12,张三\n签名：,日期：,,\n",
        "Term,Student ID,Name,Major,Status\nFall 2030,007,Ann Doe,CS,a\nFall 2030,S12,张三,CS,a\n",
        "课程号,课程,学号/工号,姓名,班级\nCS101,AI,007,Ann Doe,1\nCS101,AI,S12,张三,1\n",
        "OrgDefinedId,Username,Last Name,First Name,End\n#007,a,Doe,Ann,#\nS12,z,张三,,#\n",
        "Ann Doe,007\r\n张三,S12\r\n",
        "ID,Name,E-mail,Year,Credits,Room\nS12,张三,z@x.org,2,5,1\n007,Ann Doe,a@x.org,2,5,1\n",
        "Student,ID,Section\nAnn Doe,007,A\n张三,S12,A\n张三,S12,B\n",
    ],
)
def test_a_class_list_as_people_write_it(tmp_path, text):
    book = roster(tmp_path, text)
    assert (book.platform, people(book)) == (None, {"007": "Ann Doe", "S12": "张三"})


def test_a_class_list_in_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for title, row in {
        "A": [7, "Ann Doe"],
        "B": [202300000000123, "张三"],
        "Old": [9, "X"],
    }.items():
        sheet = book.create_sheet(title)
        for cells in (["Spring term"], ["学号", "姓名"], row):
            sheet.append(cells)
    book["A"]["A3"].number_format, book["Old"].sheet_state = "000", "hidden"
    book.save(path := tmp_path / "class.xlsx")
    assert people(read_roster(path, "w")) == {"007": "Ann Doe", "202300000000123": "张三"}
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(InputError, match="damaged"):
        read_roster(path, "w")


LIST = (
    "id,name,class\n20230001,张三,A\n20230002,李四,A\n7,Wang Wei,A\n8,Wang Wei,B\n9,Zoë Ann Doe,B\n"
)


@pytest.mark.parametrize(
    "expected",
    [
        {"2301_20230001_张三.ipynb": "20230001", "2301_20230002_李四.ipynb": "20230002"},
        {"cs_23_20230001_x.py": "20230001", "cs_23_20230002_y.py": "20230002", "e_2_3_z.py": None},
        {"张三人工智能.ipynb": "20230001", "李四光.ipynb": None},
        {"张三.ipynb": "20230001", "20230001_v2.ipynb": "20230001"},
        {"20230001_李四.ipynb": None, "20230002赵六.ipynb": None},
        {"20230001_zhangsan.ipynb": "20230001"},
        {"20230001人工智能_.py": "20230001", "20230002人工智能.py": "20230002"},
        {"A.zip/Wang Wei.py": "7", "B.zip/Wang Wei.py": "8"},
        {"张三.ipynb": "20230001", "20239999_张三.ipynb": None},
        {"Wang Wei.ipynb": None, "Wang Wei (7).ipynb": None, "doe_zoe_ann_hw7.ipynb": "9"},
        {"wangwei_7.ipynb": "7", "8.ipynb": "8"},
        {"A/Wang Wei.py": "7", "B/Wei Wang.py": "8"},
        {"A/张三.py": "20230001", "C/李四.py": "20230002"},
        {"张三.py": "20230001", "late/张三.py": "20230001", "计科2401班李四作业.py": "20230002"},
        {"mon/张三.py": None, "tue/张三.py": None},
        {"张三/maze.py": "20230001", "张三/tiles.py": "20230001"},
        {"stranger/7.py": None, "李四/7.py": "20230002"},
        {"doezoeann_LATE_7_501_hw.py": "9", "zhangsan_8_502_20230001.py": "20230001"},
        {"Zoë Ann Doe_7_assignsubmission_file/a.py": "9", "X_8_assignsubmission_file/a.py": None},
    ],
)
def test_a_class_list_decides(tmp_path, expected):
    found = matches(roster(tmp_path, LIST), *expected)
    assert {file: found.get(file) for file in expected} == expected


def test_a_login_that_is_also_a_name_gives_nobody_a_mark(tmp_path):
    book = roster(
        tmp_path,
        "id,name,email\n9001,David Miller,miller@u.edu\n9002,Thomas Miller,tmiller@u.edu\n"
        '9003,Will Young,will@u.edu\n9004,"Wałęsa, Łukasz A.",lw@u.edu\n',
    )
    files = ["Tom Miller.py", "miller.py", "Will Turner hw3.py", "CS9001_Bobby.py"]
    assert matches(book, *files) == {}
    files = {"tmiller_hw3.py": "9002", "will.py": "9003", "Lukasz Walesa.py": "9004"}
    assert matches(book, *files) == files


def test_a_name_that_is_part_of_another_is_only_a_hint(tmp_path):
    book = roster(
        tmp_path, "id,name\n1,Omar Ali\n2,Ali Omar Khan\n3,Juan Pérez Ruiz\n4,Mark Work\n"
    )
    files = ["Omar_Ali.py", "Ali_Omar.py", "Juan Perez.py", "Mark_Work_hw3.py"]
    assert matches(book, *files) == {"Omar_Ali.py": "1"}
    absent = [student for student in enrolled(book, *files) if not student.files]
    flagged = [student for student in absent if student.notes[0].id == "identity.may_be_theirs"]
    assert [student.id for student in flagged] == list("234")


def test_a_classmates_file_in_a_students_folder_stops_the_run(tmp_path):
    with pytest.raises(InputError, match="two ways"):
        enrolled(roster(tmp_path, LIST), "张三/张三.py", "张三/李四.py", "8.py")


def test_what_a_class_list_leaves_in_doubt_is_said(tmp_path):
    students = enrolled(roster(tmp_path, LIST), "Wang Wei.py", "张三 and friends.py", "cy.py")
    assert {student.label: " ".join(map(str, student.notes))[:48] for student in students} == {
        "cy": "It matches nobody in the class list. To give it ",
        "Wang Wei": "It may be by Wang Wei (7) or Wang Wei (8). To gi",
        "Wang Wei (7)": '"Wang Wei" may be theirs.',
        "Wang Wei (8)": '"Wang Wei" may be theirs.',
        "Zoë Ann Doe": "",
        "张三": '"张三 and friends" was taken to be 张三 (20230001), ',
        "李四": "",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,mark\nann,3\n", "not a class list .* a Canvas gradebook"),
        ("id,name\n2.02E+11,Ann\n", "line 2: Excel has rounded"),
        ("id,name\n1,Ann\n1,Bo\n", "line 3: the id 1 is there twice"),
        ("id,name\n1,Ann\n,Bo\n", 'line 3: "Bo" needs an id'),
        (CANVAS.replace(",13,", ",12,"), "line 6: the id 12 is there twice"),
        (CANVAS.replace(",13,", ",1.3E+14,"), 'line 6: the ID "1.3E\\+14"'),
        (MOODLE.partition("\n")[2], "or a Moodle grading worksheet"),
        (MOODLE.replace("20.00", "Fail Pass"), "not on a scale"),
    ],
)
def test_a_gradebook_that_cannot_be_trusted_is_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        roster(tmp_path, text)
