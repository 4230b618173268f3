"""No name is garbled: it is read as it was written, or the run stops and says what to add."""

import os
import sys
from itertools import product

import pytest

from course_lib.classroom.download import list_download
from course_lib.classroom.encoding import decode
from course_lib.classroom.rosters import read_roster
from course_lib.search import InputError
from tests.classroom.downloads import as_folder, as_old_zip, as_zip, read

PAIRS = [["张三", "李四"], ["叶平", "谢伟"]]
NAMES = "Zoë Conceição Gößling Łukasz Nguyễn Çağrı İpek Иван Ли Тина Γιώργος محمد דוד 张三 김민수 é"


def labels(path, encoding=None):
    return [student.label for student in read(list_download(path, encoding=encoding))]


def gbk_zip(path, files):
    return as_old_zip(path, files, "gbk")


def gbk_folder(path, files):
    if sys.platform != "linux":
        pytest.skip("only Linux lets a name be any bytes")
    return as_folder(path, {os.fsdecode(name.encode("gbk")): data for name, data in files.items()})


def gbk_zip_in_a_folder(path, files):
    return as_folder(path, {"week3.zip": gbk_zip(path, files).read_bytes()})


@pytest.mark.parametrize("pack", [gbk_zip, gbk_folder, gbk_zip_in_a_folder])
@pytest.mark.parametrize("ending", [".ipynb", "/hw3.ipynb"])
@pytest.mark.parametrize("names", PAIRS)
def test_gbk_names_need_the_option_and_are_then_right(tmp_path, pack, ending, names):
    path = pack(tmp_path / "class", {name + ending: b"x" for name in names})
    with pytest.raises(InputError, match="--encoding gbk"):
        labels(path)
    assert labels(path, "gbk") == names


@pytest.mark.parametrize("encoding", [None, "gbk"])
@pytest.mark.parametrize("pack", [as_zip, as_folder, lambda *given: as_old_zip(*given, "utf-8")])
def test_utf8_names_are_right_with_the_option_or_without(tmp_path, pack, encoding):
    path = pack(tmp_path / "class", {f"{name}.ipynb": b"x" for name in NAMES.split()})
    assert set(labels(path, encoding)) == set(NAMES.split())


def test_the_names_inside_one_students_zip_stop_nobody(tmp_path):
    inner = gbk_zip(tmp_path / "inner", {"作业.ipynb": b"x"}).read_bytes()
    assert labels(as_zip(tmp_path / "class", {"ann.zip": inner, "bo.ipynb": b"x"})) == ["ann", "bo"]


def test_a_name_that_unzipping_has_garbled_is_refused(tmp_path):
    with pytest.raises(InputError, match="grade the zip"):
        labels(as_folder(tmp_path / "c", {"张三.py".encode("gbk").decode("cp437"): b"x"}))


def test_no_name_made_of_common_characters_passes_for_utf8():
    """These are the characters whose two bytes in GBK are also one letter in UTF-8."""
    family = "谢叶肖毛卢陆鲁石史施时魏韦卫钱薛袁岳郑支"
    given = "伟平强英莹芯圆志之小学通娟俊明华"
    for name in map("".join, [*product(family, given), *product(family, given, given)]):
        if len(set(name)) > 1:
            assert decode(f"1,{name}\n".encode("gbk"), "gbk") == f"1,{name}\n"


@pytest.mark.parametrize("names", PAIRS)
def test_a_class_list_in_each_encoding(tmp_path, names):
    def listed(encoding, option=None):
        path.write_text("id,name\n1,{}\n2,{}\n".format(*names), encoding=encoding)
        return [person.name for person in read_roster(path, "w", None, option).people.values()]

    path = tmp_path / "class.csv"
    for encoding, option in product(["utf-8", "utf-8-sig", "utf-16"], [None, "gbk"]):
        assert listed(encoding, option) == names
    assert listed("gbk", "gbk") == names
    with pytest.raises(InputError, match="--encoding gbk"):
        listed("gbk")


@pytest.mark.parametrize(
    ("name", "written", "option"), [("刘䶮", "gb18030", "gbk"), ("Müller", "cp850", "cp1252")]
)
def test_the_option_means_what_windows_means_by_it(tmp_path, name, written, option):
    assert labels(as_old_zip(tmp_path / "c", {f"{name}.py": b"x"}, written), option) == [name]
