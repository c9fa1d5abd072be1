"""One class, typed in more than one way."""

import unicodedata
from collections.abc import Sequence

from statpr_core.base.limits import MAX_CLASSES
from statpr_core.base.messages import Note, listed
from statpr_core.formats.numbers import NumberStyle, parse
from statpr_core.state.table import TextColumn, number_text, recoded

_STRAIGHT = str.maketrans("‘’“”–", "''\"\"-")  # undoes autocorrection


def _shape(text: str) -> str:
    """The text without full-width forms, curled quotes, doubled spaces or a closing full stop."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_STRAIGHT).split()).removesuffix(".")


def _key(text: str) -> str:
    """What spellings of one class share.

    Case is ignored in words, but not in codes such as Aa and aa, or AABB and aabb.
    """
    shape = _shape(text)
    return shape.lower() if len(set(filter(str.isalpha, shape.lower()))) > 2 else shape


def without_slips(label: TextColumn) -> tuple[TextColumn, list[Note]]:
    """Merge each rare spelling into the usual one: a stray "Setosa" among "setosa" is no class of its own."""
    if len(label.levels) > 10 * MAX_CLASSES:
        return label, []
    counts = dict(zip(label.levels, label.level_counts.tolist(), strict=True))
    usual = {_key(level): level for level in sorted(counts, key=counts.__getitem__)}
    slips = {
        level: main
        for level in counts
        if (main := usual[_key(level)]) != level
        and (_shape(level) == _shape(main) or 3 * counts[level] <= counts[main])
    }
    if not slips:
        return label, []
    pairs = listed([f"{level} → {main}" for level, main in slips.items()])
    note = Note("classes-merged", "Spellings of one class were merged: {pairs}.", pairs=pairs)
    return recoded(label.name, label.values, [slips.get(level, level) for level in label.levels]), [note]


def spelt_like(label: TextColumn, classes: Sequence[str], decimal: str) -> TextColumn:
    """The column in the training data's spellings: 1.0 or 01 is its class 1, and "Setosa" its "setosa"."""

    def value(text: str) -> str:
        number = parse(text, NumberStyle(decimal if decimal in text else "."))
        return number_text(number) if abs(number) < 1e15 else text

    known = set(classes)
    by_key = {_key(value(name)): name for name in classes}
    texts = [text if text in known else by_key.get(_key(value(text)), value(text)) for text in label.levels]
    return recoded(label.name, label.values, texts)
