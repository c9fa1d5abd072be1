"""The true distribution of a generated class, the families that it may come from, and the Gaussian one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Problem, phrase
from statpr_core.maths.affine import Pose
from statpr_core.maths.covariance_factor import DenseFactor, smooth_root


class Sampler(Protocol):
    """A source of rows. Equal samplers hash alike, and give the same rows from the same generator."""

    def draw(self, count: int, random: np.random.Generator) -> Floats: ...


class Distribution(ABC):
    """The distribution of one generated class.

    The class's rows are drawn from `base`, then mapped by `placement`. An edit that changes only the placement
    draws nothing again, and the sample's moments follow in closed form. An edit returns the pose to store.
    """

    @property
    @abstractmethod
    def mean(self) -> Floats: ...

    @abstractmethod
    def covariance(self, functionals: Floats) -> Floats:
        """The covariance of `functionals @ x`."""

    @abstractmethod
    def draw(self, count: int, random: np.random.Generator) -> Floats:
        """New rows. They are drawn one by one, so a larger count begins with the same rows."""

    @abstractmethod
    def log_density(self, rows: Floats) -> Floats:
        """ln p(x) for each row; for a discrete distribution, the log probability."""

    def with_mean(self, mean: Floats) -> Pose:
        """Move to this mean, or to the nearest possible one. It is asked of each of a class's `components`."""
        raise NotImplementedError

    def with_covariance(self, covariance: Floats) -> Pose:
        """Give the class this covariance. Only a family that `has_free_covariance` offers this."""
        raise NotImplementedError

    @property
    def base(self) -> Sampler:
        return self

    @property
    def placement(self) -> Pose | None:
        """The affine map from base rows to the class's rows; None where they are the same."""
        return None

    @property
    def components(self) -> tuple["Distribution", ...]:
        """The parts that are dragged and typed on their own, each with a pose. Most classes are their only one."""
        return (self,)

    @property
    def weights(self) -> Floats:
        """The components' shares of the class."""
        return np.ones(1)


class DistributionFamily:
    """What all the classes of a project have in common. This base class stands for loaded data."""

    title = ""
    is_known = False  # each class has a `Distribution`, so new rows can be drawn and true errors computed
    is_discrete = False  # rows are whole numbers
    is_gaussian = False  # so the Bayes boundary is a quadric, and there is a Bhattacharyya bound
    is_mixture = False  # some class has several Gaussian components
    has_components = False  # a class can be split into several
    has_free_covariance = True  # it can be typed and dragged, and does not follow from the mean
    has_trials = False
    least_features = 1
    parameter_title = parameter_help = ""  # of θ, in a family that has one such parameter for each feature
    classifier = "qda"  # the name of the model that assumes this family

    def member(self, pose: Pose) -> Distribution:
        """The distribution that a class's stored pose describes. Only a family that `is_known` offers this."""
        raise NotImplementedError

    def parameters(self, mean: Floats) -> Floats:
        """Each feature's θ, for a class with this mean."""
        return mean

    def with_parameter(self, mean: Floats, feature: int, value: float) -> Floats:
        """The mean after one feature's θ is set. Only a family with a `parameter_title` offers this."""
        raise NotImplementedError

    def lattice(self, largest_means: Floats, most: int) -> Floats | None:
        """Every point of more than negligible probability; None if they are over `most`, or cannot be listed."""
        return None


class GaussianFamily(DistributionFamily):
    """Gaussian classes, each with its own mean and covariance."""

    title = phrase("Gaussian")
    is_known = is_gaussian = has_components = True

    def member(self, pose: Pose) -> "Gaussian":
        return Gaussian(pose)


@dataclass(frozen=True)
class StandardNormal:
    """Independent standard normal features: the base rows of every Gaussian class."""

    n_features: int

    def draw(self, count: int, random: np.random.Generator) -> Floats:
        return random.standard_normal((count, self.n_features))


@dataclass(frozen=True, eq=False)
class Gaussian(Distribution):
    """A Gaussian class: x = μ + A z, for standard normal z. The pose holds μ and A."""

    pose: Pose

    @staticmethod
    def of(mean: Floats, covariance: Floats) -> "Gaussian":
        return Gaussian(Pose(np.zeros(len(mean)), mean, _cholesky(covariance)))

    @property
    def mean(self) -> Floats:
        return self.pose.target

    def covariance(self, functionals: Floats) -> Floats:
        root = self.pose.premultiplied(functionals)
        return root @ root.T

    @lazy
    def root(self) -> Floats:
        """The Cholesky factor of the covariance."""
        return _cholesky(self.covariance(np.eye(len(self.mean))))

    @lazy
    def factor(self) -> DenseFactor:
        return DenseFactor(np.linalg.inv(self.root), 2 * float(np.log(self.root.diagonal()).sum()))

    def draw(self, count: int, random: np.random.Generator) -> Floats:
        return self.mean + self.base.draw(count, random) @ self.root.T

    def log_density(self, rows: Floats) -> Floats:
        distances = np.square(self.factor.whiten(rows - self.mean)).sum(axis=1)
        return -0.5 * (distances + self.factor.log_det + len(self.mean) * np.log(2 * np.pi))

    def with_mean(self, mean: Floats) -> Pose:
        return replace(self.pose, target=mean)

    def with_covariance(self, covariance: Floats) -> Pose:
        return Pose(self.pose.origin, self.mean, smooth_root(covariance))

    @property
    def base(self) -> StandardNormal:
        return StandardNormal(len(self.mean))

    @property
    def placement(self) -> Pose:
        return self.pose


def _cholesky(covariance: Floats) -> Floats:
    try:
        return np.linalg.cholesky(covariance)
    except np.linalg.LinAlgError as error:
        raise Problem("flat-truth", "Every class needs a positive definite covariance.") from error
