"""Reading a bounded number of a collection's Parquet files.

An audit writes each chunk as one file of `scores`, one of `articles` and one of `alignments`, with the same name.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ocraudit.core import storage
from ocraudit.presentation.source import ReportSource
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.layout import list_batch_files
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import SCORES
from ocraudit.warehouse.tables.metadata import BatchRow

MAX_CHUNKS = 4
MAX_FOOTERS = 400
"""The Parquet footers that are read in one batch to find a chunk with truth."""
_MAX_ROWS_PER_ARTICLE = 500


@dataclass(frozen=True, eq=False)
class Chunk:
    warehouse: Warehouse
    scores_file: str
    scores: pa.Table

    def read_rows[RowType: Mapping[str, object]](
        self, table: Table[RowType], article_ids: Collection[str], columns: list[str]
    ) -> Iterator[RowType]:
        """The first rows of each of `article_ids` in this chunk's file of `articles` or `alignments`."""
        location = self.warehouse.locate_file(table.name + self.scores_file.removeprefix(SCORES.name))
        if not article_ids or not storage.is_present(location):
            return
        with storage.open_file(location) as file:
            batches = pq.ParquetFile(file).iter_batches(columns=["article_id", *columns], use_threads=False)
            for batch in batches:
                matches = batch.filter(pc.is_in(batch["article_id"], pa.array(list(article_ids))))
                for article_id in article_ids:
                    rows = matches.filter(pc.equal(matches["article_id"], article_id))
                    yield from rows[:_MAX_ROWS_PER_ARTICLE].to_pylist()


def read_chunks(source: ReportSource, columns: list[str]) -> Iterator[Chunk]:
    """At most `MAX_CHUNKS`, with `columns` of `scores`. Chunks and batches with truth are preferred."""
    batches: list[BatchRow] = source.query_rows(
        f"""SELECT parts, articles_with_truth FROM batches WHERE collection = $collection AND articles > 0
        ORDER BY articles_with_truth DESC, hash(batch) LIMIT {MAX_CHUNKS}"""
    )
    warehouse = source.warehouse
    for batch in batches:
        chunks = (
            Chunk(warehouse, scores_file, warehouse.read_data_file(scores_file, columns))
            for scores_file in list_batch_files(SCORES, [batch])[:MAX_FOOTERS]
            if not batch["articles_with_truth"] or _has_truth(warehouse, scores_file)
        )
        yield from islice(chunks, MAX_CHUNKS // len(batches))


def _has_truth(warehouse: Warehouse, scores_file: str) -> bool:
    with storage.open_file(warehouse.locate_file(scores_file)) as file:
        footer = pq.read_metadata(file)
    column_index = footer.schema.names.index("similarity")
    row_groups = map(footer.row_group, range(footer.num_row_groups))
    # A row group with no rows has no statistics.
    return any(group.num_rows and group.column(column_index).statistics.num_values for group in row_groups)
