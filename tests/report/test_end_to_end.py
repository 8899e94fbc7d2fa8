"""The report on a warehouse that the jobs wrote. Each expected figure comes from SQL on that warehouse."""

import json
import re

import pytest

from ocraudit.catalog import CATALOG
from ocraudit.settings import Settings
from ocraudit.spark import Design, audit, diff, experiment, impact, trend
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse

THEMES = (["harbour", "vessel", "cargo", "captain"], ["court", "prisoner", "jury", "verdict"])
TEMPLATE = (
    "The government heard on {day} that the {} and the {} were before the {} of the {} for article {index}."
)


def generate_articles(is_corrected):
    """60 articles of 3 publications in 2 decades. The 1850s are misread, and `is_corrected` repairs most of them."""
    for index in range(60):
        words = THEMES[index % 2][index % 4 :] + THEMES[index % 2][: index % 4]
        text = truth = TEMPLATE.format(*words, day=("Monday", "Friday", "Sunday")[index % 3], index=index)
        if index < 30 and not (is_corrected and index % 5):
            text = text.replace("government", "govemment") if index % 2 else text
            text = text.replace("h", "b") if index % 3 else text.replace("e", "c")
        metadata = {
            "publication": f"Title {index % 3}",
            "date": f"{1850 + index // 30 * 50 + index % 10}-05-01",
        }
        yield {"id": f"a{index}", **metadata, "label": str(index % 2), "text": text, "truth": truth}


@pytest.fixture(scope="module")
def job_warehouse(spark, tmp_path_factory):
    directory = tmp_path_factory.mktemp("jobs")
    location = str(directory / "warehouse")
    for name in ("old", "new"):
        lines = (json.dumps(article) + "\n" for article in generate_articles(is_corrected=name == "new"))
        (directory / f"{name}.jsonl").write_text("".join(lines))
        audit(spark, [directory / f"{name}.jsonl"], None, Settings(warehouse=location, collection=name))
    (directory / "queries.txt").write_text("government\nharbour\nverdict\nvessel\n")
    retrieval = {"queries": str(directory / "queries.txt")}
    settings = Settings(warehouse=location, collection="new", impact={"retrieval": retrieval})
    impact(spark, "retrieval", settings)
    trend(spark, ["government"], settings)
    diff(spark, "old", "new", settings)
    levels = [
        {"name": side, "input": str(directory / "old.jsonl"), "side": side} for side in ("truth", "ocr")
    ]
    # A single noisy level is significant only at p < 0.001, which needs at least 10 rounds.
    design = Design(
        name="tiny", levels=levels, models=["posthoc"], rounds=14, fitting={"n_topics": 2, "sweeps": 10}
    )
    experiment(spark, design, settings)
    return Warehouse.open(location)


@pytest.fixture(scope="module")
def page(job_warehouse, render_report):
    return render_report(job_warehouse, "new")


@pytest.fixture(scope="module")
def query_rows(job_warehouse):
    with open_connection(job_warehouse, CATALOG) as connection:
        yield lambda sql: connection.sql(sql).fetchall()


def test_sections_are_in_navigation_order(page):
    anchors = page.root.xpath("//section/@id")
    chapter = "verdict quality confusions samples fitness reocr filter impact trend diff checks"
    assert anchors == [*(f"c1-{name}" for name in chapter.split()), "experiments", "methods"]
    assert page.root.xpath("//nav//a/@href") == [f"#{anchor}" for anchor in anchors[1:]]


def test_verdict_matches_the_scores(page, query_rows):
    [(article_count, word_count, good_share, similarity)] = query_rows(
        "SELECT count(*), sum(words), avg((band = 1)::INT), avg(similarity) FROM scores WHERE collection = 'new'"
    )
    verdict = page.get_text("c1-verdict")
    assert good_share < 1
    assert f"read {article_count} articles and {word_count:,} words" in verdict
    assert f"{good_share:.0%} are good" in verdict
    assert f"On average, {similarity:.0%} of" in verdict


