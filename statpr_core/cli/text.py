"""The readable report."""

from statpr_core.base.messages import listed
from statpr_core.evaluation.result_table import cell_text, confusion_table, rates_table
from statpr_core.evaluation.results import Results
from statpr_core.maths.splitters import TRAINING
from statpr_core.models.steps.space import space_of
from statpr_core.working.copying import aligned
from statpr_core.working.tables import PRINTED_IN_MATRIX, printed_tables


def readable(results: Results) -> str:
    project, dataset = results.project, results.dataset
    priors = [f"{name} {prior:.3g}" for name, prior in zip(dataset.names, results.priors, strict=True)]
    heading = [
        f"{project.data.name}: {dataset.sample.n_rows:,} training rows",
        f"Features ({dataset.sample.n_features}): {listed(dataset.rows.features, 12)}",
        f"Model: {results.family.title}, on {space_of(project.model)} features",
        f"Priors: {listed(priors, 12)}",
        f"Covariances divide by {'n - 1' if project.model.ddof else 'n'}. Seed: {project.seed}.",
    ]
    blocks = ["\n".join(heading)]
    scored = [(results.validation_title, results.held_out), (TRAINING, results.training)]
    for title, metrics in scored[not dataset.rows.splitter.holds_out :]:
        accuracy, kappa = cell_text(metrics.accuracy, ".4f"), cell_text(metrics.kappa, ".4f")
        blocks.append(f"{title}: accuracy {accuracy}, kappa {kappa}")
        blocks += [aligned(make(title, metrics, dataset.names)) for make in (confusion_table, rates_table)]
    tables, matrices = printed_tables(results)
    blocks += [f"{each.title}\n{aligned(each)}" for each in tables]
    if not matrices:
        blocks.append(f"Covariance and scatter matrices are printed for up to {PRINTED_IN_MATRIX} features.")
    if results.notes:
        blocks.append("\n".join(["Notes", *(f"  - {note}" for note in results.notes)]))
    return "\n\n".join(blocks)
