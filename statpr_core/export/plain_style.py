"""Japanese in the plain style of a paper (である), from the polite style of the window (です・ます).

The report shares its captions and notes with the window, and one English text has one translation.
"""

import re

from statpr_core.base.messages import Translate

# The stem's last kana, and for a verb of five grades what it becomes before the present, the negative and the past.
_FIVE_GRADES = {
    "い": ("う", "わない", "った"),
    "き": ("く", "かない", "いた"),
    "し": ("す", "さない", "した"),
    "ち": ("つ", "たない", "った"),
    "び": ("ぶ", "ばない", "んだ"),
    "み": ("む", "まない", "んだ"),
    "り": ("る", "らない", "った"),
}
_TENSES = {"ます": 0, "ません": 1, "ました": 2, "ませんでした": 3}
_ONE_GRADE = re.compile(r"([てで用]い|でき|起き|落ち|足り|てみ)$")  # though they end like those above
_IN_SU = re.compile(r"(?<!表)示し$|(?<![抽検算])出し$|(?<!除)外し$|(?<!代)[表足残直返戻消探試なばらや]し$")
_VERB = re.compile(r"(.{1,3}?)(ませんでした|ました|ません|ます)(?=[。、：:（）が]|$)")
_OTHERS = {"でした": "であった", "いです": "い", "です": "である", "ください": "ほしい"}
_OTHER = re.compile(f"({'|'.join(_OTHERS)})(?=[。、：:（）が]|$)")


def in_plain_style(translate: Translate) -> Translate:
    """A translation that is made plain before any user's words are put in it."""
    return lambda english: plain_style(translate(english))


def plain_style(text: str) -> str:
    """The text with its polite endings made plain."""
    text = _VERB.sub(lambda found: _conjugated(found[1], _TENSES[found[2]]), text)
    return _OTHER.sub(lambda found: _OTHERS[found[1]], text)


def _conjugated(stem: str, tense: int) -> str:
    if tense == 3:
        return _conjugated(stem, 1).removesuffix("い") + "かった"
    if stem.endswith("あり") and tense == 1:
        return stem[:-2] + "ない"
    if stem.endswith("し") and not _IN_SU.search(stem):
        return stem[:-1] + ("する", "しない", "した")[tense]
    if stem[-1] in _FIVE_GRADES and not _ONE_GRADE.search(stem):
        return stem[:-1] + _FIVE_GRADES[stem[-1]][tense]
    return stem + ("る", "ない", "た")[tense]
