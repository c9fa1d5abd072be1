"""Every state in the undo history shares a project's arrays, so none of them can be written to."""

from dataclasses import fields, is_dataclass

import numpy as np
import pandas as pd
import pytest

from statpr_core.api.inputs import project_from
from statpr_core.dataset.as_table import tabulated
from statpr_core.edits import shape_edits
from statpr_core.edits.unit_edits import with_unit
from statpr_core.evaluation.planes import viewed_plane
from statpr_core.evaluation.results import Results
from statpr_core.storage.examples import EXAMPLES, example
from statpr_core.storage.open_any import open_project
from statpr_core.storage.project_file import save_project


def arrays_in(value):
    if isinstance(value, np.ndarray):
        return [value]
    parts = [getattr(value, field.name) for field in fields(value)] if is_dataclass(value) else value
    return [array for part in parts for array in arrays_in(part)] if isinstance(parts, list | tuple) else []


def assert_read_only(project):
    assert arrays_in(project)
    for array in arrays_in(project):
        with pytest.raises(ValueError, match="read-only"):
            array[...] = 0


@pytest.mark.parametrize("key", EXAMPLES)
def test_examples_their_edits_and_their_files(key, tmp_path):
    project = example(key)
    assert_read_only(project)
    assert_read_only(tabulated(project))
    if project.distribution_family.has_free_covariance:
        plane = viewed_plane(project, results := Results(project))
        project = shape_edits.reshaped(results.dataset, 0, plane, 2 * np.eye(len(plane.project)))
        project = with_unit(project, project.data.features[0], 10)
        assert_read_only(project)
    save_project(tmp_path / "saved.statpr", project)
    assert_read_only(open_project(tmp_path / "saved.statpr"))


def test_the_callers_array_is_neither_copied_nor_locked():
    X, y = np.random.default_rng(0).normal(size=(20, 2)), np.arange(20) % 2
    project = project_from(X, y, None)
    assert_read_only(project)
    assert_read_only(project_from(pd.DataFrame({"a": X[:, 0], "class": y}), None, "class"))
    assert X.flags.writeable
    assert np.shares_memory(project.data.table["x1"].values, X)
