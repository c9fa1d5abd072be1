"""What Help > Find can lead to, gathered from the declarations, and how a query is matched against it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from statpr_core.edits import setting_edits, step_edits
from statpr_core.models.choice_titles import CHOICE_TITLES
from statpr_core.models.classifiers.registry import families_for
from statpr_core.models.steps.registry import STEPS
from statpr_gui.base import language
from statpr_gui.base.translate import CONTEXT, english_of, tr
from statpr_gui.engine.store import Edit
from statpr_gui.panels.step_chain import method_titles
from statpr_gui.shell.document_window import DocumentWindow

_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
_ACCESS_KEY = re.compile(r"\(&\w\)|&(?!&)|…")


@dataclass(frozen=True)
class Target:
    """Something to go to, or to do."""

    title: str  # in English, and perhaps with an access key
    where: str  # in the reader's language
    go: Callable[[], object]
    keywords: str = ""  # in English, with commas between
    is_enabled: bool = True


class Index:
    """The targets of a window, by their words in every language."""

    def __init__(self, window: DocumentWindow) -> None:
        self.targets = [*_docks(window), *_models(window), *_commands(window), *_steps(window)]
        catalogues = [language.catalogue(code) for code in language.LANGUAGES]

        def spellings(english: str) -> list[str]:
            return [plain(each.translate(CONTEXT, english) or english) for each in catalogues]

        self._titles = [[_folded(title) for title in spellings(target.title)] for target in self.targets]
        self._keywords = [
            [_folded(word) for words in spellings(target.keywords) for word in words.split(",")]
            for target in self.targets
        ]

    def search(self, query: str) -> list[Target]:
        """The targets that have every word of the query, the closest first."""
        query = _folded(query)
        words = _patterns(query)

        def has_all(texts: Sequence[str]) -> bool:
            return all(any(map(word.search, texts)) for word in words)

        def closeness(at: int) -> tuple[bool, ...]:
            titles, keywords = self._titles[at], self._keywords[at]
            starts = any(text.startswith(query) for text in titles + keywords)
            return self.targets[at].is_enabled, query in titles, query in keywords, starts

        found = [at for at in range(len(self.targets)) if has_all(self._titles[at] + self._keywords[at])]
        return [self.targets[at] for at in (sorted(found, key=closeness, reverse=True) if query else found)]


def plain(text: str) -> str:
    """A menu's text without its access key and its ellipsis."""
    return _ACCESS_KEY.sub("", text)


def label(target: Target, query: str) -> str:
    """A target's title in the reader's language, with the keyword that the query found it by."""
    texts, words = [plain(tr(target.title)), *plain(tr(target.keywords)).split(",")], _patterns(_folded(query))
    found = next((text for text in texts if any(word.search(_folded(text)) for word in words)), texts[0])
    return found if found == texts[0] else f"{texts[0]}: {found.strip()}"


def _patterns(query: str) -> list[re.Pattern[str]]:
    """A pattern for each word of a query. A Latin word must start a word, or "roc" would find "procedure"."""
    return [re.compile(r"(?<![a-z])" * word.isascii() + re.escape(word)) for word in query.split()]


def _folded(text: str) -> str:
    """The text with no differences of letter case, width, kana or punctuation."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_HIRAGANA)
    return " ".join(re.sub(r"[\W_]", " ", re.sub("['’]", "", text)).split())


def _docks(window: DocumentWindow) -> Iterator[Target]:
    for dock in window.docks.values():
        spec = dock.spec
        yield Target(spec.title, tr("Panel"), dock.go_to, spec.keywords)
        for topic in spec.panel_type().topics() if spec.panel else ():
            where = f"{tr('Panel')} ▸ {tr(spec.title)}"
            yield Target(topic.title, where, partial(dock.go_to, topic.key), topic.keywords)


def _commands(window: DocumentWindow) -> Iterator[Target]:
    for name, action in window.commands.items():
        menu = action.parent()
        if not isinstance(menu, QMenu) or menu.menuAction() is action or name.startswith("panel-") or name == "find":
            continue
        menus = _menus_down_to(menu)
        if all(each.isVisible() for each in (*menus, action)):
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            where = " ▸ ".join(plain(each.text()) for each in menus) + f"  ({keys})" * bool(keys)
            heading = english_of(menu.title()) if len(menus) > 1 or menus[0] is window.commands["examples"] else ""
            yield Target(english_of(action.text()), where, action.trigger, heading, action.isEnabled())


def _menus_down_to(menu: QMenu) -> list[QAction]:
    above = menu.parent()
    return [*(_menus_down_to(above) if isinstance(above, QMenu) else ()), menu.menuAction()]


def _models(window: DocumentWindow) -> Iterator[Target]:
    for name, family in families_for(window.store.project.model).items():
        use = partial(_edit_model, window, tr("Change model"), partial(setting_edits.with_model, name=name))
        yield Target(family.title, tr("Use this model"), use, name)


def _steps(window: DocumentWindow) -> Iterator[Target]:
    for kind in (kind for kind in STEPS if kind.parameters):
        for method in method_titles(kind):
            title = kind.members[method].title if kind.members else CHOICE_TITLES.get(method, method)
            edit = partial(step_edits.with_step, kind=kind, method=method)
            add = partial(_edit_model, window, tr("Change steps"), edit)
            yield Target(title, f"{tr('Add Step')} ▸ {tr(kind.title)}", add, kind.title)


def _edit_model(window: DocumentWindow, title: str, edit: Edit) -> None:
    """Apply an edit through the Model dock, which shows what changed, or why it was refused."""
    dock = window.docks["model"]
    dock.go_to()
    dock.panel.edit(title, edit)
