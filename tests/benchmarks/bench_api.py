"""The Python interface against scikit-learn's fastest solver, as ratios from one run."""

import time
from functools import partial

import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.model_selection import LeaveOneOut, cross_val_predict

import statpr_core

RIVALS = {
    "lda": [LinearDiscriminantAnalysis(solver=solver) for solver in ("lsqr", "eigen", "svd")],
    "qda": [QuadraticDiscriminantAnalysis(solver=solver) for solver in ("eigen", "svd")],
}


def data(rows, width, classes):
    generator = np.random.default_rng(0)
    y = generator.integers(classes, size=rows)
    return generator.normal(size=(rows, width)) + generator.normal(size=(classes, width))[y] / width**0.5, y


def timed(work, repeats):
    """The median time in ms, and the answer."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - start)
    return 1000 * np.median(times), answer


def report(name, ours, theirs, goal):
    ratio = theirs / ours
    verdict = "met" if ratio >= goal else "MISSED"
    print(f"{name:34} {ours:9.2f} ms  scikit-learn {theirs:9.2f} ms  {ratio:7.1f}x  goal {goal}x {verdict}")


def fit_and_predict(fit, X, y):
    return fit(X, y).predict(X)


def main():
    for shape, repeats in (((150, 4, 3), 101), ((200_000, 20, 5), 3), ((20_000, 200, 10), 3)):
        X, y = data(*shape)
        for model, rivals in RIVALS.items():
            fit = partial(statpr_core.fit, model=model, divisor="n")
            ours, predicted = timed(partial(fit_and_predict, fit, X, y), repeats)
            others = [timed(partial(fit_and_predict, rival.fit, X, y), repeats) for rival in rivals]
            assert (predicted == others[0][1]).mean() > 0.999
            report("{} {:,} x {}, {} classes".format(model, *shape), ours, min(ms for ms, _ in others), 2)
    X, y = data(2000, 10, 3)
    for model, rivals in RIVALS.items():
        ours, held = timed(partial(statpr_core.validate, X, y, model=model, validation="loo", divisor="n"), 11)
        theirs, predicted = timed(partial(cross_val_predict, rivals[0], X, y, cv=LeaveOneOut()), 1)
        # scikit-learn estimates the priors again in each fold, which moves a few rows.
        assert abs(held.accuracy - (predicted == y).mean()) < 0.005
        report(f"{model} leave-one-out 2,000 x 10", ours, theirs, 200)


if __name__ == "__main__":
    main()
