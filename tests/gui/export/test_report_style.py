"""The Japanese report is in the plain style throughout."""

import re

import pytest

from statpr_core.evaluation.results import Results
from statpr_core.export.plain_style import plain_style
from statpr_core.export.report_sections import SECTIONS
from statpr_core.storage.examples import example
from statpr_gui.base import language
from statpr_gui.export.report import save_report

ENDINGS = {
    "行です。": "行である。",
    "示します。": "示す。",
    "表示します。": "表示する。",
    "仮定しますが、": "仮定するが、",
    "割っています。": "割っている。",
    "従いません。": "従わない。",
    "ありません。": "ない。",
    "できません。": "できない。",
    "選びました。": "選んだ。",
    "除きました:": "除いた:",
    "役立ちます。": "役立つ。",
    "用いました。": "用いた。",
    "読みませんでした。": "読まなかった。",
    "大きいです。": "大きい。",
    "ますます大きい。": "ますます大きい。",
}


@pytest.mark.parametrize(("polite", "plain"), ENDINGS.items())
def test_endings(polite, plain):
    assert plain_style(polite) == plain


@pytest.mark.docks
def test_no_sentence_of_the_report_is_polite(open_app, tmp_path):
    open_app()
    language.use("ja")
    save_report(path := tmp_path / "report.html", Results(example("iris")), [], "ja", list(SECTIONS))
    text = path.read_text("utf-8")
    assert "クラスの分離に役立っている。" in text
    assert not re.findall(".{9}(?:です|ます|ません|ました|ください)", text)
