"""A restless user: a seeded run of random actions on one window."""

import random
import time
from collections import Counter, deque
from contextlib import contextmanager, suppress

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import statpr_gui
from statpr_core.base.messages import Problem
from statpr_core.evaluation.results import Results
from statpr_core.storage.examples import EXAMPLES
from statpr_core.storage.project_file import save_project
from statpr_gui.base import language
from statpr_gui.documents.opening import OPENING
from statpr_gui.documents.saving import SAVING
from statpr_gui.engine import planner
from statpr_gui.shell.workspaces import ARRANGEMENTS, WORKSPACES
from tests.gui.driver import PLOTS, Driver
from tests.gui.stress.answers import Answers
from tests.gui.stress.errands import Errands
from tests.gui.stress.hands import Hands, Key, Modifier, breathe, is_usable, settles
from tests.gui.stress.invariants import Faults, check, same_work
from tests.gui.stress.reach import Reach
from tests.gui.stress.tables import write_tables
from tests.gui.stress.twin import check_against_twin

# Each action's share of the run.
WEIGHTS = {
    **{"drag_handle": 16, "work_plot": 8, "work_dock": 34, "raise_dock": 7, "choose_page": 8, "work_classes": 6},
    **{"undo": 5, "redo": 2, "switch_model": 5, "switch_validation": 1.5, "switch_tool": 2, "edit_rows": 3},
    **{"open_example": 1.5, "open_file": 1.5, "new_table": 0.2, "paste": 0.2, "save": 0.3, "reopen": 0.4},
    **{"close_dock": 0.5, "float_dock": 0.5, "arrange": 0.7, "resize": 0.3, "restyle": 0.3, "switch_language": 0.15},
    **{"cancel_work": 0.5, "switch_machine": 1, "undo_everything": 0.5, "export": 0.15},
    **{"switch_workspace": 2, "add_step": 2.5, "work_model": 4, "visit_page": 2, "visit_dock": 1, "visit_model": 1.5},
    **{
        "find": 1,
        "export_figure": 0.8,
        "export_report": 0.15,
        "follow_note": 1,
        "drag_mixture": 0.4,
        "add_test": 0.4,
        "open_samples": 0.8,
    },
}
# The docks that an action needs. If they are out of sight it most often gives way, so that a workspace is stayed in.
NEEDS = {"drag_handle": PLOTS, "work_plot": PLOTS, "work_classes": ["classes"], "work_model": ["model"]}
INTERRUPTIONS = (
    *("escape", "escape", "undo", "undo", "redo", "edit_rows", "switch_tool", "open_example", "open_file", "save"),
    *("close_dock", "raise_dock", "arrange", "switch_workspace", "resample", "resample", "restyle"),
)
ROW_COMMANDS = (
    *("select-all", "select-none", "exclude-rows", "include-rows", "delete-rows", "resample", "reset-data"),
    *("add-feature", "change-unit", "relabel", "add-test", "preview"),
)
INLINE_SECONDS = planner.INLINE_SECONDS
PATIENCE = 0.4  # seconds of CPU
TEDIUM = 1  # seconds of CPU, less an allowance for each action, after which the user turns to something lighter
ALLOWANCE = 0.06
SLOW = 3  # seconds of CPU; an action that takes longer is printed
CHECK_SHARE = 0.15  # of the actions, after which the window settles and is checked
TWIN_SHARE = 0.4  # of the checks, which also build a panel anew


