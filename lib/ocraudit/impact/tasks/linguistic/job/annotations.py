"""The `annotations` table: appending the texts that a model has not annotated, and reading it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import batched
from math import ceil
from typing import Any, NamedTuple

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from ocraudit.impact.tasks.linguistic.annotation import Annotation
from ocraudit.impact.tasks.linguistic.tables import ANNOTATIONS
from ocraudit.runtime.context import JobContext
from ocraudit.runtime.tasks import map_partitions, scan_data_files
from ocraudit.warehouse.store import Warehouse

_CHARACTERS_PER_TASK = 4_000_000
_TEXTS_PER_FILE = 1_000


class Annotator(NamedTuple):
    """An engine with its model."""

    engine: str
    model: str
    model_id: str
    install_hint: str
    """How to obtain the layers that the model may lack."""
    annotate: Callable[[DataFrame], list[str]]
    """From rows of `text_hash` and `text` to staged files, as `write_annotations` returns them."""
    notes: Sequence[str] = ()
    """Lines about the model for the command's summary."""

    @property
    def model_columns(self) -> dict[str, str]:
        return {"engine": self.engine, "model": self.model, "model_id": self.model_id}


def hash_text(column: str) -> Column:
    return F.sha2(column, 256)


def add_annotations(job: JobContext, annotator: Annotator, texts: DataFrame) -> None:
    """Annotate and store each distinct `text` that this model has not annotated before."""
    distinct = texts.select(hash_text("text").alias("text_hash"), "text").dropDuplicates(["text_hash"])
    new_texts = job.cache_rows(distinct.join(read_annotations(job, annotator, ()), "text_hash", "left_anti"))
    [(count, total_length)] = new_texts.agg(F.count("*"), F.sum(F.length("text"))).collect()
    if count:
        paths = annotator.annotate(balance_partitions(new_texts, "text", count, total_length))
        job.warehouse.append_rows(
            ANNOTATIONS, lambda: job.stream_staged_files(ANNOTATIONS, paths, **annotator.model_columns)
        )


def balance_partitions(rows: DataFrame, column: str, count: int, total_length: int) -> DataFrame:
    """Partition `rows` round-robin, longest `column` first. Spark would give a few megabytes to a single task."""
    cores = rows.sparkSession.sparkContext.defaultParallelism
    task_count = min(count, cores * max(ceil(total_length / _CHARACTERS_PER_TASK / cores), 1))
    position = F.row_number().over(Window.orderBy(F.length(column).desc(), column))
    return rows.withColumn("position", position).repartitionById(task_count, "position").drop("position")


def stage_annotations(
    job: JobContext, rows: DataFrame, annotate: Callable[[list[str]], Iterable[Annotation]]
) -> list[str]:
    """Annotate and stage, in each task, `rows` of `text_hash` and `text`. Returns the staged files."""
    warehouse = job.warehouse

    def annotate_partition(partition: Iterator[Any]) -> Iterator[str]:
        for batch in batched(partition, _TEXTS_PER_FILE, strict=False):
            text_hashes, texts = ([row[name] for row in batch] for name in ("text_hash", "text"))
            yield write_annotations(warehouse, text_hashes, annotate(texts))

    return map_partitions(rows, annotate_partition)


def write_annotations(warehouse: Warehouse, text_hashes: list[str], annotations: Iterable[Annotation]) -> str:
    """Stage one annotation for each of `text_hashes`, and return the file."""
    table = ANNOTATIONS.build(
        ANNOTATIONS.select_columns(annotation._asdict()) | {"text_hash": digest}
        for digest, annotation in zip(text_hashes, annotations, strict=True)
    )
    return warehouse.stage_table(table.select(["text_hash", *Annotation._fields]))


def read_annotations(job: JobContext, annotator: Annotator, columns: Sequence[str]) -> DataFrame:
    """`text_hash` and some columns of this model's rows."""
    paths = job.warehouse.list_data_files(ANNOTATIONS, model_id=annotator.model_id)
    columns = "text_hash", *columns
    rows = scan_data_files(job.spark, job.warehouse, paths, ANNOTATIONS.schema, ("model_id", *columns))
    return rows.where(F.col("model_id") == annotator.model_id).select(*columns)
