"""The measures that look inside the fitted model. Each is None under a model that has no such part."""

from statpr_core.evaluation.planes import viewed_plane
from statpr_core.evaluation.results import Results
from statpr_core.working.training import TrainingRun


def gaussians_of(results: Results, k: int) -> int | None:
    return results.procedure.classifier.n_gaussians(k)


def support_share(results: Results) -> float | None:
    vectors = results.procedure.classifier.support_vectors
    return None if vectors is None else len(vectors) / results.sample.n_rows


def last_objective(results: Results) -> float | None:
    """Where the curve of the Training dock ends."""
    if results.family.training is None:
        return None
    return float(TrainingRun(results, viewed_plane(results.project, results)).training.objectives[-1])
