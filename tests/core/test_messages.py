import ast
import json
import pickle
from collections import defaultdict

import pytest

from course_lib.core import from_data, listed, say, say_count, sentences, to_data, use_language
from course_lib.core.language import FOLDER
from course_lib.core.messages import PLACEHOLDER
from tests.pseudo import english_in
from tools.messages import KEYWORDS, PACKAGE, messages

POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\n"

msgctxt "moves"
msgid "{who}: {count} move."
msgid_plural "{who}: {count:,} moves."
msgstr[0] "{count} ruch: {who}."
msgstr[1] "{count:,} ruchy: {who}."
msgstr[2] "{count:,} ruchów: {who}."
"""


def moves(count):
    return say_count("moves", "{who}: {count} move.", "{who}: {count:,} moves.", count)


def test_the_words_are_chosen_when_a_message_is_shown(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setenv(FOLDER, str(tmp_path))
    made = [moves(count).given(who=listed("AB")) for count in (1, 3, 25_000)]
    with use_language("pl"):
        assert [*map(str, made)] == [
            "1 ruch: A i B.",
            "3 ruchy: A i B.",
            "25\xa0000 ruchów: A i B.",
        ]
    assert str(sentences(made[0], None, made[2])) == "A and B: 1 move. A and B: 25,000 moves."


def test_a_message_survives_json_and_pickle():
    message = sentences(moves(2), "Own words.").given(who=listed([say("a", "one"), 2.5], "or"))
    assert json.loads(json.dumps(message, default=to_data), object_hook=from_data) == message
    assert pickle.loads(pickle.dumps(message)) == message
    assert (message.ids, str(message)) == (["moves"], "one or 2.5: 2 moves. Own words.")


def test_a_value_stays_text_and_a_template_reaches_into_none():
    assert str(say("a", "{{{x}}} {x.__class__}", x="{y}")) == "{{y}} {x.__class__}"
    with pytest.raises(KeyError):
        str(say("a", "{missing}"))


def calls():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS:
                yield f"{path.name}:{node.lineno}", node


def test_every_message_is_written_out_so_that_babel_finds_it():
    found = {id_ for id_, _, _ in messages()}
    for place, call in calls():
        texts = call.args[: len(KEYWORDS[call.func.id])]
        assert all(isinstance(text, ast.Constant) for text in texts), place
        assert texts[0].value in found, place
        # The engine gives a verdict's sentences the name of the answer later.
        given = {keyword.arg for keyword in call.keywords} | {"", "function"}
        given |= {"count"} if len(texts) == 3 else set()
        wanted = {name for text in texts[1:] for name, _ in PLACEHOLDER.findall(text.value)}
        assert wanted <= given or None in given, place


def test_an_id_has_one_meaning():
    meanings = defaultdict(set)
    for id_, english, _ in messages():
        meanings[id_].add(english)
    assert [id_ for id_, each in meanings.items() if len(each) > 1] == []


def test_english_is_told_from_code():
    text = '<b title="Go on">Πατη</b> of `a b` ida_star f(x) --out a.ipynb <pre>if x</pre> BFS'
    assert english_in(text, allowed="BFS") == ["Go", "of", "on"]
