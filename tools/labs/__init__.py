"""The sources of the built-in labs. `python -m tools.labs` writes them to resources/labs/."""

from importlib import import_module

from tools.labs.writing import Source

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
)


def sources() -> dict[str, Source]:
    """By the name of the file that each is written to, without its suffix."""
    return {f"{number:02}-{key}": import_module(f"tools.labs.{key}").LAB for number, key in enumerate(KEYS, 1)}
