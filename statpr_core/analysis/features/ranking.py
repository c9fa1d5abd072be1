"""Each feature taken alone: its F, p and q, its own AUC, and how often the folds chose it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.features.candidates import candidate_folds, candidates
from statpr_core.analysis.training_folds import on_training_folds
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Translate, phrase
from statpr_core.evaluation.column_table import ColumnTable, Series, texts
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.results import Results
from statpr_core.maths.descriptives import Descriptives
from statpr_core.maths.rank_statistics import benjamini_hochberg, feature_aucs
from statpr_core.maths.sample import Sample
from statpr_core.models.fisher_axes import require_two_classes
from statpr_core.models.steps.select import SELECTION, by_f

DISCOVERY = 0.05  # the q that the summary counts up to


@dataclass(frozen=True, eq=False)
class Ranking:
    """Every array is in the order of `features`: from the largest F down. An undefined figure is NaN."""

    sample: Sample  # the prepared training rows, in their own order
    columns: Ints  # each feature's place in it
    f: Floats
    group_f: Floats | None  # of the groups' means, where rows are grouped; p and q then come from it
    p: Floats
    q: Floats
    auc: Floats  # from 0.5 up, whichever way the class lies
    auc_class: Ints  # the class that it sets against the rest
    is_higher: Ints  # 1 where that class has the higher values, −1 the lower, and 0 neither
    discoveries: int  # among all the features, also when only the first are listed
    filled: int

    @property
    def features(self) -> list[str]:
        return [self.sample.features[j] for j in self.columns.tolist()]


@dataclass(frozen=True, eq=False)
class FoldChoices:
    """What a selection step chose."""

    kept: tuple[str, ...] | None  # from all the training rows; None if the step is only being tried
    shares: Mapping[str, float] | None  # of the folds; None without folds
    tried: int = 0  # how many of the best the step would keep


def ranking(results: Results, most: int | None = None) -> Ranking:
    """Rank the features after any preparation, and list the first `most`."""
    sample = candidates(results)
    require_two_classes(sample)
    described = Descriptives(sample, 1)
    tested = described if sample.groups is None else Descriptives(_group_means(sample, sample.groups), 1)
    order, p = described.strongest(most or sample.n_features), tested.univariate[2]
    q, listed = benjamini_hochberg(p), np.arange(len(order))
    aucs = feature_aucs(sample)[:, order] if most is None else feature_aucs(_columns(sample, order))
    positive, apart = positive_class(results), np.nan_to_num(aucs - 0.5)
    classes = np.abs(apart).argmax(axis=0) if positive is None else np.full(len(order), positive)
    return Ranking(
        sample,
        order,
        described.f[order],
        None if tested is described else tested.f[order],
        p[order],
        q[order],
        np.maximum(aucs, 1 - aucs)[classes, listed],
        classes,
        np.sign(apart[classes, listed]).astype(int),
        int(np.count_nonzero(q <= DISCOVERY)),
        described.filled,
    )


def _columns(sample: Sample, columns: Ints) -> Sample:
    part = sample.of_columns(columns)
    part.missing = None if sample.missing is None else sample.missing[:, columns]
    return part


def _group_means(sample: Sample, groups: Ints) -> Sample:
    """A row for each group in each class. Replicates are not independent, and a test on them finds far too much."""
    units = sample.labels * (int(groups.max()) + 1) + groups
    order = np.argsort(units, kind="stable")
    starts = np.flatnonzero(np.diff(units[order], prepend=-1))
    is_known = np.ones((sample.n_rows, 1)) if sample.missing is None else 1.0 * ~sample.missing[order]
    counts, labels = np.add.reduceat(is_known, starts), sample.labels[order[starts]]
    means = sample.means[labels] + np.add.reduceat(sample.residuals[order] * is_known, starts) / np.maximum(counts, 1)
    return Sample.of(
        means, labels, sample.features, sample.classes, None, None if sample.missing is None else counts == 0
    )


def step_choices(results: Results) -> FoldChoices | None:
    """What the selection step chose, in the project's own validation; None without such a step."""
    kept = results.procedure.selected if SELECTION.is_on(results.project.model) else None
    return None if kept is None else FoldChoices(kept, results.selection_shares)


