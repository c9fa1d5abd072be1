"""Every classifier, in the order that menus show them."""

from statpr_core.models.classifiers import (
    counts,
    fisher,
    gaussian,
    histogram,
    knn,
    least_squares,
    logistic,
    mixture,
    naive,
    parzen,
    perceptron,
    rda,
    subspace,
)
from statpr_core.models.classifiers.base import Family, Parameter
from statpr_core.models.classifiers.library import forest, network, svm, tree
from statpr_core.state.settings import ModelSettings

FAMILIES: dict[str, Family] = {
    family.name: family
    for family in (
        gaussian.QDA,
        gaussian.LDA,
        naive.NAIVE,
        gaussian.NEAREST_MEAN,
        fisher.FISHER,
        rda.RDA,
        mixture.MIXTURE,
        logistic.LOGISTIC,
        least_squares.LEAST_SQUARES,
        perceptron.PERCEPTRON,
        subspace.SUBSPACE,
        knn.KNN,
        parzen.PARZEN,
        histogram.HISTOGRAM,
        svm.SVM,
        tree.TREE,
        forest.FOREST,
        network.NETWORK,
        counts.BINOMIAL,
        counts.MULTINOMIAL,
        counts.POISSON,
    )
}


def family_of(settings: ModelSettings) -> Family:
    """The model that some settings name: one of these, or the caller's own."""
    return settings.own if settings.is_own else FAMILIES[settings.name]


def families_for(settings: ModelSettings) -> dict[str, Family]:
    """The models that some settings can be switched to, the caller's own first."""
    return {settings.own.name: settings.own, **FAMILIES} if settings.own else FAMILIES


def parameters_by_name() -> dict[str, dict[Parameter, list[str]]]:
    """For each option's name, the parameters that go by it and the models that have each."""
    found: dict[str, dict[Parameter, list[str]]] = {}
    for family in FAMILIES.values():
        for parameter in family.parameters:
            found.setdefault(parameter.name, {}).setdefault(parameter, []).append(family.name)
    return found
