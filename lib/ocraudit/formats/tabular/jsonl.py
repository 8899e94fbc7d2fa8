"""JSON Lines: one object per line. A nested key's column name is its dotted path."""

import itertools
import re
from collections.abc import Iterator
from typing import BinaryIO

from pydantic_core import from_json

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.tabular import columns, extra
from ocraudit.formats.tabular.lines import NumberedLine, open_lines, take_lines
from ocraudit.formats.tabular.rows import TableRecord, build_record

_KEY_SEARCH_LINES = 20
_ARRAY_START = re.compile(r"\s*\[\s*(\{|$)")


def is_jsonl(text: str, settings: ReaderSettings) -> bool:
    """Whether one of the first lines is an object with article fields. The last line may be truncated.

    An array of such objects also matches, so that it is rejected with a reason and not skipped.
    """
    if _ARRAY_START.match(text):
        return _is_article_array(text, settings)
    lines = text.lstrip().split("\n", _KEY_SEARCH_LINES)[:_KEY_SEARCH_LINES]
    if not lines[0].startswith("{"):
        return False
    for number, line in enumerate(lines, 1):
        try:
            record = from_json(line, allow_partial="trailing-strings" if number == len(lines) else False)
        except ValueError:
            # An indented document is JSON but not JSON Lines, whatever its inner lines contain.
            if len(lines[0].strip()) == 1:
                return False
            continue
        if _is_article(record, settings):
            return True
    return False


def _is_article_array(array: str, settings: ReaderSettings) -> bool:
    try:
        records = from_json(array, allow_partial="trailing-strings")
    except ValueError:
        return False
    return bool(records) and _is_article(records[0], settings)


def _is_article(record: object, settings: ReaderSettings) -> bool:
    return isinstance(record, dict) and columns.has_article_fields(
        columns.locate_fields(tuple(_flatten_object(record)), settings.columns)
    )


def read_rows(stream: BinaryIO, settings: ReaderSettings) -> Iterator[TableRecord]:
    with open_lines(stream, settings) as lines:
        yield from _parse_rows((line for line in lines if line[1].strip() or line[2]), settings)


def _parse_rows(lines: Iterator[NumberedLine], settings: ReaderSettings) -> Iterator[TableRecord]:
    first_lines = take_lines(lines, _KEY_SEARCH_LINES)
    if first_lines and _ARRAY_START.match(first_lines[0][1]):
        raise InputError("a JSON array; JSON Lines has one object on each line, as `jq -c '.[]'` writes")
    head = list(map(_parse_line, first_lines))
    if len(head) < _KEY_SEARCH_LINES and not any(isinstance(record, dict) for _, record in head):
        # A long invalid line ends `take_lines` early, and must not reject the file.
        head += map(_parse_line, take_lines(lines, _KEY_SEARCH_LINES))
    objects = [record for _, record in head if isinstance(record, dict)]
    if head and isinstance(first := head[0][1], TableRecord) and not objects:
        raise InputError(f"{first.location}: {first.error}; JSON Lines has one object on each line")
    # The spelling of a key may vary between lines, so the union is not checked for duplicates.
    names = tuple(dict.fromkeys(name for record in objects for name in record))
    fields = columns.locate_fields(names, settings.columns)
    if not columns.has_article_fields(fields):
        columns.require_fields(names, settings.columns)
    columns.validate_group_column(names, settings.columns)
    for location, record in itertools.chain(head, map(_parse_line, lines)):
        if isinstance(record, TableRecord):
            yield record
        elif record:
            keys, values = tuple(record), list(record.values())
            indices = columns.resolve_fields(keys, settings.columns)
            cells = {field: values[index] for field, index in indices.items()}
            if "truth" in fields:
                cells.setdefault("truth", None)
            if "text" in fields and "text" not in cells:
                yield TableRecord(location, {}, "no text key; name the OCR's key in reading.columns.text")
            else:
                extras = extra.locate_extra_columns(keys, settings) if settings.extra_columns else {}
                extra_values = {name: values[index] for name, index in extras.items()}
                yield build_record(location, cells, extra_values, columns.get_text_column(keys, indices))


def _parse_line(numbered_line: NumberedLine) -> tuple[str, dict[str, object] | TableRecord]:
    """The line's location, and its values by dotted key or a record with an error."""
    number, line, line_error = numbered_line
    location = f"line {number}"
    try:
        record = from_json(line.rstrip(), cache_strings="keys")
    except ValueError as error:
        message = line_error or f"not valid JSON ({str(error).replace('line 1 ', '')})"
        is_truncation = not line.endswith("\n") and str(error).startswith("EOF")
        return location, TableRecord(location, {}, message, is_truncation=is_truncation)
    if line_error or not isinstance(record, dict):
        return location, TableRecord(location, {}, line_error or "not a JSON object")
    return location, _flatten_object(record)


def _flatten_object(record: dict[str, object], prefix: str = "") -> dict[str, object]:
    flattened = {}
    for key, value in record.items():
        if isinstance(value, dict):
            flattened.update(_flatten_object(value, f"{prefix}{key}."))
        else:
            flattened[prefix + key] = value
    return flattened
