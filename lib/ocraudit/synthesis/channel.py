"""Learning a character channel from a collection's alignments, on executors."""

import functools
import itertools
from collections.abc import Iterator
from operator import itemgetter

from pyspark.sql import SparkSession

from ocraudit.core.errors import SettingsError
from ocraudit.noise import ChannelModel
from ocraudit.noise.channel.error_counts import ErrorCounts, Link
from ocraudit.runtime.tasks import map_slices
from ocraudit.warehouse.layout import list_batch_files
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ALIGNMENTS, BATCHES

_COLUMNS = ["article_id", "kind", "ocr_token", "truth_token"]


def learn_channel(spark: SparkSession, warehouse: Warehouse, collection: str) -> ChannelModel:
    """Fit a channel to a collection's `alignments`. Only counts of short strings reach the driver."""
    # Imported lazily, because SciPy is slow to import and only fitting needs it.
    from ocraudit.noise.channel.fitting import fit_channel

    paths = list_alignment_files(warehouse, collection)
    counts = map_slices(spark, paths, functools.partial(_count_errors, warehouse))
    return fit_channel(functools.reduce(ErrorCounts.merge_counts, counts), [f"the collection {collection}"])


def list_alignment_files(warehouse: Warehouse, collection: str) -> list[str]:
    batches = warehouse.read_rows(BATCHES)
    if paths := list_batch_files(ALIGNMENTS, (row for row in batches if row["collection"] == collection)):
        return paths
    alternatives = sorted({row["collection"] for row in batches if list_batch_files(ALIGNMENTS, [row])})
    hint = f"name one of {', '.join(alternatives)}" if alternatives else "audit OCR with its truth first"
    raise SettingsError(f"the collection '{collection}' has no alignments to learn from; {hint}")


def _count_errors(warehouse: Warehouse, paths: list[str]) -> ErrorCounts:
    counts = (ErrorCounts.from_links(_read_article_links(warehouse, path)) for path in paths)
    return functools.reduce(ErrorCounts.merge_counts, counts)


def _read_article_links(warehouse: Warehouse, path: str) -> Iterator[list[Link]]:
    """Yield each article's links. A data file holds whole articles, with their links in text order."""
    batches = warehouse.read_data_file(path, _COLUMNS).select(_COLUMNS).to_batches(50_000)
    rows = (row for batch in batches for row in zip(*batch.to_pydict().values(), strict=True))
    for _, links in itertools.groupby(rows, itemgetter(0)):
        yield [link[1:] for link in links]
