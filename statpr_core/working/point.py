"""The arithmetic that classifies one point."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.frequency_table import FrequencyTable
from statpr_core.analysis.novelty import outside
from statpr_core.analysis.true_error import Truth
from statpr_core.base.arrays import Floats
from statpr_core.base.limits import LARGEST
from statpr_core.base.messages import Note, Problem, Translate, captioned, listed, phrase
from statpr_core.base.number_input import typed_number
from statpr_core.evaluation.result_table import FromLog, ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.maths.categories import at_nearest_levels
from statpr_core.models.classifiers.forms import ShareTable
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.steps.space import space_of
from statpr_core.state.settings import SPACES

TIE = 1e-8  # between log scores: more than rounding and the nudge that settles a vote, and less than is ever shown


@dataclass(frozen=True, eq=False)
class PointWorking:
    """The working at one point. Every array has a value for each class."""

    point: Floats
    classes: tuple[str, ...]
    terms: dict[str, Floats]  # the model's own, by an untranslated heading
    log_densities: Floats | None  # per unit of the raw features
    priors: Floats
    scores: Floats
    posteriors: Floats | None  # None for a model that gives scores alone
    true_posteriors: Floats | None  # of the populations that generated classes are drawn from
    winner: int | None  # None if the point is rejected
    leaders: list[int]  # the winner, and any class that ties with it
    is_outside: bool  # far from all the training data
    coordinates: dict[str, Floats]  # in each of the four spaces
    notes: tuple[Note, ...]  # the verdict first
    exact_posteriors: Floats | None = None  # of a frequency table, at one of its cells
    levels: tuple[tuple[ShareTable, int], ...] = ()  # the point's level in each table of shares that the model has
    weighted: tuple[Floats, Floats, Floats] | None = None  # of a linear model: K × d weights, its inputs, constants

    @property
    def densities(self) -> Floats | None:
        with np.errstate(over="ignore"):
            return None if self.log_densities is None else np.exp(self.log_densities)

    @property
    def shown_posteriors(self) -> list[float]:
        """One that has underflowed keeps its size, where densities tell it from a true 0."""
        shares = [self.posterior_of(k) for k in range(len(self.classes))]
        if self.log_densities is None or not np.isfinite(self.scores.max()):
            return shares
        logs = (self.scores - np.logaddexp.reduce(self.scores)).tolist()
        return [share or FromLog(log) for share, log in zip(shares, logs, strict=True)]

    def posterior_of(self, k: int) -> float:
        if self.posteriors is None:
            raise Problem("no-posteriors", "This model gives no posteriors.")
        return float(self.posteriors[k])

    def table(self, translate: Translate = str) -> ResultTable:
        densities = {} if self.densities is None else {phrase("Density"): self.densities}
        is_within = "g" in self.terms or self.weighted  # g has a term for the prior, and a constant takes it in
        priors = {} if is_within or self.posteriors is None else {phrase("Prior"): self.priors}
        last = {phrase("Score"): self.scores} if self.posteriors is None else {phrase("Posterior"): self.posteriors}
        known = {phrase("True posterior"): self.true_posteriors, phrase("Exact posterior"): self.exact_posteriors}
        for heading, values in known.items():
            if values is not None:
                last = last if self.posteriors is None else {phrase("Fitted posterior"): self.posteriors}
                last |= {heading: values}
        columns = self.terms | densities | priors | last
        numbers = {heading: column.tolist() for heading, column in columns.items()}
        if self.log_densities is not None:
            numbers["Density"] = [*map(FromLog, self.log_densities.tolist())]
        if self.posteriors is not None:
            numbers[next(iter(last))] = self.shown_posteriors
        cells = list(zip(*numbers.values(), strict=True))
        title, caption = translate(phrase("The working at this point")), captioned(self.notes, translate)
        return ResultTable(title, self.classes, [*map(translate, columns)], cells, "", caption, ".6g")


def require_point(results: Results, point: Floats) -> None:
    if point.shape != (results.sample.n_features,) or not (np.abs(point) < LARGEST).all():
        raise Problem(
            "bad-point", "A point needs {count} numbers, each within ±1e100.", count=results.sample.n_features
        )


def at_point(results: Results, point: Floats) -> PointWorking:
    """Work out how the model on show classifies a point of raw features."""
    point, model, names = np.asarray(point, float), results.procedure, results.dataset.names
    require_point(results, point)
    scores, log_densities = model.scores(point[None]), model.log_densities(point[None])
    decided, is_outside = int(results.rule(scores)[0]), bool(outside(results, point[None])[0])
    winner = decided if decided < len(names) else None
    tied, true_scores = _tied(results, scores), _true_scores(results, point)
    notes = [_verdict(results, winner, tied)]
    if true_scores is not None and len(true_tie := _tied(results, true_scores)) > 1:
        notes.append(Note("true-tie", "For the true classes it is a tie: {names}.", names=_named(results, true_tie)))
    if model.out_of_range(point[None]).any():
        is_outside = True
        notes.append(Note("outside", "A step is not defined at this point, so these figures mean nothing."))
    elif is_outside:
        notes.append(Note("outside", "This point is far from all the training data, so do not trust its posterior."))
    if named := _levels_named(results, point):
        notes.append(Note("levels", "Levels: {levels}.", levels=listed(named)))
    in_space, frequencies = model.in_space(point), FrequencyTable.of(results)
    terms = model.classifier.terms(in_space)
    levels = [(table, table.category.level_at(in_space)) for table in model.classifier.share_tables]
    if "g" in terms:
        notes.append(Note("read-g", "g is the sum of the three terms before it; the smallest is the most probable."))
    if not model.keeps_density:
        notes.append(Note("terms-steps", "The terms are those of the point after the model's steps."))
    elif model.into_space:
        space = Note("space", SPACES[space_of(results.project.model)])
        notes.append(Note("terms-space", "The terms are in the model's own space ({space}).", space=space))
    coordinates = {space: results.transforms[space](point) for space in SPACES}
    densities = None if log_densities is None else log_densities[:, 0]
    probabilities = posteriors(scores)[:, 0] if model.family.has_posteriors else None
    form = model.classifier.as_linear if model.family.is_linear else None
    return PointWorking(
        point,
        names,
        terms,
        densities,
        results.priors,
        scores[:, 0],
        probabilities,
        None if true_scores is None else posteriors(true_scores)[:, 0],
        winner,
        tied,
        is_outside,
        coordinates,
        tuple(notes),
        frequencies.posteriors_at(point) if frequencies else None,
        tuple((table, level) for table, level in levels if level is not None),
        None if form is None else (form.weights, in_space, form.constants + form.log_priors),
    )


def _levels_named(results: Results, point: Floats) -> list[str]:
    levels = [(category, category.level_at(point)) for category in results.sample.categories]
    return [f"{category.name}={category.levels[level]}" for category, level in levels if level is not None]


def usual_point(results: Results) -> Floats:
    """The mean of the rows as a row could be: at the commonest levels, and whole under a model of counts."""
    mean = at_nearest_levels(results.sample.mean, results.sample.categories)
    return mean.round() if results.family.needs_counts else mean


def with_typed_value(results: Results, point: Floats, feature: int, text: str) -> Floats:
    """The point with one feature typed. An indicator takes the name of any level of its category, or 1, or 0."""
    point = point.copy()
    category = next((each for each in results.sample.categories if feature in each.columns), None)
    if category is None:
        point[feature] = typed_number(text)
    else:
        own, now = category.columns.index(feature) + 1, int(category.nearest_levels(point))
        choices = {level: at for at, level in enumerate(category.levels)}
        choices |= {"1": own, "0": 0 if now == own else now} if len(category.levels) > 1 else {}
        if text.strip() not in choices:
            raise Problem(
                "not-a-level",
                "Type 1, 0, or a level of “{column}”: {levels}.",
                column=category.name,
                levels=listed(category.levels, 20),
            )
        point[list(category.columns)] = category.indicators(choices[text.strip()])
    require_point(results, point)
    return point


def _true_scores(results: Results, point: Floats) -> Floats | None:
    """The Bayes classifier's scores; None for loaded data, and where no true class can give the point."""
    try:
        if not (truth := Truth.of(results)):
            return None
        truth.model.classifier.require_scorable(point[None])
        scores = truth.model.scores(point[None])
    except Problem:
        return None
    return scores if np.isfinite(scores.max()) else None


def _tied(results: Results, scores: Floats) -> list[int]:
    """The classes that are the best decision, or as good as it; none if the point is rejected."""
    values = results.rule.decision_values(scores)[:, 0]
    if values.argmax() == len(scores):
        return []
    return np.flatnonzero(values[: len(scores)] >= values.max() - TIE).tolist()


def _named(results: Results, classes: list[int]) -> str:
    return listed([results.dataset.names[k] for k in classes])


def _verdict(results: Results, winner: int | None, tied: list[int]) -> Note:
    if winner is None:
        return Note("rejected", "No class is probable enough, so the point is rejected.")
    name = results.dataset.names[winner]
    if len(tied) > 1:
        return Note("tie", "A tie: {names}. The tie-break gives “{name}”.", names=_named(results, tied), name=name)
    if not results.family.has_posteriors:
        return Note("wins", "“{name}” wins, with the largest score.", name=name)
    if results.rule.losses is None:
        return Note("wins", "“{name}” wins, with the largest posterior.", name=name)
    return Note("wins-by-loss", "“{name}” wins, with the least expected loss.", name=name)
