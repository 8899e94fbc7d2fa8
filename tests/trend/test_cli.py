import pytest

from ocraudit.trend.cli import _format_headline
from ocraudit.trend.results import Trend


@pytest.mark.parametrize(("high", "expected"), [(9.0, "(1.50 to 9.00)"), (None, "(at least 1.50)")])
def test_the_headline_states_a_bounded_or_unbounded_interval(high, expected):
    summary = {"hits": 5, "verdict": "rise", "later_from": 1900, "raw_ratio": 2.0, "misreading_of": None}
    summary |= {"ratio": 3.0, "ratio_low": 1.5, "ratio_high": high}
    assert f"3.00 times as frequent from 1900 as before {expected}" in _format_headline(
        Trend(summary, [], [])
    )
