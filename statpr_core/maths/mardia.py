"""Mardia's test of multivariate normality, by skewness and kurtosis."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import dense_factor


@dataclass(frozen=True)
class Mardia:
    """The large-sample tests of Mardia (1970), as R's MVN prints them, and the corrected p values of Mardia (1974)."""

    n: int
    d: int
    skewness: float  # b₁ = Σ_ij (z_i · z_j)³ / n², for rows z whitened with the divisor n
    chi2: float  # n b₁ / 6
    df: int
    skewness_p: float
    corrected_skewness_p: float
    kurtosis: float  # b₂ = Σ_i |z_i|⁴ / n
    z: float  # (b₂ − d (d + 2)) / √(8 d (d + 2) / n)
    kurtosis_p: float
    corrected_kurtosis_p: float

    @property
    def skewness_per_feature(self) -> float:
        """b₁ beyond chance, over d. For independent features it is the mean of their squared skewness."""
        return (self.skewness - 6 * self.df / self.n) / self.d

    @property
    def kurtosis_per_feature(self) -> float:
        """b₂ beyond chance, over d. For independent features it is the mean of their excess kurtosis."""
        return (self.kurtosis - _expected_kurtosis(self.n, self.d)) / self.d


def mardia(rows: Floats) -> Mardia | None:
    """The test on more than d + 3 rows; None if their covariance is singular."""
    from scipy.special import chdtrc, ndtr

    (n, d), apart = rows.shape, rows - rows.mean(axis=0)
    if (factor := dense_factor(apart.T @ apart / n)) is None:
        return None
    white = factor.whiten(apart)
    skewness, kurtosis = _sum_of_cubes(white) / n**2, float(np.square(np.square(white).sum(axis=1)).mean())
    chi2, df = n * skewness / 6, d * (d + 1) * (d + 2) // 6
    correction = (d + 1) * (n + 1) * (n + 3) / (n * ((n + 1) * (d + 1) - 6))
    z = (kurtosis - d * (d + 2)) / (8 * d * (d + 2) / n) ** 0.5
    variance = 8 * d * (d + 2) * (n - 3) * (n - d - 1) * (n - d + 1) / ((n + 1) ** 2 * (n + 3) * (n + 5))
    corrected_z = (kurtosis - _expected_kurtosis(n, d)) / variance**0.5
    skewness_p, corrected_skewness_p = chdtrc(df, [chi2, chi2 * correction]).tolist()
    kurtosis_p, corrected_kurtosis_p = (2 * ndtr(-np.abs([z, corrected_z]))).tolist()
    return Mardia(
        n, d, skewness, chi2, df, skewness_p, corrected_skewness_p, kurtosis, z, kurtosis_p, corrected_kurtosis_p
    )


def most_rows(n_features: int, products: float) -> int:
    """How many rows the test can take in about so many multiplications."""
    return int(max((products / n_features) ** 0.5, products / n_features**3))


def _expected_kurtosis(n: int, d: int) -> float:
    return d * (d + 2) * (n - 1) / (n + 1)


def _sum_of_cubes(white: Floats) -> float:
    """Σ_ij (z_i · z_j)³, which is also the sum of the squared third moments. Neither way forms an n × n matrix."""
    (n, d), total = white.shape, 0.0
    if n > d**2:
        for j in range(d):
            checkpoint()
            total += np.square((white * white[:, j, None]).T @ white).sum()
    else:
        for part in chunks(n, n, 1 << 20):
            checkpoint()
            products = white[part] @ white.T
            total += np.vdot(np.square(products), products)
    return float(total)
