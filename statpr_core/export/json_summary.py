"""An analysis as JSON values, in which an undefined figure is null."""

import math
from dataclasses import asdict
from typing import Any

import numpy as np

from statpr_core.analysis.features.reported import ranking_figures, step_figures
from statpr_core.analysis.frequency_table import FrequencyTable
from statpr_core.analysis.headline import headline_figures
from statpr_core.analysis.roc import aucs
from statpr_core.base.arrays import Floats
from statpr_core.evaluation.losses import loss_matrix
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import Metrics
from statpr_core.maths.moments import mean_of
from statpr_core.models.procedure import parameters_in_force
from statpr_core.models.steps.space import space_of
from statpr_core.state.project import Loaded
from statpr_core.working.assumptions.checks import Assumptions
from statpr_core.working.discriminant import Discriminant
from statpr_core.working.log_odds import Coefficients

MOST_IN_MATRIX = 50  # with more features, the d × d matrices are null


def summary(results: Results) -> dict[str, Any]:
    """The whole analysis, as `statpr analyze --json` prints it."""
    project, dataset = results.project, results.dataset
    rows = dataset.rows
    in_file = dataset.sample.values if rows.splitter.uses_test_file else dataset.values
    encoding, means = project.data.encoding, mean_of(in_file) if rows.filled is None else _measured_means(results)
    return plain(
        {
            "data": {
                "name": project.data.name,
                "rows": len(in_file),
                "dropped": rows.dropped,
                "features": encoding.columns,
                "label": project.data.roles.label if isinstance(project.data, Loaded) else None,
                "group": project.data.roles.group if isinstance(project.data, Loaded) else None,
                "groups": rows.n_groups,
                "means": [
                    None if name in encoding.category_named else means[encoding.places[name]]
                    for name in encoding.columns
                ],
                "levels": {category.name: category.levels for category in encoding.categories},
                "encoded_features": rows.features,
                "counts": project.data.roles.counts if isinstance(project.data, Loaded) else None,
                "class_counts": {
                    name: s.stop - s.start for name, s in zip(dataset.names, rows.own_slices, strict=True)
                },
                "edited": project.is_edited,
            },
            "model": project.model.name,
            "space": space_of(project.model),
            "divisor": "n-1" if project.model.ddof else "n",
            "parameters": {p.name: p.read(project.model) for p in parameters_in_force(project.model)}
            | results.procedure.chosen,
            **step_figures(results),
            "losses": loss_matrix(results),
            "reject": project.decision.reject_below,
            "validation": project.validation.method,
            "seed": project.seed,
            "classes": dataset.names,
            "priors": results.priors,
            **_figures(results.held_out, dataset.names),
            **headline_figures(results),
            "auc": aucs(results),
            "bayes_error": frequencies.bayes_error if (frequencies := FrequencyTable.of(results)) else None,
            "training": _figures(results.training, dataset.names),
            "ranking": ranking_figures(results),
            **_discriminant(results),
            "logistic": odds.to_dict() if (odds := Coefficients.of(results)) else None,
            "assumptions": Assumptions(results).to_dict(),
            "notes": [str(note) for note in results.notes],
        }
    )


def _measured_means(results: Results) -> Floats:
    """The features' means over the data's own rows, without the filled cells."""
    dataset = results.dataset
    return np.nanmean(np.vstack([dataset.observed[own] for own in dataset.rows.own_slices]), axis=0)


def _discriminant(results: Results) -> dict[str, Any]:
    figures, fisher, sample = Discriminant(results), results.fisher, results.sample
    described = figures.descriptives
    (lambdas, chi2, df, p), (alone, f, f_p) = figures.wilks, described.univariate
    is_small = sample.n_features <= MOST_IN_MATRIX
    return {
        "fisher": {
            "eigenvalues": fisher.eigenvalues,
            "shares": fisher.shares,
            "canonical_correlations": figures.canonical_correlations,
            "wilks_lambda": fisher.wilks_lambda,
            "wilks_lambdas": lambdas,
            "wilks_chi2": chi2,
            "wilks_df": df,
            "wilks_p": p,
            "axes": fisher.axes,
            "constants": figures.raw_constants,
            "standardized_axes": figures.standardized_coefficients,
            "structure": figures.structure,
            "centroids": figures.centroids,
        },
        "groups": {
            "means": described.means,
            "deviations": described.deviations,
            "covariances": [figures.covariance(sample, k) for k in range(len(sample.classes))] if is_small else None,
            "pooled_covariance": figures.covariance(sample) if is_small else None,
        },
        "univariate": {"wilks_lambda": alone, "f": f, "df": figures.f_df, "p": f_p, "n": described.n},
        "classification_functions": {
            "weights": figures.classification.weights,
            "constants": figures.classification.constants,
        },
        "distances": asdict(figures.distances),
        "box_m": asdict(figures.box_m),
    }


def _figures(metrics: Metrics, names: tuple[str, ...]) -> dict[str, Any]:
    per_class = {name: {rate: each[k] for rate, each in metrics.per_class.items()} for k, name in enumerate(names)}
    return {
        "confusion": metrics.confusion,
        "rejected": metrics.rejected,
        "accuracy": metrics.accuracy,
        "kappa": metrics.kappa,
        "per_class": per_class,
        "overall": metrics.overall,
    }


def plain(value: Any) -> Any:
    """A value as JSON can hold it: without numpy types, NaN or infinity."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist() if np.isfinite(value).all() else plain(value.tolist())
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
