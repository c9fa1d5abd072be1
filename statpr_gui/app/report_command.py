"""`statpr report`: the window's report, made with no display."""

import argparse
import os
from pathlib import Path

from statpr_core.cli.options import add_analysis_options, project_from_arguments
from statpr_core.cli.output import refuse_overwriting


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the subcommand's arguments."""
    parser.usage = "%(prog)s FILE -o OUT [options]"
    parser.add_argument("file", metavar="FILE", help="a table or a project")
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="an .html or .pdf file")
    parser.add_argument("--language", choices=("en", "ja"), default="en", help="default: en")
    add_analysis_options(parser)


def run(args: argparse.Namespace) -> int:
    """Write the report. Returns the exit status."""
    refuse_overwriting(args.output, args.file, args.test)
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
    application()
    language.use(args.language)
    store = Store(project)
    scheduler = Scheduler(store, store)
    # The panels are never shown. They turn a project's view options into planes and styles, as in the window.
    figures = [
        illustration(key, lambda name: (RegionsPanel if name == "regions" else SpacePanel)(name, scheduler))
        for key in IN_REPORT
    ]
    save_report(args.output, store.results, figures, args.language)
    store.history.blockSignals(True)
    return 0
