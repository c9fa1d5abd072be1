"""Where StatPR keeps what it remembers between runs, apart from projects."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

HOME_VARIABLE = "STATPR_HOME"  # names one folder that takes the place of the user's own, on any system


def data_folder() -> Path:
    """The folder of recoveries, progress in labs and the error log."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home)
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)) / "StatPR"


def preferences() -> QSettings:
    """The user's settings: layout, colours, language and recent files."""
    if home := os.environ.get(HOME_VARIABLE):
        return QSettings(str(Path(home, "StatPR.ini")), QSettings.Format.IniFormat)
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "StatPR", "StatPR")
