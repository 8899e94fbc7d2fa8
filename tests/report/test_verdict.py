import duckdb
import pytest

from ocraudit.audit.report.samples import wrap_alignment
from ocraudit.audit.report.verdict import PRIMARY_SIMILARITY_SQL, Quality, get_primary_quality
from ocraudit.warehouse.tables import QUALITY_SUMMARY


@pytest.mark.parametrize(
    ("shares", "verdict"),
    [
        ((0.8, 0, 0, 0.2), "Good"),
        ((0.7, 0.1, 0.2, 0), "Usable"),
        ((0.79, 0, 0.21, 0), "Uneven"),
        ((0.2, 0.29, 0.51, 0), "Poor"),
    ],
)
def test_verdict_follows_the_documented_thresholds(shares, verdict):
    assert Quality("measured", 100, 0.9, None, None, shares).verdict == verdict


def test_wrapped_lines_stay_aligned():
    links = [{"kind": "delete", "ocr_token": "", "truth_token": "lost"}] * 20
    links += [{"kind": "match", "ocr_token": "kept", "truth_token": "kept"}]
    first, second = wrap_alignment(links)
    # 13 words of four letters, with their spaces, fill 64 characters.
    assert [pair.truth for pair in first] == ["lost"] * 13
    assert second[-1] == ("kept", "kept", False)


@pytest.mark.parametrize(("with_truth", "basis"), [(0, "estimated"), (89, "estimated"), (90, "measured")])
def test_measurement_is_primary_only_if_90_percent_have_truth(with_truth, basis):
    counts = {"with_truth": with_truth, "with_estimate": 100, "estimated_by": "model"}
    group = QUALITY_SUMMARY.build([counts | {"similarity": 0.5, "estimated_similarity": 0.7}])
    quality = get_primary_quality(group.to_pylist()[0])
    assert quality.basis == basis
    assert duckdb.from_arrow(group).select(PRIMARY_SIMILARITY_SQL).fetchall() == [(quality.similarity,)]
