"""One frame of dragging a mean, beside the faster of the two stock baselines."""

import numpy as np

from tests.benchmarks.timing import described, dragged, made_up, opened
from tests.gui.driver import PLOTS

GOALS = [("qda", 600, 2.5), ("qda", 10_000, 9), ("qda", 100_000, 22), ("qda", 1_000_000, 80)]
GOALS += [
    ("knn", 10_000, 3),
    ("parzen", 10_000, 50),
    ("logistic", 600, 2),
    ("least-squares", 600, 2),
    ("mixture", 600, 2),
]
ROUNDS = 5  # on small data, where a shared machine's speed drifts by more than the margin

for model, rows, goal in GOALS:
    X, y = made_up(rows)
    app = opened(X, y, model=model, **({"gaussians": 2} if model == "mixture" else {}))
    sizes = [app.panel(name).view.size() for name in PLOTS]

    from tests.benchmarks.baselines import MatplotlibPlot, PyqtgraphPlot, frame_time

    # Stock pyqtgraph needs ten seconds a frame for a million rows.
    peers = {"matplotlib": MatplotlibPlot} | ({"pyqtgraph": PyqtgraphPlot} if rows <= 10_000 else {})
    rounds = []
    for _ in range(ROUNDS if rows < 1000 and model != "mixture" else 1):
        times = dragged(app, app.handle("regions", 0))
        app.settle()
        best, peer = min((frame_time(plot, X, y, model, sizes), name) for name, plot in peers.items())
        peers = {peer: peers[peer]}
        rounds.append((best / np.median(times), described(times), best))
    app.discard()
    ratio, ours, best = sorted(rounds)[len(rounds) // 2]
    print(f"{model:14}{rows:>10,} rows {ours}   {peer:11}{best:7.1f} ms {ratio:6.2f}x (goal {goal}x)")
