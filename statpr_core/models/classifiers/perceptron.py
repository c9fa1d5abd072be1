"""The perceptron: each row that it gets wrong pulls its own class's weights, and pushes those of the class that won."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Parameter
from statpr_core.models.classifiers.linear import (
    Design,
    LinearClassifier,
    class_weights,
    design_seconds,
    rows_with_a_prior,
    scoring_seconds,
)
from statpr_core.models.classifiers.training import Training, TrainingState, Update
from statpr_core.models.classifiers.tuning import seeded_order
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

EPOCHS = Parameter(
    "epochs",
    phrase("Epochs"),
    phrase("How many times the perceptron goes through the rows. Automatically it is more for fewer rows."),
    None,
    int,
    1,
    1000,
    prose=phrase("the number of epochs"),
    rule=phrase("from the number of samples"),
)
VISITS = 3_000  # to rows, that the automatic number of epochs aims at
TIE = 1e-9  # between scores
LOOK_AHEAD = 32  # rows that are scored at once, in search of the next mistake
SUMMED_AT_ONCE = 500  # mistakes
MOST_UPDATES = 300  # that are shown step by step


class Mistake(NamedTuple):
    """A row whose own class did not have the one largest score."""

    visit: int  # counted over all the epochs
    row: int
    rivals: list[int]  # the class that won, or those that tied, which share the push


class Run:
    """The plain perceptron on a sample. With two classes each takes half a step, so their difference takes one."""

    def __init__(self, sample: Sample, priors: Floats, settings: ModelSettings) -> None:
        self.sample, self.log_priors = rows_with_a_prior(sample, priors)
        self.design, self.epochs = Design(self.sample, settings.ddof), _epochs(self.sample.n_rows, settings)
        self.classes = np.flatnonzero(self.sample.counts).tolist()
        self.rates = class_weights(self.sample, priors) / (2 if len(self.classes) == 2 else 1)

    def mistakes(self) -> Iterator[Mistake]:
        """Every mistake, until an epoch has none or the epochs run out."""
        sample, order, n_classes = self.sample, seeded_order(self.sample), len(self.rates)
        labels, width = sample.labels[order], len(self.design.rows)
        # Further columns take a little from a row's own score, so that a tie is a mistake, and rule out empty classes.
        rows = np.hstack([self.design.rows.T[order], np.eye(n_classes)[labels]])
        weights = np.hstack(
            [np.zeros((n_classes, width)), self.log_priors.clip(-1e300)[:, None] - TIE * np.eye(n_classes)]
        )
        steps, learnt = rows[:, :width] * self.rates[labels, None], list(weights[:, :width])
        own, places, columns = labels.tolist(), order.tolist(), weights.T
        for epoch in range(self.epochs):
            at, is_clean = 0, True
            while at < len(own):
                if at % 1024 < 8:
                    checkpoint((epoch + at / len(own)) / self.epochs)
                scores = rows[at : at + LOOK_AHEAD].dot(columns)
                ahead = (scores.argmax(1) != labels[at : at + LOOK_AHEAD]).tobytes().find(1)
                if ahead < 0:
                    at += LOOK_AHEAD
                    continue
                at, found, is_clean = at + ahead, scores[ahead].tolist(), False
                least, step = max(found) - TIE / 2, steps[at]
                rivals = [k for k, score in enumerate(found) if score > least and k != own[at]]
                learnt[own[at]] += step
                for k in rivals:
                    learnt[k] -= step if len(rivals) == 1 else step / len(rivals)
                yield Mistake(epoch * len(own) + at, places[at], rivals)
                at += 1
            if is_clean:
                return

    def pulls(self, mistakes: list[Mistake]) -> Floats:
        """Mistakes × K: how much of its row each mistake adds to each class's weights."""
        pulls, labels = np.zeros((len(mistakes), len(self.rates))), self.sample.labels[[m.row for m in mistakes]]
        pulls[[i for i, m in enumerate(mistakes) for _ in m.rivals], [k for m in mistakes for k in m.rivals]] = -1
        pulls /= -pulls.sum(axis=1, keepdims=True)
        pulls[range(len(mistakes)), labels] = 1
        return pulls * self.rates[labels, None]


@dataclass(frozen=True, eq=False)
class AveragedPerceptron(LinearClassifier):
    """The mean of the plain perceptron's weights over every visit to a row."""

    epochs: int = 0

    @property
    def chosen(self) -> dict[str, Value]:
        return {EPOCHS.name: self.epochs}

    @property
    def searched(self) -> dict[str, Value]:
        return {}


