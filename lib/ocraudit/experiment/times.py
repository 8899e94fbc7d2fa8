"""A document's time, from its date, its year or any column of numbers or datetimes."""

import datetime

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ColumnSettings
from ocraudit.formats.records import Article
from ocraudit.formats.tabular.columns import DEFAULT_COLUMN_NAMES, normalize_column_name
from ocraudit.formats.tabular.extra import Quantity, parse_quantity

_EPOCH = datetime.datetime(1970, 1, 1)


def resolve_time_field(time: str, columns: ColumnSettings) -> str:
    """`date` or `year` for any name of those fields' columns, and otherwise `time` as it is."""
    names = {
        "date": (*DEFAULT_COLUMN_NAMES["date"], columns.date or "date"),
        "year": DEFAULT_COLUMN_NAMES["year"],
    }
    for field, column_names in names.items():
        if normalize_column_name(time) in map(normalize_column_name, column_names):
            return field
    return time


def get_time_columns(time: str) -> tuple[str, str]:
    """`degrade` keeps a column that is named like a field, such as the date's time of day, under a prefix."""
    return f"input_{time}", time


def extract_time(article: Article, time: str) -> Quantity | None:
    """A bare year in the date counts as 2 July of that year."""
    if time == "year":
        return article.year
    cells = article.extra or {}
    try:
        value = parse_quantity(next((cells[name] for name in get_time_columns(time) if name in cells), None))
    except ValueError as error:
        if time != "date":
            raise InputError(f"{article.source}: column '{time}' cannot be the time: {error}") from None
        value = None
    if time == "date" and not isinstance(value, datetime.datetime):
        return parse_quantity(article.date or (article.year and datetime.date(article.year, 7, 2)))
    return value


def to_numeric_times(times: list[Quantity], time: str) -> list[float]:
    """Numbers as they are, and datetimes in seconds since 1970."""
    if len({isinstance(value, datetime.datetime) for value in times}) > 1:
        raise InputError(f"column '{time}' mixes numbers and dates; name it in reading.columns.date")
    if len(set(times)) == 1:
        raise InputError(f"every document has the same '{time}', {times[0]}; set `time` to another column")
    return [(t - _EPOCH).total_seconds() if isinstance(t, datetime.datetime) else t for t in times]
