"""Fisher's classifier: the nearest projected class mean on the first D′ axes, with the prior term."""

from dataclasses import replace

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import phrase
from statpr_core.maths.covariance_factor import DenseFactor
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Parameter, log_priors_in
from statpr_core.models.classifiers.gaussian import GaussianClassifier, gaussian_family, pooled_cost
from statpr_core.models.classifiers.shrinkage import SHRINKAGE, shrinkage_of
from statpr_core.models.fisher_axes import fisher_axes
from statpr_core.state.settings import ModelSettings

AXES = Parameter(
    "axes",
    phrase("Axes D′"),
    phrase("How many Fisher axes to classify on. With all, it equals LDA."),
    None,
    int,
    1,
    99,
    prose=phrase("the greatest number of discriminant axes"),
    when_off=phrase("All the discriminant axes were used."),
)


class ProjectedClassifier(GaussianClassifier):
    """LDA on the first few Fisher axes alone, which has no proper density over the features."""

    def log_densities(self, rows: Floats) -> None:
        return None

    def relative_log_densities(self, rows: Floats) -> Floats:
        """The density of the projection, which is constant across the axes."""
        return -0.5 * self.squared_distances(rows)


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> GaussianClassifier:
    fisher = fisher_axes(sample, settings.ddof, shrinkage_of(settings))
    lda = replace(fisher.lda, log_priors=log_priors_in(sample, priors))
    count = int(AXES.read(settings) or len(fisher.axes))
    if count >= len(fisher.axes):
        return lda
    factors = [DenseFactor(lda.used(fisher.axes[:count]), 0.0)] * len(priors)
    return ProjectedClassifier(
        lda.columns, lda.means, list(factors), lda.log_priors, None, lda.ddof, lda.notes, lda.is_shrunk, lda.shrinkage
    )


FISHER = gaussian_family(
    "fisher",
    phrase("Fisher's discriminant"),
    _fit,
    (AXES, SHRINKAGE),
    ignores_space=True,
    cost=pooled_cost,
    group=model_groups.GAUSSIAN,
    assumes=phrase("As LDA, and a few axes hold what parts the classes."),
    prose=phrase("Fisher's linear discriminant, with the nearest centroid on the discriminant axes"),
)
