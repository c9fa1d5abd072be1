"""The Japanese catalogue, against the source."""

import ast
import re
from string import Formatter

import pytest

from resources.packaging import translations as catalogue
from statpr_core.labs import builtin_phrases
from tests.gui.reading import english_in
from tests.source_trees import source_trees

JAPANESE = catalogue.translations()
FORMULA = re.compile(r"\$\$[^$]+\$\$|\$[^$]+\$")
ADVICE = "run `make translations`; see docs/translating.md"


def test_every_text_is_translated_and_none_is_stale():
    wanted = set(catalogue.english_texts(source_trees()))
    assert len(wanted) > 1500
    assert sorted(text for text in wanted if not JAPANESE.get(text)) == [], ADVICE
    assert sorted(JAPANESE.keys() - wanted) == [], ADVICE
    assert 'type="unfinished"' not in catalogue.CATALOGUE.read_text("utf-8"), ADVICE


def test_no_english_sentence_is_passed_off_as_its_translation():
    copied = (re.sub(r"\{.*?\}", "", text) for text in JAPANESE.values() if not re.search("[ぁ-鿿]", text))
    assert english_in(copied) == []


def test_the_compiled_catalogue_is_up_to_date(tmp_path):
    catalogue.compile_catalogue(tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == catalogue.CATALOGUE.with_suffix(".qm").read_bytes(), ADVICE


def skeleton(text):
    """What a translation must keep, in any order: formulas, placeholders, the access key and a closing ellipsis."""
    words = FORMULA.sub("", text)
    fields = {(name, form) for _, name, form, _ in Formatter().parse(words) if name is not None}
    keys = [key.upper() for key in re.findall(r"&(\w)", words)]
    return sorted(FORMULA.findall(text)), fields, keys, words.endswith("…"), words.count("**") % 2


def test_translations_keep_their_placeholders_formulas_and_access_keys():
    assert [text for text, japanese in JAPANESE.items() if japanese and skeleton(text) != skeleton(japanese)] == []


def test_labs_name_controls_as_the_window_does():
    def named(text):
        return (part for bold in re.findall(r"\*\*(.+?)\*\*", text) for part in bold.split(" ▸ "))

    labels = {english.replace("&", ""): re.sub(r"\(&.\)", "", japanese) for english, japanese in JAPANESE.items()}
    texts = [text for text in builtin_phrases() if JAPANESE.get(text)]
    pairs = [(name, JAPANESE[text]) for text in texts for name in named(text) if name in labels]
    assert len(pairs) > 100
    assert [(name, text) for name, text in pairs if labels[name] not in text] == []


def is_assembled(expression):
    """Text that is put together when the program runs can be in no catalogue."""
    if isinstance(expression, ast.Call):
        return getattr(expression.func, "attr", "") in ("format", "join", "replace")
    if isinstance(expression, ast.IfExp):
        return any(
            isinstance(side, ast.Constant) or is_assembled(side) for side in (expression.body, expression.orelse)
        )
    return isinstance(expression, ast.JoinedStr | ast.BinOp)


def test_every_template_is_a_literal():
    marks = [(file, name, text) for file, tree in source_trees().items() for name, text in catalogue.marked(tree)]
    # tr and Note also take a text that was marked elsewhere.
    faults = [
        f"{file}:{text.lineno}"
        for file, name, text in marks
        if is_assembled(text) or (name in ("phrase", "Problem") and not isinstance(text, ast.Constant))
    ]
    assert faults == []


@pytest.mark.parametrize("call", ['tr(f"{n} rows")', 'tr("a" + b)', 'Note("c", "{}".format(n))', 'tr("a" if b else c)'])
def test_assembled_templates_are_noticed(call):
    assert [is_assembled(text) for _, text in catalogue.marked(ast.parse(call))] == [True]
