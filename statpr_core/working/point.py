"""The arithmetic that classifies one point."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.novelty import outside
from statpr_core.base.arrays import Floats
from statpr_core.base.limits import LARGEST
from statpr_core.base.messages import Note, Problem, Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.steps.space import space_of
from statpr_core.state.settings import SPACES
from statpr_core.working.tables import captioned


@dataclass(frozen=True, eq=False)
class PointWorking:
    """Every array has a value for each class."""

    point: Floats
    classes: tuple[str, ...]
    terms: dict[str, Floats]  # the model's own, by an untranslated heading
    log_densities: Floats | None  # per unit of the raw features
    priors: Floats
    scores: Floats
    posteriors: Floats | None  # None for a model that gives scores alone
    winner: int | None  # None if the point is rejected
    is_outside: bool  # far from all the training data
    coordinates: dict[str, Floats]  # in each of the four spaces
    notes: tuple[Note, ...]  # the verdict first

    @property
    def densities(self) -> Floats | None:
        with np.errstate(over="ignore"):
            return None if self.log_densities is None else np.exp(self.log_densities)

    def posterior_of(self, k: int) -> float:
        if self.posteriors is None:
            raise Problem("no-posteriors", "This model gives no posteriors.")
        return float(self.posteriors[k])

    def sheet(self, translate: Translate = str) -> ResultTable:
        densities = {} if self.densities is None else {phrase("Density"): self.densities}
        priors = {} if "g" in self.terms else {phrase("Prior"): self.priors}  # g has a term for it
        last = {phrase("Score"): self.scores} if self.posteriors is None else {phrase("Posterior"): self.posteriors}
        columns = self.terms | densities | priors | last
        cells = list(zip(*(column.tolist() for column in columns.values()), strict=True))
        title, caption = translate(phrase("The working at this point")), captioned(self.notes, translate)
        return ResultTable(title, self.classes, [*map(translate, columns)], cells, "", caption, ".6g")


def require_point(results: Results, point: Floats) -> None:
    if point.shape != (results.sample.n_features,) or not (np.abs(point) < LARGEST).all():
        raise Problem(
            "bad-point", "A point needs {count} numbers, each within ±1e100.", count=results.sample.n_features
        )


def at_point(results: Results, point: Floats) -> PointWorking:
    """For a point in raw features, under the model on show."""
    point, model, names = np.asarray(point, float), results.procedure, results.dataset.names
    require_point(results, point)
    scores, log_densities = model.scores(point[None]), model.log_densities(point[None])
    decided, is_outside = int(results.rule(scores)[0]), bool(outside(results, point[None])[0])
    winner = decided if decided < len(names) else None
    if winner is None:
        notes = [Note("rejected", "No class is probable enough, so the point is rejected.")]
    elif not model.family.has_posteriors:
        notes = [Note("wins", "“{name}” wins, with the largest score.", name=names[winner])]
    elif results.rule.losses is None:
        notes = [Note("wins", "“{name}” wins, with the largest posterior.", name=names[winner])]
    else:
        notes = [Note("wins-by-loss", "“{name}” wins, with the least expected loss.", name=names[winner])]
    if is_outside:
        notes.append(Note("outside", "This point is far from all the training data, so do not trust its posterior."))
    terms = model.classifier.terms(model.in_space(point))
    if "g" in terms:
        notes.append(Note("read-g", "g is the sum of the three terms before it; the smallest is the most probable."))
    if model.into_space:
        space = Note("space", SPACES[space_of(results.project.model)])
        notes.append(Note("terms-space", "The terms are in the model's own space ({space}).", space=space))
    coordinates = {space: results.transforms[space](point) for space in SPACES}
    densities = None if log_densities is None else log_densities[:, 0]
    probabilities = posteriors(scores)[:, 0] if model.family.has_posteriors else None
    return PointWorking(
        point,
        names,
        terms,
        densities,
        results.priors,
        scores[:, 0],
        probabilities,
        winner,
        is_outside,
        coordinates,
        tuple(notes),
    )
