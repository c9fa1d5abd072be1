"""A few eigenvectors of a large matrix, against the spectrum that it was made from."""

import numpy as np
import pytest

from statpr_core.maths import subspaces
from statpr_core.maths.subspaces import leading_eigenvectors

SIZE = 320
SPECTRA = {
    "even": np.linspace(2, 1, SIZE),
    "tiny": np.linspace(2, 1, SIZE) * 1e-40,
    "repeated": np.r_[[3.0] * 5, np.linspace(2.9, 1, SIZE - 5)],
    "flat": np.ones(SIZE),
    "low rank": np.r_[2, 1, np.zeros(SIZE - 2)],
    "zero": np.zeros(SIZE),
}


@pytest.mark.parametrize("spectrum", SPECTRA.values(), ids=SPECTRA)
@pytest.mark.parametrize(("count", "holds_from"), [(1, 800), (6, 800), (6, 300)])
def test_every_method_finds_the_largest_eigenvalues_with_their_copies(monkeypatch, spectrum, count, holds_from):
    monkeypatch.setattr(subspaces, "HOLDS_THREADS", holds_from)
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(SIZE, SIZE)))[0]
    moments = turn * spectrum @ turn.T
    found, wanted = leading_eigenvectors(moments, count), spectrum[:count][spectrum[:count] > 0]
    np.testing.assert_allclose(found.values, wanted, rtol=1e-10)
    np.testing.assert_allclose(found.vectors @ found.vectors.T, np.eye(len(wanted)), atol=1e-10)
    np.testing.assert_allclose(found.vectors @ moments, wanted[:, None] * found.vectors, atol=1e-10 * spectrum[0])
