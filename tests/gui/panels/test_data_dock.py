"""The Data dock's choice of what the columns are for."""

import numpy as np
import pandas as pd

from tests.gui.documents.test_opening import give_role, preview


def scans(tmp_path):
    rng, of_row = np.random.default_rng(0), np.repeat(np.arange(20), 3)
    frame = pd.DataFrame(rng.normal(size=(60, 2)), columns=["a", "b"])
    frame.assign(patient=of_row, day=np.arange(60) % 6, kind=np.array(["x", "y"])[of_row % 2]).to_csv(
        tmp_path / "scans.csv", index=False
    )
    return tmp_path / "scans.csv"


def test_the_group_is_guessed_and_can_be_changed_or_turned_off(open_app, tmp_path):
    app = open_app(scans(tmp_path))
    choice = app.panel("data").group
    assert (choice.currentText(), app.results.dataset.rows.n_groups) == ("patient", 20)
    app.choose(choice, "day")
    assert (app.project.data.features, app.results.dataset.rows.n_groups) == (("a", "b"), 6)
    app.choose(choice, "(none)")
    assert (app.project.data.roles.group, app.project.validation.group_copies) == (None, False)
    app.command("undo")
    assert choice.currentText() == "day"


def test_the_preview_and_the_keyword_set_the_group(open_app, tmp_path):
    app = open_app(scans(tmp_path), group="none")
    assert app.panel("data").group.currentText() == "(none)"
    dialog = preview(app)
    give_role(app, dialog, "day", "group")
    app.click(dialog.open_button)
    assert (app.project.data.roles.group, app.project.data.features) == ("day", ("a", "b"))
