import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_lib.classroom.download import Entry
from course_lib.classroom.gradebook import Row, gradebook_csv
from course_lib.classroom.identity.references import References, Register
from course_lib.classroom.outputs import Outputs, file_stems, replacing
from course_lib.classroom.overrides import Changes, read_overrides
from course_lib.search import InputError
from tests.classroom.downloads import read

POINTS = {"first": 4, "second": 6}
FILES = ["Zoë_11_1_a.py", "libo_12_2_a.py", "libo_13_3_a.py", "007.py"]
HEADER = "student,exercise,score,comment\n"


def overrides(tmp_path, text):
    (tmp_path / "overrides.csv").write_text(text, encoding="utf-8")
    register = Register(read([Entry((name,), None) for name in FILES]), References())
    changes = read_overrides(tmp_path / "overrides.csv", register, POINTS)
    return {student.label: theirs for student, theirs in changes.items()}


def cells(*rows, delimiter=","):
    data = gradebook_csv(rows, POINTS)
    assert data.startswith(b"\xef\xbb\xbfstudent,status,score,max_score,first,second,")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_an_empty_score_is_not_a_zero():
    rows = Row("a", checked={"first": 0, "second": 0}), Row("b"), Row("c", handed_in=False)
    assert [row[:6] for row in cells(*rows)[1:]] == [
        ["a", "graded", "0", "10", "0", "0"],
        ["b", "ungradable", "", "10", "", ""],
        ["c", "missing", "", "10", "", ""],
    ]


def test_the_teachers_marks_come_before_the_checks():
    checked = {"first": 4, "second": 0}
    assert Row("a", checked=checked, changes=Changes({"second": 2.5})).score == 6.5
    assert Row("a", checked=checked, changes=Changes({"second": 2.5, "": 0})).score == 0
    assert Row("a", problem="Truncated.", changes=Changes({"": 7})).status == "graded"


@given(st.text('=+-@;, \t"aé1', min_size=1), st.sampled_from(",;"))
def test_no_cell_is_a_formula(text, delimiter):
    for cell in cells(Row(text, file=text, notes=[text]), delimiter=delimiter)[1]:
        assert not cell.strip().startswith(tuple("=+-@"))


@pytest.mark.parametrize("name", ["007", "1E5", "3-4", "1234567890123456"])
def test_excel_cannot_rewrite_a_name_that_looks_like_a_number(name):
    assert cells(Row(name))[1][0] == f"'{name}"


@pytest.mark.parametrize(
    "text",
    [
        HEADER + 'Zoë,first,2.5,"Close, but no"\n13,,9,\n\'007,total,,Good\n',
        "\ufeffScore;Student;Exercise;Comment\r\n２,５; Zoe\u0308 ;first;Close, but no\r\n;;;\r\n"
        "9;libo (13)\r\n;007;;Good",
    ],
)
def test_overrides_as_people_type_them(tmp_path, text):
    assert overrides(tmp_path, text) == {
        "Zoë": Changes({"first": 2.5}, {"first": "Close, but no"}),
        "libo (13)": Changes({"": 9}),
        "007": Changes({}, {"": "Good"}),
    }


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Zoe,first,1,", "line 2: no student .* Is it 'Zoë'"),
        ("libo,first,1,", r"'libo \(12\)' or 'libo \(13\)'"),
        ("Zoë,frist,1,", "Is it first"),
        ("Zoë,first,5,", "from 0 to 4"),
        ("Zoë,first,nan,", "from 0 to 4"),
        ("Zoë,first,2,5,close", "too many cells"),
        ("Zoë,first,2,5", "decimal comma"),
        ("Zoë,first,1,\n11,first,2,", "line 3: .* second score"),
        ('Zoë,first,1,"open\n12,first,2,', "line 2: a quotation mark"),
    ],
)
def test_an_override_that_cannot_be_applied_is_refused(tmp_path, rows, cause):
    with pytest.raises(InputError, match=cause):
        overrides(tmp_path, HEADER + rows)


def test_an_edited_file_is_never_overwritten(tmp_path):
    outputs, first = Outputs(tmp_path), tmp_path / "grades.csv"
    assert outputs.write_beside_edits("grades.csv", b"1") == first
    assert outputs.write_beside_edits("grades.csv", b"2") == first
    first.write_bytes(b"mine")
    second = outputs.write_beside_edits("grades.csv", b"3")
    assert outputs.write_beside_edits("grades.csv", b"4") == second
    second.write_bytes(b"mine too")
    third = outputs.write_beside_edits("grades.csv", b"5")
    assert [path.read_bytes() for path in (first, second, third)] == [b"mine", b"mine too", b"5"]


def test_an_interrupted_write_leaves_the_old_file_whole(tmp_path):
    (path := tmp_path / "grades.csv").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@given(st.sets(st.text("aA./\\:_2 -", max_size=3)))
def test_file_names_are_distinct_and_stay_in_their_folder(names):
    stems = list(file_stems(names).values())
    assert len({stem.lower() for stem in stems}) == len(names)
    assert not any(set(stem) & set("/\\:") or stem[0] in ".-" for stem in stems)
