"""Conversion of numbers, dates and datetimes to scaled times in (0, 1), and back."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from numbers import Number
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ocraudit.topics.arrays import FloatArray
from ocraudit.topics.errors import DataError

type Times = Any
"""A sequence of numbers, dates, datetimes or numpy datetime64."""

# A fraction of the range. Every token repeats its document's time, so a narrower density would overfit.
_MIN_RELATIVE_STD = 1e-3


@dataclass(frozen=True)
class TimeScaler:
    """Maps the training times to [`margin`, 1 − `margin`], since a Beta density is 0 or ∞ at 0 and 1.

    `margin` is also the minimum standard deviation of a density: half the smallest step between two times.
    `span` is the range of the times, in their own unit.
    """

    origin: Any
    span: float
    margin: float
    as_objects: bool
    zone: tzinfo | None

    @classmethod
    def from_times(cls, times: Times) -> Self:
        """The scaler for the range of `times`."""
        values = _to_array(times)
        if not len(values):
            raise DataError("times is empty; give one time for each document")
        first = next(iter(times))
        distinct = np.unique(_subtract_origin(values, values.min()))
        span = float(distinct[-1])
        half_step = max(np.diff(distinct).min() / span / 2, _MIN_RELATIVE_STD) if span else 0.5
        zone = first.tzinfo if isinstance(first, datetime) else None
        as_objects = np.asarray(times).dtype.kind == "O"
        return cls(values.min(), span, float(half_step / (1 + 2 * half_step)), as_objects, zone)

    def compute_offsets(self, times: Times, count: int) -> FloatArray:
        """Each time minus `origin`, in the training times' unit. `count` is the expected number of times."""
        values = _to_array(times)
        if len(values) != count:
            raise DataError(f"there are {count} documents and {len(values)} times; give one time for each")
        if (values.dtype.kind == "M") != isinstance(self.origin, np.datetime64):
            raise DataError("numbers and dates cannot be mixed; give times of the type used in fitting")
        return _subtract_origin(values, self.origin)

    def scale_times(self, times: Times, count: int) -> FloatArray:
        """`times` scaled into (0, 1), and clipped to the training range."""
        offsets = self.compute_offsets(times, count)
        if not self.span:
            return np.full_like(offsets, 0.5)
        return self.margin + np.clip(offsets / self.span, 0, 1) * (1 - 2 * self.margin)

    def to_offsets(self, scaled_times: FloatArray) -> FloatArray:
        """The offsets from `origin` of `scaled_times`."""
        return (scaled_times - self.margin) / (1 - 2 * self.margin) * self.span

    def restore_times(self, scaled_times: FloatArray) -> NDArray[Any]:
        """The inverse of `scale_times`, in the type and unit of the training times. Numbers are floats."""
        offsets = self.to_offsets(scaled_times)
        if not isinstance(self.origin, np.datetime64):
            return self.origin + offsets
        halves, odd = np.array(np.divmod(np.rint(offsets), 2), np.int64)
        datetimes = (self.origin.astype(np.int64) + halves + halves + odd).astype(self.origin.dtype)
        if self.zone:
            in_utc = datetimes.astype("datetime64[us]").tolist()
            return np.array([value.replace(tzinfo=UTC).astimezone(self.zone) for value in in_utc], object)
        return datetimes.astype(object) if self.as_objects else datetimes


def _subtract_origin(values: NDArray[Any], origin: Any) -> FloatArray:
    """Subtracting before the conversion to floats keeps nanoseconds and other large integers exact."""
    if values.dtype.kind != "M":
        return (values - origin).astype(np.float64)
    ticks, first = values.astype(origin.dtype).astype(np.int64), origin.astype(np.int64)
    # In two halves, because 292 years of nanoseconds overflow 64 bits.
    return (ticks // 2 - first // 2) * 2.0 + (ticks % 2 - first % 2)


def _to_array(times: Times) -> NDArray[Any]:
    """`times` as int64, float64 or datetime64."""
    try:
        values = np.asarray(times)
    except ValueError as error:
        raise DataError("times must be a flat sequence, with one for each document") from error
    if values.ndim != 1:
        raise DataError("times must be a flat sequence, with one for each document")
    if values.dtype.kind == "O":
        values = _convert_objects(values.tolist())
    if values.dtype.kind not in "biufM":
        raise DataError("times must be all numbers, or all dates, datetimes or datetime64, with none missing")
    if not np.isfinite(values).all():
        raise DataError("a time is missing or infinite; leave that document out")
    if values.dtype.kind == "M":
        return values
    return values.astype(np.int64 if np.can_cast(values.dtype, np.int64) else np.float64)


def _convert_objects(times: list[Any]) -> NDArray[Any]:
    if all(isinstance(time, Number) for time in times):
        return np.array(times, np.float64)
    # pandas' missing time is an instance of datetime, but is not equal to itself.
    if not all(isinstance(time, date) and time == time for time in times):
        return np.array(times, object)
    is_aware = [getattr(time, "tzinfo", None) is not None for time in times]
    if all(is_aware):
        times = [time.astimezone(UTC).replace(tzinfo=None) for time in times]
    elif any(is_aware):
        raise DataError("some times have a time zone and some do not; give all of them one, or none")
    return np.array(times, "datetime64[us]" if any(isinstance(time, datetime) for time in times) else "M8[D]")
