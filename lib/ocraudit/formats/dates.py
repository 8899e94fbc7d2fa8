"""Parses the date notations of catalogues and spreadsheets. A missing date component is never guessed."""

import datetime
import functools
import re

from dateutil import parser

from ocraudit.core.errors import AmbiguousInputError

type DateAndYear = tuple[datetime.date | None, int | None]

NULL_MARKERS = {"", "n/a", "na", "#n/a", "nan", "nat", "none", "null"}
_UNKNOWN_MARKERS = NULL_MARKERS | {"-", "?", "n.d.", "s.d.", "unknown", "undated"}
YEARS = range(1000, 2200)

_TIME = re.compile(
    r"(?:(?<=\d)t|,?\s+)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]m)?\s*(?:z|utc|gmt|[+-][\d:]+)?$"
)
# Spreadsheets and data frames store a year column that has nulls as floats.
_YEAR = re.compile(r"(\d{4})(?:[.,]0+)?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ] ?(\d\d?)(?:[-/. ] ?(\d\d?))?\.?|(\d{4})(\d\d)(\d\d)(?:[.,]0+)?")
_YEAR_LAST = re.compile(r"(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4})\.?")
_MONTH_AND_YEAR = re.compile(r"(?:0?[1-9]|1[0-2])[-/.](\d{4})")
_FULL_DATE = r"\d{4}[-/]\d\d?[-/]\d\d?|\d\d?\.\d\d?\.\d{4}|\d{8}"
_DATE_RANGE = re.compile(rf"({_FULL_DATE}) ?[-/\u2013] ?({_FULL_DATE})")
_MAX_ISSUE_DURATION = datetime.timedelta(days=7)
_CATALOG_YEAR = re.compile(r"(?<!\d)(?:1[5-9]|2[01])\d\d(?=(?:\d\d[xu?]{2})?(?!\d))")
_PARSER_INFO = parser.parserinfo()
_DEFAULT_DATES = datetime.datetime(2000, 1, 1), datetime.datetime(2000, 1, 15)


class AmbiguousDateError(ValueError):
    """A date such as 01/02/1900 is valid in both orders, and no order was given."""


@functools.lru_cache(maxsize=1 << 16)
def parse_date(value: str, order: str | None = None) -> DateAndYear:
    """The date and the year in `value`. Without a day or a month there is only the year.

    `order` ("day-first" or "month-first") applies to dates with slashes or dashes that end in the year.
    Dotted dates are day-first. Raises ValueError if `value` is unreadable.
    """
    text = _normalize_date_text(value)
    if text in _UNKNOWN_MARKERS:
        return None, None
    if match := _YEAR.fullmatch(text) or _MONTH_AND_YEAR.fullmatch(text):
        return _build_date(int(match[1]))
    if match := _YEAR_FIRST.fullmatch(text):
        return _build_date(*(int(component) for component in match.groups() if component))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        order = "day-first" if match[2] == "." else order or infer_date_order(value)
        if order is None and first != second:
            _build_date(year, first, second)
            raise AmbiguousDateError(f"'{value}' may be day-first or month-first")
        month, day = (first, second) if order == "month-first" else (second, first)
        return _build_date(year, month, day)
    return _parse_textual_date(text)


@functools.lru_cache(maxsize=1 << 16)
def infer_date_order(value: str) -> str | None:
    """The day and month order that an unambiguous date such as 25/12/1900 implies for its file."""
    match = _YEAR_LAST.fullmatch(_normalize_date_text(value))
    if match is None or match[2] == ".":
        return None
    first, second = int(match[1]), int(match[3])
    if 1 <= min(first, second) <= 12 < max(first, second) <= 31:
        return "day-first" if first > second else "month-first"
    return None


def select_most_precise_date(values: list[str | None], order: str | None) -> DateAndYear:
    """The first full date in `values`, or else the first year, in the notations of library catalogues too."""
    first_year = None
    for value in filter(None, values):
        try:
            date, year = _parse_catalog_date(value, order)
        except AmbiguousDateError as error:
            raise AmbiguousInputError(f"{error}; set reading.date_order") from None
        if date:
            return date, year
        first_year = first_year or year
    return None, first_year


def _parse_catalog_date(value: str, order: str | None) -> DateAndYear:
    """As `parse_date`, but `1871-03-XX`, `[1871?]`, `ca. 1871` and `1871/1872` give their first year.

    A range of at most a week is the date of a double or weekly issue, and gives its first day.
    """
    text = _normalize_date_text(value).rstrip("?~%")
    try:
        if match := _DATE_RANGE.fullmatch(text):
            (start, year), (end, _) = parse_date(match[1]), parse_date(match[2])
            return (start if start and end and abs(end - start) <= _MAX_ISSUE_DURATION else None), year
        return parse_date(text, order)
    except AmbiguousDateError:
        raise
    except ValueError:
        match = _CATALOG_YEAR.search(text)
        return None, int(match[0]) if match else None


def _normalize_date_text(value: str) -> str:
    """`value` in lower case, without the time of day or the brackets that mark a date supplied by a cataloguer."""
    return _TIME.sub("", " ".join(value.lower().split()).strip("[]"))


def _build_date(year: int, month: int = 0, day: int = 0) -> DateAndYear:
    """The validated date and year. The date is None if `month` or `day` is 0, the catalogue notation for unknown."""
    if year not in YEARS:
        raise ValueError(f"year {year} is outside {YEARS[0]} to {YEARS[-1]}")
    date = datetime.date(year, month or 1, day or 1)
    return (date if month and day else None), year


def _parse_textual_date(text: str) -> DateAndYear:
    years = re.findall(r"\d{3,}", text)
    if len(years) != 1 or len(years[0]) != 4 or not any(map(_PARSER_INFO.month, re.findall(r"[a-z]+", text))):
        raise ValueError("it needs a four-digit year, and a month in digits or in English")
    # dateutil fills missing components from `default`, so one that differs between the parses is absent.
    try:
        parsed, reparsed = (parser.parse(text, default=default, ignoretz=True) for default in _DEFAULT_DATES)
    except ArithmeticError, ValueError:
        raise ValueError("it is not a valid date, or contains other words") from None
    if parsed.year != int(years[0]) or parsed.time() != datetime.time():
        raise ValueError("it contains more than one date")
    return _build_date(parsed.year, parsed.month, parsed.day if parsed == reparsed else 0)
