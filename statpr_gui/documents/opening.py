"""Opening tables, projects and examples in the background. Whatever fails leaves the open work as it was.

The question about unsaved work comes once the new document has been read, so it covers edits made meanwhile.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QApplication, QWidget

from statpr_core.base.messages import Problem
from statpr_core.edits import data_edits
from statpr_core.edits.options import with_options
from statpr_core.formats import ReadOptions
from statpr_core.formats.options import ND_MISSING, ND_UNDETECTED, NONE
from statpr_core.state.project import Loaded, Project
from statpr_core.storage import SUFFIX, is_project_file
from statpr_core.storage.examples import EXAMPLES, example
from statpr_core.storage.open_any import GUESS, with_test_file
from statpr_core.storage.project_file import NO_POINTS, Unclassified, load_document
from statpr_gui.base.translate import tr
from statpr_gui.documents.recent_files import remember
from statpr_gui.documents.recovery import Recovery
from statpr_gui.documents.saving import ProjectFile, Saving
from statpr_gui.documents.unclassified import unclassified_in
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.table_origin import Origin
from statpr_gui.engine.workers import Job
from statpr_gui.widgets.dialogs import ACCEPT, ACTION, Answer, choose_file, report, table_filters, tell

T = TypeVar("T")
OPENING = "opening"
Remedies = Callable[[Problem], list[Answer]]


class Documents(QObject):
    """A window's commands that open a document or add a test file to it."""

    def __init__(self, window: QWidget, scheduler: Scheduler, saving: Saving) -> None:
        super().__init__(window)
        self.window, self.store, self.workers, self.saving = window, scheduler.store, scheduler.workers, saving
        self.handlers: dict[str, Callable[[Path], object]] = {}  # for other kinds of file, by lower-case suffix
        self.example: str | None = None  # the key of the one that is open
        self.store.reread_requested.connect(self._reread)
        self.store.opened.connect(lambda: setattr(self, "example", None))

    @property
    def is_opening(self) -> bool:
        return OPENING in self.workers.running

    def run(
        self, lane: str, title: str, work: Callable[[], T], done: Callable[[T], object], offer: Remedies | None = None
    ) -> None:
        """Run long work, with progress and Cancel. A Problem is shown in a dialog, with any remedies on offer."""

        def failed(error: Exception) -> None:
            report(self.window, title, error, *(offer(error) if offer and isinstance(error, Problem) else ()))

        self.workers.submit(lane, Job(work, done, failed, title), supersede=True)

    def choose(self) -> None:
        choose_file(self.window, tr("Open"), table_filters(SUFFIX, *self.handlers), self.open)

    def open(self, path: Path, *, options: dict[str, Any] | None = None) -> None:
        """Open a table or a project. `options` are those of the analysis."""
        if handler := self.handlers.get(path.suffix.lower()):
            handler(path)
            return
        options = options or {}
        # The reader must know these columns, or it might take one of them for the label.
        given = {role: str(options[role]) for role in ("group", "counts", "split") if options.get(role) is not None}
        named: dict[str, Any] = {role: column for role, column in given.items() if column.lower() != NONE}
        self._read(Origin(path.name, path.absolute(), ReadOptions(**named)), partial(with_options, **options))

    def open_example(self, key: str) -> None:
        done = partial(self._replace, then=partial(setattr, self, "example", key))
        self.run(OPENING, tr("Opening"), lambda: example(key, tr), done)

    def retranslate(self) -> None:
        """Translate the open example, unless it has been worked on: then its names are the user's."""
        key, project = self.example, self.store.project
        if (
            key
            and not (self.store.history.count() or self.saving.file or self.saving.is_modified)
            and project.data.name != tr(EXAMPLES[key].title)
        ):
            probe = Unclassified(probe=unclassified_in(self.store).probe)
            self.saving.begin(replace(example(key, tr), view=project.view), None, probe)
            self.example = key

    def new_table(self, then: Callable[[], object]) -> None:
        from statpr_core.edits.row_edits import blank_project

        self.workers.abandon(OPENING)
        self._replace(blank_project(translate=tr), then)

    def paste(self) -> None:
        content = QApplication.clipboard().mimeData()
        if content and (path := local_file(content)):
            self.open(path)
        elif content and (text := content.text()).strip():
            self._read(Origin(tr("Clipboard"), text))
        else:
            tell(self.window, tr("Paste Table"), tr("The clipboard holds no table. Copy some cells first."))

    def recover(self, recovery: Recovery) -> None:
        def done(read: tuple[Project, Unclassified]) -> None:
            self._replace(read[0], partial(self.saving.mark_unsaved, recovery), unclassified=read[1])

        self.run(OPENING, tr("Recovering"), recovery.read, done)

    def preview(self) -> None:
        """Show the reading options of the open table; or, if it has no origin, of a file to choose."""
        origin, data = self.store.marks.origin, self.store.project.data
        if origin is None:
            choose_file(
                self.window, tr("Preview"), table_filters(), lambda path: self._preview(Origin(path.name, path))
            )
            return
        if isinstance(data, Loaded) and data.as_loaded is None and data.roles != origin.roles:
            origin = origin.with_roles(data.roles)
        self._preview(origin, self._keeping_settings())

    def choose_test(self) -> None:
        choose_file(self.window, tr("Add Test File"), table_filters(), self.add_test)

    def add_test(self, path: Path, options: ReadOptions = GUESS) -> None:
        project = self.store.project

        def add(read: Project) -> None:
            if self.store.project.data is project.data:
                self.store.apply(
                    tr("Add test file"), lambda now: data_edits.with_test(now, data_edits.loaded(read).test)
                )
            else:
                self.add_test(path, options)  # the columns to match may have changed meanwhile

        def retry(**changes: Any) -> None:
            self.add_test(path, replace(options, **changes))

        self.run(OPENING, tr("Opening"), lambda: with_test_file(project, path, options), add, partial(_remedies, retry))

    def _replace(
        self,
        project: Project,
        then: Callable[[], object] = bool,
        file: ProjectFile | None = None,
        unclassified: Unclassified = NO_POINTS,
    ) -> None:
        def proceed() -> None:
            if file and ProjectFile.at(file.path).stamp not in (None, file.stamp):
                self.open(file.path)  # the answer to the question saved over the very file that was read
            else:
                self.saving.begin(project, file, unclassified)
                then()

        self.saving.protect(proceed)

    def _read(self, origin: Origin, settle: Callable[[Project], Project] = lambda project: project) -> None:
        source, is_table = origin.source, False

        def work() -> tuple[Project, Origin | ProjectFile, Unclassified]:
            nonlocal is_table
            if isinstance(source, Path) and is_project_file(source):
                file = ProjectFile.at(source)
                project, unclassified = load_document(source)
                return settle(project), file, unclassified
            is_table = True
            project, understood = origin.read()
            return settle(project), understood, NO_POINTS

        def offer(problem: Problem) -> list[Answer]:
            if not is_table:
                return []
            preview = Answer(tr("&Preview…"), ACTION, partial(self._preview, origin, settle))
            return [*_remedies(lambda **changes: self._read(origin.with_options(**changes), settle), problem), preview]

        self.run(OPENING, tr("Opening {name}").format(name=origin.name), work, lambda read: self._show(*read), offer)

    def _show(self, project: Project, place: Origin | ProjectFile, unclassified: Unclassified) -> None:
        if isinstance(place, ProjectFile):
            self._replace(project, partial(remember, place.path), place, unclassified)
            return

        def note_origin() -> None:
            self.store.set_origin(place)
            remember(place.source) if isinstance(place.source, Path) else self.saving.mark_unsaved()

        current = self.store.marks.origin
        if current and current.source is place.source and not self.store.history.count() and not self.saving.file:
            self.store.history.setClean()  # the same pasted text, not yet worked on
        self._replace(project, note_origin)

    def _preview(self, origin: Origin, settle: Callable[[Project], Project] = lambda project: project) -> None:
        from statpr_gui.documents.import_dialog import PreviewDialog

        PreviewDialog(self.window, self.workers, origin, lambda chosen: self._read(chosen, settle)).open()

    def _keeping_settings(self) -> Callable[[Project], Project]:
        old = self.store.project
        validation = data_edits.with_test(old, None).validation if isinstance(old.data, Loaded) else old.validation
        return partial(replace, model=old.model, validation=validation, seed=old.seed)

    def _reread(self, origin: Origin) -> None:
        self._read(origin, self._keeping_settings())


def local_file(content: QMimeData) -> Path | None:
    """The first local file among what was dropped or pasted."""
    return next((Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()), None)


def _remedies(retry: Callable[..., object], problem: Problem) -> list[Answer]:
    """The buttons that offer a way past a reading problem. `retry` reads the table again with other options."""
    missing = tr("Treat as &Missing")
    if problem.code == "nd":
        return [
            Answer(tr("Treat as &Not Detected"), ACTION, partial(retry, nd=ND_UNDETECTED)),
            Answer(missing, ACTION, partial(retry, nd=ND_MISSING)),
        ]
    return [Answer(missing, ACCEPT, partial(retry, text_as_missing=True))] if problem.code == "stray-text" else []