def _epochs(n_rows: int, settings: ModelSettings) -> int:
    least = 3 if n_rows <= 50_000 else 1
    return int(EPOCHS.read(settings) or min(max(math.ceil(VISITS / max(n_rows, 1)), least), 100))


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> AveragedPerceptron:
    run = Run(sample, priors, settings)
    coming, mean = run.mistakes(), np.zeros((len(priors), len(run.design.rows)))
    while mistakes := list(islice(coming, SUMMED_AT_ONCE)):
        lasting = 1 - np.array([m.visit for m in mistakes]) / (run.epochs * run.sample.n_rows)
        mean += run.pulls(mistakes).T * lasting @ run.design.rows.T[[m.row for m in mistakes]]
    return AveragedPerceptron(**vars(run.design.classifier(mean, run.log_priors)), epochs=run.epochs)


def _training(sample: Sample, priors: Floats, settings: ModelSettings) -> Training[Classifier]:
    run = Run(sample, priors, settings)
    design, labels, mistakes = run.design, run.sample.labels, list(islice(run.mistakes(), MOST_UPDATES))
    pulls, rows = run.pulls(mistakes), design.rows.T[[m.row for m in mistakes]]
    places = np.flatnonzero(run.sample.counts[sample.labels])  # of the run's rows, in the sample that was given
    weights, wrong = np.zeros((len(priors), len(design.rows))), [len(labels)]
    for pull, row in zip(pulls, rows, strict=True):
        checkpoint(len(wrong) / (1 + len(rows)))
        weights += np.outer(pull, row)
        scores = weights @ design.rows + run.log_priors[:, None]
        own = scores[labels, np.arange(len(labels))]
        wrong.append(int(np.count_nonzero((scores > own - TIE).sum(axis=0) > 1)))

    def state(index: int) -> TrainingState[Classifier]:
        if not index:
            return TrainingState(Note("start", "Every weight starts at zero."), None)
        mistake, after = mistakes[index - 1], pulls[:index].T @ rows[:index]
        title = Note(
            "update",
            "In epoch {epoch}, the ringed row of “{name}” was not on its own side, so it moved the weights.",
            epoch=1 + mistake.visit // len(labels),
            name=sample.classes[labels[mistake.row]],
        )
        updates = _updates(run.classes, design.unturned(after), pulls[index - 1], design.unturned(rows[index - 1]))
        return TrainingState(title, design.classifier(after, run.log_priors), updates, places[[mistake.row]])

    if not wrong[-1]:
        end = Note("converged", "After {count:,} updates no row is wrong, so it stops.", count=len(mistakes))
    else:
        end = Note("unconverged", "Rows are still wrong after the {count:,} updates on show.", count=len(mistakes))
    plain = Note("plain", "This is the plain perceptron. The model that predicts is the average of its weights.")
    return Training(phrase("Rows wrong"), np.array(wrong, float), state, (end, plain, _symbols(sample, run.classes)))


def _symbols(sample: Sample, classes: list[int]) -> Note:
    """What the letters of `_updates` stand for."""
    if len(classes) != 2:
        return Note("symbols", "z is 1 and then the standardized features; y is positive for the row's own class.")
    return Note(
        "symbols",
        "z is 1 and then the standardized features; y is positive for “{second}” and negative for “{first}”.",
        first=sample.classes[classes[0]],
        second=sample.classes[classes[1]],
    )


def _updates(classes: list[int], after: Floats, pull: Floats, row: Floats) -> tuple[Update, ...]:
    """A line for each class that moved. Two classes have one line, for the second's weights less the first's."""
    moved = [(k, after[k], pull[k]) for k in np.flatnonzero(pull).tolist()]
    if len(classes) == 2:
        moved = [(k, 2 * weights, 2 * y) for k, weights, y in moved[1:]]
    return tuple(
        Update(
            "w ← w + y z", r"w \leftarrow w + y \, z", (w - y * row, "+" if y > 0 else "−", abs(y), "×", row, "=", w), k
        )
        for k, w, y in moved
    )


def _cost(size: Size, settings: ModelSettings) -> Cost:
    rank = min(size.n_rows, size.n_features)
    visit = 2e-6 + 1e-9 * rank * size.n_classes
    fit = design_seconds(size) + 1e-8 * size.cells + visit * size.n_rows * _epochs(size.n_rows, settings)
    return Cost(fit, scoring_seconds(size))


PERCEPTRON = Family(
    "perceptron",
    phrase("Perceptron"),
    _fit,
    (EPOCHS,),
    default_space="standardized",
    ignores_space=True,
    cost=_cost,
    is_linear=True,
    training=_training,
    group=model_groups.LINEAR,
    assumes=phrase("Straight boundaries can separate the classes."),
    prose=phrase("the averaged perceptron, on standardized features"),
)
