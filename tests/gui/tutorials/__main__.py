"""Retakes the pictures of the tutorials and the READMEs, in every language. `make pictures` runs it."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageQt
from scipy.spatial import KDTree

import statpr_gui
from statpr_gui.base import language
from statpr_gui.shell.manual import manual_folder
from statpr_gui.shell.window_list import open_windows
from tests.gui.driver import discard, driven
from tests.gui.tutorials.steps import WALKS


def save(pixmap, path):
    """With a palette, to be small. The commonest colours stay exact, or pale regions would merge."""
    path.parent.mkdir(parents=True, exist_ok=True)
    image = ImageQt.fromqpixmap(pixmap).convert("RGB")
    commonest = [colour for _, colour in sorted(image.getcolors(2**24), reverse=True)[:64]]
    palette = np.vstack([commonest, np.reshape(image.quantize(192, Image.Quantize.MAXCOVERAGE).getpalette(), (-1, 3))])
    indexed = Image.fromarray(KDTree(palette).query(np.asarray(image))[1].astype(np.uint8))
    indexed.putpalette(palette.ravel().tolist())
    indexed.save(path, optimize=True)


def retake(walk, code, folder):
    os.environ["STATPR_HOME"] = str(folder / "home")
    app = driven(statpr_gui.open_window)
    app.command("light")
    app.command(f"language-{code}")
    for sight in walk(app, folder):
        if sight.picture:
            save(sight.grab(), manual_folder() / "pictures" / code / f"{sight.picture}.png")
    for window in open_windows():
        discard(window)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["XDG_CONFIG_HOME"] = scratch  # for the file dialog's history
        for code in language.LANGUAGES:
            for name, walk in WALKS.items():
                (folder := Path(scratch, code, name)).mkdir(parents=True)
                retake(walk, code, folder)
