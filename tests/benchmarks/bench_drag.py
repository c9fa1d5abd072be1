"""One frame of dragging a mean, beside the faster of the two stock baselines."""

import numpy as np

from tests.benchmarks.timing import described, dragged, made_up, opened
from tests.gui.driver import PLOTS

GOALS = [("qda", 600, 2), ("qda", 10_000, 6), ("qda", 100_000, 15), ("qda", 1_000_000, 50)]
GOALS += [
    ("knn", 10_000, 3),
    ("parzen", 10_000, 50),
    ("logistic", 600, 2),
    ("least-squares", 600, 2),
    ("mixture", 600, 2),
]

for model, rows, goal in GOALS:
    X, y = made_up(rows)
    app = opened(X, y, model=model, **({"gaussians": 2} if model == "mixture" else {}))
    times, sizes = dragged(app, app.handle("regions", 0)), [app.panel(name).view.size() for name in PLOTS]
    app.discard()

    from tests.benchmarks.baselines import MatplotlibPlot, PyqtgraphPlot, frame_time

    # Stock pyqtgraph needs ten seconds a frame for a million rows.
    peers = {"matplotlib": MatplotlibPlot} | ({"pyqtgraph": PyqtgraphPlot} if rows <= 10_000 else {})
    best, peer = min((frame_time(plot, X, y, model, sizes), name) for name, plot in peers.items())
    ratio = best / np.median(times)
    print(f"{model:14}{rows:>10,} rows {described(times)}   {peer:11}{best:7.1f} ms {ratio:6.1f}x (goal {goal}x)")
