"""Classifiers for counts: binomial (Bernoulli with one trial), multinomial and Poisson."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats, Mask, chunks
from statpr_core.base.messages import Note, Problem, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.maths.count_distributions import Binomial, CountFamily, Multinomial, Poisson
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Parameter, Terms, log_priors_in
from statpr_core.models.classifiers.forms import LinearForm
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

SMOOTHING = Parameter(
    "smoothing",
    phrase("Smoothing"),
    phrase("What is added to each count."),
    1.0,
    most=1e6,
    prose=phrase("the pseudocount for smoothing"),
)
TRIALS = Parameter(
    "trials",
    phrase("Trials"),
    phrase("Of each feature; automatically, the largest count."),
    None,
    int,
    1,
    1e9,
    prose=phrase("the number of trials"),
    rule=phrase("as the largest count"),
)


@dataclass(frozen=True, eq=False)
class CountClassifier(Classifier):
    """A model of counts.

    The scores are linear in x, so they also draw a boundary between the points of the lattice.
    """

    family: CountFamily
    parameters: Floats  # θ, K × d
    log_priors: Floats
    features: tuple[str, ...]
    smoothing: float = 0.0
    most: float = math.inf  # the number of trials, where it was given
    notes: tuple[Note, ...] = ()

    @property
    def chosen(self) -> dict[str, Value]:
        return {TRIALS.name: self.family.trials} if isinstance(self.family, Binomial) else {}

    @property
    def searched(self) -> dict[str, Value]:
        return {}

    def require_scorable(self, rows: Floats) -> None:
        require_counts(rows, self.features, self.most)

    def unscorable(self, rows: Floats) -> Mask:
        return (rows < 0) | (rows != np.rint(rows)) | (rows > self.most)

    @property
    def largest_count(self) -> float:
        return self.family.largest_count

    @property
    def as_linear(self) -> LinearForm:
        return LinearForm(*self.family.linear(self.parameters), self.log_priors)

    def scores(self, rows: Floats) -> Floats:
        form = self.as_linear
        return form.weights @ rows.T + form.constants[:, None] + self.log_priors[:, None]

    def log_densities(self, rows: Floats) -> Floats:
        """The log probability of the nearest whole counts."""
        return self.family.log_probabilities(self.parameters, rows)

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask]:
        scores, sums = self.scores(sample.values), _sums(sample)
        for part in chunks(sample.n_rows, sample.n_features):
            checkpoint(part.start / sample.n_rows)
            rows, labels = sample.values[part], sample.labels[part]
            others = np.maximum(sample.counts[labels] - 1, 1)
            weights, constants = self.family.linear(self.family.estimate(sums[labels] - rows, others, self.smoothing))
            own = (weights * rows).sum(axis=1) + constants + self.log_priors[labels]
            scores[labels, np.arange(part.start, part.stop)] = own
        refit = sample.counts[sample.labels] < 2
        refit[sample.values.max(axis=1).argmax()] = True  # it may have set the number of trials
        return scores, refit

    def terms(self, point: Floats) -> Terms:
        weights, constants = self.family.linear(self.parameters)
        return {phrase("Weighted counts"): weights @ point, phrase("Constant"): constants}


def require_counts(rows: Floats, features: tuple[str, ...], most: float = math.inf) -> None:
    for part in chunks(*rows.shape):
        values = rows[part]
        if (wrong := (values < 0) | (values != np.rint(values))).any():
            j = int(wrong.any(axis=0).argmax())
            raise Problem(
                "not-counts",
                "This model needs counts (0, 1, 2, …), but column “{column}” holds {value:.10g}.",
                column=features[j],
                value=float(values[wrong[:, j].argmax(), j]),
            )
        if values.max() > most:
            raise Problem(
                "beyond-trials",
                "Column “{column}” holds {value:.10g}, which is more than the number of trials, {trials:.10g}.",
                column=features[int(values.max(axis=0).argmax())],
                value=float(values.max()),
                trials=most,
            )


def _sums(sample: Sample) -> Floats:
    return np.rint(sample.means * sample.counts[:, None]) + 0.0


def _cost(size: Size, settings: ModelSettings) -> Cost:
    return Cost(fit=1e-4 + 4e-9 * size.cells, score=1e-8 + size.n_features * (2e-9 + 1e-10 * size.n_classes))


def _fit(
    kind: type[CountFamily], has_trials: bool, sample: Sample, priors: Floats, settings: ModelSettings
) -> CountClassifier:
    given = TRIALS.read(settings) if has_trials else None
    most, smoothing = float(given or math.inf), float(SMOOTHING.read(settings) or 0)
    largest = sample.by_row(lambda rows: rows.max(axis=1, keepdims=True)).max() if has_trials else 0
    if not sample.holds_counts or largest > most:
        require_counts(sample.values, sample.features, most)
    family, notes = kind(int(given or 1)), []
    if has_trials and given is None:
        family = replace(family, trials=max(int(largest), 1))
        notes.append(Note("auto-trials", "The largest count, {n}, is taken as the number of trials.", n=family.trials))
    if settings.space not in (None, "raw"):
        notes.append(Note("raw-counts", "A count model works on the raw counts, whatever space is chosen."))
    estimates = family.estimate(_sums(sample), np.maximum(sample.counts, 1), smoothing)
    log_priors = log_priors_in(sample, priors)
    return CountClassifier(family, estimates, log_priors, sample.features, smoothing, most, tuple(notes))


def _family(kind: type[CountFamily], *parameters: Parameter, assumes: str, prose: str) -> Family:
    return Family(
        kind.classifier,
        kind.title,
        partial(_fit, kind, TRIALS in parameters),
        (*parameters, SMOOTHING),
        ignores_space=True,
        needs_counts=True,
        cost=_cost,
        has_posteriors=True,
        has_density=True,
        group=model_groups.COUNTS,
        assumes=assumes,
        prose=prose,
    )


BINOMIAL = _family(
    Binomial,
    TRIALS,
    assumes=phrase("Each feature counts the successes in n independent trials."),
    prose=phrase("Bayes' rule, with an independent binomial distribution for each feature"),
)
MULTINOMIAL = _family(
    Multinomial,
    assumes=phrase("The features count the kinds among a row's independent draws."),
    prose=phrase("Bayes' rule, with a multinomial distribution for each class"),
)
POISSON = _family(
    Poisson,
    assumes=phrase("Each feature counts independent events at a steady rate."),
    prose=phrase("Bayes' rule, with an independent Poisson distribution for each feature"),
)
