"""Logistic regression's coefficients, with their standard errors and odds ratios."""

import math
from typing import Any

import numpy as np

from statpr_core.analysis.model_inputs import inputs_note, model_inputs
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Translate, captioned, phrase
from statpr_core.evaluation.result_table import ResultTable, cell_text, with_p_values
from statpr_core.evaluation.results import Results
from statpr_core.maths.intervals import Z95
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.forms import LogOdds

COLUMNS = {
    phrase("Coefficient"): phrase("b: the change in the log odds for one unit of the feature"),
    phrase("Standard error"): phrase("SE: from the inverse of the likelihood's curvature"),
    "z": "b / SE",
    "p": phrase("Wald's two-sided test of b = 0"),
    phrase("Odds ratio"): "exp(b)",
    phrase("95% from"): "exp(b − 1.96 SE)",
    phrase("95% to"): "exp(b + 1.96 SE)",
}


class Coefficients:
    """The log odds of the model on show, in the features that its steps hand to it."""

    def __init__(self, results: Results, inputs: Sample, odds: LogOdds) -> None:
        self.results, self.inputs, self.odds = results, inputs, odds

    @staticmethod
    def of(results: Results) -> "Coefficients | None":
        """None for a model that has no such table."""
        if not results.family.is_linear:
            return None
        inputs = model_inputs(results.procedure, results.sample)
        odds = results.procedure.classifier.log_odds(inputs)
        return None if odds is None else Coefficients(results, inputs, odds)

    @property
    def intervals(self) -> Floats | None:
        """Wald's 95% interval of each odds ratio, along the last axis."""
        if (errors := self.odds.standard_errors) is None:
            return None
        return _exp(self.odds.coefficients[..., None] + errors[..., None] * (-Z95, Z95))

    def to_dict(self) -> dict[str, Any]:
        odds = self.odds
        return {
            "features": self.inputs.features,
            "coefficients": odds.coefficients,
            "standard_errors": odds.standard_errors,
            "odds_ratios": _exp(odds.coefficients),
            "odds_ratio_intervals": self.intervals,
            "deviance": odds.deviance,
            "null_deviance": odds.null_deviance,
        }

    def tables(self, translate: Translate = str, most: int | None = None) -> list[ResultTable]:
        return [self.table(index, translate, most) for index in range(len(self.odds.coefficients))]

    def table(self, index: int, translate: Translate = str, most: int | None = None) -> ResultTable:
        """One class against the first. `most` caps the features."""
        odds, features, errors = self.odds, self.inputs.features, self.odds.standard_errors
        b, intervals = odds.coefficients[index], self.intervals
        if errors is None or intervals is None:
            columns = {"Coefficient": b, "Odds ratio": _exp(b)}
        else:
            z = b / errors[index]
            p = np.array([math.erfc(abs(each) / math.sqrt(2)) for each in z])
            columns = dict(zip(COLUMNS, (b, errors[index], z, p, _exp(b), *intervals[index].T), strict=True))
        shown, cut = self._largest(b[1:], most)
        first, own = (self.inputs.classes[k] for k in odds.classes[[0, index + 1]])
        table = ResultTable(
            translate(phrase("Log odds of “{name}” against “{first}”")).format(name=own, first=first),
            [translate(phrase("(Constant)")), *(features[j] for j in shown.tolist())],
            [*map(translate, columns)],
            np.column_stack(list(columns.values()))[np.r_[0, shown + 1]],
            caption=captioned([*self._notes(translate), *cut], translate),
            number_format=".5g",
        )
        return with_p_values(table)

    def _largest(self, weights: Floats, most: int | None) -> tuple[Ints, list[Note]]:
        if most is None or len(weights) <= most:
            return np.arange(len(weights)), []
        note = Note(
            "largest-weights",
            "The {shown} of {width} features with the largest standardized weights are shown.",
            shown=most,
            width=len(weights),
        )
        return np.argsort(-np.abs(weights) * np.sqrt(self.inputs.total_squares), kind="stable")[:most], [note]

    def _notes(self, translate: Translate) -> list[Note]:
        odds, procedure, sample = self.odds, self.results.procedure, self.results.sample
        notes = [
            Note(
                "deviance",
                "The deviance is {deviance}, and {null} with the constant alone.",
                deviance=cell_text(odds.deviance),
                null=cell_text(odds.null_deviance),
            ),
            Note("read-odds", "One more unit of a feature multiplies the odds by its odds ratio, with the rest fixed."),
            *procedure.classifier.notes,
        ]
        if not np.allclose(self.results.priors, sample.counts / sample.n_rows):
            notes.append(
                Note("own-shares", "The constant is at the sample's shares. Decisions use the priors instead.")
            )
        if procedure.steps:
            notes.append(inputs_note(procedure, translate))
        if odds.penalty:
            notes.append(Note("no-errors", "A penalty biases the coefficients, so they have no standard errors."))
        elif odds.standard_errors is None:
            notes.append(Note("no-errors", "The coefficients are too many for standard errors."))
        else:
            if procedure.steps:
                notes.append(Note("errors-steps", "The standard errors ignore what the steps learnt from these rows."))
            if sample.groups is not None:
                notes.append(Note("errors-groups", "The standard errors take the rows of a group as independent."))
        return notes


def _exp(values: Floats) -> Floats:
    with np.errstate(over="ignore"):
        return np.exp(values)
