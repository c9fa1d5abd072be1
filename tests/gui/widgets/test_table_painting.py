import numpy as np
from PySide6.QtGui import QColor, QImage

from statpr_core.evaluation.result_table import ResultTable
from statpr_gui.widgets.table_view import ResultTableView


def pixels(view):
    image = view.viewport().grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)[:, : image.width()].astype(int)


def test_plain_cells_look_as_the_style_paints_them(qtbot):
    view = ResultTableView()
    qtbot.addWidget(view)
    view.tint = lambda row, column: QColor("#ffe0c0") if row == column else None
    cells = [[row + 0.125, float("nan"), "<b>a name that is much too long for its column"] for row in range(30)]
    view.show_table(ResultTable("", [str(row) for row in range(30)], ["a", "b", "c"], cells))
    view.resize(360, 200)
    view.show()
    view.verticalScrollBar().setValue(1)
    view.clearFocus()
    plain = pixels(view)
    view.icon = lambda row, column: None  # which leaves all painting to the style
    styled = pixels(view)
    assert (plain < 128).sum() > 500
    # Text may be a pixel to the side, but in the same rows and with the same ink.
    np.testing.assert_allclose(plain.mean(axis=1), styled.mean(axis=1), atol=6)
