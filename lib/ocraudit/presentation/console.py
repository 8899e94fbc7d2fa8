"""Printing tables for people and for programs."""

import csv
import itertools
import json
import math
import sys
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from numbers import Number
from typing import Any

from rich.cells import cell_len

from ocraudit.presentation.formatters import truncate_text

_MAX_TABLE_ROWS = 1_000
_MAX_CELL_WIDTH = 200
_FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r")


def escape_control_characters(text: str) -> str:
    """`text` with backslash escapes for unprintable characters, so that it cannot control a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def print_summary(lines: Iterable[tuple[str, str]]) -> None:
    """Print a command's closing `lines` of heading and text. An empty heading continues the previous line."""
    for heading, text in lines:
        print(f"{heading:<11}{escape_control_characters(text)}")


def label_lines(heading: str, lines: Iterable[str]) -> list[tuple[str, str]]:
    """`lines` for `print_summary`, with `heading` on the first."""
    return [("" if index else heading, line) for index, line in enumerate(lines)]


def print_table(names: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns. Numeric ones are right-aligned."""
    rows = iter(rows)
    first_rows = list(itertools.islice(rows, _MAX_TABLE_ROWS))
    columns = range(len(names))
    is_numeric = [any(isinstance(row[index], Number) for row in first_rows) for index in columns]
    cells = [[_format_cell(value) for value in row] for row in (names, *first_rows)]
    widths = [max(cell_len(row[index]) for row in cells) for index in columns]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        print("  ".join(map(_pad_cell, row, widths, is_numeric, strict=True)).rstrip())
    if next(rows, None) is not None:
        warning = f"Only the first {_MAX_TABLE_ROWS:,} rows are shown; --format csv or json gives all."
        print(warning, file=sys.stderr)


def _pad_cell(text: str, width: int, is_right_aligned: bool) -> str:
    padding = " " * (width - cell_len(text))
    return padding + text if is_right_aligned else text + padding


def _format_cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.4f}" if value == 0 or abs(value) >= 1e-3 else f"{value:.3g}"
    text = "NULL" if value is None else str(value)
    if text == "" or text != text.strip():
        text = f'"{text}"'
    return escape_control_characters(truncate_text(text, _MAX_CELL_WIDTH))


def print_csv(names: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(_escape_formula, names))
    writer.writerows(map(_escape_formula, row) for row in rows)


def _escape_formula(value: Any) -> Any:
    if isinstance(value, list | dict):
        return to_json(value)
    is_formula = isinstance(value, str) and len(value) > 1 and value.startswith(_FORMULA_PREFIXES)
    return f"'{value}" if is_formula else value


def print_json(names: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print an array with one object per line."""
    keys = list(_deduplicate_names(names))
    separator = "["
    for row in rows:
        print(separator, to_json(dict(zip(keys, row, strict=True))), sep="\n", end="")
        separator = ","
    print("[]" if separator == "[" else "\n]")


def _deduplicate_names(names: Sequence[str]) -> Iterator[str]:
    """`names` with a numeric suffix on repeats, which a join can return and a JSON object cannot hold."""
    used_names = set(names)
    for index, name in enumerate(names):
        if name in names[:index]:
            name = next(key for suffix in itertools.count(1) if (key := f"{name}_{suffix}") not in used_names)
            used_names.add(name)
        yield name


def to_json(value: Any) -> str:
    return json.dumps(_to_serializable(value), ensure_ascii=False, default=str)


def _to_serializable(value: Any) -> Any:
    match value:
        case dict():
            return {key: _to_serializable(item) for key, item in value.items()}
        case list() | tuple():
            return [_to_serializable(item) for item in value]
        case datetime():
            return value.isoformat()
        case Decimal():
            return int(value) if value == value.to_integral_value() else float(value)
        case float() if not math.isfinite(value):
            return None
    return value
