"""Taking articles out of a stored batch without reading its sources, which may no longer exist."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

import pyarrow as pa
import pyarrow.compute as pc

from ocraudit.audit import scoring
from ocraudit.warehouse import layout
from ocraudit.warehouse.declaration import Table, cast_to_schema
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import (
    ALIGNMENTS,
    ARTICLES,
    BATCH_CONFUSIONS,
    BATCH_REJECTS,
    SCORES,
    SOURCES,
    TRUTHS,
)
from ocraudit.warehouse.tables.articles import ArticleRow
from ocraudit.warehouse.tables.metadata import COUNT_NAMES, BatchRejectRow, BatchRow

_KEY_COLUMNS = ["article_id", "source", "issue_id", "publication", "date", "delivery", "words"]
_REJECT_COUNTS = {"record": "records_rejected", "copy": "copies", "superseded": "superseded"}


@dataclass
class BatchSplitter:
    """Edits a copy of `batch`. The files that change get new names, so the stored batch stays readable."""

    warehouse: Warehouse
    batch: BatchRow
    is_dry_run: bool = False
    removed_parts: list[str] = field(default_factory=list)
    """Files of `articles` and `truths` with the rows that were taken out. They are never committed."""
    removed_counts: Counter[str] = field(default_factory=Counter)
    """By the names of the batch's counts."""
    added_parts: list[str] = field(default_factory=list)
    replaced_parts: set[str] = field(default_factory=set)

    def build_rows(self) -> tuple[BatchRow, BatchRow]:
        """The batch without what was removed, and a temporary batch of the removed articles."""
        counts = {
            name: cast(int, self.batch.get(name) or 0) - self.removed_counts[name] for name in COUNT_NAMES
        }
        parts = sorted({*self.batch["parts"], *self.added_parts} - self.replaced_parts)
        removed_counts = dict.fromkeys(COUNT_NAMES, 0) | {"articles": self.removed_counts["articles"]}
        removed = self.batch | {"batch": f"{self.batch['batch']}-removed", "parts": self.removed_parts}
        return self.batch | cast(BatchRow, counts) | {"parts": parts}, removed | cast(
            BatchRow, removed_counts
        )

    def iter_article_keys(self) -> Iterator[ArticleRow]:
        for path in layout.list_batch_files(ARTICLES, [self.batch]):
            yield from self.warehouse.read_data_file(path, _KEY_COLUMNS).to_pylist()

    def read_rows[RowType: Mapping[str, object]](self, table: Table[RowType]) -> Iterator[RowType]:
        for path in layout.list_batch_files(table, [self.batch]):
            yield from self._read_file(table, path).to_pylist()

    def remove_articles(self, is_removed: Callable[[ArticleRow], bool]) -> list[ArticleRow]:
        """Remove the rows of these articles from every table, and return their `_KEY_COLUMNS`."""
        removed = []
        for path in layout.list_batch_files(ARTICLES, [self.batch]):
            keys = [
                row
                for row in self.warehouse.read_data_file(path, _KEY_COLUMNS).to_pylist()
                if is_removed(row)
            ]
            if keys and not self.is_dry_run:
                self._split_chunk(
                    path.removeprefix(ARTICLES.name), pa.array(row["article_id"] for row in keys)
                )
            removed += keys
        self.removed_counts.update(articles=len(removed), words=sum(row["words"] for row in removed))
        return removed

    def remove_sources(self, is_removed: Callable[[str], bool]) -> None:
        """Remove the rows of `sources` and `batch_rejects` for these sources."""
        for table in (SOURCES, BATCH_REJECTS):
            for path in layout.list_batch_files(table, [self.batch]):
                rows = self._read_file(table, path)
                mask = pa.array(map(is_removed, rows["source"].to_pylist()), pa.bool_())
                if removed := rows.filter(mask).to_pylist():
                    self.removed_counts.update(map(_get_count_name, removed))
                    self.replaced_parts.add(path)
                    self._write_file(table, rows.filter(pc.invert(mask)))

    def add_rejects(self, rejects: list[BatchRejectRow]) -> None:
        self.removed_counts.subtract(map(_get_count_name, rejects))
        self._write_file(BATCH_REJECTS, BATCH_REJECTS.build(rejects))

    def _split_chunk(self, suffix: str, article_ids: pa.Array) -> None:
        """A chunk's file has the same `suffix` after the table's name in each table, and keeps that property."""
        name = layout.generate_file_name(self.warehouse.generation)
        for table in (ARTICLES, SCORES, ALIGNMENTS, TRUTHS):
            if (path := table.name + suffix) not in self.batch["parts"]:
                continue
            rows = self._read_file(table, path)
            mask = pc.is_in(rows["article_id"], article_ids)
            removed, retained = rows.filter(mask), rows.filter(pc.invert(mask))
            self.replaced_parts.add(path)
            self._write_file(table, retained, name)
            if table in (ARTICLES, TRUTHS) and len(removed):
                self.removed_parts.append(self.warehouse.write_data_file(self._get_directory(table), removed))
            if table is ARTICLES and (pair_count := sum(map(bool, removed["truth"].to_pylist()))):
                self.removed_counts["articles_with_truth"] += pair_count
                # The confusions are sums over the chunk.
                self.replaced_parts.add(BATCH_CONFUSIONS.name + suffix)
                confusions = scoring.build_confusions(scoring.compare_articles(retained.to_pylist()))
                self._write_file(BATCH_CONFUSIONS, confusions, name)

    def _read_file(self, table: Table[Any], path: str) -> pa.Table:
        return cast_to_schema(self.warehouse.read_data_file(path), table.schema)

    def _write_file(self, table: Table[Any], rows: pa.Table, name: str | None = None) -> None:
        if len(rows) and not self.is_dry_run:
            self.added_parts.append(self.warehouse.write_data_file(self._get_directory(table), rows, name))

    def _get_directory(self, table: Table[Any]) -> str:
        return layout.get_batch_directory(table, self.batch["collection"], self.batch["batch"])


def _get_count_name(row: Mapping[str, Any]) -> str:
    """The count of a batch that a row of `sources` or `batch_rejects` is part of; "" for none."""
    if "outcome" in row:
        return "archives" if row["outcome"] == "unpacked" else f"files_{row['outcome']}"
    return _REJECT_COUNTS.get(row["kind"], "")
