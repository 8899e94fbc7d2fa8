from datetime import UTC, date, datetime, timedelta, timezone

import numpy as np
import pandas as pd
import pytest

from ocraudit import InputError
from ocraudit.topics import TOT
from ocraudit.topics.time_scaler import TimeScaler

SYDNEY = timezone(timedelta(hours=10))
TIMES_BY_TYPE = {
    "floats": [1850.5, 1851.25, 1900.0],
    "dates": [date(1620, 1, 1), date(1620, 1, 2), date(1954, 12, 31)],
    "datetimes": [datetime(1987, 2, 26, 15, 1, 1, 790001), datetime(1987, 10, 20)],
    "zoned": [datetime(1987, 2, 26, 15, tzinfo=SYDNEY), datetime(1987, 2, 26, 6, tzinfo=UTC)],
    "nanoseconds": np.datetime64("2020-01-01", "ns") + np.array([0, 1, 1000]),
    "months": np.array(["1850-01", "1850-02", "1900-06"], "datetime64[M]"),
    "series": pd.Series(pd.to_datetime(["1850-01-01", "1901-05-06"])),
    "index": pd.to_datetime(["1850-01-01 00:00:00.000000001", "1850-01-02 00:00:00.000000000"]),
}


@pytest.mark.parametrize("times", TIMES_BY_TYPE.values(), ids=TIMES_BY_TYPE)
def test_times_round_trip_through_the_open_unit_interval(times):
    scaler = TimeScaler.from_times(times)
    scaled_times = scaler.scale_times(times, len(times))
    assert 0 < scaled_times.min() < scaled_times.max() < 1
    restored = scaler.restore_times(scaled_times)
    assert restored.dtype == np.asarray(times).dtype
    assert (
        restored == pytest.approx(times) if restored.dtype == float else (restored == np.asarray(times)).all()
    )


@pytest.mark.parametrize("name", ["dates", "datetimes", "zoned", "nanoseconds"])
def test_predictions_have_the_type_of_the_training_times(name):
    times = TIMES_BY_TYPE[name]
    model = TOT(2, sweeps=2).fit([["a"]] * len(times), times)
    predicted = model.predict([["a"]])[0]
    assert type(predicted) is type(times[0])
    assert getattr(predicted, "tzinfo", None) == getattr(times[0], "tzinfo", None)
    assert min(times) <= predicted <= max(times)


def test_large_integers_keep_their_last_digit():
    times = [2**60, 2**60 + 1, 2**60 + 2]
    assert TimeScaler.from_times(times).scale_times(times, 3) == pytest.approx([1 / 6, 1 / 2, 5 / 6])


def test_dates_more_than_292_years_apart_do_not_overflow_nanoseconds():
    times = np.array(["1700-01-01", "1850-01-01", "2000-01-01"], "datetime64[ns]")
    scaler = TimeScaler.from_times(times)
    scaled_times = scaler.scale_times(times, 3)
    assert scaled_times == pytest.approx([1 / 6, 1 / 2, 5 / 6], abs=1e-3)
    assert np.abs(scaler.restore_times(scaled_times) - times).max() < np.timedelta64(10, "us")


@pytest.mark.parametrize(
    "times",
    [
        [1.0, np.nan],
        [1, None],
        ["1987", "1988"],
        [date(1987, 1, 1), 3],
        [datetime(1987, 1, 1), pd.NaT],
        [datetime(1987, 1, 1), datetime(1987, 1, 1, tzinfo=UTC)],
        np.array(["1987", "NaT"], "datetime64[D]"),
        [[1], [2]],
        [],
    ],
)
def test_missing_or_mixed_times_are_rejected(times):
    with pytest.raises(InputError, match="time"):
        TimeScaler.from_times(times)


def test_numbers_cannot_be_scored_against_a_fit_on_dates():
    with pytest.raises(InputError, match="type used in fitting"):
        TimeScaler.from_times(TIMES_BY_TYPE["dates"]).compute_offsets([1987], 1)