def test_publications_match_the_scores_and_are_sorted_worst_first(page, query_rows):
    rows = query_rows(
        "SELECT publication, count(*), avg(similarity) FROM scores WHERE collection = 'new' GROUP BY 1 ORDER BY 3"
    )
    assert page.find_texts("(//*[@id='c1-quality']//table)[1]//th[@scope='row']") == [row[0] for row in rows]
    for publication, article_count, similarity in rows:
        count_cell, _, measured_cell, _ = page.find_cells("c1-quality", publication)
        assert (count_cell, measured_cell.split()[0]) == (str(article_count), f"{similarity:.1%}")


def test_filter_shares_match_the_scores(page, query_rows):
    shares = ", ".join(f"avg((similarity > {percent / 100})::INT)" for percent in range(70, 100, 5))
    [expected] = query_rows(f"SELECT {shares} FROM scores WHERE collection = 'new'")
    assert page.find_cells("c1-filter", "Whole collection") == [f"{share:.0%}" for share in expected]


def test_retrieval_recall_matches_the_metrics(page, query_rows):
    recalls = query_rows(
        "SELECT value FROM impact_metrics WHERE metric = 'recall' AND value IS NOT NULL ORDER BY bands"
    )
    cells = [cell.split()[0] for cell in page.find_cells("c1-impact", "Hits still found")]
    assert min(recalls) < (1,)
    assert [float(cell) for cell in cells if cell != "–"] == pytest.approx(
        [value for (value,) in recalls], abs=5e-4
    )


def test_search_loss_is_the_weighted_mean_of_the_view(page, query_rows):
    [(loss,)] = query_rows(
        "SELECT sum(loss * articles) / sum(articles) FROM fitness_for_use WHERE collection = 'new' AND use = 'search'"
    )
    assert loss > 0.005
    assert re.search(r"\d+%", page.find_cells("c1-fitness", "Keyword search")[0])[0] == f"{loss:.0%}"


def test_trend_ratios_and_misreadings_match_the_tables(page, query_rows):
    [(ratio, raw_ratio, year, form)] = query_rows(
        """SELECT ratio, raw_ratio, later_from, form FROM trend_terms JOIN trend_misreadings USING (term)
        ORDER BY count DESC LIMIT 1"""
    )
    pattern = r"≈([\d.]+) times as frequent from (\d+) .* uncorrected, ([\d.]+)\. Misread as (.*)\."
    *numbers, forms = re.search(pattern, page.find_texts("//*[@id='c1-trend']//figcaption")[0]).groups()
    assert list(map(float, numbers)) == pytest.approx([ratio, year, raw_ratio], abs=0.005)
    assert form in forms.split(", ")


def test_diff_totals_match_the_scores_of_both_collections(page, query_rows):
    [(old, new, better, worse)] = query_rows(
        """SELECT avg(o.similarity), avg(n.similarity),
            avg((n.similarity > o.similarity)::INT), avg((n.similarity < o.similarity)::INT)
        FROM scores AS o JOIN scores AS n USING (article_id) WHERE o.collection = 'old' AND n.collection = 'new'"""
    )
    expected = [f"{old:.1%}", f"{new:.1%}", f"{100 * (new - old):+.1f}", f"{better:.0%}", f"{worse:.0%}"]
    assert [cell.split()[0] for cell in page.find_cells("c1-diff", "All")] == expected


def test_experiment_thresholds_and_topics_match_the_tables(page, query_rows):
    wers = dict(
        query_rows("SELECT DISTINCT metric, lowest_worse_wer FROM experiment_summary WHERE mean IS NOT NULL")
    )
    metrics = ("r2", "within_1_percent", "perplexity", "cv_accuracy")
    assert wers["perplexity"] > 0
    assert page.find_cells("experiments", "PostHoc") == [
        "not found" if wers[metric] is None else f"{wers[metric]:.0%}" for metric in metrics
    ]
    assert "2 levels (truth, ocr)" in page.get_text("experiments")
    [(words,)] = query_rows(
        "SELECT words FROM experiment_topics WHERE level = 'ocr' AND round = 0 ORDER BY share DESC, topic LIMIT 1"
    )
    assert page.find_cells("experiments", "ocr") == [" ".join(words)]
