"""The readable report."""

from statpr_core.base.messages import listed
from statpr_core.evaluation.result_table import TRAINING, cell_text, confusion_sheet, rates_sheet
from statpr_core.evaluation.results import Results
from statpr_core.models.procedure import space_of
from statpr_core.working.copying import aligned
from statpr_core.working.tables import PRINTED_IN_MATRIX, printed_tables


def readable(results: Results) -> str:
    project, cloud = results.project, results.cloud
    priors = [f"{name} {prior:.3g}" for name, prior in zip(cloud.names, results.priors, strict=True)]
    heading = [
        f"{project.data.name}: {cloud.sample.size:,} training rows",
        f"Features ({cloud.sample.width}): {listed(cloud.rows.features, 12)}",
        f"Model: {results.family.title}, on {space_of(project.model)} features",
        f"Priors: {listed(priors, 12)}",
        f"Covariances divide by {'n - 1' if project.model.ddof else 'n'}. Seed: {project.seed}.",
    ]
    blocks = ["\n".join(heading)]
    scored = [(results.validation_title, results.held_out), (TRAINING, results.training)]
    for title, metrics in scored[cloud.rows.method == "train" :]:
        accuracy, kappa = cell_text(metrics.accuracy, ".4f"), cell_text(metrics.kappa, ".4f")
        blocks.append(f"{title}: accuracy {accuracy}, kappa {kappa}")
        blocks += [aligned(make(title, metrics, cloud.names)) for make in (confusion_sheet, rates_sheet)]
    tables, matrices = printed_tables(results)
    blocks += [f"{each.title}\n{aligned(each)}" for each in tables]
    if not matrices:
        blocks.append(f"Covariance and scatter matrices are printed for up to {PRINTED_IN_MATRIX} features.")
    if results.notes:
        blocks.append("\n".join(["Notes", *(f"  - {note}" for note in results.notes)]))
    return "\n\n".join(blocks)
