"""EM's E and M steps, as the states that the player shows. The classes take their steps side by side."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier
from statpr_core.models.classifiers.class_mixture import ClassMixture
from statpr_core.models.classifiers.gaussian import GaussianClassifier
from statpr_core.models.classifiers.gaussian_sums import GaussianSum, GaussianSums
from statpr_core.models.classifiers.training import GaussianComponent, Training, TrainingState, Update

Mixtures = Sequence[ClassMixture | None]

RESPONSIBILITY = ("rⱼ = wⱼ pⱼ(x) / p(x)", r"r_j = w_j\,p_j(x)\,/\,p(x)")
WEIGHT = ("wⱼ ← Σ rⱼ / n", r"w_j \leftarrow \Sigma\,r_j\,/\,n")
MEAN = ("μⱼ ← Σ rⱼ x / Σ rⱼ", r"\mu_j \leftarrow \Sigma\,r_j x\,/\,\Sigma\,r_j")
VARIANCE = ("σⱼ² ← Σ rⱼ (x − μⱼ)² / Σ rⱼ", r"\sigma_j^2 \leftarrow \Sigma\,r_j (x - \mu_j)^2\,/\,\Sigma\,r_j")


def sum_of(qda: GaussianClassifier, k: int, mixture: ClassMixture | None) -> GaussianSum:
    """Class k's density: its mixture, or else its one Gaussian."""
    if mixture is None:
        return GaussianSum(np.ones(1), qda.means[k : k + 1], qda.factors[k : k + 1])
    components = mixture.components
    return GaussianSum(components.weights, mixture.units.means(components), mixture.factors)


def em_training(sample: Sample, qda: GaussianClassifier, mixtures: Mixtures) -> Training[Classifier]:
    """State 0 is the start, an odd state an E step, and an even one an M step. A class that has converged waits."""
    iterations = max((len(each.path) - 1 for each in mixtures if each), default=0)
    plain = [k for k, each in enumerate(mixtures) if each is None and sample.counts[k]]
    fixed = sum(float(np.asarray(qda.log_densities(sample.rows_of(k)))[k].sum()) for k in plain)
    likelihoods = [
        fixed + sum(each.log_density * len(each.rows.values) for each in _after(mixtures, iteration) if each)
        for iteration in range(iterations + 1)
    ]
    notes = (Note("no-em", "Every class has one Gaussian, so EM has nothing to do. Ask for more Gaussians."),)
    return Training(
        phrase("Log-likelihood"),
        np.repeat(likelihoods, 2)[:-1],
        lambda index: _state(sample, qda, mixtures, index),
        () if iterations else notes,
    )


def _after(mixtures: Mixtures, iteration: int) -> Mixtures:
    return [each and replace(each, path=each.path[: iteration + 1]) for each in mixtures]


def _state(sample: Sample, qda: GaussianClassifier, mixtures: Mixtures, index: int) -> TrainingState[Classifier]:
    now = _after(mixtures, index // 2)
    sums = [sum_of(qda, k, each) for k, each in enumerate(now)]
    classifier, components = GaussianSums(sums, qda.log_priors, qda.columns), _drawn(sample, qda, sums)
    if index == 0:
        guessed, fitted = Note("em-start", "The start: seeded guesses"), Note("em-start", "One Gaussian for each class")
        return TrainingState(guessed if any(mixtures) else fitted, classifier, components=components)
    number, shared = (index + 1) // 2, _after(mixtures, (index - 1) // 2)
    moving = [k for k, each in enumerate(mixtures) if each and number < len(each.path)]
    state: TrainingState[Classifier] = TrainingState(
        Note("m-step", "M step {number}: each component moves to its share of the rows", number=number),
        classifier,
        components=components,
        responsibilities=_responsibilities(sample, shared),
    )
    if index % 2 == 0:
        updates = [update for k in moving if (each := shared[k]) for update in _m_updates(k, each, sums[k])]
        return replace(state, updates=tuple(updates))
    updates, rows = [], []
    for k in moving:
        if each := shared[k]:
            # The row that is most evenly shared shows best what a responsibility is.
            row = int(each.responsibilities.max(axis=0).argmin())
            terms = np.exp(each.components.log_terms(each.design[:, [row]])[:, 0] - each.units.log_volume)
            numbers = (terms, "/", float(terms.sum()), "=", each.responsibilities[:, row])
            updates.append(Update(*RESPONSIBILITY, numbers, k))
            rows.append(sample.slices[k].start + each.rows.picked[row])
    title = Note("e-step", "E step {number}: the components share out the rows, as for the ringed ones", number=number)
    return replace(state, title=title, updates=tuple(updates), rows=np.array(rows))


def _m_updates(k: int, before: ClassMixture, after: GaussianSum) -> list[Update]:
    """The weights of all the components, and the mean and the variances of the one that moved most."""
    shares, rows = before.responsibilities, before.rows.values
    counts = shares.sum(axis=1)
    j = int(np.square(before.rows.factor.whiten(after.means - before.units.means(before.components))).sum(1).argmax())
    squares, which = shares[j] @ np.square(rows - after.means[j]), f"(j = {j + 1})"
    return [
        Update(*WEIGHT, (counts, "/", float(len(rows)), "=", after.weights), k),
        Update(*MEAN, (shares[j] @ rows, "/", float(counts[j]), "=", after.means[j], which), k),
        Update(*VARIANCE, (squares, "/", float(counts[j]), "=", squares / counts[j], which), k),
    ]


def _drawn(sample: Sample, qda: GaussianClassifier, sums: Sequence[GaussianSum]) -> tuple[GaussianComponent, ...]:
    """Every component in the sample's features. One that is left out follows the others, as it does in the rows."""
    if sample.is_wide:
        return ()
    widen = np.eye(sample.n_features)
    if qda.columns is not None:
        widen = np.asarray(np.linalg.lstsq(qda.used(sample.values - sample.mean), sample.values - sample.mean)[0])
    return tuple(
        GaussianComponent(
            k, float(weight), sample.mean + (mean - qda.used(sample.mean)) @ widen, factor.projected_root(widen.T).T
        )
        for k, each in enumerate(sums)
        for weight, mean, factor in zip(each.weights, each.means, each.factors, strict=True)
    )


def _responsibilities(sample: Sample, mixtures: Mixtures) -> Floats:
    """Components × rows. A component has no share in another class's rows."""
    blocks = []
    for own, each in zip(sample.slices, mixtures, strict=True):
        block = np.zeros((len(each.components.weights) if each else 1, sample.n_rows))
        if each:
            block[:, own.start + each.rows.picked] = each.responsibilities
        else:
            block[:, own] = 1
        blocks.append(block)
    return np.vstack(blocks)
