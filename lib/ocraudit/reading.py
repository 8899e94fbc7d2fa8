"""`ocraudit.read`: any input that an audit takes, article by article, without Spark."""

import os
from collections.abc import Iterator

from ocraudit.core.storage import Location
from ocraudit.formats.records import Article
from ocraudit.ingest.inputs import Inputs
from ocraudit.ingest.local import read_normalized_articles
from ocraudit.settings import Settings


def read(
    path: Location,
    truth: Location | None = None,
    *,
    profile: str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    path_pattern: str | None = None,
    metadata: Location | None = None,
    group_by: str | None = None,
    config: Location | None = None,
) -> Iterator[Article]:
    """Yield the articles in a file, directory or archive, with the fields of the `articles` table.

    `truth` and the keywords mean what the command line's flags do. If a source cannot be used, `InputError`
    is raised once every article that could be read has been yielded.
    """
    overrides = {
        "scoring.profile": profile,
        "scoring.language": language,
        "reading.encoding": encoding,
        "reading.path_pattern": path_pattern,
        "reading.columns.group": group_by,
        "reading.metadata": metadata and os.fspath(metadata),
    }
    settings = Settings.from_toml(config, overrides)
    return read_normalized_articles(Inputs.from_locations([path], truth), settings)
