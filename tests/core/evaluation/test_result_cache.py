"""Arranged rows live for as long as their results or their window's cache, and no longer."""

import gc
import weakref

from statpr_core import validate
from statpr_core.dataset.arranged_rows import ArrangedRows
from statpr_core.evaluation.result_cache import ResultCache
from statpr_core.evaluation.results import Results
from tests.core.datasets import analysed, blobs


def test_validate_keeps_nothing_alive():
    def alive():
        gc.collect()
        return sum(type(each) is ArrangedRows for each in gc.get_objects())

    before = alive()
    validate(*blobs(), model="knn")
    assert alive() == before


def test_a_cache_holds_the_rows_between_frames():
    project, cache = analysed(*blobs()).project, ResultCache()
    rows = weakref.ref(Results(project, cache=cache).dataset.rows)
    assert Results(project).dataset.rows is rows()
    del cache
    assert rows() is None
