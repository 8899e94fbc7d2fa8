"""Running Python on executors: one task per item or per group of rows, and scans of warehouse files."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import pyarrow as pa
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql.pandas.types import from_arrow_schema

from ocraudit.core.errors import OcrauditError
from ocraudit.warehouse.declaration import cast_to_schema
from ocraudit.warehouse.store import Warehouse

_FILES_PER_SCAN_TASK = 64


def map_partitions[Result](
    rows: DataFrame, function: Callable[[Iterator[Any]], Iterable[Result]]
) -> list[Result]:
    """Run `function` on each partition's rows, as dicts, and collect its results, which must be small.

    An `OcrauditError` is returned as a result and raised on the driver, so Spark neither retries nor wraps it.
    """

    def process_partition(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        results: list[Result | OcrauditError]
        try:
            results = list(function(row for batch in batches for row in batch.to_pylist()))
        except OcrauditError as error:
            results = [error]
        yield pa.record_batch({"results": [pickle.dumps(results)]})

    collected = rows.mapInArrow(process_partition, "results binary").collect()
    results = [result for row in collected for result in pickle.loads(row.results)]
    for result in results:
        if isinstance(result, OcrauditError):
            raise result
    return results


def map_items[Item, Result](
    spark: SparkSession, items: Sequence[Item], function: Callable[[Item], Result]
) -> list[Result]:
    """Run `function` on each item in a separate task. Results are in the order of `items`."""
    if not items:
        return []
    task_ids = create_task_range(spark, len(items))
    return map_partitions(task_ids, lambda rows: [function(items[row["id"]]) for row in rows])


def map_slices[Item, Result](
    spark: SparkSession, items: list[Item], function: Callable[[list[Item]], Result]
) -> list[Result]:
    """Run `function` on round-robin slices of `items`, in at most two tasks per core."""
    task_count = min(len(items), 2 * spark.sparkContext.defaultParallelism)
    return map_items(spark, [items[start::task_count] for start in range(task_count)], function)


def create_task_range(spark: SparkSession, count: int) -> DataFrame:
    """The ids 0 to `count` - 1, each in its own partition."""
    return spark.range(count, numPartitions=max(count, 1))


def scan_data_files(
    spark: SparkSession, warehouse: Warehouse, paths: Sequence[str], schema: pa.Schema, columns: Sequence[str]
) -> DataFrame:
    """`columns` of the data files, with each row's `file_index` (in `paths`) and `row_index` (in its file).

    The files are read through `pyarrow.fs`, as they were written, so the JVM needs no storage connector.
    """
    fields = [schema.field(name).remove_metadata() for name in columns]
    output_schema = pa.schema([*fields, ("file_index", pa.int32()), ("row_index", pa.int64())])
    if not paths:
        return spark.createDataFrame([], from_arrow_schema(output_schema)).limit(0)

    def read_data_files(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for index in (index for batch in batches for index in batch["id"].to_pylist()):
            rows = warehouse.read_data_file(paths[index], list(columns))
            numbered = rows.append_column("row_index", pa.arange(0, len(rows)))
            yield from cast_to_schema(numbered, output_schema, {"file_index": index}).to_batches(10_000)

    parallelism = spark.sparkContext.defaultParallelism
    task_count = max(min(len(paths) // 4, parallelism), len(paths) // _FILES_PER_SCAN_TASK, 1)
    file_indices = spark.range(len(paths), numPartitions=task_count)
    return file_indices.mapInArrow(read_data_files, from_arrow_schema(output_schema))
