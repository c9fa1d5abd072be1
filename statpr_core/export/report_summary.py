"""The summary with which a report opens: the findings, a sentence or two each."""

from collections.abc import Iterator

import numpy as np

from statpr_core.base.messages import paragraph_of, phrase
from statpr_core.evaluation.performance import positive_class
from statpr_core.export.methods import model_name
from statpr_core.export.methods_validation import validation_name
from statpr_core.export.named_tables import AnalysisTables
from statpr_core.export.prose import enumerated, percent, printed, with_interval
from statpr_core.working.assumptions.checks import CHECKS

BEST_FEATURES = 3


def findings(tables: AnalysisTables, *, with_checks: bool) -> list[str]:
    """The summary's bullet points. `with_checks` adds one for the assumptions that look violated."""
    if not tables.results.held_out.confusion.any():
        return [*_model(tables), tables.tr(phrase("No held-out sample was given a class, so there are no rates."))]
    parts = [_model, _accuracy, _against_chance, _by_class, _features, *[_checks] * with_checks]
    return [text for part in parts if (text := paragraph_of(part(tables)))]


def _model(tables: AnalysisTables) -> Iterator[str]:
    results, text = (
        tables.results,
        phrase("The model is {model}. It was trained on {rows:,} samples in {count} classes."),
    )
    yield tables.tr(text).format(
        count=len(results.dataset.names), rows=results.sample.n_rows, model=model_name(results, tables.tr)
    )


def _accuracy(tables: AnalysisTables) -> Iterator[str]:
    results, rates, tr = tables.results, tables.rates, tables.tr
    counted = rates.performance.counted
    decided = int(counted.confusion.sum())
    yield tr(
        phrase(
            "In {validation}, the model classified {right:,} of {rows:,} samples correctly: an accuracy of {accuracy}."
        )
    ).format(
        validation=validation_name(results, tr),
        right=decided - counted.errors,
        rows=decided,
        accuracy=with_interval(rates.accuracy, tr),
    )
    if counted.rejected is not None:
        yield tr(phrase("It rejected another {count:,}.")).format(count=int(counted.rejected.sum()))
    if not results.dataset.rows.splitter.holds_out:
        yield tr(phrase("These rows trained the model, so every figure is optimistic."))
    if rates.performance.at_priors:
        text = phrase(
            "With the classes weighted by their priors, the accuracy is {accuracy}; the baseline is {baseline}."
        )
        baseline = percent(rates.performance.at_priors.baseline_accuracy, tr)
        yield tr(text).format(accuracy=with_interval(rates.expected_accuracy, tr), baseline=baseline)


def _against_chance(tables: AnalysisTables) -> Iterator[str]:
    rates, tr = tables.rates, tables.tr
    text, baseline = (
        phrase("Always deciding the largest class would score {baseline}."),
        rates.performance.counted.baseline_accuracy,
    )
    if rates.accuracy.least <= baseline:
        text = phrase(
            "Always deciding the largest class would score {baseline}, which the model does not clearly exceed."
        )
    yield tr(text).format(baseline=percent(baseline, tr))
    yield tr(phrase("The balanced accuracy was {balanced}.")).format(
        balanced=with_interval(rates.balanced_accuracy, tr)
    )
    if test := tables.permutation:
        yield tr(phrase("The permutation test gave p = {p}.")).format(p=printed(test.p, ".3g"))


def _by_class(tables: AnalysisTables) -> Iterator[str]:
    rates, tr, names = tables.rates, tables.tr, tables.results.dataset.names
    if (k := positive_class(tables.results)) is not None:
        binary = rates.binary(k)
        text = phrase(
            "For “{name}”, the sensitivity was {sensitivity}, the specificity {specificity} and the AUC {auc}."
        )
        yield tr(text).format(
            name=names[k],
            sensitivity=with_interval(binary["sensitivity"], tr),
            specificity=with_interval(binary["specificity"], tr),
            auc=with_interval(rates.auc(k), tr, is_share=False),
        )
    confusion = rates.performance.counted.confusion
    wrong = confusion * (1 - np.eye(len(names), dtype=int))
    if len(names) > 2 and wrong.max() > 1 and np.count_nonzero(wrong == wrong.max()) == 1:
        actual, decided = divmod(int(wrong.argmax()), len(names))
        text = phrase("The commonest error was to take “{actual}” for “{decided}” ({count:,} of its {rows:,} samples).")
        count, rows = int(wrong.max()), int(confusion[actual].sum())
        yield tr(text).format(actual=names[actual], decided=names[decided], count=count, rows=rows)


def _features(tables: AnalysisTables) -> Iterator[str]:
    if tables.results.sample.n_features > BEST_FEATURES:
        text = phrase("Taken one at a time, the features that differed most between the classes were {names}.")
        yield tables.tr(text).format(names=enumerated(tables["ranking"].rows[:BEST_FEATURES], tables.tr))


def _checks(tables: AnalysisTables) -> Iterator[str]:
    found = tables.assumptions.findings
    if flagged := [tables.tr(CHECKS[key]) for key, finding in found.items() if finding.status == "violated"]:
        yield tables.tr(phrase("Checks of assumptions that are worth a look: {names}.")).format(
            names=enumerated(flagged, tables.tr)
        )
