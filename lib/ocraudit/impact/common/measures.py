"""The result types of every task."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocraudit.quality.bands import BANDS

type FloatArray = NDArray[np.float64]
type MetricKey = tuple[str, str | None]
"""A metric and its detail."""
type Bands = tuple[int, ...]
"""The adjacent bands whose articles a measure covers."""

SINGLE_BANDS: tuple[Bands, ...] = tuple((band,) for band in BANDS)


class Value(NamedTuple):
    """A value with its 90% interval. An undefined field is None."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


class Measure(NamedTuple):
    """A row of `impact_metrics`."""

    bands: Bands
    metric: str
    detail: str | None = None
    ocr: Value = Value()
    """The OCR against the truth."""
    control: Value = Value()
    """The truth against the truth, with another seed."""
    n: int = 0
    note: str | None = None
    """Why there is no value."""

    @property
    def key(self) -> MetricKey:
        return self.metric, self.detail


class ImpactResult(NamedTuple):
    engine: str
    model: str
    """The engine's input: a pipeline, a file of queries, a base model."""
    measures: Sequence[Measure]
    advice: Sequence[str] = ()
    """Lines for the command's summary, such as the command that adds a missing layer."""


def format_bands(bands: Bands) -> str:
    """The column `bands`: '2', '1-2' or 'all'."""
    if bands == BANDS:
        return "all"
    return str(bands[0]) if len(bands) == 1 else f"{bands[0]}-{bands[-1]}"


def get_single_band(bands: Bands) -> int | None:
    return bands[0] if len(bands) == 1 else None
