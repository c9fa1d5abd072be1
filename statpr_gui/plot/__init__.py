"""Drawing. This is the only package that imports pyqtgraph."""

import PySide6.QtWidgets  # noqa: F401  (pyqtgraph takes whichever Qt binding was imported first)
