"""The notes above a dock's figures, and their controls."""

import numpy as np
import pytest
from PySide6.QtWidgets import QToolButton

from statpr_core.api.inputs import project_from
from statpr_gui.widgets.labels import Readout

pytestmark = pytest.mark.docks("data", "metrics")


def notes(app, dock):
    """Each note that is in sight, and its button."""
    app.panel(dock)
    chips = [chip for chip in app.window.docks[dock].notes.chips if chip.isVisible()]
    return {chip.findChild(Readout).text: chip.findChild(QToolButton) for chip in chips}


def test_plain_data_has_none(app):
    for name in ("coins", "iris"):
        app.load(name)
        assert notes(app, "metrics") == {}
        assert app.window.docks["metrics"].notes.isHidden()


def test_gaps_are_filled_and_groups_chosen_from_beside_the_figure(open_app, tmp_path):
    values = np.random.default_rng(0).normal(size=(80, 2)).round(3)
    rows = [f"{u},{v if i > 2 else ''},s{i // 2},{'ab'[i // 40] if i < 79 else ''}" for i, (u, v) in enumerate(values)]
    (path := tmp_path / "gaps.csv").write_text("\n".join(["u,v,specimen,class", *rows]))
    app = open_app(path, group="specimen")
    shown = notes(app, "metrics")
    assert set(shown) == {"Incomplete rows left out: 4", "Groups kept whole: 39"}
    app.click(shown["Incomplete rows left out: 4"])
    shown = notes(app, "metrics")
    assert app.results.held_out.total == 79
    assert shown["Incomplete rows left out: 1"].text() == "Table…"  # it has no label
    app.click(shown["Groups kept whole: 40"])
    assert app.window.focusWidget() is app.window.docks["data"].panel.roles.group
    app.click(notes(app, "statistics")["Gaps filled: 3"])
    assert list(notes(app, "statistics")) == ["Incomplete rows left out: 4"]


def test_shrinkage_leads_to_its_slider(app_on):
    app = app_on(project_from(np.random.default_rng(0).normal(size=(20, 30)), ["a", "b"] * 10, None))
    ((text, button),) = notes(app, "metrics").items()
    assert text.startswith("Shrinkage ")
    app.click(button)
    assert app.window.focusWidget() is app.window.docks["model"].panel.sliders["shrinkage"].slider
    assert not app.window.focusWidget().visibleRegion().isEmpty()
