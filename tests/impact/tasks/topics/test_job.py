"""`impact topics` on Spark."""

import pytest

from ocraudit.core.errors import SettingsError

FAST_OPTIONS = {"topics": 3, "passes": 2, "seeds": 3}


def test_error_free_ocr_has_no_effect_and_empty_bands_have_a_note(error_free_workspace, assert_no_effect):
    result = error_free_workspace.run_impact("topics", **FAST_OPTIONS)
    assert_no_effect("topics", "1")
    assert "only articles in 'en' were measured, not 12 in 'mi'; choose with --language" in result.advice
    assert error_free_workspace.run_query(
        "SELECT n, note FROM impact_metrics WHERE metric = 'cluster_agreement' AND band < 3 ORDER BY band"
    ) == [(30, None), (0, "band 2 has 0 of the 10 articles that 3 topics need")]
    query = "SELECT count(*), sum(articles), bool_and(ocr_words = control_words) FROM impact_topics"
    assert error_free_workspace.run_query(query) == [(3, 30, True)]


def test_a_sample_above_the_limit_is_the_same_however_the_rows_are_partitioned(error_free_workspace):
    options = FAST_OPTIONS | {"max_words": 2_050, "language": "all"}
    first, conf = error_free_workspace.run_impact("topics", **options), error_free_workspace.spark.conf
    assert "Band 1: 20 of 42 articles fit in --max-words" in first.advice
    assert "The clean-up has no lemmas or stop words for 'mi'" in first.advice
    partitions = conf.get("spark.sql.shuffle.partitions")
    conf.set("spark.sql.shuffle.partitions", "1")
    try:
        assert error_free_workspace.run_impact("topics", **options) == first
    finally:
        conf.set("spark.sql.shuffle.partitions", partitions)


def test_a_run_that_can_measure_no_band_replaces_the_earlier_topics(error_free_workspace):
    result = error_free_workspace.run_impact("topics", language="Maori")
    assert all(measure.note for measure in result.measures)
    assert error_free_workspace.run_query("FROM impact_topics") == []


def test_a_language_that_no_article_has_is_rejected(error_free_workspace):
    with pytest.raises(SettingsError, match="one of: en, mi, all"):
        error_free_workspace.run_impact("topics", language="fr")
