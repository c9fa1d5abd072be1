"""The methods paragraph: what was done, in sentences that could go into a paper.

Models, parameters and steps declare their own words. One that declares none is named by its title.
"""

import math
from collections.abc import Iterator, Sequence

from statpr_core.base.messages import Translate, listed, paragraph_of, phrase
from statpr_core.evaluation.losses import loss_matrix, threshold_of
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.result_table import cell_text
from statpr_core.evaluation.results import Results
from statpr_core.export.methods_topics import Topics
from statpr_core.export.methods_validation import ValidationTopics
from statpr_core.export.prose import enumerated, printed, quoted
from statpr_core.models.choice_titles import CHOICE_TITLES
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.steps.registry import STEPS
from statpr_core.state.project import Loaded

MOST_NAMED = 20  # features or classes, in a sentence
MOST_LOSSES = 4  # classes whose loss matrix is spelt out


def methods_paragraph(results: Results, tr: Translate = str) -> str:
    """The whole paragraph, in the language of `tr`."""
    own, end = _Methods(results, tr), ValidationTopics(results, tr)
    parts = (own.data, own.left_out, own.edits, own.steps, own.model, own.decision, end.validation, end.uncertainty)
    return paragraph_of(sentence for part in parts for sentence in part())


def model_name(results: Results, tr: Translate = str) -> str:
    return tr(results.family.prose or results.family.title)


