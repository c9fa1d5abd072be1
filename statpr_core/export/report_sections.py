"""The sections that a report can have, in their order."""

from typing import NamedTuple

from statpr_core.base.checks import chosen
from statpr_core.base.messages import phrase


class Section(NamedTuple):
    """One section of a report: its title and description, as phrases, and whether it is included unless asked for."""

    title: str
    help: str
    is_default: bool = True


SECTIONS = {
    "summary": Section(phrase("Summary"), phrase("The findings, in a few sentences")),
    "methods": Section(phrase("Methods"), phrase("A paragraph for a paper, written from the settings")),
    "rates": Section(phrase("Classification rates"), phrase("Rates with their intervals, and the confusion matrix")),
    "roc": Section(phrase("ROC curve"), phrase("The ROC curve and the calibration of the posteriors")),
    "variables": Section(
        phrase("Variables that matter"), phrase("The ranking, the coefficients and the canonical plot")
    ),
    "assumptions": Section(phrase("Checks of assumptions"), phrase("Normality, equal covariances and outlying rows")),
    "misclassified": Section(phrase("Misclassified rows"), phrase("The held-out errors, the worst first")),
    "predictions": Section(phrase("New samples"), phrase("The predictions for the samples that are open in Predict")),
    "appendix": Section(
        phrase("Appendix: discriminant tables"), phrase("Means, raw coefficients, distances and the pooled covariance")
    ),
    "matrices": Section(
        phrase("Appendix: further matrices"), phrase("Each class's covariance, and the scatter matrices"), False
    ),
    "plots": Section(
        phrase("Appendix: plots"), phrase("The decision regions and the four spaces, as on screen"), False
    ),
}
DEFAULT_SECTIONS = tuple(key for key, section in SECTIONS.items() if section.is_default)


def sections_named(text: str) -> tuple[str, ...]:
    """The sections that a list such as "summary,methods" or "default,plots" names, in the report's order."""
    sets = {"all": tuple(SECTIONS), "default": DEFAULT_SECTIONS} | {key: (key,) for key in SECTIONS}
    names = text.lower().replace(",", " ").split() or [text]
    wanted = {key for name in names for key in sets[chosen("sections", name, sets)]}
    return tuple(key for key in SECTIONS if key in wanted)
