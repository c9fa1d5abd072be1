import json

import pytest

import statpr_core
from statpr_core.export.json_summary import summary
from statpr_core.export.report import report_parts
from statpr_core.export.text_report import readable
from tests.core.datasets import analysed, blobs, bundled


def test_every_interface_has_the_same_ranking_and_history():
    X, y = bundled("iris")
    results = analysed(X, y, select="stepwise", keep=3)
    figures = json.loads(json.dumps(summary(results), allow_nan=False))
    assert figures["ranking"]["f"] == pytest.approx([1180.161, 960.007, 119.265, 49.160], abs=1e-3)
    assert figures["ranking"]["frequency"] == [1, 1, 0, 1]
    assert [move["feature"] for move in figures["stepwise"]] == figures["selection"]["features"]
    assert statpr_core.validate(X, y, select="stepwise", keep=3).stepwise == figures["stepwise"]
    assert statpr_core.rank_features(X, y)["q"].tolist() == figures["ranking"]["q"]
    report = "".join(part.html for part in report_parts(results, []))
    for text, f in ((readable(results), "257.503"), (report, ">257.5<")):
        for expected in ("Feature ranking", "Chosen in folds", "Stepwise history", f, "F to remove"):
            assert expected in text


def test_a_report_lists_the_best_and_the_json_them_all():
    results = analysed(*blobs((20, 20), 80), reduce="pls", components=2)
    figures, text = summary(results), readable(results)
    assert len(figures["ranking"]["auc"]) == len(figures["reduction"]["vip"]) == 80
    assert figures["stepwise"] is figures["ranking"]["frequency"] is None
    assert "The 20 of 80 features" in " ".join(text.split())
    assert f"{max(figures['reduction']['vip']):.3f}" in text.partition("Loadings")[2].splitlines()[2]
