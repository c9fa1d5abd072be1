"""The sources of the built-in labs. `make labs` writes them to resources/labs/."""

from importlib import import_module

from resources.lab_sources.reworded import succeeding_reworded
from resources.lab_sources.version_1 import succeeding_version_1
from resources.lab_sources.writing import LabSource

KEYS = (
    "coins",
    "whitening",
    "bayes",
    "conics",
    "counts",
    "smoothing",
    "fisher",
    "projection",
    "metrics",
    "overfitting",
    "table",
    "linear",
    "mixtures",
    "digits",
    "margins",
    "fooling",
)


def sources() -> dict[str, LabSource]:
    """By the name of the file that each is written to, without its suffix."""
    return {
        f"{number:02}-{key}": succeeding_reworded(succeeding_version_1(import_module(f"{__name__}.{key}").LAB))
        for number, key in enumerate(KEYS, 1)
    }
