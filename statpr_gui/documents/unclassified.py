"""The new samples and the probe, between a window's marks and what a project file holds."""

import numpy as np

from statpr_core.base.messages import Problem, listed
from statpr_core.state.table import NumberColumn, Table
from statpr_core.storage.project_file import Unclassified
from statpr_gui.engine.marks import Marks, NewSamples
from statpr_gui.engine.store import Store


def unclassified_in(store: Store) -> Unclassified:
    """The store's new samples and probe, as a project file holds them."""
    probe, opened = store.marks.probe, store.marks.new_samples
    is_whole = probe is not None and len(probe) == len(store.project.data.features) and np.isfinite(probe).all()
    point = tuple(probe.tolist()) if probe is not None and is_whole else None
    if opened is None:
        return Unclassified(probe=point)
    if isinstance(opened.source, Unclassified):
        return Unclassified(opened.source.samples, opened.source.sample_id, point)
    samples = opened.samples
    ids = [samples.ids] if samples.ids and samples.ids.name not in opened.features else []
    columns = (*ids, *map(NumberColumn, opened.features, samples.values.T))
    return Unclassified(Table(samples.name, columns, samples.notes), ids[0].name if ids else None, point)


def restore(store: Store, saved: Unclassified) -> None:
    """Put a project file's new samples and probe into the store."""
    if saved.probe is not None:
        store.set_probe(np.array(saved.probe))
    if saved.samples is not None:
        store.set_new_samples(saved_samples(saved, tuple(n for n in saved.samples.by_name if n != saved.sample_id)))


def saved_samples(saved: Unclassified, features: tuple[str, ...]) -> NewSamples:
    """The samples of a project file, with these of their features."""
    from statpr_core.analysis.prediction import Samples

    table = Table("", ()) if saved.samples is None else saved.samples
    if lacking := [name for name in features if name not in table.by_name or name == saved.sample_id]:
        raise Problem(
            "samples-lack-features",
            "The samples were saved without these columns: {columns}. Open their file again.",
            columns=listed(lacking),
        )
    values = np.array([table[name].values for name in features], float).reshape(len(features), len(table)).T
    ids = None if saved.sample_id is None else table[saved.sample_id]
    return NewSamples(saved, features, Samples(table.name, values, ids, table.notes))


def have_same_samples(one: Marks, other: Marks) -> bool:
    """Whether two states hold the same new samples. Reading a file again for other features changes nothing."""
    first, second = one.new_samples, other.new_samples
    if first is None or second is None:
        return first is second
    return first.source is second.source and first.samples.layout.sheet == second.samples.layout.sheet


def have_same_probe(one: Marks, other: Marks) -> bool:
    """Whether two states hold the same probe."""
    if one.probe is None or other.probe is None:
        return one.probe is other.probe
    return np.array_equal(one.probe, other.probe, equal_nan=True)
