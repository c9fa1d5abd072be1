"""The readable report."""

from textwrap import fill

from statpr_core.analysis.features.reported import feature_tables
from statpr_core.analysis.frequency_table import FrequencyTable
from statpr_core.base.messages import listed
from statpr_core.evaluation.performance import performances
from statpr_core.evaluation.result_table import cell_text
from statpr_core.evaluation.results import Results
from statpr_core.export.performance_tables import performance_tables
from statpr_core.models.steps.space import space_of
from statpr_core.working.assumptions.checks import Assumptions
from statpr_core.working.copying import aligned
from statpr_core.working.tables import PRINTED_IN_MATRIX, printed_tables

WIDTH = 110


def readable(results: Results) -> str:
    """The whole analysis as plain text, as `statpr analyze` prints it."""
    project, dataset = results.project, results.dataset
    priors = [f"{name} {prior:.3g}" for name, prior in zip(dataset.names, results.priors, strict=True)]
    heading = [
        f"{project.data.name}: {dataset.sample.n_rows:,} training rows",
        f"Features ({dataset.sample.n_features}): {listed(dataset.rows.features, 12)}",
        f"Model: {results.family.title}, on {space_of(project.model)} features",
        f"Priors: {listed(priors, 12)}",
        f"Covariances divide by {'n - 1' if project.model.ddof else 'n'}. Seed: {project.seed}.",
    ]
    scores = [
        f"{title}: accuracy {cell_text(metrics.accuracy, '.4f')}, kappa {cell_text(metrics.kappa, '.4f')}"
        for title, metrics in performances(results)[0].titled
    ]
    if frequencies := FrequencyTable.of(results):
        scores.append(f"Bayes error of the frequency table, taken as the population: {frequencies.bayes_error:.4f}")
    tables, matrices = printed_tables(results)
    tables = [*feature_tables(results), *tables]
    notes = ["Notes", *(f"  - {note}" for note in results.notes)] if results.notes else []
    blocks = ["\n".join(lines) for lines in (heading, notes, scores) if lines]
    blocks += [f"{each.title}\n" * bool(each.title) + aligned(each) for each in (*performance_tables(results), *tables)]
    if not matrices:
        blocks.append(f"Covariance and scatter matrices are printed for up to {PRINTED_IN_MATRIX} features.")
    assumptions = Assumptions(results)
    sentences = [fill(text, WIDTH, initial_indent="  - ", subsequent_indent="    ") for text in assumptions.sentences()]
    blocks.append("\n".join(["Assumptions", *sentences]))
    blocks += [f"{each.title}\n{aligned(each)}" for each in assumptions.printed_tables()]
    return "\n\n".join(blocks)
