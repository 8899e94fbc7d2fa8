"""The effect of each step of `ocraudit.pipeline.daemon`, observed in the workers that Spark forks from it."""

import os
import pickle

import pytest

TASK_COUNT = 12
BLAS_THREAD_COUNT = min(2, os.process_cpu_count())


@pytest.fixture(scope="module")
def worker_states(spark):
    """The state of the worker process in each of `TASK_COUNT` tasks."""

    def inspect_worker(batches):
        import gc
        import sys

        module_names = ("pandas", "pyarrow.compute", "pyspark.worker", "ocraudit.audit.job")
        preloaded_modules = [sys.modules[name] for name in module_names]
        # gc.get_objects() omits frozen objects.
        tracked_ids = set(map(id, gc.get_objects()))

        import numpy as np
        import pyarrow as pa
        import pyspark
        import threadpoolctl

        state = {
            "tracked_modules": [module.__name__ for module in preloaded_modules if id(module) in tracked_ids],
            "full_collection_count": gc.get_stats()[2]["collections"],
            "pyspark_file": pyspark.__file__,
            "python_path": os.environ["PYTHONPATH"],
            "daemon_thread_count": len(os.listdir(f"/proc/{os.getppid()}/task")),
            "jemalloc_options": os.environ.get("JE_ARROW_MALLOC_CONF"),
            "blas_thread_counts": {
                pool["num_threads"] for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas"
            },
            "matrix_product_sum": float((np.ones((400, 400)) @ np.ones((400, 400))).sum()),
        }
        for _ in batches:
            yield pa.record_batch({"state": [pickle.dumps(state)]})

    with pytest.MonkeyPatch.context() as patch:
        # Spark starts a new daemon for each distinct environment.
        patch.setitem(spark.sparkContext.environment, "OPENBLAS_NUM_THREADS", str(BLAS_THREAD_COUNT))
        rows = spark.range(TASK_COUNT, numPartitions=TASK_COUNT).mapInArrow(inspect_worker, "state binary")
        return [pickle.loads(row.state) for row in rows.collect()]


def test_workers_import_the_installed_pyspark_although_spark_adds_its_zip(worker_states):
    for state in worker_states:
        assert "pyspark.zip" in state["python_path"]
        assert ".zip" not in state["pyspark_file"]


def test_the_garbage_collection_after_each_task_skips_the_preloaded_modules(worker_states):
    # If Spark stops collecting after each task, gc.freeze() is no longer needed.
    assert len({state["full_collection_count"] for state in worker_states}) >= TASK_COUNT // 3
    assert not any(state["tracked_modules"] for state in worker_states)


def test_the_daemon_is_single_threaded_when_it_forks(worker_states):
    assert {state["daemon_thread_count"] for state in worker_states} == {1}


def test_workers_keep_their_thread_and_allocator_settings(worker_states):
    for state in worker_states:
        assert state["blas_thread_counts"] == {BLAS_THREAD_COUNT}
        assert state["matrix_product_sum"] == 400**3
        assert state["jemalloc_options"] == os.environ.get("JE_ARROW_MALLOC_CONF")
