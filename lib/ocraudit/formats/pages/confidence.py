"""Converts the confidences of a page to the range 0 to 1, for formats in which the scale depends on the engine."""

import math
import re
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from ocraudit.formats.markup import parse_float

_TESSERACT_VERSION = re.compile(r"tesseract\D{0,10}(?:(\d{1,3})\.(\d{1,3})(?:\.(\d{1,3}))?)?", re.IGNORECASE)
_CONCATENATED_PERCENTAGE = re.compile(r"0\.(?:0|[1-9][0-9]?|100)")
_LAST_CONCATENATING_VERSION = (5, 5, 2)
# With this many distinct percentages, some end in 0 unless another program has reformatted the numbers.
_MIN_VALUES_WITH_TRAILING_ZERO = 40


def infer_confidence_scale(values: Sequence[float] | NDArray[np.float64]) -> int:
    """100 if most of the positive `values` exceed 1, else 1. Some engines write percentages against the schema."""
    array = np.asarray(values, float)
    return 100 if 2 * np.count_nonzero(array > 1) > np.count_nonzero(array > 0) else 1


def parse_alto_confidences(attributes: Sequence[str | None], software: str) -> NDArray[np.float64]:
    """The `WC` attributes as values from 0 to 1, or NaN. `software` has the names and versions in the file's header."""
    # A page has few distinct values, and looking one up is cheaper than parsing it.
    distinct = set(filter(None, attributes))
    if _has_concatenated_percentages(distinct, software):
        parsed = {value: int(value[2:]) / 100 for value in distinct}
    else:
        parsed = {value: parse_float(value) for value in distinct}
    lookup: dict[str | None, float] = {None: math.nan, "": math.nan}
    lookup.update(parsed.items())
    values = np.fromiter(map(lookup.__getitem__, attributes), float, len(attributes))
    values /= infer_confidence_scale(values)
    values[(values < 0) | (values > 1)] = np.nan
    return values


def _has_concatenated_percentages(values: Collection[str], software: str) -> bool:
    """Whether Tesseract wrote `0.` and then the integer percentage, so that 0.9 is 9% and 0.100 is 100%."""
    version = _TESSERACT_VERSION.search(software)
    if not version or not all(map(_CONCATENATED_PERCENTAGE.fullmatch, values)):
        return False
    if any(value.endswith("0") and value != "0.0" for value in values):
        return True
    is_affected = tuple(map(int, version.groups("0"))) <= _LAST_CONCATENATING_VERSION
    return is_affected and len(values) < _MIN_VALUES_WITH_TRAILING_ZERO
