"""What every Spark command shares: the session, progress, and failures in a line or two."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import IO

from py4j.protocol import Py4JError
from pyspark.errors import PySparkException
from pyspark.sql import SparkSession

from ocraudit.core.settings import BaseSettings
from ocraudit.runtime.failures import create_spark_error
from ocraudit.runtime.progress import ProgressDisplay, show_progress
from ocraudit.runtime.session import start
from ocraudit.warehouse.runs import ProgressCallback

_POLL_SECONDS = 0.5


@contextmanager
def start_spark_command(settings: BaseSettings) -> Iterator[tuple[SparkSession, ProgressCallback]]:
    """Yield a session, and a callback that displays the current step with its task progress."""
    stop_event = Event()
    with show_progress(settings.progress) as display, _open_spark_log() as log:
        spark = start(settings.spark, log=log)
        if settings.progress:
            Thread(target=_poll_task_progress, args=(spark, display, stop_event), daemon=True).start()
        try:
            yield spark, display.show_step
        finally:
            stop_event.set()


@contextmanager
def _open_spark_log() -> Iterator[IO[bytes]]:
    """A file for the JVM's messages, which is kept only if Spark fails after writing to it."""
    with tempfile.NamedTemporaryFile(prefix="ocraudit-spark-") as log:
        try:
            yield log
        except (PySparkException, Py4JError) as error:
            raise create_spark_error("Spark", str(error), log.name) from None


def _poll_task_progress(spark: SparkSession, display: ProgressDisplay, stop_event: Event) -> None:
    tracker = spark.sparkContext.statusTracker()
    while not stop_event.wait(_POLL_SECONDS):
        if stages := [stage for stage in map(tracker.getStageInfo, tracker.getActiveStageIds()) if stage]:
            completed_count = sum(stage.numCompletedTasks for stage in stages)
            display.update_task_counts(completed_count, sum(stage.numTasks for stage in stages))
