"""Compiles `reading.path_pattern` to a regular expression for consecutive components of a path."""

import functools
import re
import string
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

# A month or day has one digit only between separators, so that a 7-digit id does not match `%Y%m%d`.
_MONTH_OR_DAY = r"\d\d|(?<!\d)\d(?!\d)"
_FIELD_EXPRESSIONS = {
    "publication": r"[^/]+?",
    "edition": r"[^\W_]+",
    "language": r"[A-Za-z]{2,}(?:-[A-Za-z]{2,4})??",
    "year": r"(?:1[5-9]|20)\d\d",
    "month": _MONTH_OR_DAY,
    "day": _MONTH_OR_DAY,
    "month_name": r"[A-Za-z]{3,9}",
}
_FIELD_NAMES = ("publication", "date", "year", "month", "day", "edition", "language")
_FIELDS_BY_DIRECTIVE = {"%Y": "year", "%m": "month", "%d": "day", "%b": "month_name", "%B": "month_name"}
_DATE_SEPARATOR = "[-_. ]?"


class PathPattern(NamedTuple):
    regex: re.Pattern[str]
    component_count: int


class _Token(NamedTuple):
    expression: str
    field: str | None = None


@functools.lru_cache(maxsize=16)
def compile_path_pattern(pattern: str) -> PathPattern:
    """Raises ValueError if `pattern` is malformed, or has no field."""
    if "**" in pattern:
        raise ValueError("'**' is not supported; the pattern matches at any depth, and '*' matches one name")
    pattern = unicodedata.normalize("NFC", pattern).removeprefix("./").strip("/")
    tokens = list(_tokenize_pattern(pattern))
    fields = {token.field for token in tokens if token.field}
    if not fields:
        raise ValueError(f"'{pattern}' has no field; an example is '{{publication}}/{{date:%Y%m%d}}'")
    has_month = bool(fields & {"month", "month_name"})
    if ("day" in fields and not has_month) or (has_month and "year" not in fields):
        raise ValueError(f"'{pattern}' has a day without a month, or a month without a year")
    expression = ""
    for index, (token_expression, field) in enumerate(tokens):
        is_repeated = field and tokens[index] in tokens[:index]
        group = f"(?P={field})" if is_repeated else f"(?P<{field}>{token_expression})"
        expression += group if field else token_expression
    if "year" in fields and tokens[-1].field != "publication":
        expression += r"(?:[-_. ][^/]*)?"  # The rest of the name, such as a page number.
    return PathPattern(re.compile(expression), pattern.count("/") + 1)


def _tokenize_pattern(pattern: str) -> Iterator[_Token]:
    for literal, field, date_format, conversion in string.Formatter().parse(pattern):
        yield from _tokenize_literal(literal)
        if field is None:
            continue
        if field not in _FIELD_NAMES:
            raise ValueError(f"unknown field '{{{field}}}'; the fields are {', '.join(_FIELD_NAMES)}")
        if conversion or (date_format and field != "date"):
            raise ValueError(f"'{{{field}}}' takes no format; only a date does, as in '{{date:%Y%m%d}}'")
        if field != "date":
            yield _create_field_token(field)
        elif date_format:
            yield from _tokenize_date_format(date_format)
        else:
            year, month, day = map(_create_field_token, ("year", "month", "day"))
            yield from (year, _Token(_DATE_SEPARATOR), month, _Token(_DATE_SEPARATOR), day)


def _tokenize_date_format(date_format: str) -> Iterator[_Token]:
    for text in re.split(r"(%.?)", date_format):
        if text in _FIELDS_BY_DIRECTIVE:
            yield _create_field_token(_FIELDS_BY_DIRECTIVE[text])
        elif text.startswith("%"):
            raise ValueError(f"'{text}' is not supported in a date; use {', '.join(_FIELDS_BY_DIRECTIVE)}")
        else:
            yield from _tokenize_literal(text)


def _tokenize_literal(text: str) -> Iterator[_Token]:
    if text:
        yield _Token("[^/]*".join(map(re.escape, text.split("*"))))


def _create_field_token(field: str) -> _Token:
    return _Token(_FIELD_EXPRESSIONS[field], field)