def fold_choices(results: Results, count: int) -> FoldChoices:
    """As `step_choices`, but always with folds. Without a step, how often each is among the best `count` by F."""
    if choices := step_choices(results):
        return FoldChoices(choices.kept, choices.shares or on_training_folds(results).selection_shares)
    folded, times = on_training_folds(results), Counter[str]()
    for fold in candidate_folds(folded):
        times.update(fold.training.features[j] for j in by_f(fold.training)[:count].tolist())
    return FoldChoices(None, {name: n / folded.dataset.rows.part_count for name, n in times.items()}, count)


def ranking_table(ranked: Ranking, choices: FoldChoices | None, tr: Translate = str) -> ColumnTable:
    names, classes = ranked.features, ranked.sample.classes
    sides = texts([f"{name} {arrow}".strip() for name in classes for arrow in ("↓", "", "↑")])
    f_help = phrase("The between-class mean square over the within-class one, for this feature alone.")
    series = [
        Series(tr(phrase("Rank")), np.arange(1, len(names) + 1), tr(phrase("By F, from the largest."))),
        Series("F", ranked.f, tr(f_help), is_best_high=True),
    ]
    if ranked.group_f is not None:
        title, meaning = phrase("F of groups"), phrase("F with one mean for each group, from which p and q come.")
        series.append(Series(tr(title), ranked.group_f, tr(meaning), is_best_high=True))
    q_help = phrase(
        "Benjamini and Hochberg's false discovery rate: the share of false finds to expect "
        "among the features with this p or less."
    )
    p_help = phrase("The chance of so large an F if the class means were equal.")
    auc_help = phrase("The area under the ROC curve of this feature alone, for the class beside it against the rest.")
    series += [
        Series("p", ranked.p, tr(p_help), ".3g", is_p_value=True),
        Series("q", ranked.q, tr(q_help), ".3g", is_p_value=True),
        Series("AUC", ranked.auc, tr(auc_help), ".3f", is_best_high=True),
        Series(
            tr(phrase("AUC is of")),
            sides[3 * ranked.auc_class + ranked.is_higher + 1],
            tr(phrase("The positive class, or else the one that stands out most. ↑: its values are higher. ↓: lower.")),
        ),
        *(_choice_series(names, choices, tr) if choices else ()),
    ]
    caption = " ".join(note.worded(tr) for note in _notes(ranked))
    return ColumnTable(tr(phrase("Feature ranking")), texts(names), series, tr(phrase("Feature")), caption)


def _choice_series(names: list[str], choices: FoldChoices, tr: Translate) -> list[Series]:
    series = []
    if choices.shares is not None:
        title = tr(phrase("Best {count} in folds")).format(count=choices.tried)
        meaning = phrase("The share of the folds that chose this feature, each from its own training rows.")
        shares = np.array([choices.shares.get(name, 0.0) for name in names])
        series.append(
            Series(title if choices.tried else tr(phrase("Chosen in folds")), shares, tr(meaning), ".0%", True)
        )
    if choices.kept is not None:
        kept, meaning = set(choices.kept), phrase("Whether the model on show uses this feature.")
        marks = texts([tr(phrase("Yes")) if name in kept else "" for name in names])
        series.append(Series(tr(phrase("Kept")), marks, tr(meaning), is_best_high=True))
    return series


def _notes(ranked: Ranking) -> list[Note]:
    shown, n_features = len(ranked.columns), ranked.sample.n_features
    found = Note(
        "discoveries",
        "Features with q ≤ {level}: {count:,} of {width:,}, on the training rows.",
        level=DISCOVERY,
        count=ranked.discoveries,
        width=n_features,
    )
    cut = Note(
        "strongest", "The {shown} of {width} features with the largest F are shown.", shown=shown, width=n_features
    )
    grouped = Note("grouped-tests", "The rows are grouped, so p and q count each group once.")
    filled = Note("ranked-gaps", "Filled cells are left out.")
    return [
        found,
        *[cut] * (shown < n_features),
        *[grouped] * (ranked.group_f is not None),
        *[filled] * (ranked.filled > 0),
    ]
