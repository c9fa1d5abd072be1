import pytest

from statpr_core.evaluation.result_table import ResultTable
from statpr_gui.widgets.class_matrix import ClassMatrixView
from statpr_gui.widgets.table_view import ResultTableView


@pytest.fixture
def shown(qtbot):
    def show(view, width, height):
        qtbot.addWidget(view)
        view.resize(width, height)
        view.show()
        return view

    return show


def square(names):
    return ResultTable("", names, names, [[1] * len(names)] * len(names))


def test_many_columns_keep_no_widths_of_the_few_before_them(shown):
    view = shown(ResultTableView(), 800, 300)
    for count in (4, 200):
        view.show_table(square([f"x{j}" for j in range(count)]))
    assert len({view.columnWidth(column) for column in range(200)}) == 1


def test_long_row_names_give_way_to_a_lone_column(shown):
    view = shown(ResultTableView(digits=11, label_width=30), 240, 200)
    view.show_table(ResultTable("", ["Rank among all the random projections"], ["value"], [["1 of 1001"]]))
    assert view.columnWidth(0) <= view.viewport().width()


def test_a_table_asks_for_the_height_that_its_scroll_bar_takes(shown):
    view = shown(ResultTableView(), 150, 300)
    view.show_table(square(list("abcde")))
    view.resize(150, view.sizeHint().height())
    assert view.horizontalScrollBar().maximum() > 0
    assert view.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize(("names", "first"), [(["Cultivar 1", "Cultivar 2"], "1"), (["virginica", "versicolor"], None)])
def test_names_that_begin_alike_are_numbered_and_not_cut_short(shown, names, first):
    view = shown(ClassMatrixView(), 170, 200)
    view.show_table(square(names))
    assert view.horizontalHeaderItem(0).text() == (first or names[0])
