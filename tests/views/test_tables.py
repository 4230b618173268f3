import pytest

from course_lib import InputError, ida_star, show_source, table


def test_text_stays_text():
    html = table(
        [["<b>", "845201376", 1234.6, None]], header=["a&b", "board", "x", "y"]
    )._repr_html_()
    for cell in ("a&amp;b", "&lt;b&gt;", "845201376", "1,235", "–"):
        assert f">{cell}</t" in html


def test_dicts_may_lack_a_column():
    assert repr(table([{"a": 1}, {"b": "x"}])) == "a  b\n1  –\n–  x"


def test_ragged_rows_are_refused():
    with pytest.raises(InputError, match="same length"):
        table([[1, 2], [3]])


def test_the_source_shown_is_the_real_one():
    assert ida_star.__doc__.splitlines()[0] in show_source(ida_star).data
