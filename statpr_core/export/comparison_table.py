"""A comparison as a table, for the window and the reports, and as records, for the JSON and the Python API."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from statpr_core.analysis.comparison import Compared, Comparison
from statpr_core.analysis.training_folds import rows_title
from statpr_core.base.messages import Translate, paragraph_of, phrase
from statpr_core.edits.procedure_edits import is_same, options_of
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.result_table import Formatted, PValue, ResultTable, cell_text
from statpr_core.export.uncertainty_tables import BOUNDS
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.registry import family_of
from statpr_core.models.steps.registry import chosen_steps
from statpr_core.models.steps.select import SELECTION
from statpr_core.models.steps.space import space_of
from statpr_core.state.settings import SPACES, VALIDATIONS, ModelSettings

LONGEST_NAME = 60  # of the caller's model, which goes by its title beyond that
INITIALS = {"clr", "snv", "f", "pca", "pls"}  # the options that are written in capitals


class Heading(NamedTuple):
    """A column of the table: its title and meaning, as phrases, and how to get an entry's cell."""

    title: str
    help: str
    cell: Callable[[Compared], float | str]


def procedure_title(settings: ModelSettings, tr: Translate = str) -> str:
    """The model, and then its steps and its space in the order of use, with the parameters that were set."""
    steps = []
    for kind in chosen_steps(settings):
        names = str(kind.parameters[0].read(settings)).split(",")
        method = " → ".join(name.upper() if name in INITIALS else name for name in names)
        method = f"{tr(kind.title)} {method}" if kind is SELECTION else method
        steps.append(", ".join([method, *_set(kind.parameters[1:], settings)]))
    family, space = family_of(settings), [tr(SPACES[space_of(settings)])]
    if space_of(settings) == "whitened":
        space += ["ZCA"] * settings.zca + [tr(phrase("Whiten within classes"))] * settings.whiten_within
    title = family.name if settings.is_own and len(family.name) <= LONGEST_NAME else tr(family.title)
    model = [title, *_set(family.parameters, settings), *["÷ n"] * (not settings.ddof)]
    return " · ".join([", ".join(model), " → ".join([*steps, ", ".join(space)])])


def _set(parameters: tuple[Parameter, ...], settings: ModelSettings) -> Iterator[str]:
    for each in parameters:
        if (value := each.read(settings)) != each.default:
            yield f"{each.name} = {cell_text(value)}"


def headings(
    comparison: Comparison, reference: int, tr: Translate = str, *, bounds_apart: bool = False
) -> list[Heading]:
    """The columns that apply. `reference` is the entry that the others are tested against.

    With `bounds_apart`, the ends of the interval are two numbers, and not one text.
    """
    entries, results, is_repeated = comparison.entries, comparison.results, comparison.repeats > 1
    training = phrase("The error on the rows that the model was fitted to, which is optimistic")
    held_out = phrase("Held-out rows classified wrongly / all held-out rows, on the same folds for each")
    wilson = phrase("Wilson's interval. It treats rows, or groups, as independent, which folds only nearly are.")
    kappa = phrase("(pₒ − pₑ) / (1 − pₑ), on the held-out rows")
    area = phrase("The area under the ROC curve: the chance that a positive row outscores another row")
    if positive_class(results) is None:
        area = phrase("The mean, over the classes, of the area under each one's ROC curve against the rest")
    paired = phrase("The chance of so large a difference if neither is better. It does not allow for many comparisons.")

    def p(each: Compared) -> float | str:
        value = comparison.p[entries.index(each), reference]
        return "–" if each is entries[reference] else PValue(value, ".1e" if value < 0.001 else ".3f")

    interval = [Heading(phrase("95% interval"), wilson, lambda each: _range(*each.judged.interval))]
    if bounds_apart:
        interval = [
            Heading(BOUNDS[0], wilson, lambda each: _percent(each.judged.interval[0])),
            Heading(BOUNDS[1], wilson, lambda each: _percent(each.judged.interval[1])),
        ]
    found = [
        Heading(phrase("Training"), training, lambda each: _percent(each.judged.training)),
        Heading(phrase("Held out"), held_out, lambda each: _percent(each.judged.held_out)),
        *interval,
        Heading(phrase("Kappa"), kappa, lambda each: each.judged.kappa),
        Heading("AUC", area, lambda each: each.auc),
    ]
    if is_repeated:
        mean = phrase("The mean held-out error over all the repeats")
        found.append(Heading(phrase("Repeats"), mean, lambda each: _percent(each.mean_error)))
    found.append(Heading("p", paired, p))
    if results.project.distribution_family.is_known:
        true = phrase("The error on unlimited new rows. After ± comes the standard error of a sampled figure.")
        found.append(
            Heading(phrase("True (± std. error)"), true, lambda e: e.judged.true.text(tr) if e.judged.true else "")
        )
    if comparison.has_rows_aside:
        aside = phrase("The error on the rows set aside. Choose by Held out, or this is no longer a fair test.")
        title = VALIDATIONS[results.project.validation.method]
        found.append(Heading(title, aside, lambda each: _percent(each.in_use.held_out)))
    return found


def comparison_table(
    comparison: Comparison, reference: int = 0, tr: Translate = str, *, bounds_apart: bool = False
) -> ResultTable:
    """A row for each procedure. Those that the project keeps have a star."""
    columns = headings(comparison, reference, tr, bounds_apart=bounds_apart)
    kept, titles = comparison.results.project.procedures, []
    for number, each in enumerate(comparison.entries, 1):
        star = "★ " * any(is_same(each.settings, own) for own in kept)
        titles.append(f"({number}) {star}{procedure_title(each.settings, tr)}")
    cells = [["–" if each.problem else column.cell(each) for column in columns] for each in comparison.entries]
    test = phrase("p: McNemar's exact test, against no. {number}.")
    if comparison.repeats > 1:
        test = phrase("p: the corrected t test over {count} repeats, against no. {number}.")
    elif comparison.chosen_on.dataset.rows.groups is not None:
        test = phrase("p: McNemar's test on whole groups, against no. {number}.")
    sentences = [
        tr(phrase("Errors · {rows}.")).format(rows=rows_title(comparison.results, comparison.chosen_on).worded(tr)),
        tr(test).format(number=reference + 1, count=comparison.repeats),
    ]
    if comparison.repeats == 1 and comparison.chosen_on.dataset.rows.splitter.cross_validates:
        sentences.append(tr(phrase("Folds make p a little too small; repeats are safer.")))
    return ResultTable(
        tr(phrase("Comparison")),
        titles,
        [tr(each.title) for each in columns],
        cells,
        "",
        paragraph_of(sentences),
        ".3f",
    )


def comparison_records(comparison: Comparison) -> list[dict[str, Any]]:
    """A record for each procedure. Its `p` is against the first."""
    return [
        {
            "procedure": procedure_title(each.settings),
            "options": options_of(each.settings),
            "training_error": each.judged.training,
            "error": each.judged.held_out,
            "error_interval": each.judged.interval,
            "kappa": each.judged.kappa,
            "auc": each.auc,
            "mean_error": each.mean_error if each.repeats else None,
            "p": float(p),
            "test_error": each.in_use.held_out if comparison.has_rows_aside else None,
            "problem": str(each.problem) if each.problem else None,
        }
        for each, p in zip(comparison.entries, comparison.p[0], strict=True)
    ]


def _percent(share: float) -> float:
    return Formatted(share, ".1%")


def _range(least: float, most: float) -> float | str:
    return math.nan if math.isnan(least) else f"{100 * least:.1f}–{most:.1%}"
