"""Every classifier, in the order that menus show them."""

from statpr_core.models.classifiers import counts, fisher, gaussian, histogram, knn, parzen, rda
from statpr_core.models.classifiers.base import Family, Parameter

FAMILIES: dict[str, Family] = {
    family.name: family
    for family in (
        gaussian.QDA,
        gaussian.LDA,
        gaussian.NAIVE,
        gaussian.NEAREST_MEAN,
        fisher.FISHER,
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
