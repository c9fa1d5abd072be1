"""The report, as one HTML file or as a PDF with vector figures."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from statpr_core.base.atomic_write import replacing
from statpr_core.base.messages import Problem
from statpr_core.base.progress import stage
from statpr_core.evaluation.results import Results
from statpr_core.export.report import Part, report_page, report_parts, report_title
from statpr_gui.base.translate import tr
from statpr_gui.export.devices import svg
from statpr_gui.export.figure import Figure, Paper
from statpr_gui.export.graphs import GraphOf
from statpr_gui.export.pages import paginated

SUFFIXES = (".html", ".htm", ".pdf")


@dataclass(frozen=True, eq=False)
class Illustration:
    """A figure's title and graphs, before they are computed."""

    title: str
    graphs: Sequence[GraphOf]

    @property
    def paper(self) -> Paper:
        return Paper(168, 100 if len(self.graphs) == 1 else 130)


def check_report_name(path: Path) -> None:
    """Raise a Problem unless the file's suffix is that of a report."""
    if path.suffix.lower() not in SUFFIXES:
        raise Problem("report-format", "The name of a report must end in .html or .pdf.")


def save_report(path: Path, results: Results, illustrations: Sequence[Illustration], language: str) -> None:
    """Write the report as HTML or PDF, by the file's suffix."""
    check_report_name(path)
    with stage(0, 2):
        results.held_out  # noqa: B018  (a model that cannot be validated fails before anything is drawn)
    with stage(1, 2):
        figures = {each.title: Figure(each.graphs, results, each.paper) for each in illustrations}
    parts = report_parts(results, list(figures), tr)
    if path.suffix.lower() == ".pdf":
        content = paginated(report_title(results, tr), parts, figures)
    else:
        content = _html(results, parts, figures, language)
    with replacing(path) as file:
        file.write(content)


def _html(results: Results, parts: Sequence[Part], figures: Mapping[str, Figure], language: str) -> bytes:
    def image(title: str) -> str:
        figure = figures[title]
        size = f'width="{figure.width:.0f}" height="{figure.height:.0f}"'
        return f'<img alt="{escape(title)}" {size} src="data:image/svg+xml;base64,{b64encode(svg(figure)).decode()}">'

    body = "\n".join(part.html + (image(part.figure) if part.figure else "") for part in parts)
    return report_page(results, body, language, tr).encode(errors="replace")
