"""Finds the date of publication in a path, where nothing else states it."""

import datetime
import re
from collections.abc import Iterator

from ocraudit.formats.dates import parse_date
from ocraudit.ingest.metadata.paths import PathMetadata, SourcePath

# From 2000 on, a date in a path is more likely that of a scan, a delivery or a backup.
_YEAR = r"1[6-9]\d\d"
_DATE_PATTERN = re.compile(
    rf"(?<!\d)(?P<year_first>{_YEAR}(?P<separator>[-_.])\d\d(?P=separator)\d\d)(?!\d)"
    rf"|(?<=/)(?P<directories>{_YEAR}/\d\d/\d\d)(?=/)"
    rf"|(?<![^\W_])(?<!\d[-.])(?P<year_last>\d\d[-.]\d\d[-.]{_YEAR})(?![^\W_])"
    rf"|(?<![^\W_])(?P<compact>{_YEAR}\d{{4}})(?![^\W_])"
)
_YEAR_PATTERN = re.compile(_YEAR)
_ID_PREFIX = re.compile(
    r"(?<![a-z])(?:u?id|no|nr|ppn|urn|ark|oclc|lccn|issn|pid|doc|document|art|article|item|obj|object|record"
    r"|img|image|scan|page|file|job|order|batch|reel|barcode)[-_.:=# ]+$",
    re.IGNORECASE,
)
_UUID_SUFFIX = re.compile(r"(?:-[\da-f]{4}){3}-", re.IGNORECASE)
_EXTENSIONS = re.compile(r"(?:\.[^/]*)?")


def infer_path_date(path: SourcePath) -> PathMetadata:
    """The date in `path`, if it has exactly one, however often it is repeated."""
    indices: dict[datetime.date, int] = {}
    for date, index in _iter_dates("/" + "/".join(path.names)):
        indices.setdefault(date, index)
    if len(indices) != 1:
        return PathMetadata()
    [(date, index)] = indices.items()
    return PathMetadata(date=date, year=date.year, directory=path.get_directory(index))


def _iter_dates(text: str) -> Iterator[tuple[datetime.date, int]]:
    """Each valid date in the path `text`, with the index of the component that it ends in."""
    for match in _DATE_PATTERN.finditer(text) if _YEAR_PATTERN.search(text) else ():
        if match["compact"] and _may_be_id(match):
            continue
        try:
            date, _ = parse_date(match[0].replace("_", "-"))
        except ValueError:
            continue
        if date:
            yield date, text.count("/", 0, match.end()) - 1


def _may_be_id(match: re.Match[str]) -> bool:
    """Whether eight digits follow a word such as `id`, start a UUID, or are a file's whole name.

    A directory named after their year confirms them as a date.
    """
    before, after = match.string[: match.start()], match.string[match.end() :]
    if f"/{match[0][:4]}/" in before:
        return False
    is_file_stem = before.endswith("/") and _EXTENSIONS.fullmatch(after)
    return bool(is_file_stem or _ID_PREFIX.search(before[-32:]) or _UUID_SUFFIX.match(after))
