"""Many jobs on five shapes of table, through the Python interface, each beside scikit-learn's quickest way."""

import sys
import time
import tracemalloc
import warnings
from functools import partial

import numpy as np
import pandas as pd
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression, RidgeClassifier, SGDClassifier
from sklearn.model_selection import GridSearchCV, LeaveOneOut, cross_val_predict, permutation_test_score
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from statpr_core import fit, validate
from tests.benchmarks.bench_api import data, fit_and_predict, report

SURVEY, LOG, SPECTRA, PICTURES = (4000, 16, 4), (60_000, 24, 3), (160, 5000, 2), (12_000, 576, 10)
ASSAYS = (5000, 120, 3)
SHAPES = (SURVEY, LOG, ASSAYS, SPECTRA, PICTURES)  # rows, features, classes
LONG = (SURVEY, LOG, ASSAYS)
GOAL, MOST_TEN_FOLDS, MOST_ARRAYS = 2, 3, 2.5


class PlsScores(PLSRegression):
    """As a step of a pipeline, which wants the scores of X alone."""

    def fit_transform(self, X, y):
        return self.fit(X, y).transform(X)


def standardized(*steps):
    return make_pipeline(StandardScaler(), *steps)


def lda(shape=SURVEY):
    return LinearDiscriminantAnalysis(solver="svd" if shape == SPECTRA else "lsqr")


def cross_validations(shape):
    """A title, the shapes that it suits, our options, and the rivals."""
    newton, lbfgs = (LogisticRegression(C=np.inf, solver=solver) for solver in ("newton-cholesky", "lbfgs"))
    steps = {"penalty": None, "learning_rate": "constant", "eta0": 1, "max_iter": 3, "tol": None}
    perceptron = standardized(SGDClassifier("perceptron", average=True, **steps))
    ridge = standardized(RidgeClassifier(1e-8)) if shape == SPECTRA else RidgeClassifier(1e-8)
    return [
        ("LDA", SHAPES, {}, [lda(shape)]),
        ("QDA", LONG, {"model": "qda"}, [QuadraticDiscriminantAnalysis()]),
        ("naive Bayes", SHAPES, {"model": "naive"}, [GaussianNB()]),
        ("nearest mean", SHAPES, {"model": "nearest-mean"}, [NearestCentroid()]),
        ("multinomial", SHAPES, {"model": "multinomial"}, [MultinomialNB()]),
        ("logistic", LONG, {"model": "logistic"}, [standardized(newton), standardized(lbfgs)]),
        (
            "logistic, penalty 1",
            (*LONG, SPECTRA),
            {"model": "logistic", "penalty": 1},
            [standardized(LogisticRegression())],
        ),
        ("least squares", SHAPES, {"model": "least-squares"}, [ridge]),
        ("perceptron", (*LONG, SPECTRA), {"model": "perceptron", "epochs": 3}, [perceptron]),
        ("7 neighbours", (*LONG, SPECTRA), {"model": "knn", "k": 7}, [standardized(KNeighborsClassifier(7))]),
        ("10 by F", SHAPES, {"select": "f", "keep": 10}, [make_pipeline(SelectKBest(k=10), lda())]),
        ("6 by PCA", SHAPES, {"reduce": "pca", "components": 6}, [standardized(PCA(6), lda())]),
        ("4 by PLS", (SPECTRA,), {"reduce": "pls", "components": 4}, [make_pipeline(PlsScores(4), lda())]),
    ]


def jobs(shape):
    """A title, our way, and the rivals' ways."""
    X, y = data(*shape)
    for title, shapes, options, rivals in cross_validations(shape):
        if shape in shapes:
            rows = np.rint(np.square(X) * 2) if title == "multinomial" else X
            theirs = [partial(cross_val_predict, rival, rows, y, cv=10) for rival in rivals]
            yield f"ten-fold, {title}", partial(validate, rows, y, **options), theirs
    frame, names = pd.DataFrame(X).add_prefix("column "), np.array(list("abcdefghij"), object)[y]
    ours, theirs = (partial(fit_and_predict, each, frame, names) for each in (fit, lda(shape).fit))
    yield "a frame, fit and predict", ours, [theirs]
    if shape == SURVEY:
        search = standardized(GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [1, 3, 7, 15, 31]}))
        yield "automatic k", partial(fit, X, y, model="knn"), [partial(search.fit, X, y)]
        some, rival = (X[:1200], y[:1200]), standardized(KNeighborsClassifier(7))
        ours = partial(validate, *some, model="knn", k=7, validation="loo")
        yield "leave-one-out, 7 neighbours", ours, [partial(cross_val_predict, rival, *some, cv=LeaveOneOut())]
    if shape == SPECTRA:
        ours, rival = partial(validate, X, y, select="f", keep=10), make_pipeline(SelectKBest(k=10), lda())
        theirs = partial(permutation_test_score, rival, X, y, cv=10, n_permutations=19)
        yield "19 permutations, 10 by F", partial(ours, permutations=19), [theirs]


def least_ms(work):
    """Of five runs, or of those that begin within a second."""
    times = []
    while len(times) < 5 and sum(times) < 1:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


def report_left_out():
    print("\nLeave-one-out, in ten-fold validations")
    for model, rows in (("knn", 50_000), ("parzen", 5000), ("histogram", 5000)):
        ten_fold = partial(validate, *data(rows, 20, 3), model=model)
        each, tenth = least_ms(partial(ten_fold, validation="loo")), least_ms(ten_fold)
        verdict = "met" if each <= MOST_TEN_FOLDS * tenth else "MISSED"
        print(f"{model:10}{rows:>7,} x 20 {each:8.0f} ms {each / tenth:5.1f}  goal {MOST_TEN_FOLDS} {verdict}")


def report_memory():
    print("\nPeak memory at 60,000 x 784, in arrays, with the caller's own")
    X, y = data(60_000, 784, 10)
    # A hold-out copies what a fold does, and spares kNN a minute of searching. Predictions come in parts.
    for model, work in (
        ("lda", partial(validate, X, y)),
        ("knn", partial(validate, X, y, model="knn", validation="holdout", holdout=0.1)),
        ("knn, fit", lambda: fit(X, y, model="knn").predict(X[:10_000])),
    ):
        tracemalloc.start()
        work()
        arrays = 1 + tracemalloc.get_traced_memory()[1] / X.nbytes
        tracemalloc.stop()
        print(f"{model:10}{arrays:5.2f}  goal {MOST_ARRAYS} {'met' if arrays <= MOST_ARRAYS else 'MISSED'}")


def main(word=""):
    """A word keeps the jobs whose titles hold it."""
    warnings.simplefilter("ignore")
    for shape in SHAPES:
        print("\n{:,} x {:,}, {} classes".format(*shape))
        for title, ours, theirs in jobs(shape):
            if word in title:
                report(title, least_ms(ours), min(map(least_ms, theirs)), GOAL)
    if word in "leave-one-out":
        report_left_out()
    if word in "memory":
        report_memory()


if __name__ == "__main__":
    main(*sys.argv[1:])