class _Methods(Topics):
    """The sentences on the data, the steps, the model and the decision rule."""

    def _classes(self, names: Sequence[str]) -> str:
        return enumerated([quoted(name, self.tr) for name in names], self.tr, MOST_NAMED)

    def data(self) -> Iterator[str]:
        encoding, sizes = self.project.data.encoding, [own.stop - own.start for own in self.rows.own_slices]
        classes = [
            self.tr(phrase("“{name}” (n = {size:,})")).format(name=name, size=size)
            for name, size in zip(self.names, sizes, strict=True)
        ]
        text = phrase("The data were simulated, and comprised {rows:,} samples in {count} classes: {classes}.")
        if self.loaded:
            text = phrase("The data ({name}) comprised {rows:,} usable samples in {count} classes: {classes}.")
        named = enumerated(classes, self.tr, MOST_NAMED)
        if len(sizes) > 2 and len(set(sizes)) == 1:
            named = self.tr(phrase("{classes} (n = {size:,} each)")).format(
                classes=self._classes(self.names), size=sizes[0]
            )
        yield self.say(text, name=self.project.data.name, rows=sum(sizes), count=len(classes), classes=named)
        if self.loaded and self.loaded.roles.label:
            yield self.say(phrase("The classes were taken from the column “{name}”."), name=self.loaded.roles.label)
        yield from self.noted("counts", phrase("Each row of the table stood for as many samples as “{column}” gives."))
        one, many = (
            phrase("The only feature was {names}."),
            phrase("There were {count:,} features ({names})."),
        )
        columns = encoding.columns
        shown = columns if len(columns) <= MOST_NAMED else (*columns[:2], "…", columns[-1])
        yield self.say(one if len(columns) == 1 else many, count=len(columns), names=listed(shown, len(shown)))
        if categories := [category.name for category in encoding.categories]:
            text = phrase("Categorical features ({names}) were coded by an indicator for each level but the first.")
            if self.procedure.classifier.share_tables:
                text = phrase("Categorical features ({names}) were modelled by the shares of their levels.")
            yield self.say(text, names=listed(categories, MOST_NAMED))

    def left_out(self) -> Iterator[str]:
        if self.rows.dropped:
            text = phrase("Samples with a missing value (n = {count:,}) were left out.")
            yield self.say(text, count=self.rows.dropped)
        yield from self.noted("excluded", phrase("Further samples (n = {count:,}) were excluded by hand."))
        if unused := [spec.name for spec in self.project.classes if spec.key not in self.rows.keys]:
            yield self.say(phrase("Other classes ({names}) were left out."), names=self._classes(unused))
        yield from self.noted("filled", phrase("The number of missing values was {count:,}."))
        if self.loaded and not (self.rows.dropped or "filled" in self.notes or self._has_test_gaps(self.loaded)):
            yield self.say(phrase("There were no missing values."))

    def _has_test_gaps(self, data: Loaded) -> bool:
        if data.test is None or not self.rows.splitter.uses_test_file:
            return False
        return "test-dropped" in self.notes or not data.test.incomplete.isdisjoint(data.roles.features)

    def edits(self) -> Iterator[str]:
        if self.loaded and (moved := [spec.name for spec in self.project.classes if spec.pose]):
            text = phrase(
                "This is a what-if analysis: the samples of {names} were moved or reshaped by hand, "
                "so the results do not describe the data as measured."
            )
            yield self.say(text, names=self._classes(moved))
        if self.loaded and self.loaded.as_loaded:
            yield self.say(phrase("The table was edited by hand, and differs from its source."))

    def steps(self) -> Iterator[str]:
        settings = self.project.model
        for kind in STEPS:
            if kind.describe and kind.is_on(settings):
                yield from kind.describe(self.procedure.steps, settings, self.tr)
            elif kind.parameters and kind.is_on(settings):
                yield self.say(phrase("The step “{title}” was applied."), title=self.tr(kind.title))
                yield from self._parameters(kind.in_force(settings))

    def model(self) -> Iterator[str]:
        family, settings = self.results.family, self.project.model
        yield self.say(phrase("The classifier was {model}."), model=model_name(self.results, self.tr))
        yield from self.noted("constant", phrase("It left out constant features ({columns})."))
        yield from self.noted("determined", phrase("It left out features that others determine ({columns})."))
        yield from self._parameters(family.shown_parameters(settings))
        if any(code.startswith("shrunk") for code in self.notes):
            yield self.say(phrase("A singular covariance was nevertheless shrunk, by Ledoit and Wolf's formula."))
        yield from self.noted("fewer-rows", phrase("It was fitted to a random {count:,} of the training samples."))
        if not settings.ddof:
            yield self.say(phrase("Sample variances and covariances used the divisor n."))
        elif self.procedure.classifier.as_quadratic is not None:
            yield self.say(phrase("Sample variances and covariances used the divisor n − 1 (N − K if pooled)."))

    def _parameters(self, parameters: Sequence[Parameter]) -> Iterator[str]:
        settings = self.project.model
        for parameter in parameters:
            if parameter.is_idle(parameters, settings):
                continue
            typed = parameter.read(settings)
            used = self.procedure.chosen.get(parameter.name, typed)
            name = self.tr(parameter.prose or parameter.title)
            if parameter.when_off and not (used if typed is None else typed):
                yield self.tr(parameter.when_off)
            elif typed is not None:
                text = phrase("{name} was set to {typed}, but the data called for {used}.")
                if used == typed:
                    text = phrase("{name} was set to {typed}.")
                yield self.say(text, name=name, typed=self._value(typed), used=self._value(used))
            elif used is not None:
                # Where each class has its own value, the parameter's note has their range.
                noted = self.notes[parameter.name].values if parameter.name in self.notes else {}
                value = noted.get("amount") or (printed(used, ".3g") if isinstance(used, float) else self._value(used))
                text = phrase("{name} was chosen {rule} ({value} in the final model).")
                if self.rows.splitter.cross_validates and "shared-search" not in self.notes:
                    text = phrase("{name} was chosen within each fold {rule} ({value} in the final model).")
                yield self.say(text, name=name, rule=self.tr(parameter.rule or phrase("automatically")), value=value)
                if parameter.when_off and self.rows.splitter.cross_validates:
                    yield self.say(phrase("Whether to apply it was decided once, from all the training samples."))

    def _value(self, value: object) -> str:
        if isinstance(value, str):
            return quoted(self.tr(CHOICE_TITLES.get(value, value)), self.tr)
        return cell_text(value, ".7g")

    def decision(self) -> Iterator[str]:
        results, positive = self.results, positive_class(self.results)
        priors = listed([printed(prior, ".3g") for prior in results.priors.tolist()], MOST_NAMED)
        if not results.family.uses_priors or "priors-ignored" in self.notes:
            yield self.say(phrase("Prior probabilities played no part in the decisions."))
        elif self.project.priors == "sample":
            yield self.say(phrase("The prior probabilities were the classes' shares of the training samples."))
        if self.project.priors == "equal":
            yield self.say(phrase("The prior probabilities were equal."))
        elif self.project.priors != "sample":
            yield self.say(phrase("The prior probabilities were set to {priors}, in the order above."), priors=priors)
        if positive is not None:
            yield self.say(phrase("The positive class was “{name}”."), name=self.names[positive])
        if results.rule.losses is not None:
            yield from self._losses(positive)
        elif results.family.has_posteriors:
            yield self.say(phrase("Each sample was assigned to the class with the largest posterior probability."))
        if reject := results.rule.reject_below:
            text = phrase(
                "A sample whose largest posterior was below {least:g} was rejected, and not counted in rates."
            )
            yield self.say(text, least=reject)

    def _losses(self, positive: int | None) -> Iterator[str]:
        if positive is not None and not math.isnan(threshold := threshold_of(self.results, positive)):
            text = phrase("A sample was assigned to “{name}” if its posterior probability was at least {threshold}.")
            yield self.say(text, name=self.names[positive], threshold=f"{threshold:.7g}")
            if 0 < threshold < 1:
                text = phrase(
                    "This minimizes the expected loss when a false negative is {ratio:.3g} times as costly "
                    "as a false positive."
                )
                yield self.say(text, ratio=(1 - threshold) / threshold)
        elif len(self.names) <= MOST_LOSSES:
            matrix = "; ".join(", ".join(map(cell_text, row)) for row in loss_matrix(self.results).tolist())
            text = phrase(
                "Each sample was assigned to the class of least expected loss, under the loss matrix [{matrix}] "
                "(a row for each actual class, in the order above)."
            )
            yield self.say(text, matrix=matrix)
        else:
            yield self.say(
                phrase("Each sample was assigned to the class of least expected loss (see the loss matrix).")
            )
