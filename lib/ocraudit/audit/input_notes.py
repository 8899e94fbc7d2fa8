"""The summary's notes on inputs that need a flag: rows that share an id, and files without metadata."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from ocraudit.audit.reject_summary import SCOPE_CONDITION
from ocraudit.core.plural import format_count
from ocraudit.core.settings import ReaderSettings
from ocraudit.ingest.identity import ID_SUFFIX_PATTERN
from ocraudit.ingest.local import GROUP_BY_HINT, MIN_ROWS_FOR_GROUP_HINT
from ocraudit.warehouse.tables.metadata import RunRow


def describe_shared_ids(connection: DuckDBPyConnection, run: RunRow) -> Iterator[str]:
    """A note if many rows of one table repeat an id."""
    rows = connection.execute(
        f"""SELECT source, sum(count), arg_max(id, (count, id)), max(count) FROM (
            SELECT source, regexp_replace(article_id, $suffix, '') AS id, count(*) AS count FROM articles
            WHERE collection = $collection AND coalesce(len(pages), 0) = 0 AND {SCOPE_CONDITION}
            GROUP BY ALL HAVING count > 1)
        GROUP BY source HAVING sum(count) >= $min_rows ORDER BY 2 DESC, 1 LIMIT 1""",
        _get_scope(run) | {"suffix": ID_SUFFIX_PATTERN, "min_rows": MIN_ROWS_FOR_GROUP_HINT},
    )
    for source, total_count, article_id, count in rows.fetchall():
        yield f"{total_count:,} rows of {source} share their ids, {count:,} of them '{article_id}'; {GROUP_BY_HINT}"


def describe_missing_metadata(
    connection: DuckDBPyConnection, run: RunRow, reading: ReaderSettings
) -> Iterator[str]:
    """A note on the articles with no year or no publication. Without either setting, only pages with no year count."""
    flags = [
        flag
        for flag, value in (("--path-pattern", reading.path_pattern), ("--metadata", reading.metadata))
        if value
    ]
    conditions = {"date": "year IS NULL", "publication": "publication IS NULL"}
    hint = f"check that {' and '.join(flags)} can give one"
    if not flags:
        conditions, hint = {"date": "year IS NULL AND len(pages) > 0"}, "see --path-pattern and --metadata"
    for field, condition in conditions.items():
        [(count, source)] = connection.execute(
            f"""SELECT count(*), min(source) FROM articles
            WHERE collection = $collection AND {condition} AND {SCOPE_CONDITION}""",
            _get_scope(run),
        ).fetchall()
        if count:
            yield f"{format_count(count, 'article')} with no {field}, as in {source}; {hint}"


def _get_scope(run: RunRow) -> dict[str, object]:
    return {"collection": run["collection"], "roots": run["inputs"]}
