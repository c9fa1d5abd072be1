"""The menus, declared as data."""

from functools import partial

from PySide6.QtGui import QAction

from statpr_core.analysis.true_error import resampled
from statpr_core.storage.examples import EXAMPLES
from statpr_gui.base import language, theme
from statpr_gui.base.translate import tr
from statpr_gui.documents.recent_files import recent_menu
from statpr_gui.export.menu import export_menu
from statpr_gui.shell.document_window import DocumentWindow
from statpr_gui.shell.manual import TUTORIALS, file_of
from statpr_gui.shell.row_menu import row_commands
from statpr_gui.shell.workspaces import ARRANGEMENTS, WORKSPACES
from statpr_gui.widgets.dialogs import tell
from statpr_gui.widgets.menus import Command, Key, Menu


def menus(window: DocumentWindow) -> list[Menu]:
    """The menus of a window's menu bar."""
    documents, store = window.documents, window.store
    file: list[Command | Menu | QAction | None] = [
        Command("new-table", tr("&New Table"), window.new_table, Key.New),
        Command("new-window", tr("New &Window"), window.services.new_window, "Ctrl+Shift+N"),
        Command("open", tr("&Open…"), documents.choose, Key.Open, "open"),
        recent_menu(window.menuBar(), documents.open).menuAction(),
        Command("preview", tr("Pre&view and Reading Options…"), documents.preview),
        Command("add-test", tr("Add &Test File…"), documents.choose_test),
        None,
        Command("save", tr("&Save"), window.saving.save, Key.Save),
        Command("save-as", tr("Save &As…"), window.saving.save_as, "Ctrl+Shift+S"),
        export_menu(window.exporter),
        None,
        *window.services.system_commands(window),
        Command("close", tr("&Close Window"), window.close, "Ctrl+W"),
        Command("quit", tr("&Quit"), window.services.quit, "Ctrl+Q"),
    ]
    edit: list[Command | Menu | None] = [
        Command("undo", tr("&Undo"), store.undo, Key.Undo, "undo"),
        Command("redo", tr("&Redo"), store.redo, Key.Redo, "redo"),
        None,
        Command("resample", tr("Re&sample"), partial(store.apply, tr("Resample"), resampled), "Ctrl+R"),
        *row_commands(window),
        Command("paste", tr("&Paste Table"), documents.paste, Key.Paste),
        Command("reset-data", tr("Reset &Data"), window.reset_data),
    ]
    examples = [Command(key, tr(e.title), partial(documents.open_example, key)) for key, e in EXAMPLES.items()]
    schemes = {"system": tr("As the System"), "light": tr("Light"), "dark": tr("Dark")}
    colours = [Command(k, t, partial(theme.choose_scheme, k), checked=k == theme.scheme()) for k, t in schemes.items()]
    names = {"system": tr("As the System")} | language.LANGUAGES
    chosen = language.choice()
    languages = [
        Command(f"language-{k}", t, partial(language.choose, k), checked=k == chosen) for k, t in names.items()
    ]
    presenting = theme.appearance.presenting
    view: list[Command | Menu | None] = [
        *_layout_commands(window),
        None,
        Menu("colours", tr("&Colours"), colours, exclusive=True),
        Menu("languages", tr("&Language"), languages, exclusive=True),
        Command("present", tr("Presentation &Mode"), partial(theme.present, not presenting), "F5", checked=presenting),
    ]
    help: list[Command | Menu | None] = [
        Command("find", tr("&Find…"), partial(_find, window), "Ctrl+K"),
        Command("manual", tr("&Manual"), partial(_manual, window), "F1"),
        None,
        *(Command(name, tr(title), partial(_tutorial, window, name)) for name, title in TUTORIALS.items()),
        Command("practice", tr("Save the &Practice Workbook…"), lambda: window.exporter().practice_workbook()),
        None,
        Command("about", tr("&About StatPR"), partial(_about, window)),
    ]
    return [
        Menu("file", tr("&File"), file),
        Menu("edit", tr("&Edit"), edit),
        Menu("examples", tr("E&xamples"), examples),
        Menu("view", tr("&View"), view),
        window.services.labs_menu(window),
        Menu("help", tr("&Help"), help),
    ]


def _layout_commands(window: DocumentWindow) -> list[Command | Menu | None]:
    toggles = [dock.toggleViewAction() for dock in window.docks.values()]
    arrangements = [Command(f"layout-{k}", tr(a.title), partial(window.arrange, k)) for k, a in ARRANGEMENTS.items()]
    if not window.has_workspaces:
        return [Menu("panels", tr("&Panels"), toggles), None, *arrangements]
    switch = window.workspaces
    workspaces = [
        Command(f"workspace-{name}", tr(workspace.title), partial(switch.go, name), f"Alt+{number}", checked=False)
        for number, (name, workspace) in enumerate(WORKSPACES.items(), 1)
    ]
    panels = [Command(f"panel-{name}", dock.windowTitle(), dock.reveal) for name, dock in window.docks.items()]
    return [
        *workspaces,
        None,
        Menu("panels", tr("&Panels"), panels),
        Menu("panels-here", tr("Panels in This &Workspace"), toggles),
        Command("reset-workspace", tr("&Reset This Workspace"), switch.reset),
        None,
        *arrangements,
    ]


def _find(window: DocumentWindow) -> None:
    from statpr_gui.shell.find_dialog import FindDialog

    FindDialog(window).open()


def _manual(window: DocumentWindow) -> None:
    from statpr_gui.shell.help_window import show_help

    show_help(window)


def _tutorial(window: DocumentWindow, name: str) -> None:
    from statpr_gui.shell.help_window import show_page

    show_page(window, file_of(name, language.current()))


def _about(window: DocumentWindow) -> None:
    credits = tr(
        "StatPR, a workbench for statistical pattern recognition. MIT licence.\n\n"
        "Example data, under CC BY 4.0: iris by E. Anderson and R. A. Fisher; wine by M. Forina and others; "
        "breast cancer by W. H. Wolberg, W. N. Street and O. L. Mangasarian; "
        "handwritten digits by E. Alpaydin and C. Kaynak."
    )
    tell(window, tr("About StatPR"), credits)
