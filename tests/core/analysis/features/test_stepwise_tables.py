import numpy as np
import pytest

from statpr_core.analysis.features.stepwise_tables import history, history_table, step_tables
from tests.core.datasets import analysed, blobs, bundled, scatters


def wilks(X, y, columns):
    within, between = scatters(X[:, sorted(columns)], y)[:2] if columns else (np.eye(1), 0)
    return np.linalg.det(within) / np.linalg.det(within + between)


def test_iris_has_the_published_history():
    found = history(analysed(*bundled("iris")))
    assert [move.column for move in found.moves] == [2, 1, 3, 0]
    _, _, partial, lambdas, f, top, bottom, _ = (each.values for each in history_table(found).series)
    assert partial == pytest.approx([1180.161, 43.035, 34.569, 4.721], abs=1e-3)
    assert lambdas == pytest.approx([0.058628, 0.036884, 0.024976, 0.023439], abs=1e-6)
    assert f == pytest.approx([1180.161, 307.105, 257.503, 199.145], abs=1e-3)
    assert (top.tolist(), bottom.tolist()) == ([2, 4, 6, 8], [147, 292, 290, 288])


def test_raos_f_is_uniform_under_the_null_with_five_classes():
    y, p = np.arange(40) % 5, []
    found = history(analysed(np.random.default_rng(0).normal(size=(40, 3)), y))
    for seed in range(400):
        X = np.random.default_rng(seed).normal(size=(40, 3))
        move = type(found.moves[0])(0, True, 0, 1, wilks(X, y, [0, 1, 2]), 3)
        p.append(type(found)(found.sample, [move]).tests[3][0])
    assert np.quantile(p, [0.1, 0.5, 0.9]) == pytest.approx([0.1, 0.5, 0.9], abs=0.06)


def test_every_steps_features_are_as_determinants_give_them():
    random = np.random.default_rng(3)
    X, y = blobs((30, 30, 30), 4, apart=0.2)
    X[:, :2] += y[:, None]
    X = np.column_stack([X, X[:, 0] + X[:, 1] + 0.7 * random.normal(size=90) + 0.1 * y])
    results = analysed(X, y, select="stepwise")
    found, names = history(results), results.sample.features
    assert tuple(names[j] for j in found.chosen_after(len(found.moves))) == results.procedure.selected
    for count in range(len(found.moves) + 1):
        chosen = set(found.chosen_after(count))
        tables = step_tables(found, count)
        assert [len(table) for table in tables] == [len(chosen), 5 - len(chosen)]
        for table in tables:
            for row, name in enumerate(table.names):
                j = names.index(name)
                others = chosen - {j}
                f = (87 - len(others)) / 2 * (wilks(X, y, others) / wilks(X, y, others | {j}) - 1)
                within = scatters(X[:, [j, *others]], y)[0]
                tolerance = 1 / np.linalg.inv(within)[0, 0] / within[0, 0]
                assert table[row] == pytest.approx([tolerance, f, wilks(X, y, chosen ^ {j})])
