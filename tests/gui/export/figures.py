"""Tables to draw, and ways to read a figure."""

from xml.etree import ElementTree

import numpy as np
from PySide6.QtGui import QImage

from statpr_core.api.inputs import project_from
from statpr_gui.export.devices import image_of


def overlapping(classes=6, rows=180, features=9, **options):
    """Classes that overlap, so that many rows are misclassified."""
    rng, y = np.random.default_rng(1), np.arange(rows) % classes
    X = rng.normal(size=(rows, features)) + 0.6 * rng.normal(size=(classes, features))[y]
    return project_from(X, np.array([f"kind {k}" for k in range(classes)])[y], None, **options)


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def colours(figure):
    """Height × width × (red, green, blue)."""
    image = image_of(figure).convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def layers_of(figure, kind):
    return [layer for layer in figure.layers[0] if isinstance(layer, kind)]
