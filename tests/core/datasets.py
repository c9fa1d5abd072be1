"""Data for the numerical tests, and a plain Gaussian classifier to check the core against."""

import csv
import tracemalloc
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

import numpy as np

from statpr_core.api.inputs import project_from
from statpr_core.base.resource_paths import resource
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.storage.open_any import open_project

GAUSSIAN_MODELS = ("lda", "qda", "naive", "nearest-mean", "fisher")


@cache
def bundled(name):
    """X, and y as class numbers."""
    path = resource("examples", f"{name}.csv")
    data = open_project(path).data
    with path.open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    X = np.array([[float(row[feature]) for feature in data.features] for row in rows])
    return X, np.unique([row[data.roles.label] for row in rows], return_inverse=True)[1]


def blobs(counts=(14, 19, 23), width=3, seed=0, apart=1.0):
    generator = np.random.default_rng(seed)
    parts = [
        generator.normal(size=(n, width)) @ (np.eye(width) + generator.normal(size=(width, width)) * 0.4 / width**0.5)
        + generator.normal(size=width) * apart
        for n in counts
    ]
    return np.vstack(parts), np.repeat(np.arange(len(counts)), counts)


def analysed(X, y, **options):
    return Results(with_options(project_from(X, y, None), **options))


def awkward():
    X, y = blobs()
    flat = X.copy()
    flat[y == 0, 1] = 2.5
    return {
        "constant": (np.column_stack([np.full(len(X), 0.1), X]), y),
        "determined": (np.column_stack([X[:, :2], X[:, 0] - 2 * X[:, 1], X[:, 2]]), y),
        "sharp": (np.column_stack([X, y * 0.3]), y),
        "flat": (flat, y),
        "small class": blobs((3, 20, 20), 4),
        "one row": blobs((1, 20, 20)),
        "wide": blobs((6, 7, 8), 60),
        "one feature": blobs(width=1),
        "on a line": (X[:, :1] * [1, 2], y),
        "offset": (X * [1e-6, 1, 1e6] + [0, 1.7e9, 0], y),
        "two rows": (np.array([[0.0, 1], [1, 3]]), np.arange(2)),
        "same means": (np.array([[1.0, 0], [-1, 0], [0, 1], [0, -1]] * 2), np.repeat([0, 1], 4)),
    }


def scatters(X, y):
    """S_W and S_B, from their definitions."""
    groups = [X[y == k] for k in np.unique(y)]
    within = sum((g - g.mean(0)).T @ (g - g.mean(0)) for g in groups)
    return within, sum(len(g) * np.outer(g.mean(0) - X.mean(0), g.mean(0) - X.mean(0)) for g in groups)


def _into_space(X, space, ddof):
    values, axes = np.linalg.eigh(np.atleast_2d(np.cov(X.T, ddof=ddof)))
    return {
        "raw": np.eye(X.shape[1]),
        "standardized": np.diag(1 / X.std(0, ddof=ddof)),
        "decorrelated": axes,
        "whitened": axes / np.sqrt(values),
    }[space]


def textbook_posteriors(X, y, new, priors, model, space="raw", ddof=1):
    """N × K, with explicit inverses and nothing shared with the core."""
    matrix = _into_space(X, space, ddof)
    X, new = X @ matrix, new @ matrix
    pooled = scatters(X, y)[0] / (len(X) - ddof * len(priors))
    g = []
    for k, prior in enumerate(priors):
        own, apart = np.atleast_2d(np.cov(X[y == k].T, ddof=ddof)), new - X[y == k].mean(0)
        sphere = np.eye(len(own)) * pooled.diagonal().mean()
        covariance = {"qda": own, "naive": np.diag(own.diagonal()), "nearest-mean": sphere}.get(model, pooled)
        distances = (apart @ np.linalg.inv(covariance) * apart).sum(1)
        g.append(distances + np.linalg.slogdet(covariance)[1] - 2 * np.log(1 if model == "nearest-mean" else prior))
    weights = np.exp(-0.5 * (np.array(g) - np.min(g, axis=0)))
    return (weights / weights.sum(0)).T


def wide_counts(rows, features):
    """Three classes of counts, which every model takes."""
    generator, y = np.random.default_rng(0), np.arange(rows) % 3
    return generator.poisson(generator.uniform(3, 12, (3, features))[y]).astype(float), y


def with_counts(project, count):
    """Generated classes, each of this many rows."""
    return replace(project, classes=tuple(replace(spec, count=count) for spec in project.classes))


@contextmanager
def no_square_matrix(features):
    """Fails if the memory in use ever grows by half of a d × d matrix."""
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < 4 * features**2
    finally:
        tracemalloc.stop()
