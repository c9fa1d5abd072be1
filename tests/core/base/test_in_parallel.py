import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from statpr_core.base.parallel import helper_pool, in_parallel, lending
from statpr_core.base.progress import Cancelled, Monitor, checkpoint


def test_the_results_keep_their_order_and_progress_is_reported():
    monitor = Monitor()
    with monitor.watching():
        assert in_parallel(lambda n: n * n, range(50)) == [n * n for n in range(50)]
    assert monitor.fraction > 0.5
    assert in_parallel(str, []) == []


def test_a_task_may_use_the_pool_that_it_runs_in():
    def inner(n):
        with helper_pool() as pool:
            return sum(pool.map(abs, range(n))) + sum(in_parallel(abs, range(n)))

    with ThreadPoolExecutor(1) as only, lending(lambda: only):
        assert in_parallel(inner, [3, 4, 5]) == [6, 12, 20]


def test_cancel_reaches_inside_a_task():
    monitor = Monitor()

    def endless(_):
        monitor.cancelled = True
        while not threading.Event().wait(0.001):
            checkpoint()

    with monitor.watching(), pytest.raises(Cancelled):
        in_parallel(endless, range(4))


def test_an_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        in_parallel(lambda n: 1 / n, [2, 1, 0, 3])


def test_blas_gets_its_threads_back_when_two_callers_overlap():
    def threads():
        return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}

    with threadpool_limits(2, "blas"), ExitStack() as later:
        with helper_pool():
            later.enter_context(helper_pool())
        assert threads() == {1}
        later.close()
        assert threads() == {2}
