"""Starting a Spark session, and loading a warehouse's tables into it."""

import os
import re
import sys
import warnings
from collections.abc import Mapping
from typing import IO, Any

from pyspark import SparkConf, SparkContext
from pyspark.java_gateway import launch_gateway
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql.pandas.types import from_arrow_schema

from ocraudit.runtime.compatibility import SPARK_VERSION, validate_launch, validate_session
from ocraudit.warehouse.declaration import Table, build_arrow_schema
from ocraudit.warehouse.layout import list_batch_files
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES

DELTA_PACKAGE = f"io.delta:delta-spark_{SPARK_VERSION}_2.13:4.5.0"

_DELTA_PROPERTIES = {
    "spark.jars.packages": DELTA_PACKAGE,
    "spark.sql.extensions": "io.delta.sql.DeltaSparkSessionExtension",
    "spark.sql.catalog.spark_catalog": "org.apache.spark.sql.delta.catalog.DeltaCatalog",
}
_LOCAL_PROPERTIES = {
    "spark.master": "local[*]",
    "spark.driver.memory": "2g",
    # Most CPU time is spent in Python workers, so the JVM's C2 compiler and parallel GC are disabled.
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=240m",
    "spark.ui.enabled": False,
    "spark.python.daemon.module": "ocraudit.pipeline.daemon",
    "spark.sql.shuffle.partitions": 2 * (os.cpu_count() or 1),
}


def start(
    options: Mapping[str, str | int | bool] | None = None, *, delta: bool = False, log: IO[Any] | None = None
) -> SparkSession:
    """The running session, else the one that `spark-submit` set up, else a local one on every core.

    `delta=True` adds Delta's JAR, which `register` needs and the jobs do not. It is fetched, unless `options`
    has `spark.jars`. If this call launches the JVM, its messages go to the file `log`.
    """
    options = options or {}
    validate_launch(options)
    # Spark exchanges Arrow batches with the jobs, never pandas objects.
    warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas", FutureWarning)
    config: dict[str, Any] = {"spark.app.name": "ocraudit", "spark.ui.showConsoleProgress": False}
    config |= _DELTA_PROPERTIES if delta else {}
    if "spark.jars" in options:
        config.pop("spark.jars.packages", None)
    config |= options
    if "PYSPARK_GATEWAY_PORT" not in os.environ and not SparkSession.getActiveSession():
        _launch_jvm(config, log)
    session = SparkSession.builder.config(map=config).getOrCreate()
    validate_session(session)
    if str(session.sparkContext.master).startswith("local"):
        # Tasks run on this machine, so they use this interpreter, which has ocraudit, not the one on PATH.
        session.sparkContext.pythonExec = sys.executable
    return session


def _launch_jvm(config: Mapping[str, object], log: IO[Any] | None) -> None:
    # Spark's launcher locates SPARK_HOME with this interpreter.
    os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    if str(config.get("spark.master", "local")).startswith("local"):
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
        config = {**_LOCAL_PROPERTIES, **config}
    conf = SparkConf()
    for key, value in config.items():
        conf.set(key, str(value).lower() if isinstance(value, bool) else str(value))
    SparkContext(conf=conf, gateway=launch_gateway(conf, {"stderr": log, "stdout": log}))


def load_table(spark: SparkSession, warehouse: Warehouse, table: Table[Any]) -> DataFrame:
    schema = from_arrow_schema(build_arrow_schema(table.all_columns))
    if warehouse.snapshot and table.name in warehouse.snapshot.overlays:
        return spark.createDataFrame(warehouse.snapshot.overlays[table.name])
    if table.format == "delta" and (handle := warehouse.open_delta_table(table)):
        reader = spark.read.format("delta").option("versionAsOf", handle.version())
        return reader.load(warehouse.locate_table(table))
    if files := list_batch_files(table, warehouse.read_rows(BATCHES)):
        paths = [_escape_glob(warehouse.locate_file(file)) for file in files]
        return (
            spark.read.schema(schema)
            .option("basePath", f"{warehouse.data_root}/{table.name}")
            .parquet(*paths)
        )
    return spark.createDataFrame([], schema)


def _escape_glob(path: str) -> str:
    return re.sub(r"[\\*?\[\]{}]", r"\\\g<0>", path)
