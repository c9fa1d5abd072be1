"""Box's M test of equal covariances, with its χ² and F approximations."""

from dataclasses import dataclass

import numpy as np

from statpr_core.maths.covariance_factor import factored
from statpr_core.maths.sample import Sample


@dataclass(frozen=True)
class BoxM:
    """The test's figures, which are NaN where a covariance is singular. F has `df` and `f_df2` degrees of freedom."""

    m: float
    chi2: float
    df: int
    p: float
    f: float = np.nan
    f_df2: float = np.nan
    f_p: float = np.nan


def box_m(sample: Sample) -> BoxM:
    """M = (N − K) ln|Σ_pooled| − Σ (n_k − 1) ln|Σ_k|, with unbiased covariances (Box, 1949)."""
    from scipy.special import chdtrc, fdtrc

    d, present = sample.n_features, np.flatnonzero(sample.counts)
    freedoms, others = sample.counts[present] - 1, len(present) - 1
    df = others * d * (d + 1) // 2
    undefined = BoxM(np.nan, np.nan, df, np.nan)
    if others < 1 or freedoms.min() < d:
        return undefined
    scatters = np.array([*map(sample.scatter, present.tolist()), sample.within])
    if (found := factored(scatters / np.r_[freedoms, freedoms.sum()][:, None, None])) is None:
        return undefined
    m = max(float(freedoms @ (found[1][-1] - found[1][:-1])), 0.0)
    first = float((1 / freedoms).sum() - 1 / freedoms.sum()) * (2 * d**2 + 3 * d - 1) / (6 * (d + 1) * others)
    second = float((freedoms**-2).sum() - freedoms.sum() ** -2) * (d - 1) * (d + 2) / (6 * others)
    chi2, df2 = m * (1 - first), (df + 2) / abs(second - first**2)
    if second > first**2:
        f = m * (1 - first - df / df2) / df
    else:
        most = df2 / (1 - first + 2 / df2)
        f = df2 * m / (df * (most - m)) if m < most else np.inf
    return BoxM(m, chi2, df, float(chdtrc(df, chi2)), f, df2, float(fdtrc(df, df2, f)))
