"""Spark's Python daemon, with the libraries imported once before it forks its workers.

Spark runs it where `spark.python.daemon.module` names it. No result depends on it.
tests/runtime/test_daemon.py checks the effect of each step.
"""

import gc
import os
import sys
from importlib import import_module
from importlib.machinery import PathFinder

_PRELOADED_MODULES = ("pandas", "pyarrow.compute", "pyspark.worker", "ocraudit.audit.job")
_JEMALLOC_VARIABLE = "JE_ARROW_MALLOC_CONF"


def _preload_modules() -> None:
    """Import `_PRELOADED_MODULES` so that no other thread exists at a fork, as `pyspark.daemon` requires.

    Arrow's jemalloc would start a background thread, which a forked worker does not inherit anyway.
    OpenBLAS stops its own threads before a fork, and a worker restarts them on demand.
    """
    options = os.environ.get(_JEMALLOC_VARIABLE)
    os.environ[_JEMALLOC_VARIABLE] = f"{options or ''},background_thread:false".lstrip(",")
    for module in _PRELOADED_MODULES:
        import_module(module)
    del os.environ[_JEMALLOC_VARIABLE]
    if options is not None:
        os.environ[_JEMALLOC_VARIABLE] = options


def main() -> None:
    directories = [path for path in sys.path if not path.endswith((".zip", ".jar"))]
    if PathFinder.find_spec("pyspark", directories):
        # Spark puts pyspark.zip first, which has no bytecode, so every process would compile it again.
        sys.path.sort(key=lambda path: path not in directories)
    daemon = import_module("pyspark.daemon")
    _preload_modules()
    # Spark calls gc.collect() after each task, which would traverse every object of every library.
    gc.freeze()
    daemon.manager()


if __name__ == "__main__":
    main()
