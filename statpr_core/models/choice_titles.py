"""The words that the window and the report show for the choices of models' and steps' parameters."""

from statpr_core.base.messages import phrase

CHOICE_TITLES = {
    "gaussian": phrase("Gaussian"),
    "box": phrase("Box"),
    "rbf": phrase("Gaussian (RBF)"),
    "linear": phrase("Linear"),
    "poly": phrase("Cubic"),
    "shared": phrase("Shared equally"),
    "first": phrase("To the first"),
    "standard": phrase("Standard"),
    "version-1": phrase("As in version 1"),
    "f": phrase("Largest F"),
    "stepwise": phrase("Stepwise"),
    "subsets": phrase("Best subset"),
    "pca": phrase("PCA"),
    "pls": phrase("PLS"),
    "yes": phrase("Yes"),
    "no": phrase("No"),
}
