import math
from statistics import mean, stdev

import pyarrow as pa
import pytest
from scipy.stats import ttest_rel

from ocraudit.core.errors import SettingsError
from ocraudit.core.settings import ScoringSettings
from ocraudit.diff.comparison import compute_change_interval, merge_scoring_settings, rescore_pairs


def test_interval_equals_that_of_a_paired_t_test():
    old, new = [0.8, 0.9, 0.7, 0.95], [0.85, 0.91, 0.69, 0.99]
    changes = [after - before for before, after in zip(old, new, strict=True)]
    expected = ttest_rel(new, old).confidence_interval(0.9)
    assert compute_change_interval(mean(changes), stdev(changes), 4) == pytest.approx(tuple(expected))


def test_shared_error_does_not_shrink_with_more_articles():
    assert compute_change_interval(0.1, 0.05, 10**9, shared_error=0.02) == pytest.approx(
        (0.08, 0.12), abs=1e-6
    )
    assert compute_change_interval(0.1, None, 1, shared_error=0.02) is None


def test_audits_that_differ_only_in_language_need_no_rescoring():
    assert merge_scoring_settings([ScoringSettings(), ScoringSettings(language="de")]) is None


def test_normalizations_of_either_audit_apply_to_both_sides():
    scoring = merge_scoring_settings(
        [ScoringSettings(equivalences={"æ": "ae"}), ScoringSettings(profile="historical")]
    )
    pair = {"article_id": "a", "old": "Caeſar", "new": "Cæsor", "old_truth": "Cæsar", "new_truth": None}
    [scores] = rescore_pairs(pa.RecordBatch.from_pylist([pair]), scoring).to_pylist()
    assert scores["old_similarity"] == 1
    assert math.isclose(scores["new_similarity"], 5 / 6)


def test_paper_profile_cannot_be_merged_with_another():
    with pytest.raises(SettingsError, match="same --profile"):
        merge_scoring_settings([ScoringSettings(profile="paper"), ScoringSettings()])
