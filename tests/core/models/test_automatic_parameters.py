"""Automatic parameters, against a search in every fold."""

import numpy as np
import pytest

import statpr_core
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import tuning
from statpr_core.models.classifiers.knn import NeighbourClassifier
from statpr_core.models.procedure import fit_procedure
from statpr_core.state.settings import ModelSettings

Y = np.repeat([0, 1, 2], [90, 70, 40])
X = (np.random.default_rng(6).standard_t(4, (200, 3)) + Y[:, None]) * [1, 30, 0.01]


@pytest.mark.parametrize(("space", "decimals"), [("standardized", 9), ("raw", 9), ("standardized", 1)])
def test_leave_one_out_chooses_the_k_that_a_refit_would(monkeypatch, space, decimals):
    monkeypatch.setattr(tuning, "PROBES", 90)  # so that the probes differ between folds
    original, told = NeighbourClassifier.chosen_without, []

    def compared(self, row, rest, weights):
        if chosen := original(self, row, rest, weights):
            afresh = Sample.of(rest.values, rest.labels, rest.features, rest.classes)
            assert chosen == fit_procedure(afresh, self.priors, ModelSettings("knn", space)).classifier.chosen
            told.append(chosen["k"])
        return chosen

    monkeypatch.setattr(NeighbourClassifier, "chosen_without", compared)
    values = (X / X.std(axis=0)).round(decimals) * [1, 3, 0.5]
    statpr_core.validate(values, Y, model="knn", validation="loo", space=space)
    assert decimals == 1 or (len(told) > 150 and len(set(told)) > 1)


def test_constant_columns_do_not_move_the_bandwidth():
    padded = np.column_stack([X, np.full((200, 4), 0.3)])
    with_them, without = (statpr_core.fit(values, Y, model="parzen").predict_proba(values) for values in (padded, X))
    np.testing.assert_allclose(with_them, without, atol=1e-9)
