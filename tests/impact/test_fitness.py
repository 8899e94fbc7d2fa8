"""The decision views, on summaries whose expected values can be computed directly."""

import pytest

from ocraudit.catalog import CATALOG
from ocraudit.impact.common.tables import IMPACT_METRICS
from ocraudit.settings import Settings
from ocraudit.warehouse.runs import start_run
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.tables import QUALITY_SUMMARY

GROUP = {"level": "publication_decade", "publication": "Star", "decade": 1880, "articles": 10, "rated": 10}
BANDS_1_AND_4 = GROUP | {"with_truth": 10, "band_1": 0.5, "band_2": 0.0, "band_3": 0.0, "band_4": 0.5}


def query_fitness(directory, group, *measures):
    for command, table, rows in (("audit", QUALITY_SUMMARY, [group]), ("impact", IMPACT_METRICS, measures)):
        with start_run(command, Settings(warehouse=str(directory)), print) as run:
            run.warehouse.append_rows(
                table, table.build(row | {"run_id": run.id, "collection": "default"} for row in rows)
            )
    rows = open_connection(run.warehouse.drop_snapshot(), CATALOG).sql(
        "SELECT use, loss, basis, shares, loss_low, loss_high FROM fitness_for_use"
    )
    return {use: rest for use, *rest in rows.fetchall()}


def build_metric_row(task, metric, detail, bands, value, **columns):
    return dict(task=task, engine=task, metric=metric, detail=detail, bands=bands, value=value, **columns)


def test_unmeasured_uses_fall_back_to_the_papers_values(tmp_path):
    uses = query_fitness(tmp_path, BANDS_1_AND_4)
    assert uses["people"] == [pytest.approx(1 - (0.87 + 0.63) / 2), "paper", "measured", None, None]
    # An h_diff of 0.04 means 46 hits in the OCR for 54 in the truth.
    assert uses["search"][0] == pytest.approx(1 - (46 / 54 + 303 / 697) / 2, abs=1e-3)
    assert uses["topics"][:2] == [None, "none"]


def test_measured_losses_are_weighted_by_band_and_relative_to_the_control(tmp_path):
    uses = query_fitness(
        tmp_path,
        BANDS_1_AND_4,
        build_metric_row("retrieval", "recall", None, "1", 0.9, low=0.8, high=1.0),
        build_metric_row("retrieval", "recall", None, "4", 0.5, low=0.4, high=0.6),
        build_metric_row("retrieval", "recall", None, "all", 0.1),
        build_metric_row("linguistic", "entity_f1_all", "PERSON", "1", 0.8),
        build_metric_row("linguistic", "sentences_all", None, "1", 0.8),
        build_metric_row("embeddings", "jaccard", "10", "1-2", 0.7, control=0.6),
        build_metric_row("embeddings", "jaccard", "10", "3-4", 0.3, control=0.6),
    )
    assert uses["search"] == [
        pytest.approx(0.3),
        "measured",
        "measured",
        pytest.approx(0.2),
        pytest.approx(0.4),
    ]
    assert uses["people"][:2] == [pytest.approx((0.2 + 0.37) / 2), "mixed"]
    assert uses["embeddings"][:2] == [pytest.approx(0.25), "measured"]
    assert uses["sentences"][:2] == [None, "none"], "half of the articles are in a band with no figure"


def test_a_group_with_partial_truth_uses_its_estimated_band_shares(tmp_path):
    estimated = {f"estimated_band_{band}": float(band == 2) for band in (1, 2, 3, 4)}
    uses = query_fitness(tmp_path, BANDS_1_AND_4 | estimated | {"with_truth": 2, "estimated_by": "model"})
    assert uses["people"][:3] == [pytest.approx(0.21), "paper", "estimated"]


def test_filters_and_the_order_of_re_ocr_agree_with_the_articles(demo):
    rating = "coalesce(similarity, estimated_similarity)"
    expected_shares = demo.run_query(f"""
        SELECT publication, t, avg(({rating} > t)::INT)
        FROM scores, unnest([0.7, 0.75, 0.8, 0.85, 0.9, 0.95]::DOUBLE[]) thresholds(t)
        GROUP BY ALL ORDER BY ALL""")
    assert (
        demo.run_query(
            "SELECT publication, threshold, kept_share FROM filter_excludes WHERE level = 'publication'"
        )
        == expected_shares
    )
    word_errors = "coalesce(word_errors, words * (1 - estimated_similarity ^ 3.3))"
    groups = f"""
        SELECT round(sum({word_errors}) / any_value(page_count), 6), publication, year // 10 * 10 AS decade FROM scores
        JOIN (
            SELECT publication, year // 10 AS decade_index,
                count(DISTINCT coalesce(issue_id || pages[1], article_id)) AS page_count
            FROM articles GROUP BY ALL
        ) USING (publication) WHERE decade_index = year // 10 GROUP BY ALL"""
    ranked = demo.run_query("SELECT round(wrong_words_per_page, 6), publication, decade FROM reocr_first")
    assert ranked == demo.run_query(f"{groups} ORDER BY 1 DESC, 2, 3")
