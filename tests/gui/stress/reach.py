"""What a run is meant to reach, and what it has."""

from collections import Counter

from statpr_core.edits.step_edits import chain_of
from statpr_core.export.report_sections import SECTIONS
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.steps.registry import STEPS
from statpr_core.state.settings import VALIDATIONS
from statpr_gui.export.catalogue import FIGURES
from statpr_gui.panels.step_chain import method_titles
from statpr_gui.shell.workspaces import WORKSPACES
from tests.gui.driver import PLOTS
from tests.gui.stress.hands import is_usable


class Reach:
    """Counts by kind and name. A model, step or validation counts only where it could be fitted."""

    def __init__(self, window):
        self.window, self.counts = window, Counter()
        types = {name: dock.spec.panel_type() for name, dock in window.docks.items()}
        self.wanted = {
            "dock": list(window.docks),
            "twin": [name for name in window.docks if name not in PLOTS],
            "page": [(name, t.key) for name, each in types.items() if _has_pages(name, each) for t in each.topics()],
            "model": list(FAMILIES),
            "step": [method for kind in STEPS if kind.parameters for method in method_titles(kind)],
            "validation": list(VALIDATIONS),
            "workspace": list(WORKSPACES),
            "figure": list(FIGURES),
            "section": list(SECTIONS),
            "gesture": ["find", "note", "whole mixture"],
        }

    def note(self, kind, *names):
        self.counts.update((kind, name) for name in names)

    def note_window(self):
        self.note("workspace", self.window.workspaces.current)
        for name, dock in self.window.docks.items():
            if is_usable(dock.widget()):
                self.note("dock", name)
                if switch := getattr(dock.panel, "switch", None):
                    self.note("page", (name, switch._keys[switch.choice.currentIndex()]))
        project = self.window.store.project
        names = [("model", project.model.name), ("validation", project.validation.method)]
        names += [("step", link.method) for link in chain_of(project.model)]
        if "procedure" in vars(self.window.store.results):
            self.counts.update(names)

    def rarest(self, kind, dice, among=None):
        """One of those that have been seen least."""
        names = list(self.wanted[kind] if among is None else among)
        return min(dice.sample(names, len(names)), key=lambda name: self.counts[kind, name])

    def __str__(self):
        lines = []
        for kind, names in self.wanted.items():
            missed = [str(name) for name in names if not self.counts[kind, name]]
            total = sum(self.counts[kind, name] for name in names)
            lines.append(f"{kind:>10}: {len(names) - len(missed)} of {len(names)}, {total} times")
            lines[-1] += f"; not {', '.join(missed)}" * bool(missed)
        return "\n".join(lines)


def _has_pages(name, panel_type):
    return hasattr(panel_type, "page_specs") or name == "compare"
