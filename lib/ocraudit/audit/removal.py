"""What `ocraudit remove` takes out of one batch."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ocraudit.audit.splitting import BatchSplitter
from ocraudit.core.errors import SettingsError
from ocraudit.formats.naming import get_directory_key
from ocraudit.warehouse.tables import SOURCES
from ocraudit.warehouse.tables.articles import ArticleRow
from ocraudit.warehouse.tables.metadata import BatchRow, SourceRow

MAX_LISTED_SOURCES = 20


class Selection(NamedTuple):
    """Either the sources at or under `paths`, or the articles of `publication`."""

    paths: tuple[str, ...] = ()
    publication: str | None = None

    def find_path(self, source: str) -> str | None:
        return next((path for path in self.paths if f"{source}/".startswith((f"{path}/", f"{path}!"))), None)

    def includes_article(self, article: ArticleRow) -> bool:
        return (
            bool(self.find_path(article["source"]))
            if self.paths
            else article["publication"] == self.publication
        )


@dataclass
class Removal:
    """What is removed, from one batch or from all."""

    article_counts: Counter[str | None] = field(default_factory=Counter)
    """By publication."""
    source_count: int = 0
    first_sources: list[str] = field(default_factory=list)
    """In path order, at most `MAX_LISTED_SOURCES` of the sources that are removed or lose articles."""
    matched_paths: set[str | None] = field(default_factory=set)

    @classmethod
    def merge_all(cls, removals: Iterable[Removal]) -> Removal:
        total = cls()
        for removal in removals:
            total.article_counts += removal.article_counts
            total.source_count += removal.source_count
            total.first_sources = sorted(total.first_sources + removal.first_sources)[:MAX_LISTED_SOURCES]
            total.matched_paths |= removal.matched_paths
        return total


def remove_from_batch(splitter: BatchSplitter, selection: Selection) -> tuple[Removal, BatchRow, BatchRow]:
    """What is removed, and the two rows of `BatchSplitter.build_rows`."""
    sources = list(splitter.read_rows(SOURCES))
    articles = splitter.remove_articles(selection.includes_article)
    affected = {article["source"] for article in articles}
    if selection.paths:
        removed = {row["source"] for row in sources if selection.find_path(row["source"])}
    else:
        retained = {
            row["source"] for row in splitter.iter_article_keys() if not selection.includes_article(row)
        }
        removed = _add_related_files(affected - retained, retained, sources)
    _validate_whole_issues(removed, sources)
    splitter.remove_sources(removed.__contains__)
    batch, removed_batch = splitter.build_rows()
    listed = {row["source"] for row in sources if row["input"] is not None}
    remaining_archives = tuple(f"{source}!" for source in listed - removed)
    if affected - removed or any(source.startswith(remaining_archives) for source in removed - listed):
        # A file that remains holds more than is stored of it, so its next audit must read it.
        batch["fingerprint"] = None
    names = sorted(removed | affected)
    counts = Counter(article["publication"] for article in articles)
    return (
        Removal(counts, len(names), names[:MAX_LISTED_SOURCES], set(map(selection.find_path, names))),
        batch,
        removed_batch,
    )


def _add_related_files(emptied: set[str], retained: set[str], sources: list[SourceRow]) -> set[str]:
    """`emptied`, with the pages and text copies that belong to them, and the archives that keep no article."""
    keys = {
        key for row in sources if row["source"] in emptied for key in (row["key"], *(row["claims"] or ()))
    }
    removed = emptied | {row["source"] for row in sources if row["key"] and row["key"] in keys} - retained
    # A copy of a whole issue can have any name in the issue's directory.
    copies = (row["source"] for row in sources if row["key"] and (row["reason"] or "").startswith("copy of"))
    removed |= {source for source in copies if get_directory_key(source) in keys}
    for archive in (f"{row['source']}!" for row in sources if row["outcome"] == "unpacked" and row["input"]):
        # An Olive TOC claims the archive that has its entities.
        is_emptied = archive[:-1] in removed or any(name.startswith(archive) for name in emptied)
        if is_emptied and not any(name.startswith(archive) for name in retained):
            removed |= {row["source"] for row in sources if f"{row['source']}!".startswith(archive)}
    return removed


def _validate_whole_issues(removed: set[str], sources: list[SourceRow]) -> None:
    """A page's text is stored in the articles of its METS, so it cannot be removed alone."""
    pages = {row["key"]: row["source"] for row in sources if row["source"] in removed}
    for row in (row for row in sources if row["source"] not in removed and row["outcome"] == "read"):
        if page := next((pages[key] for key in row["claims"] or () if key in pages), None):
            raise SettingsError(
                f"{page} is a page of the issue {row['source']}; remove that file too, or its directory"
            )
