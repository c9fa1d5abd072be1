"""Rows, means, eigenvectors, Fisher's axes and mistakes, as galleries of images."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.images.layout import ImageLayout
from statpr_core.analysis.scored_rows import in_table_order, mistakes, scored_rows
from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, Translate, captioned, phrase
from statpr_core.base.progress import stage
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import ratio
from statpr_core.maths.subspaces import leading_axes, principal_axes_seconds
from statpr_core.models.cost import Size
from statpr_core.models.transforms import positive_signs

ROWS_OF_EACH = 16  # on one sheet, of each class
EIGENVECTORS = 15
MOST_MISTAKES = 200


@dataclass(frozen=True, eq=False)
class Tile:
    """One image."""

    values: Floats  # one for each feature
    name: str  # in full
    caption: str = ""  # a few characters, to go under it
    position: int | None = None  # in the table, if it is a row
    is_signed: bool = False  # it is shaded about 0, and not on the scale of the data
    is_marked: bool = False

    def shades(self, layout: ImageLayout) -> Floats:
        """Its pixels from 0 to 1, or from −1 to 1 if it is signed."""
        if self.is_signed:
            return layout.image(self.values / (np.abs(self.values).max() or 1))
        return layout.image(layout.shades(self.values))


@dataclass(frozen=True, eq=False)
class Gallery:
    """Strips of images, each under a title. Its text is in the reader's language."""

    layout: ImageLayout
    features: tuple[str, ...]
    strips: list[tuple[str, list[Tile]]]
    caption: str

    @staticmethod
    def of(
        results: Results, layout: ImageLayout, strips: list[tuple[str, list[Tile]]], note: Note, tr: Translate
    ) -> "Gallery":
        notes = [note]
        if any(spec.pose for spec in results.dataset.classes) and not results.dataset.distributions:
            notes.append(Note("dragged", "A dragged class is shown as it now is, within the shades of the data."))
        return Gallery(layout, results.sample.features, strips, captioned(notes, tr))

    @property
    def tiles(self) -> list[Tile]:
        return [tile for _, tiles in self.strips for tile in tiles]

    def table(self, tr: Translate = str) -> ResultTable:
        names, cells = [tile.name for tile in self.tiles], [tile.values for tile in self.tiles]
        return ResultTable(tr(phrase("Pictures")), names, self.features, cells, "", self.caption)


def row_tile(results: Results, index: int, tr: Translate, caption: str = "") -> Tile:
    """The image of one of `dataset.rows`."""
    dataset = results.dataset
    position, name = int(dataset.rows.positions[index]), dataset.names[dataset.rows.labels[index]]
    title = tr(phrase("Row {row}, of class “{name}”")).format(row=position + 1, name=name)
    return Tile(dataset.values[index].copy(), title, caption, position)


def sheet_count(results: Results) -> int:
    return -(-max(own.stop - own.start for own in results.dataset.rows.slices) // ROWS_OF_EACH)


def rows_gallery(results: Results, layout: ImageLayout, sheet: int = 0, tr: Translate = str) -> Gallery:
    """A few rows of each class. Each sheet has the next few."""
    start, strips = min(sheet, sheet_count(results) - 1) * ROWS_OF_EACH, []
    for name, own in zip(results.dataset.names, results.dataset.rows.slices, strict=True):
        indices = in_table_order(results.dataset.rows, np.arange(own.start, own.stop))[start : start + ROWS_OF_EACH]
        strips.append((name, [row_tile(results, index, tr) for index in indices.tolist()]))
    note = Note("rows", "The rows of each class, in the table's order. Click one to select it.")
    return Gallery.of(results, layout, strips, note, tr)


def means_gallery(results: Results, layout: ImageLayout, tr: Translate = str) -> Gallery:
    """Each class's mean, its difference from the mean of all rows, and Fisher's axes."""
    sample, fisher = results.sample, results.fisher
    mean, difference = tr(phrase("Mean")), tr(phrase("Less the mean of all"))
    named = list(zip(sample.classes, sample.means, strict=True))
    # A raw weight is huge on a pixel that is nearly constant, where it changes nothing.
    weights = fisher.axes * np.sqrt(sample.pooled_variances(results.project.model.ddof))
    axes = [
        Tile(each, f"LD{j + 1}: λ = {value:.4g}", f"LD{j + 1}", is_signed=True)
        for j, (each, value) in enumerate(zip(weights, fisher.eigenvalues, strict=True))
    ]
    strips = [
        (mean, [Tile(each, f"{mean}: {name}", name) for name, each in named]),
        (difference, [Tile(each - sample.mean, f"{difference}: {name}", name, is_signed=True) for name, each in named]),
        (tr(phrase("Fisher's axes")), axes),
    ]
    note = Note(
        "means",
        "Blue is positive and red negative. Fisher's axes are standardized: each weight is multiplied by its pixel's "
        "deviation within the classes, so a constant pixel is blank.",
    )
    return Gallery.of(results, layout, strips, note, tr)


def eigenvector_gallery(results: Results, layout: ImageLayout, *, centred: bool = True, tr: Translate = str) -> Gallery:
    """The leading eigenvectors of all the training rows and of each class's, about their mean or about the origin."""
    sample, strips = results.sample, []
    parts = [
        (tr(phrase("All rows")), slice(None), sample.mean),
        *zip(sample.classes, sample.slices, sample.means, strict=True),
    ]
    for done, (name, own, mean) in enumerate(parts):
        with stage(done, len(parts)):
            rows = sample.values[own] - mean * centred
            found = leading_axes(rows, EIGENVECTORS)
        shares = ratio(found.values, np.square(rows).sum())
        vectors = positive_signs(found.vectors)[:, None] * found.vectors
        title = tr(phrase("{name}: eigenvector {number}, with {share:.1%}"))
        tiles = [
            Tile(vector, title.format(name=name, number=j + 1, share=share), f"{share:.0%}", is_signed=True)
            for j, (vector, share) in enumerate(zip(vectors, shares, strict=True))
        ]
        strips.append((name, tiles))
    note = Note("eigenvectors", "Blue is positive and red negative. Under each is its share of the sum of squares.")
    return Gallery.of(results, layout, strips, note, tr)


def eigenvector_seconds(size: Size) -> float:
    """The seconds that the eigenvectors of all the rows and of every class take."""
    of_a_class = principal_axes_seconds(size.n_rows // size.n_classes + 1, size.n_features)
    return principal_axes_seconds(size.n_rows, size.n_features) + size.n_classes * of_a_class


def mistakes_gallery(results: Results, layout: ImageLayout, tr: Translate = str) -> Gallery:
    """The rows that the validation misclassifies, class by class. A rejected row is no mistake."""
    rows, names, decided = results.dataset.rows, results.dataset.names, results.held_out_decided
    is_scored = scored_rows(rows, True)
    is_wrong = is_scored & mistakes(rows, decided)
    wrong = in_table_order(rows, np.flatnonzero(is_wrong))
    shown = wrong[:MOST_MISTAKES][np.argsort(rows.labels[wrong[:MOST_MISTAKES]], kind="stable")].tolist()
    tiles = [row_tile(results, i, tr, f"{names[rows.labels[i]]} → {names[decided[i]]}") for i in shown]
    note = Note(
        "mistakes",
        "{validation}: {wrong:,} of {total:,} rows are misclassified, and {shown:,} are on show. "
        "Under each is its class → the decision. Click one to select it.",
        validation=results.validation_title,
        wrong=int(is_wrong.sum()),
        total=int(is_scored.sum()),
        shown=len(tiles),
    )
    return Gallery.of(results, layout, [("", tiles)], note, tr)
