"""`statpr report`: the window's report, made with no display."""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from statpr_core.analysis.prediction import Samples, read_samples
from statpr_core.cli.options import add_analysis_options, project_from_arguments
from statpr_core.cli.output import refuse_overwriting
from statpr_core.cli.reading import reading_options
from statpr_core.export.report_sections import DEFAULT_SECTIONS, SECTIONS, sections_named
from statpr_core.state.project import Project
from statpr_core.storage.project_file import is_project_file, load_document


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the subcommand's arguments."""
    parser.usage = "%(prog)s FILE -o OUT [options]"
    parser.add_argument("file", metavar="FILE", help="a table or a project")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help="an .html or .pdf file, or .xlsx for every table",
    )
    parser.add_argument("--language", choices=("en", "ja"), default="en", help="default: en")
    others = ", ".join(key for key in SECTIONS if key not in DEFAULT_SECTIONS)
    sections = f"any of {', '.join(SECTIONS)}, default and all, with commas between (default: all but {others})"
    parser.add_argument("--sections", metavar="NAMES", default="default", help=sections)
    parser.add_argument("--new", metavar="FILE", help="new samples to classify (default: any that a project holds)")
    parser.add_argument("--new-sheet", metavar="SHEET", help="as --sheet, for the new samples")
    add_analysis_options(parser)


def run(args: argparse.Namespace) -> int:
    """Write the report. Returns the exit status."""
    refuse_overwriting(args.output, args.file, args.test, args.new)
    sections = sections_named(args.sections)
    if os.name == "posix":  # on Windows the usual platform needs no screen, and only it finds the system's fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from statpr_gui.app.application import application
    from statpr_gui.base import language
    from statpr_gui.engine.scheduler import Scheduler
    from statpr_gui.engine.store import Store
    from statpr_gui.export.report import check_report_name, save_report
    from statpr_gui.export.subjects import IN_REPORT, illustration
    from statpr_gui.panels.regions import RegionsPanel
    from statpr_gui.panels.space import SpacePanel

    check_report_name(args.output)
    project = project_from_arguments(args)
    samples = _new_samples(args, project)
    application()
    language.use(args.language)
    store = Store(project)
    scheduler = Scheduler(store, store)
    # The panels are never shown. They turn a project's view options into planes and styles, as in the window.
    figures = [
        illustration(key, lambda name: (RegionsPanel if name == "regions" else SpacePanel)(name, scheduler))
        for key in IN_REPORT
        if "plots" in sections
    ]
    save_report(args.output, store.results, figures, args.language, sections, samples)
    store.history.blockSignals(True)
    return 0


def _new_samples(args: argparse.Namespace, project: Project) -> Samples | None:
    """Those of --new, or else those that were saved with the project."""
    from statpr_gui.documents.unclassified import saved_samples

    if args.new:
        return read_samples(project, args.new, replace(reading_options(args), sheet=args.new_sheet, header_row=None))
    if is_project_file(args.file) and (saved := load_document(args.file)[1]).samples is not None:
        return saved_samples(saved, project.data.features).samples
    return None
