"""Every classifier, in the order that menus show them."""

from statpr_core.classifiers import counts, gaussian, histogram, knn, parzen, projection, rda
from statpr_core.classifiers.base import Family, Parameter

FAMILIES: dict[str, Family] = {
    family.name: family
    for family in (
        gaussian.QDA,
        gaussian.LDA,
        gaussian.NAIVE,
        gaussian.NEAREST_MEAN,
        projection.FISHER,
        rda.RDA,
        knn.KNN,
        parzen.PARZEN,
        histogram.HISTOGRAM,
        counts.BINOMIAL,
        counts.MULTINOMIAL,
        counts.POISSON,
    )
}

PARAMETERS: dict[str, Parameter] = {p.name: p for family in FAMILIES.values() for p in family.parameters}
