"""From starting the process to the first painted plot, beside an empty pyqtgraph window; and the command line."""

import compileall
import subprocess
import sys
import time

import numpy as np

from statpr_core.base.resource_paths import resource

EMPTY = """
import os, PySide6.QtWidgets, pyqtgraph as pg
class Plot(pg.PlotWidget):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)
app = pg.mkQApp(); plot = Plot(); plot.show(); app.exec()
"""
STATPR = """
import gc, os
from statpr_gui.launcher import main
def exit_at_first_plot(freeze=gc.freeze):  # hooked in once the launcher has made its imports, in its own order
    from statpr_gui.plot.view import PlotView
    def paint_once(view, event, paint=PlotView.paintEvent):
        paint(view, event)
        if view.layers:
            os._exit(0)
    PlotView.paintEvent = paint_once
    freeze()
gc.freeze = exit_at_first_plot
main([])
"""
IRIS = str(resource("examples", "iris.csv"))
SKLEARN = f"""
import pandas
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import cross_val_predict
table = pandas.read_csv({IRIS!r})
cross_val_predict(LinearDiscriminantAnalysis(), table.iloc[:, :4], table.iloc[:, 4], cv=10)
"""


def seconds(arguments):
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def medians(*commands):
    """Of runs that take turns."""
    return np.median([[seconds(command) for command in commands] for _ in range(11)], axis=0)


# As pip does on installing, and as it has done for the libraries.
for package in ("statpr_core", "statpr_gui"):
    compileall.compile_dir(package, quiet=1)
ours, floor = medians(["-c", STATPR], ["-c", EMPTY])
print(f"first plot       {ours:.2f} s   empty pyqtgraph window {floor:.2f} s   {ours / floor:.2f} times (goal 1.6)")
ours, peer = medians(["main.py", "analyze", IRIS], ["-c", SKLEARN])
print(f"analyze on iris  {ours:.2f} s   a scikit-learn script  {peer:.2f} s   {peer / ours:.1f}x")
