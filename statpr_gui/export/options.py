"""What a figure shows, and in which colours."""

from dataclasses import dataclass

from statpr_core.base.messages import phrase

ELLIPSES = {"none": phrase("None"), "data": phrase("95% of the data"), "mean": phrase("95% confidence of the mean")}
ROW_NAMES = {"none": phrase("None"), "errors": phrase("Misclassified rows"), "all": phrase("All rows")}
LOADINGS = {
    "none": phrase("None"),
    "correlations": phrase("Correlations with the axes"),
    "coefficients": phrase("Standardized coefficients"),
}
MOST_ARROWS = 30

ClassLook = tuple[str, int]  # a colour as #rrggbb, and a marker's number


@dataclass(frozen=True)
class FigureOptions:
    """The choices of the Export Figure dialog, apart from the paper. The defaults are the canonical plot's."""

    axes: tuple[int, int] = (0, 1)  # of the canonical axes, across and up
    equal_scales: bool = True
    regions: bool = False
    ellipses: str = "data"  # a key of ELLIPSES
    hulls: bool = False
    centroids: bool = True
    errors: bool = False
    row_names: str = "none"  # a key of ROW_NAMES
    loadings: str = "none"  # a key of LOADINGS
    arrows: int = 15  # the longest loadings are drawn
    new_samples: bool = True
    legend: bool = True
    caption: bool = False
    greyscale: bool = False


CANONICAL = FigureOptions()
BIPLOT = FigureOptions(equal_scales=False, ellipses="none", centroids=False, loadings="correlations")
