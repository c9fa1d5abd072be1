"""Overlays that show what lies behind the regions: the truth, other samples, a density, and the deciding rows."""

from weakref import WeakKeyDictionary

import numpy as np

from statpr_core.analysis.deciding_rows import rows_deciding
from statpr_core.analysis.densities import contours
from statpr_core.analysis.regions import PlaneModel
from statpr_core.analysis.true_error import resampled_models
from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.base.progress import stage
from statpr_core.models.procedure import has_density
from statpr_gui.base.theme import mixed
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import Marks
from statpr_gui.plot.layers import Area, Curve, Entry, Layer, Segments, joined
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.region_grid import boundary_ends, nodes

MOST_RINGED = 400  # of the deciding rows
DENSITY_SIGMAS = 5  # how far around a class its contours are sought

_densities: WeakKeyDictionary[Picture, tuple[int, list[Layer | Entry]]] = WeakKeyDictionary()


def _boundary(shown: PlaneModel, picture: Picture, cell: int) -> Floats:
    return boundary_ends(shown.boundary(*nodes(picture.lens, cell)), picture.lens, cell)


def bayes_boundary(picture: Picture, marks: Marks) -> list[Layer | Entry]:
    """The overlay of the true boundary between generated classes."""
    if not picture.true_colouring:
        return []
    ends = _boundary(picture.true_colouring, picture, 4 if picture.results.draft else 2)
    return [Segments(ends, "warning", 2.0), Entry(tr("Bayes boundary"), "warning")]


def resampled_boundaries(picture: Picture, marks: Marks) -> list[Layer | Entry]:
    """The overlay of the boundaries that other samples would give."""
    results = picture.results
    cell = max(picture.cell, 4 if results.family.keeps_rows else 3)
    layers: list[Layer | Entry] = []
    try:
        with stage(0, 2):
            models = resampled_models(results, picture.plane, refit=picture.style.refit)
    except Problem:
        return []  # the caption gives the reason
    for index, model in enumerate(models):
        with stage(len(models) + index, 2 * len(models)):
            layers.append(Segments(_boundary(model, picture, cell), "ink", 1.0, 0.22))
    title = tr("{count} new samples") if results.project.distribution_family.is_known else tr("{count} bootstraps")
    return [*layers, Entry(title.format(count=len(models)), "faint")]


def density_contours(picture: Picture, marks: Marks) -> list[Layer | Entry]:
    """The overlay of the current class's density. On a line, the picture itself draws the densities."""
    k = picture.results.dataset.rows.index_of(marks.class_key)
    if (
        picture.plane.is_line
        or not has_density(picture.results.project.model)
        or not isinstance(picture.colouring, PlaneModel)
    ):
        return []
    # Every move of the cursor asks again.
    if _densities.get(picture, (None,))[0] != k:
        _densities[picture] = k, _contours_of(picture, picture.colouring, k)
    return _densities[picture][1]


def _contours_of(picture: Picture, shown: PlaneModel, k: int) -> list[Layer | Entry]:
    spec, mean = picture.results.dataset.classes[k], picture.shapes.means[k]
    reach = DENSITY_SIGMAS * np.sqrt(np.abs(picture.shapes.covariances[k].diagonal()))
    # A model can spread a class much further than its rows do.
    reach = np.maximum(reach, np.diff(picture.lens.bounds, axis=0)[0] / 2)
    u, v = np.linspace(mean - reach, mean + reach, 64 if picture.results.draft else 160).T
    drawing: list[Layer | Entry] = []
    if picture.true_colouring:
        drawing += [Curve(line, "ink", 1.0, 0.8, dashed=True) for line in contours(picture.true_colouring, k, u, v)]
        drawing.append(Entry(tr("True density"), "ink", style="dashed"))
    colour = mixed(spec.colour, picture.style.theme.ink, 0.7).name()
    if lines := contours(shown, k, u, v):
        drawing.append(Segments(np.concatenate([joined(line) for line in lines]), colour, 1.8))
    return [*drawing, Entry(tr("Density: {name}").format(name=spec.name), colour)]


def deciding_rows(picture: Picture, marks: Marks) -> list[Layer | Entry]:
    """The overlay of the bin, the neighbours or the window that decides the place under the cursor."""
    cursor, results, plane = marks.cursor, picture.results, picture.plane
    if results.draft or not cursor or cursor.plot != picture.name:
        return []
    if not isinstance(picture.colouring, PlaneModel):
        return []
    if (found := rows_deciding(results, picture.colouring, cursor.place[: len(plane.project)])) is None:
        return []
    outline, ringed = found.outline, found.indices if len(found.indices) <= MOST_RINGED else found.indices[:0]
    if plane.is_line:
        (left, right), (low, high) = outline[:, 0], picture.lens.bounds[:, 1]
        outline = np.array([[left, low], [right, low], [right, high], [left, high]])
    places = picture.places[np.flatnonzero(results.dataset.rows.fits[0][results.dataset.rows.parts])[ringed]]
    drawing: list[Layer | Entry] = [Area(outline, "accent", 0.14), Curve(np.vstack([outline, outline[:1]]), "accent")]
    if found.kind == "neighbours" and not plane.is_line:
        drawing.append(Segments(np.stack(np.broadcast_arrays(cursor.place, places), axis=1), "accent", 1.0, 0.6))
    titles = {"neighbours": tr("Neighbours: {count:,}"), "window": tr("In the window: {count:,}")}
    title = titles.get(found.kind, tr("In the bin: {count:,}")).format(count=len(found.indices))
    return [*drawing, Markers(places, [(0, "accent", "ring", 9.0)]), Entry(title, "accent", 0, "ring")]
