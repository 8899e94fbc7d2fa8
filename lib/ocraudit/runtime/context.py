"""What the stages of a Spark command share: reading the warehouse into DataFrames, and writing results."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, cast

import pyarrow as pa
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F

from ocraudit.core.settings import BaseSettings
from ocraudit.runtime.compatibility import validate_session
from ocraudit.runtime.tasks import scan_data_files
from ocraudit.warehouse.declaration import Table, cast_to_schema
from ocraudit.warehouse.history import get_last_audit
from ocraudit.warehouse.layout import list_batch_files
from ocraudit.warehouse.runs import ProgressCallback, Run, start_run
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables.metadata import BatchRow

type BatchManifest = dict[str, BatchRow]
"""A collection's rows of `batches` by batch."""


@dataclass(frozen=True)
class JobContext:
    """An active run on Spark. It is driver-only: task closures capture only the fields that they need."""

    spark: SparkSession
    run: Run
    batch_manifest: BatchManifest
    _cached_frames: list[DataFrame] = field(default_factory=list, kw_only=True)

    @property
    def _run_columns(self) -> dict[str, str]:
        return {"run_id": self.run.id, "collection": self.run.collection}

    @property
    def warehouse(self) -> Warehouse:
        return self.run.warehouse

    def cache_rows(self, rows: DataFrame) -> DataFrame:
        """Persist `rows` until `release_cache` is called at the end of the job."""
        self._cached_frames.append(rows.persist())
        return rows

    def release_cache(self) -> None:
        for rows in reversed(self._cached_frames):
            rows.unpersist()

    def read_table(self, table: Table[Any], batches: Collection[str], columns: Sequence[str]) -> DataFrame:
        """The `columns` of a Parquet table in the committed `batches`, plus a `batch` column."""
        batch_by_path = {
            path: batch
            for batch in sorted(batches)
            for path in list_batch_files(table, [self.batch_manifest[batch]])
        }
        rows = scan_data_files(self.spark, self.warehouse, list(batch_by_path), table.schema, columns)
        return rows.select(
            *columns, look_up_literal(list(batch_by_path.values()), "file_index").alias("batch")
        )

    def write_rows[RowType: Mapping[str, object]](
        self, table: Table[RowType], rows: Iterable[RowType], **constants: str
    ) -> None:
        """Append driver-side `rows` to a Delta table, with `run_id`, `collection` and `constants`."""
        arrow_rows = table.build(cast(RowType, {**row, **self._run_columns, **constants}) for row in rows)
        self.warehouse.append_rows(table, arrow_rows)

    def write_dataframe(self, table: Table[Any], rows: DataFrame) -> None:
        """`write_rows` for rows that do not fit in the driver's memory."""
        paths = self.stage_rows(rows)
        self.warehouse.append_rows(table, lambda: self.stream_staged_files(table, paths))

    def stage_rows(self, rows: DataFrame, directory: str | None = None) -> list[str]:
        """Write `rows` on the executors to Parquet files that last until the run ends, and return their paths."""
        warehouse, directory = self.warehouse, directory or self.warehouse.staging_directory

        def write_partition(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            paths = [warehouse.write_data_file(directory, pa.table(batch)) for batch in batches]
            yield pa.record_batch({"path": pa.array(paths, pa.string())})

        return [row.path for row in rows.mapInArrow(write_partition, "path string").collect()]

    def stream_staged_files(
        self, table: Table[Any], paths: Iterable[str], **constants: Any
    ) -> pa.RecordBatchReader:
        """Stream Parquet files, one at a time, with the schema of `table`. `constants` fill missing columns."""
        constants = self._run_columns | constants
        files = map(self.warehouse.read_data_file, paths)
        tables = (cast_to_schema(rows, table.schema, constants) for rows in files)
        batches = (batch for rows in tables for batch in rows.to_batches())
        return pa.RecordBatchReader.from_batches(table.schema, batches)


@contextmanager
def start_collection_job(
    spark: SparkSession, command: str, settings: BaseSettings, progress: ProgressCallback, **values: Any
) -> Iterator[JobContext]:
    """Start a run of `command`. Raises `SettingsError` if the collection has not been audited."""
    validate_session(spark)
    get_last_audit(Warehouse.open(settings.warehouse), settings.collection)
    with start_run(command, settings, progress, **values) as run:
        job = JobContext(spark, run, run.batch_manifest)
        try:
            yield job
        finally:
            job.release_cache()


def look_up_literal(values: Sequence[str], index_column: str) -> Column:
    """`values[index]` for each index in `index_column`. The plan has one literal for any number of `values`."""
    return F.split(F.lit("\n".join(values)), "\n")[F.col(index_column)]