class User(Answers, Errands):
    def __init__(self, seed, folder, keep=None):
        """`keep` is a folder for the project as it was at each new kind of fault."""
        self.dice, self.folder, self.trail, self.done = random.Random(seed), folder, deque(maxlen=30), Counter()
        self.faults, self.hands = Faults(self.circumstances), Hands(self.dice, self.log)
        self.seed, self.keep = seed, keep
        self.checks, self.seconds, self.tedium = 0, Counter(), 0.0
        write_tables(folder)
        self.app = Driver(statpr_gui.open_window(), (1366, 768))
        self.window, self.store = self.app.window, self.app.store
        self.start, self.reach = self.store.project, Reach(self.window)
        self.store.opened.connect(lambda: setattr(self, "start", self.store.project))

    def log(self, text):
        self.trail.append(text)

    def circumstances(self, briefly=False):
        if briefly:
            return f"after: {' | '.join(list(self.trail)[-8:])}"
        project = self.store.project
        lines = [f"on: {project.data.name}, {project.model}, {project.validation}", f"after: {' | '.join(self.trail)}"]
        if self.keep:
            self.keep.mkdir(parents=True, exist_ok=True)
            save_project(path := self.keep / f"{self.seed}-{self.done.total()}.statpr", project)
            lines.append(f"kept: {path}")
        return "\n".join(lines)

    def act(self):
        name = self.dice.choices(list(WEIGHTS), list(WEIGHTS.values()))[0]
        if name in NEEDS and not self.in_sight(NEEDS[name]) and self.dice.random() < 0.8:
            name = "work_dock"
        if self.tedium > TEDIUM:
            name, self.tedium = "lighten", 0.0
        self.done[name] += 1
        began = time.process_time()
        self.log(f"#{self.done.total()} {name} ({self.store.project.data.name}, {self.store.project.model.name})")
        with self.faults.noting(), self.timing(name):
            getattr(self, name)()
            breathe()
        with self.faults.noting(), self.timing(name):
            self.answer()
        with self.faults.noting(), self.timing("checks"):
            if self.dice.random() < CHECK_SHARE:
                self.verify()
        if (seconds := time.process_time() - began) > SLOW:
            print(f"{seconds:.0f} s of CPU after: {' | '.join(list(self.trail)[-10:])}", flush=True)
        self.tedium = max(self.tedium + seconds - ALLOWANCE, 0)

    def verify(self, twins=()):
        self.settle()
        self.checks += 1
        check(self.window)
        self.reach.note_window()
        docks = [name for name in twins or self.reach.wanted["twin"] if is_usable(self.window.docks[name].widget())]
        if docks and (twins or self.dice.random() < TWIN_SHARE):
            with self.timing("twin"):
                name = self.reach.rarest("twin", self.dice, docks)
                self.reach.note("twin", *[name] * check_against_twin(self.window.docks[name], PATIENCE))

    @contextmanager
    def timing(self, name):
        """Adds the CPU seconds of a block, less those of the blocks in it."""
        began, inner = time.process_time(), self.seconds.total()
        try:
            yield
        finally:
            self.seconds[name] += time.process_time() - began - (self.seconds.total() - inner)

    def settle(self):
        with self.timing("settling"):
            self.wait()
            while self.answer():
                self.wait()

    def wait(self, patience=PATIENCE):
        """Long work, such as a permutation test, is cancelled as a person would cancel it. Then it must end."""
        if not settles(self.window.scheduler, patience):
            self.log("gives up waiting")
            for _ in range(400):  # one piece of work may lead to another
                self.cancel_work()
                if settles(self.window.scheduler, 0.05):
                    return
            raise AssertionError("the window did not settle")

    def command(self, name):
        self.log(name)
        if not QApplication.activeModalWidget():
            self.window.commands[name].trigger()

    def interruption(self):
        """Most often none."""
        name = self.dice.choice(INTERRUPTIONS)

        def interrupt():
            self.log(f"meanwhile {name}")
            getattr(self, name)()
            breathe()

        return interrupt if self.dice.random() < 0.2 else None

    def in_sight(self, names=None):
        docks = self.window.docks
        return [docks[name] for name in names or docks if is_usable(docks[name].widget())]

    def dock_in_sight(self, names=None):
        if not (docks := self.in_sight(names)):
            self.window.docks[name := self.dice.choice(names or list(self.window.docks))].reveal()
            breathe()
            docks = [self.window.docks[name]]  # only now, as a new theme may just have built every dock again
        self.log((dock := self.dice.choice(docks)).objectName())
        return dock

    def drag_handle(self):
        panel = self.dock_in_sight(PLOTS).panel
        if panel.picture:
            handles = panel.picture.handles
            place = handles[self.dice.randrange(len(handles)), self.dice.choice((0, 0, 0, 0, 1, 2, 3, 4))]
            if panel.view.lens.contains(np.array([place, place])):
                self.hands.drag(panel.window(), self.app.point(panel.view, place), self.interruption())
                return
        QTest.keyClick(panel.view, Key.Key_Home)

    def work_plot(self):
        self.hands.work_plot(self.dock_in_sight(PLOTS).panel.view, self.interruption())

    def work_dock(self):
        others = [name for name in self.window.docks if name not in PLOTS]
        self.hands.work_any(self.dock_in_sight(others if self.dice.random() < 0.9 else PLOTS), self.interruption())

    def work_classes(self):
        self.hands.work_any(self.dock_in_sight(["classes"]), self.interruption())

    def raise_dock(self):
        self.log(name := self.dice.choice([name for name in self.window.docks if name not in PLOTS]))
        self.window.docks[name].reveal()

    def choose_page(self):
        paged = [dock.spec.name for dock in self.in_sight() if _switch_of(dock)]
        if switch := _switch_of(self.dock_in_sight(paged or ["fisher", "working", "statistics"])):
            self.hands.work(next(filter(is_usable, (switch.tabs, switch.list)), switch.choice))

    def work_model(self):
        self.hands.work_any(self.dock_in_sight(["model"]), self.interruption())

    def add_step(self):
        """Or take one away, since a long chain seldom fits."""
        chain = self.dock_in_sight(["model"]).panel.chain
        self.hands.work(self.dice.choice([chain.add, *(link.remove for link in chain.links)]))

    def switch_workspace(self):
        self.command(f"workspace-{self.dice.choice(list(WORKSPACES))}")

    def escape(self):
        QTest.keyClick(self.window.windowHandle(), Key.Key_Escape)

    def undo(self):
        QTest.keyClick(self.window.windowHandle(), Key.Key_Z, Modifier.ControlModifier)

    def redo(self):
        self.command("redo")

    def resample(self):
        self.command("resample")

    def undo_everything(self):
        self.settle()
        history, last = self.store.history, self.store.project
        steps = history.index()
        for _ in range(steps):
            self.command("undo")
        assert same_work(self.store.project, self.start), "undoing everything did not restore the start"
        self.verify()
        for _ in range(steps):
            self.command("redo")
        assert same_work(self.store.project, last), "redoing everything did not restore the end"

    def switch_model(self):
        self.hands.choose(self.window.toolbar.model)

    def switch_validation(self):
        self.hands.choose(self.dock_in_sight(["metrics"]).panel.method)

    def switch_tool(self):
        self.command("tool-" + self.dice.choice(("classes",) * 5 + ("select", "lasso", "brush", "move")))

    def edit_rows(self):
        name = self.dice.choice(ROW_COMMANDS)
        if name != "relabel":
            self.command(name)
        elif self.window.commands[name].isEnabled() and not QApplication.mouseButtons():
            self.window.commands[name].menu().popup(self.window.mapToGlobal(QPoint(50, 50)))

    def open_example(self):
        self.command(self.dice.choice(list(EXAMPLES)))

    def open_file(self):
        self.command("open")

    def new_table(self):
        self.command("new-table")

    def paste(self):
        QApplication.clipboard().setText(self.dice.choice(("a\tb\tc\n1\t2\tx\n2\t1\tx\n4\t4\ty\n5\t7\ty", "", "7")))
        self.command("paste")

    def save(self):
        self.command(self.dice.choice(("save", "save-as")))

    def export(self):
        self.command(self.dice.choice([n for n in self.window.commands if n.startswith(("export-", "copy-figure"))]))

    def reopen(self):
        self.window.saving.unfinished.enter()  # as the Save command does
        self.settle()
        before, path = self.store.project, self.folder / "again.statpr"
        self.window.saving.save_to(path)
        self.window.scheduler.workers.finish(SAVING)  # however long it takes, where waiting would cancel it
        self.wait()
        assert not self.window.saving.is_modified, "the work could not be saved"
        self.window.documents.open(path)
        self.window.scheduler.workers.finish(OPENING)
        self.wait()
        assert self.store.project.data is not before.data, f"not opened: {QApplication.activeModalWidget()}"
        assert _numbers(self.store.project) == _numbers(before), "the project came back changed"

    def close_dock(self):
        self.dock_in_sight().close()

    def float_dock(self):
        floating = [dock for dock in self.window.docks.values() if dock.isFloating()]
        dock = floating[0] if floating else self.dock_in_sight()
        dock.setFloating(not floating)

    def arrange(self):
        self.command(f"layout-{self.dice.choice(list(ARRANGEMENTS))}")

    def resize(self):
        self.window.resize(self.dice.randint(700, 1500), self.dice.randint(450, 900))

    def restyle(self):
        self.command(self.dice.choice(("light", "dark", "present")))

    def switch_language(self):
        self.command("language-ja" if language.current() == "en" else "language-en")

    def cancel_work(self):
        self.window.status.cancel.click()

    def switch_machine(self):
        """On a slow one every frame goes to a worker, where it races with the edits."""
        planner.INLINE_SECONDS = self.dice.choice((INLINE_SECONDS, 0))

    def quit_while_busy(self):
        self.settle()
        self.store.history.setClean()
        self.window.documents.open(self.folder / "long.csv", options={"model": "parzen", "validation": "loo"})
        self.window.docks["compare"].reveal()
        deadline = time.monotonic() + 60
        while self.window.documents.is_opening or not self.window.scheduler.workers.running:
            assert time.monotonic() < deadline, "no background work began"
            breathe()
        self.command("quit")
        assert not self.window.isVisible()


def _switch_of(dock):
    return getattr(dock.panel, "switch", None)


def _numbers(project):
    settings = (project.model, project.validation, project.decision, project.priors, [c.name for c in project.classes])
    with suppress(Problem):
        return settings, Results(project).dataset.values.round(9).tolist()
    return settings, None
