"""The caller's own groups and folds, and the way back from a project's rows to the caller's."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from statpr_core.api.inputs import project_from, rename_option, series_named, two_options
from statpr_core.base.arrays import Ints
from statpr_core.base.messages import Problem
from statpr_core.edits import data_edits, setting_edits
from statpr_core.formats.frames import rows_read
from statpr_core.formats.from_arrays import text_column
from statpr_core.formats.split_flag import flagged_rows
from statpr_core.models.classifiers.library.calling import quietly
from statpr_core.state.project import Loaded, Project
from statpr_core.state.settings import MAX_FOLDS
from statpr_core.state.table import MISSING

WITHOUT_SPLITTER = ("validation", "folds", "holdout", "repeats", "permutations", "split")


def project_to_validate(X: Any, y: Any, label: str | None, test: Any, given: Mapping[str, Any]) -> Project:
    """As `project_from`, with scikit-learn's `cv`."""
    options = {name: value for name, value in given.items() if value is not None}
    if any(_is_splitter(options.get(name)) for name in ("group", "groups", "folds")):
        raise Problem("splitter-misplaced", "Give a splitter as cv, and each row's group as groups.")
    rename_option(options, "groups", "group")
    if _is_splitter(options.get("validation")):
        rename_option(options, "validation", "cv")
    if isinstance(options.get("cv"), int | np.integer):
        rename_option(options, "cv", "folds")
    elif isinstance(options.get("cv"), str):
        rename_option(options, "cv", "validation")
    if (cv := options.pop("cv", None)) is None:
        return project_from(X, y, label, test=test, **options)
    if other := [name for name in WITHOUT_SPLITTER if name in options] + ["test"] * (test is not None):
        raise two_options("cv", other[0])
    return _with_splits(project_from(X, y, label, **options), cv, X, options.get("group"))


def _is_splitter(value: Any) -> bool:
    return not isinstance(value, str) and callable(getattr(type(value), "split", None))


def _with_splits(project: Project, cv: Any, X: Any, group: Any) -> Project:
    """The splitter is given every row of X, so its folds are the ones that it gives scikit-learn."""
    data = data_edits.loaded(project)
    rows, n_rows = _rows_in(X, len(data.table))
    if data.is_counted or n_rows != len(X):
        raise Problem("splitter-rows", "A splitter needs each row of X to be one sample, without a count.")
    labels, groups = _codes(data, data.roles.label, rows, n_rows), _codes(data, data.roles.group, rows, n_rows)
    labels = np.where(labels == MISSING, np.bincount(labels + 1)[1:].argmax(), labels)
    # Which fold a group gets depends on the order of the groups' own values.
    is_plain = np.ndim(group) == 1 and MISSING not in groups
    groups = np.where(groups == MISSING, groups.max() + 1 + np.arange(n_rows), groups)  # such a row stands alone
    try:
        with quietly():
            splits = (
                cv.split(X, labels, group if is_plain else groups if data.roles.group else None)
                if _is_splitter(cv)
                else cv
            )
            folds = _folds_of(splits, len(X))
    except Problem:
        raise
    except (ValueError, TypeError, IndexError) as error:
        raise Problem("bad-splitter", "cv could not split these rows: {reason}", reason=str(error)) from error
    count, n_units = int(folds.max()) + 1, len(np.unique(groups))
    if len(np.unique(groups * count + folds)) > n_units:
        raise Problem(
            "group-divided",
            "The splitter puts rows with the same “{column}” in different folds, which would flatter the model. Use "
            'one that keeps groups whole, such as StratifiedGroupKFold, or give group="none".',
            column=data.roles.group,
        )
    if count == n_units:
        return setting_edits.with_validation(project, method="loo")
    if count > MAX_FOLDS:
        raise Problem(
            "too-many-folds",
            "A splitter may have up to {limit} folds, unless each is one row or one group.",
            limit=MAX_FOLDS,
        )
    return setting_edits.with_validation(project, folds=count, given_folds=folds[rows].astype(np.uint8).tobytes())


def _codes(data: Loaded, column: str | None, rows: Ints, n_rows: int) -> Ints:
    """A column's code for each row of X, of which the table has `rows`. MISSING where there is none."""
    codes = np.full(n_rows, MISSING)
    if column is not None:
        codes[rows] = data.table[column].as_text.values
    return codes


def _folds_of(splits: Iterable[tuple[Any, Any]], n_rows: int) -> Ints:
    """Each row's fold. The intervals and the rows' predictions take each row to be held out exactly once."""
    not_once = Problem(
        "not-a-partition",
        "cv must hold out each row exactly once, and train on all the others, as KFold does. For other schemes use "
        'repeats, validation="holdout" or test; or give statpr_core.estimators.Classifier to cross_val_score.',
    )
    folds, every = np.full(n_rows, -1), np.arange(n_rows)
    for fold, (trained, held) in enumerate(splits):
        trained, held = every[np.asarray(trained)], every[np.asarray(held)]
        is_whole = np.array_equal(np.sort(np.concatenate([trained, held])), every)
        if not (is_whole and len(trained) and len(held)) or (folds[held] >= 0).any():
            raise not_once
        folds[held] = fold
    if (folds < 0).any():
        raise not_once
    return folds


def input_rows(project: Project, X: Any, test: Any) -> tuple[Ints, int]:
    """Each of the project's positions as a row of the input that is validated on, and how many rows that has.

    That input is `test` if it is in use, and otherwise X.
    """
    data = data_edits.loaded(project)
    if data.test is None or data.roles.split is not None:
        rows, count = _rows_in(X, project.row_count)
        if data.roles.split is not None and count == len(X):
            flag = text_column(data.roles.split, series_named(X, data.roles.split).iloc[rows], len(rows))
            rows = rows[np.argsort(np.asarray(flagged_rows(flag)), kind="stable")]
        return rows, count
    if not project.validation.splitter.uses_test_file:
        return _rows_in(X, len(data.table))
    rows, count = _rows_in(test[0] if isinstance(test, tuple | list) else test, len(data.test))
    return np.concatenate([np.zeros(len(data.table), int), rows]), count


def _rows_in(X: Any, n_read: int) -> tuple[Ints, int]:
    """A frame that is read as a file loses its blank lines and its totals, or has its samples in columns."""
    if hasattr(X, "columns") and len(X) != n_read and len(rows := rows_read(X)) == n_read:
        return rows, len(X)
    return np.arange(n_read), n_read
