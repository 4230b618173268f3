"""Names and tables whose encoding nothing declares."""

import codecs
import re
import unicodedata

from ..core import say

ADVICE = say(
    "download.encoding_advice",
    "Add `--encoding gbk` if it comes from Chinese Windows, or `--encoding cp1252` if it comes "
    "from Western Windows. If you gave an encoding, try another, such as `big5`, `shift_jis` or "
    "`utf-8`.",
)
# Windows says "GBK" of files that also hold the rarer characters of its successor.
_WIDER = {"gb2312": "gb18030", "gbk": "gb18030"}
# Outside East Asia, it writes the names in a zip in an older code page than the one for text.
_IN_A_ZIP = {"cp1250": "cp852", "cp1251": "cp866", "cp1252": "cp850"}
_ACCENTED_WORD = re.compile(r"[a-zA-Z][a-zA-Z\xa0-\u036f]*|[\xa0-\u036f]+(?=[a-zA-Z])")


def decode(data: bytes, encoding: str | None) -> str:
    """Unicode where the bytes are clearly that, and otherwise `encoding` or a UnicodeError.

    One option must serve a GBK class list beside a folder of UTF-8 names, so it is not forced on
    text that is clear without it.

    >>> decode("谢伟".encode(), "gbk"), decode("谢伟".encode("gbk"), "gbk")
    ('谢伟', '谢伟')
    """
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data.startswith(codecs.BOM_UTF8) or _is_clearly_utf8(data):
        return data.decode("utf-8-sig")
    if encoding is None:
        raise UnicodeError("the encoding is not clear")
    return data.decode(_WIDER.get(codecs.lookup(encoding).name, encoding))


def for_zip_names(encoding: str | None) -> str | None:
    return encoding and _IN_A_ZIP.get(codecs.lookup(encoding).name, encoding)


def _is_clearly_utf8(data: bytes) -> bool:
    """谢伟 in GBK is also valid UTF-8, as лΰ: a few two-byte letters that make no word."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        return False
    letters = "".join(c for c in _ACCENTED_WORD.sub("", text) if not c.isascii())
    if len(set(letters)) < 2 or max(letters) > "\u07ff":
        return True
    alphabets = {unicodedata.name(letter, "").partition(" ")[0] for letter in set(letters)}
    is_common_chinese = "\ufffd" not in letters.encode().decode("gb2312", "replace")
    return (len(alphabets) > 1) + (len(letters) <= 3) + is_common_chinese < 2
