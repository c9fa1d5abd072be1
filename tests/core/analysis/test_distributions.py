"""Generated classes behind `Distribution`: the built-in families, and a mixture added from outside."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from scipy import stats

from statpr_core.analysis.true_error import Truth
from statpr_core.evaluation.results import Results
from statpr_core.maths.affine import Pose
from statpr_core.maths.distributions import Distribution, DistributionFamily
from statpr_core.state.project import DISTRIBUTIONS, Generated, Project, new_class

MEAN, ROOT = np.array([3.0, 7.0]), np.array([[1.0, 0.5], [0.0, 2.0]])
ORACLES = {
    "gaussian": stats.multivariate_normal(MEAN, ROOT @ ROOT.T).logpdf,
    "binomial": lambda rows: stats.binom(10, MEAN / 10).logpmf(rows).sum(axis=1),
    "multinomial": stats.multinomial(10, MEAN / 10).logpmf,
    "poisson": lambda rows: stats.poisson(MEAN).logpmf(rows).sum(axis=1),
}


@pytest.mark.parametrize("name", DISTRIBUTIONS)
def test_draws_density_and_moments_agree(name):
    family = DISTRIBUTIONS[name](10)
    distribution = family.member(Pose(np.zeros(2), MEAN, ROOT))
    rows = distribution.draw(20_000, np.random.default_rng(0))
    np.testing.assert_allclose(distribution.log_density(rows[:50]), ORACLES[name](rows[:50]))
    np.testing.assert_allclose(rows.mean(axis=0), distribution.mean, atol=0.06)
    np.testing.assert_allclose(np.cov(rows.T), distribution.covariance(np.eye(2)), atol=0.2)
    np.testing.assert_allclose(distribution.draw(5, np.random.default_rng(0)), rows[:5])
    assert (rows == rows.round()).all() == family.is_discrete


@dataclass(frozen=True)
class TwoBumps(Distribution):
    """Two unit Gaussians of equal weight, whose centres are kept as the rows of a pose's matrix."""

    centres: tuple

    @property
    def handles(self):
        return np.array(self.centres)

    @property
    def mean(self):
        return self.handles.mean(axis=0)

    def covariance(self, functionals):
        return functionals @ (np.eye(2) + np.cov(self.handles.T, ddof=0)) @ functionals.T

    def draw(self, count, random):
        normals = random.standard_normal((count, 3))
        return self.handles[(normals[:, 0] > 0).astype(int)] + normals[:, 1:]

    def log_density(self, rows):
        return np.logaddexp(*(stats.multivariate_normal(centre).logpdf(rows) for centre in self.centres)) - np.log(2)


class Mixtures(DistributionFamily):
    is_known, has_free_covariance = True, False

    def member(self, pose):
        return TwoBumps(tuple(map(tuple, pose.matrix.tolist())))


def stored(centres):
    return Pose(np.zeros(2), np.zeros(2), np.array(centres, float))


@pytest.fixture
def xor(monkeypatch):
    monkeypatch.setitem(DISTRIBUTIONS, "mixture", lambda _: Mixtures())
    poses = stored([[-2, -2], [2, 2]]), stored([[-2, 2], [2, -2]])
    classes = tuple(replace(new_class(k, str(k), str(k)), count=200, pose=pose) for k, pose in enumerate(poses))
    return Project(Generated("XOR", ("x1", "x2"), "mixture"), classes)


def test_a_new_family_has_true_errors(xor):
    truth, tail = Truth.of(Results(xor)), stats.norm.cdf(-2)
    assert truth.bayes_error.value == pytest.approx(2 * tail * (1 - tail), abs=0.002)
    assert truth.true_error.value > 0.3  # of LDA
    assert truth.bhattacharyya_bound is None
