"""The report: one HTML file, a PDF with vector figures, or a workbook of its tables."""

from base64 import b64encode
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path

from statpr_core.analysis.prediction import Samples, predict, trained_on_all
from statpr_core.base.atomic_write import replacing
from statpr_core.base.messages import Problem
from statpr_core.base.progress import stage
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.results import Results
from statpr_core.export.report import OWN_FIGURES, report_page, report_parts, report_title
from statpr_core.export.report_layout import Part
from statpr_core.export.report_sections import DEFAULT_SECTIONS
from statpr_core.export.workbook import export_workbook
from statpr_gui.base.translate import tr
from statpr_gui.export.charts import calibration_graph, roc_graph
from statpr_gui.export.devices import svg
from statpr_gui.export.figure import Figure, Paper
from statpr_gui.export.graphs import GraphOf
from statpr_gui.export.pages import paginated, text_measure
from statpr_gui.export.scatter import canonical_graph

SUFFIXES = (".html", ".htm", ".pdf", ".xlsx")
WIDTH = 168  # millimetres, of the widest figure


@dataclass(frozen=True, eq=False)
class Illustration:
    """A figure's title and graphs, before they are computed."""

    title: str
    graphs: Sequence[GraphOf]


def check_report_name(path: Path) -> None:
    """Raise a Problem unless the file's suffix is that of a report."""
    if path.suffix.lower() not in SUFFIXES:
        raise Problem("report-format", "The name of a report must end in .html or .pdf, or in .xlsx for its tables.")


def save_report(
    path: Path,
    results: Results,
    plots: Sequence[Illustration],
    language: str,
    sections: Collection[str] = DEFAULT_SECTIONS,
    samples: Samples | None = None,
) -> None:
    """Write the report as the file's suffix says. A workbook has every table, whatever the sections."""
    check_report_name(path)
    suffix = path.suffix.lower()
    with stage(0, 4):
        results.held_out  # noqa: B018  (a model that cannot be validated fails before anything is drawn)
        is_wanted = suffix == ".xlsx" or "predictions" in sections
        predictions = predict(trained_on_all(results.project), samples) if samples and is_wanted else None
    if suffix == ".xlsx":
        export_workbook(path, results, tr, predictions)
        return
    with stage(1, 4):
        figures = _figures(results, plots, sections)
    with stage(2, 4):
        captions = {name: figure.caption for name, figure in figures.items()}
        parts = report_parts(results, captions, tr, sections=sections, predictions=predictions, measure=text_measure())
    with stage(3, 4):
        if suffix == ".pdf":
            content = paginated(report_title(results, tr), parts, figures)
        else:
            content = _html(results, parts, figures, language)
    with replacing(path) as file:
        file.write(content)


def _paper(width: float, height: float) -> Paper:
    return Paper(width, height, dpi=200, points=8)


def _figures(results: Results, plots: Sequence[Illustration], sections: Collection[str]) -> dict[str, Figure]:
    """The figures of these sections. One that the data cannot give is left out."""
    own: dict[str, tuple[Sequence[GraphOf], Paper]]
    own = {"roc": ([roc_graph], _paper(WIDTH, 70)), "canonical": ([canonical_graph], _paper(130, 80))}
    # The legend of several curves needs the room of the calibration plot.
    if results.family.has_posteriors and positive_class(results) is not None:
        own |= {"roc": ([roc_graph], _paper(78, 70)), "calibration": ([calibration_graph], _paper(78, 70))}
    names = [name for section, names in OWN_FIGURES.items() if section in sections for name in names if name in own]
    wanted = {name: own[name] for name in names}
    for plot in plots if "plots" in sections else ():
        wanted[plot.title] = plot.graphs, _paper(WIDTH, 90 if len(plot.graphs) == 1 else 125)
    figures = {}
    for index, (name, (graphs, paper)) in enumerate(wanted.items()):
        with stage(index, len(wanted)), suppress(Problem):
            figures[name] = Figure(graphs, results, paper)
    return figures


def _html(results: Results, parts: Sequence[Part], figures: Mapping[str, Figure], language: str) -> bytes:
    def image(figure: Figure) -> str:
        alt, width, data = escape(figure.caption), figure.paper.width / WIDTH, b64encode(svg(figure)).decode()
        return f'<img alt="{alt}" style="width: {width:.0%}" src="data:image/svg+xml;base64,{data}">'

    def section(part: Part) -> str:
        images = "".join(image(figures[name]) for name in part.figures)
        return "".join(
            ["<section>", part.html, images and f'<div class="figures">{images}</div>', part.below, "</section>"]
        )

    body = "\n".join(map(section, parts))
    return report_page(results, body, language, tr).encode(errors="replace")
