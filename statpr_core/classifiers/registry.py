"""Every classifier, in the order that menus show them."""

from statpr_core.classifiers import gaussian, projection
from statpr_core.classifiers.base import Family, Parameter

FAMILIES: dict[str, Family] = {
    family.name: family
    for family in (
        gaussian.QDA,
        gaussian.LDA,
        gaussian.NAIVE,
        gaussian.NEAREST_MEAN,
        projection.FISHER,
    )
}

PARAMETERS: dict[str, Parameter] = {p.name: p for family in FAMILIES.values() for p in family.parameters}
