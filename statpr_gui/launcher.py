"""The `statpr` command. It imports Qt only for the window and for the subcommands that draw."""

import argparse
import errno
import io
import os
import sys
from importlib import import_module

from statpr_core.base.messages import Problem
from statpr_core.formats import isolated
from statpr_core.version import VERSION
from statpr_gui.base.display import require_display
from statpr_gui.base.quick_imports import quick_imports

# Each module has configure(parser) and run(args).
COMMANDS = {
    "analyze": ("statpr_core.cli.analyze", "fit a model to a table, validate it and print the results"),
    "compare": ("statpr_core.cli.compare", "compare models or whole procedures on the same folds"),
    "predict": ("statpr_core.cli.predict", "classify new samples, and print or save a row for each"),
    "labs": ("statpr_core.cli.labs", "list the teaching labs, or verify their solutions"),
    "grade": ("statpr_core.cli.grade", "mark a folder of answer sheets into one table"),
    "report": (
        "statpr_gui.app.report_command",
        "write the analysis as an HTML or PDF report, or all its tables as .xlsx",
    ),
    "associate": ("statpr_gui.app.associations", "on Windows, have projects and labs open by a double click"),
}


def main(arguments: list[str] | None = None) -> int:
    """Run a subcommand, or open the window. Returns the exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if len(arguments) == 2 and arguments[0] == isolated.FLAG:
        from statpr_core.formats.native_readers import serve

        serve(arguments[1])
        return 0
    _prepare_streams()
    try:
        status = _command(arguments[0], arguments[1:]) if arguments and arguments[0] in COMMANDS else _window(arguments)
        sys.stdout.flush()
        return status
    except Problem as problem:
        print(f"statpr: {problem}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # The reader has gone, as with `| head`; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # as in a Windows program that has no console
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    codes = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
    return error.errno in codes and not error.filename


def _command(name: str, arguments: list[str]) -> int:
    module = import_module(COMMANDS[name][0])
    parser = argparse.ArgumentParser(prog=f"statpr {name}", description=COMMANDS[name][1], allow_abbrev=False)
    module.configure(parser)
    return module.run(parser.parse_args(arguments))


def _window(arguments: list[str]) -> int:
    listing = "\n".join(f"  statpr {name:<9} {summary}" for name, (_, summary) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="statpr",
        description="Open the StatPR window.",
        epilog=f"subcommands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", help="a table, a project or a lab")
    parser.add_argument("--version", action="version", version=f"StatPR {VERSION}")
    parser.add_argument("--self-test", action="store_true", help="check that this installation works, and exit")
    args = parser.parse_args(arguments)
    require_display()
    if args.self_test:
        from statpr_gui.app.self_test import self_test

        return self_test()
    with quick_imports():
        from statpr_gui.app.application import run

    return run(args.file)
