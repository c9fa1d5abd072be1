"""Every table by name, for every model."""

import numpy as np
import pytest

from statpr_core.api.inputs import project_from
from statpr_core.edits.procedure_edits import with_procedure_kept
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.export.named_tables import named_tables

RANDOM = np.random.default_rng(0)
Y = np.repeat(["a", "b"], 20)
X = RANDOM.normal(size=(40, 3)) + (Y == "b")[:, None]


def columns(listing):
    return {column.name: list(column.values) for column in listing.columns}


def test_the_tables_follow_the_settings():
    plain = named_tables(Results(project_from(X, Y, None)))
    options = {"model": "logistic", "select": "stepwise", "reduce": "pca", "components": 1, "repeats": 2}
    project = project_from(X, Y, None, permutations=3, threshold=0.3, priors="a=0.2,b=0.8", **options)
    full = named_tables(Results(with_procedure_kept(project)))
    added = {"repeats", "permutation", "comparison", "losses", "loadings", "log_odds:b"}
    added |= {"stepwise", "stepwise_in", "stepwise_out", "rates_at_priors", "training_rates_at_priors"}
    assert set(full) - set(plain) == added
    assert all(listing.title for listing in full.values())
    assert 0 < columns(full["comparison"])["Lower 95%"][0] < columns(full["comparison"])["Held out"][0]


@pytest.mark.parametrize(
    "rows", [X, RANDOM.normal(size=(40, 60)), X[:, :1], (X > 0.5) * 1, np.column_stack([X, np.ones(40)])]
)
def test_awkward_data_has_every_table(rows):
    results = Results(project_from(rows, Y, None))
    tables, figures = dict(named_tables(results)), summary(results)
    assert columns(tables["accuracy"])["Errors"][0] == figures["errors"]
    assert columns(tables["confusion"])["b"] == [row[1] for row in figures["confusion"]]
    assert len(tables["ranking"]) == rows.shape[1]
    assert len(tables["casewise"]) == 40
