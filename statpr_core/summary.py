"""An analysis as JSON values, in which an undefined figure is null."""

import math
from typing import Any

import numpy as np

from statpr_core.evaluate import Results
from statpr_core.metrics import Metrics
from statpr_core.model import space_of
from statpr_core.moments import mean_of
from statpr_core.project import Loaded


def summary(results: Results) -> dict[str, Any]:
    project, cloud, fisher = results.project, results.cloud, results.fisher
    rows = cloud.rows
    # A hold-out is part of the data, and a test file is not.
    own = rows.training_slices if rows.method == "test" else rows.slices
    in_file = cloud.sample.values if rows.method == "test" else cloud.values
    return plain(
        {
            "data": {
                "name": project.data.name,
                "rows": len(in_file),
                "dropped": rows.dropped,
                "features": rows.features,
                "label": project.data.roles.label if isinstance(project.data, Loaded) else None,
                "means": mean_of(in_file),
                "class_counts": {name: s.stop - s.start for name, s in zip(cloud.names, own, strict=True)},
                "edited": project.is_edited,
            },
            "model": project.model.name,
            "space": space_of(project.model),
            "divisor": "n-1" if project.model.ddof else "n",
            "parameters": {p.name: p.read(project.model) for p in results.family.parameters},
            "validation": rows.method,
            "seed": project.seed,
            "classes": cloud.names,
            "priors": results.priors,
            **_figures(results.held_out, cloud.names),
            "training": _figures(results.training, cloud.names),
            "fisher": {"eigenvalues": fisher.eigenvalues, "wilks_lambda": fisher.wilks_lambda, "axes": fisher.axes},
            "notes": [str(note) for note in results.notes],
        }
    )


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
    """Without numpy types, NaN or infinity."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist() if np.isfinite(value).all() else plain(value.tolist())
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
