"""Publication, date, edition and language from outside a file: a metadata table, a path pattern, or a date in the path.

All three read the absolute path, so a file has the same metadata whichever of its ancestors is the input.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.issue_ids import build_issue_id, normalize_edition
from ocraudit.formats.records import Article, FileOutcome, ReadEvent
from ocraudit.ingest.metadata.path_dates import infer_path_date
from ocraudit.ingest.metadata.paths import PathMetadata, SourcePath, match_path_pattern
from ocraudit.ingest.metadata.table import MetadataTable


def attach_metadata(
    events: Iterable[ReadEvent], reading: ReaderSettings, table: MetadataTable | None
) -> Iterator[ReadEvent]:
    """`events` with metadata. In order of precedence: `table`, `reading.path_pattern`, the file, its path's date."""
    source, configured, inferred = None, PathMetadata(), PathMetadata()
    for event in events:
        if isinstance(event, Article):
            if event.source != source:
                source, path = event.source, SourcePath.from_source(event.source)
                configured, inferred = find_configured_metadata(path, reading, table), infer_path_date(path)
            _apply_metadata(event, configured, inferred)
        elif table and isinstance(event, FileOutcome) and event.source == table.location:
            event = replace(event, outcome="not_text", reason="the --metadata table", unread_share=None)
        yield event


def find_configured_metadata(
    path: SourcePath, reading: ReaderSettings, table: MetadataTable | None
) -> PathMetadata:
    """What `table` and `reading.path_pattern` give for `path`. All of its fields are None if neither matches."""
    metadata = match_path_pattern(path, reading.path_pattern) if reading.path_pattern else PathMetadata()
    return metadata.merge_overrides(table.find_metadata(path)) if table else metadata


def _apply_metadata(article: Article, configured: PathMetadata, inferred: PathMetadata) -> None:
    original_key, directory = _get_issue_key(article), None
    article.publication = configured.publication or article.publication
    article.edition = configured.edition or article.edition
    article.language = configured.language or article.language
    if configured.date or (configured.year and not article.date):
        article.date, article.year, directory = configured.date, configured.year, configured.directory
    if inferred.date and not article.date and article.year in (None, inferred.year):
        article.date, article.year, directory = inferred.date, inferred.year, inferred.directory
    if not article.publication or not article.date or _get_issue_key(article) == original_key:
        return
    issue_id = build_issue_id(article.publication, article.date, article.edition)
    if article.issue_id is None:
        # The rows of a table that have their own dates are not whole issues.
        if directory or article.pages:
            article.issue_id, article.delivery = issue_id, directory
        return
    if article.article_id.startswith(f"{article.issue_id}_"):
        # Truth that was read without this metadata still has the original id.
        article.name = article.name or article.article_id
        article.article_id = issue_id + article.article_id.removeprefix(article.issue_id)
    article.issue_id = issue_id


def _get_issue_key(article: Article) -> tuple[object, ...]:
    return article.publication, article.date, article.edition and normalize_edition(article.edition)
