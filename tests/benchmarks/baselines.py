"""A drag frame on stock parts: scikit-learn refits, and matplotlib or pyqtgraph's own items draw five plots."""

import time
from functools import partial

import numpy as np
import pyqtgraph as pg
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QWidget
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.metrics import confusion_matrix
from sklearn.mixture import GaussianMixture
from sklearn.neighbors import KernelDensity, KNeighborsClassifier

REACH, NODES = 9, 200
TICKS = np.linspace(-REACH, REACH, NODES)
GRID = np.column_stack([np.tile(TICKS, NODES), np.repeat(TICKS, NODES)])
COLOURS = ("#0072b2", "#e69f00", "#009e73")
STOCK = {
    "qda": QuadraticDiscriminantAnalysis,
    "knn": KNeighborsClassifier,
    "logistic": LogisticRegression,
    "least-squares": RidgeClassifier,
}


class MatplotlibPlot(FigureCanvasQTAgg):
    def __init__(self):
        super().__init__(Figure())
        self.axes = self.figure.subplots(subplot_kw={"xlim": (-REACH, REACH), "ylim": (-REACH, REACH)})
        self.clouds = [self.axes.plot([], [], "o", color=c, markersize=3, markeredgewidth=0)[0] for c in COLOURS]

    def show_frame(self, classes, regions):
        for dataset, points in zip(self.clouds, classes, strict=True):
            dataset.set_data(points[:, 0], points[:, 1])
        fill = None if regions is None else self.axes.contourf(TICKS, TICKS, regions, alpha=0.3)
        self.draw()
        if fill:
            fill.remove()


class PyqtgraphPlot(pg.PlotWidget):
    def __init__(self):
        super().__init__(background="w")
        self.fill = pg.ImageItem(axisOrder="row-major", opacity=0.3)
        self.clouds = [pg.ScatterPlotItem(brush=colour, pen=None, size=5) for colour in COLOURS]
        for item in (self.fill, *self.clouds):
            self.addItem(item)
        self.setRange(xRange=(-REACH, REACH), yRange=(-REACH, REACH))

    def show_frame(self, classes, regions):
        for dataset, points in zip(self.clouds, classes, strict=True):
            dataset.setData(points[:, 0], points[:, 1])
        if regions is not None:
            self.fill.setImage(regions.astype(np.uint8), levels=(0, 2), rect=(-REACH, -REACH, 2 * REACH, 2 * REACH))


def classifier(model, X, y):
    if model in STOCK:
        return STOCK[model]().fit(X, y).predict
    make = partial(GaussianMixture, 2) if model == "mixture" else partial(KernelDensity, bandwidth=0.3, rtol=1e-3)
    densities = [make().fit(X[y == k]) for k in range(3)]
    return lambda rows: np.array([density.score_samples(rows) for density in densities]).argmax(axis=0)


def frame_time(plot_class, X, y, model, sizes):
    """Median milliseconds. It does less than StatPR: regions in one plot, no ellipses, no cross-validation."""
    X, window, counts = X.copy(), QWidget(), QLabel("\n\n")
    plots, layout = [plot_class() for _ in sizes], QGridLayout(window)
    for plot, size, cell in zip(plots, sizes, [(0, 0, 2, 1), (0, 1), (0, 2), (1, 1), (1, 2)], strict=True):
        plot.setFixedSize(size)
        layout.addWidget(plot, *cell)
    layout.addWidget(counts, 2, 0)
    window.show()
    times = []
    while len(times) < 3 or (sum(times) < 3 and len(times) < 50):
        began = time.perf_counter()
        X[y == 0] += 0.02
        predict, centred = classifier(model, X, y), X - X.mean(axis=0)
        covariance = centred.T @ centred / (len(X) - 1)
        variances, axes = np.linalg.eigh(covariance)
        views = [X, X, centred / covariance.diagonal() ** 0.5, X @ axes, centred @ (axes / variances**0.5)]
        regions = predict(GRID).reshape(NODES, NODES)
        for plot, view in zip(plots, views, strict=True):
            plot.show_frame([view[y == k] for k in range(3)], regions if plot is plots[0] else None)
        if model not in ("knn", "parzen"):  # whose counts StatPR leaves out of a frame
            counts.setText(str(confusion_matrix(y, predict(X))))
        for _ in range(2):
            QApplication.processEvents()
        times.append(time.perf_counter() - began)
    window.close()
    return 1e3 * np.median(times[1:])
