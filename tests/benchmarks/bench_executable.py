"""From starting the executable until its first plot is on the screen, beside an empty pyqtgraph window. X11 only."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtGui import QGuiApplication

from statpr_core.state.project import PALETTE
from statpr_gui.base.theme import LIGHT, mixed
from statpr_gui.plot.region_grid import FILL

EXECUTABLE = Path(__file__).parents[2] / "dist" / "statpr" / "statpr"
TINT = mixed(PALETTE[1], LIGHT.paper, FILL)  # only a drawn region has this colour
EMPTY = f"""
import PySide6.QtWidgets, pyqtgraph as pg
app = pg.mkQApp(); plot = pg.PlotWidget(background="{TINT.name()}"); plot.resize(1000, 700); plot.show(); app.exec()
"""


def is_drawn(screen):
    image = screen.grabWindow(0, 0, 400, -1, 1).toImage()
    return (np.frombuffer(image.constBits(), np.uint32) & 0xFFFFFF == TINT.rgb() & 0xFFFFFF).sum() > 20


def seconds(screen, *command):
    while is_drawn(screen):
        time.sleep(0.05)
    with TemporaryDirectory() as home:
        began = time.perf_counter()
        with subprocess.Popen(command, env=os.environ | {"STATPR_HOME": home}) as process:
            while not is_drawn(screen) and time.perf_counter() < began + 20:
                time.sleep(0.005)
            taken = time.perf_counter() - began
            process.kill()
    return taken


if EXECUTABLE.exists():
    app = QGuiApplication([])
    commands = ([EXECUTABLE], [sys.executable, "-c", EMPTY])
    ours, floor = np.median([[seconds(app.primaryScreen(), *each) for each in commands] for _ in range(7)], axis=0)
    print(f"first plot {ours:.2f} s   empty pyqtgraph window {floor:.2f} s   {ours / floor:.2f} times (goal 3)")
else:
    print("There is no executable to time. `make app` builds it.")
