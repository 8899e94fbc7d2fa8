"""Reading the sampled articles with their line breaks, for the files that transcribers correct."""

import functools
from collections.abc import Iterator

import pyarrow as pa
from duckdb import DuckDBPyConnection

from ocraudit.core import storage
from ocraudit.core.errors import InputError
from ocraudit.core.storage import ListedFile
from ocraudit.formats.records import Article
from ocraudit.ingest.identity import compute_digest, strip_id_suffix
from ocraudit.ingest.local import read_events
from ocraudit.ingest.metadata.table import MetadataTable
from ocraudit.ingest.processing_config import ProcessingConfig


def reread_articles(sql: DuckDBPyConnection, collection: str, article_ids: list[str]) -> Iterator[Article]:
    """Read the articles again from their sources, because the warehouse stores them without line breaks."""
    sql.register("requested", pa.table({"article_id": pa.array(article_ids, pa.string())}))
    # An article's files: its source or archive, those that share its key or reference it, and their references.
    query = """
        WITH sampled AS (SELECT article_id, digest, source, batch FROM articles
                SEMI JOIN requested USING (article_id) WHERE collection = $1),
            files AS (SELECT *, list_append(claims, key) AS keys FROM sources SEMI JOIN sampled USING (batch)
                WHERE collection = $1 AND input IS NOT NULL),
            source_keys AS (SELECT files.batch, unnest(keys) AS file_key FROM files
                JOIN sampled ON files.batch = sampled.batch
                AND (sampled.source = files.source OR starts_with(sampled.source, files.source || '!'))),
            related AS (SELECT DISTINCT source FROM (SELECT source, batch, unnest(keys) AS file_key FROM files)
                SEMI JOIN source_keys USING (batch, file_key))
        SELECT settings,
            (SELECT list((source, name, size, modified, is_input) ORDER BY source) FROM files
                SEMI JOIN related USING (source) WHERE files.batch = batches.batch),
            (SELECT list((source, digest, article_id)) FROM sampled WHERE sampled.batch = batches.batch)
        FROM batches SEMI JOIN sampled USING (batch) WHERE collection = $1"""
    load_metadata = functools.cache(MetadataTable.load)
    for config_json, files, articles in sql.execute(query, [collection]).fetchall():
        settings = ProcessingConfig.model_validate_json(config_json).reading
        missing = {(source, digest, strip_id_suffix(id_)): id_ for source, digest, id_ in articles}
        existing_files = (ListedFile(*file) for file in files if storage.is_present(file[0]))
        for event in read_events("ocr", existing_files, settings, load_metadata(settings)):
            if isinstance(event, Article):
                key = event.source, compute_digest(event), strip_id_suffix(event.article_id)
                if key in missing:
                    event.article_id = missing.pop(key)
                    yield event
        if missing:
            source = next(iter(missing))[0]
            raise InputError(f"{source} was modified or deleted since it was audited; audit it again")
