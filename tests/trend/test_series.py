"""The correction, on counts drawn from a process whose printed counts are known."""

import numpy as np
import pyarrow as pa
import pytest

from ocraudit.trend.recall import ERROR_RATES, Calibration
from ocraudit.trend.timeline import Timeline

WORD_COUNT, SUSCEPTIBILITY = 1_000_000, 6.0
POOR, FAIR, GOOD = 17, 12, 3
"""Steps with error rates of 0.13, 0.044 and 0.006."""


def build_table(cells, **columns):
    periods, steps, measured = zip(*cells, strict=True)
    keys = {"period": pa.array(periods, pa.int32()), "step": steps, "measured": measured}
    return pa.table(keys | {name: np.broadcast_to(values, len(cells)) for name, values in columns.items()})


def simulate_trend(
    cells, printed, scale=1.0, seed=0, unrated=0, false_hit_weight=0.0, dispersion=1, size=WORD_COUNT
):
    """The trend of simulated counts. About 3 in 4 misreadings are recognized, and fewer at high error rates."""
    rng, error_rates = np.random.default_rng(seed), ERROR_RATES[[step for _, step, _ in cells]]
    measured = np.array([cell[2] for cell in cells])
    words = np.round(np.array(size) * (1 + 0.2 * error_rates))
    timeline = Timeline(
        build_table(cells, articles=10, words=words, printed=WORD_COUNT * measured, unrated=unrated)
    )

    def draw_observations(printed, false_hit_weight=0.0):
        hits = rng.binomial(printed, np.exp(-scale * error_rates * SUSCEPTIBILITY))
        misread = rng.binomial(printed - hits, 0.8 * np.exp(-3 * scale * error_rates))
        counts = build_table(
            cells,
            hits=hits,
            misread=misread,
            misread_variance=0,
            hits_squares=dispersion * hits,
            misread_squares=dispersion * misread,
            printed_squares=dispersion * printed * measured,
            false_hit_weight=false_hit_weight,
            printed=printed * measured,
        )
        return timeline.build_observations(counts, SUSCEPTIBILITY, 0.7)

    probes = [draw_observations(np.full(len(cells), 200)) for _ in range(3)]
    calibration = Calibration.from_probes(probes, len(timeline.ocr_words))
    return timeline.estimate_trend(
        "term", draw_observations(np.array(printed), false_hit_weight), calibration, seed
    )


IMPROVING_CELLS = [(1850, POOR, False), (1860, FAIR, False), (1900, GOOD, False), (1910, GOOD, False)]


@pytest.mark.parametrize("scale", [0.3, 1.0])
def test_rise_caused_only_by_better_ocr_is_an_artefact(scale):
    summary, series = simulate_trend(IMPROVING_CELLS, [2_000] * 4, scale)
    assert summary["raw_ratio"] > 1.1
    assert (summary["verdict"], summary["later_from"]) == ("artefact", 1900)
    assert [row["corrected"] for row in series] == pytest.approx([2_000] * 4, rel=0.08)
    assert series[0]["recall"] == pytest.approx(np.exp(-scale * ERROR_RATES[POOR] * SUSCEPTIBILITY), abs=0.05)


@pytest.mark.parametrize(
    ("printed", "verdict"), [([500, 500, 2_000, 2_000], "rise"), ([1_300, 1_300, 900, 900], "fall")]
)
def test_real_change_is_detected_despite_ocr_errors(printed, verdict):
    summary, _ = simulate_trend(IMPROVING_CELLS, printed)
    assert summary["verdict"] == verdict
    assert summary["ratio_low"] < printed[-1] / printed[0] < summary["ratio_high"]


def test_few_hits_give_an_unclear_verdict():
    assert simulate_trend(IMPROVING_CELLS, [1, 1, 2, 2])[0]["verdict"] == "unclear"


@pytest.mark.parametrize(
    ("printed", "size"),
    [([0, 0], [500, 5e6]), ([0, 0], [5e6, 500]), ([0, 3], [500, 5e7]), ([3, 0], [5e7, 500])],
)
def test_period_with_too_few_words_gives_an_unclear_verdict(printed, size):
    assert simulate_trend(IMPROVING_CELLS[2:], printed, size=size)[0]["verdict"] == "unclear"


def test_dispersion_applies_to_occurrences_found_only_in_truth():
    cells = [(1850, POOR, True), (1900, POOR, True)]
    verdicts = [simulate_trend(cells, [0, 30], scale=50, dispersion=value)[0]["verdict"] for value in (1, 30)]
    assert verdicts == ["rise", "unclear"]


def test_high_dispersion_gives_an_unclear_verdict():
    printed = [20, 20, 50, 50]
    assert [
        simulate_trend(IMPROVING_CELLS, printed, 0.1, dispersion=value)[0]["verdict"] for value in (1, 20)
    ] == ["rise", "unclear"]


def test_many_false_hits_give_an_unclear_verdict():
    printed = [300, 300, 50, 50]
    assert [
        simulate_trend(IMPROVING_CELLS, printed, false_hit_weight=weight)[0]["verdict"]
        for weight in (0.0, 500.0)
    ] == ["fall", "unclear"]


def test_intervals_cover_the_printed_frequency():
    rows = [row for seed in range(15) for row in simulate_trend(IMPROVING_CELLS[:2], [60, 60], seed=seed)[1]]
    assert sum(row["low"] <= 60 <= row["high"] for row in rows) >= 25
    assert all(row["high"] - row["low"] < 60 for row in rows)


def test_zero_hits_have_a_positive_upper_bound_only_in_poor_text():
    summary, series = simulate_trend(IMPROVING_CELLS, [0] * 4)
    assert (summary["ratio"], summary["verdict"]) == (None, "unclear")
    assert [(row["corrected"], row["low"]) for row in series] == [(0, 0)] * 4
    assert series[0]["high"] > series[-1]["high"] == 0


def test_correction_uses_the_error_rate_of_the_matching_articles():
    _, [row] = simulate_trend([(1850, POOR, False), (1850, GOOD, False)], [3_000, 0])
    assert row["printed"] == pytest.approx(3_000, rel=0.1)


def test_measured_periods_are_counted_exactly():
    _, (old, mixed) = simulate_trend(
        [(1850, POOR, True), (1860, POOR, True), (1860, POOR, False)], [70, 50, 50]
    )
    assert (old["basis"], mixed["basis"]) == ("measured", "mixed")
    assert (old["corrected"], old["low"], old["high"]) == (70, 70, 70)
    assert mixed["low"] < mixed["high"]


def test_false_hits_are_subtracted():
    [baseline], [contaminated] = (
        simulate_trend(IMPROVING_CELLS[1:2], [100], false_hit_weight=weight)[1] for weight in (0.0, 1_000.0)
    )
    assert contaminated["false_hits"] == pytest.approx(1_000 * ERROR_RATES[FAIR], rel=0.3)
    assert contaminated["printed"] < baseline["printed"] - contaminated["false_hits"]


def test_undated_hits_are_counted_separately():
    summary, series = simulate_trend([(1850, 0, False), (None, 0, False)], [5, 7], scale=0)
    assert (summary["hits"], summary["undated_hits"], summary["later_from"]) == (12, 7, None)
    assert [row["period"] for row in series] == [1850]


def test_period_of_unknown_quality_is_not_corrected():
    _, series = simulate_trend(IMPROVING_CELLS[:2], [50, 50], unrated=[WORD_COUNT, 0])
    assert [row["corrected"] is None for row in series] == [True, False]
    assert series[0]["raw"] > 0
