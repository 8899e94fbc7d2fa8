"""The sections of the features other than audit, rendered from fixed rows."""

from ocraudit.impact.registry import TASKS
from ocraudit.impact.tasks.embeddings.repeats import build_unmeasured_rows
from ocraudit.impact.tasks.linguistic.summary import summarize_articles
from ocraudit.impact.tasks.topics.band import build_unmeasured_result


def test_metric_has_its_interval_control_and_published_value(results_page):
    assert results_page.find_cells("c1-impact", "People") == ["0.500 0.480 to 0.520 ◇ paper 0.87"]
    assert results_page.find_cells("c1-impact", "Articles that keep") == [
        "0.300 0.280 to 0.320 control 0.600"
    ]
    assert "Hits still found: 90% in good articles, and 40% in very poor articles." in results_page.get_text(
        "c1-impact"
    )
    assert "Not measured: band 2 has no articles." in results_page.get_text("c1-impact")


def test_only_measured_metrics_are_plotted(results_page):
    assert results_page.find_texts("//*[@id='c1-impact']//figcaption/b") == [
        "People found",
        "Words parsed as in the truth",
        "Hits still found",
        "The first results",
        "Articles that keep their main topic",
        "Neighbours kept in bands 1-2",
    ]


def test_results_for_changed_texts_are_marked_stale(results_page):
    assert results_page.find_texts("//*[@id='c1-impact']//h3") == [
        "Sentences, names and grammar (stale)",
        "Search",
        "Topic models",
        "Word embeddings",
    ]


def test_measured_loss_replaces_the_published_loss(results_page):
    # 80% of the articles lose 0.1 of their hits, and 20% lose 0.6.
    assert results_page.find_cells("c1-fitness", "Keyword search")[0] == "20% 18% to 22%"


def test_experiment_is_plotted_by_wer_or_else_by_level(results_page):
    assert results_page.find_cells("experiments", "TOT") == ["25%", "–", "–", "–"]
    by_level, by_rate = (
        results_page.find_texts(f"(//*[@id='experiments']//svg)[{position}]//text") for position in (1, 2)
    )
    assert by_level[:3] == ["z first", "<script>", "Level"]
    assert "Word error rate" in by_rate


def test_trend_has_its_verdict_and_misreadings(results_page):
    text = results_page.get_text("c1-trend")
    assert "“<i>ship”: mostly an effect of the OCR" in text
    assert "Misread as slip (a real word)." in text
    assert "(stale)" not in text


def test_diff_has_its_totals_and_is_stale_after_a_later_audit(results_page):
    text = results_page.get_text("c1-diff")
    assert "the collection “earlier” (stale)" in text
    assert "2 articles in the old collection only" in text
    assert results_page.find_cells("c1-diff", "All") == ["80.0%", "90.0%", "+10.0", "75%", "25%"]


def test_report_rows_name_metrics_that_the_tasks_write():
    measures_by_task = {
        "linguistic": summarize_articles([], {}, 1, 0),
        "topics": build_unmeasured_result(1, 0, "").measures,
        "embeddings": build_unmeasured_rows((1, 2), 0, ""),
    }
    for task, measures in measures_by_task.items():
        written_keys = {(measure.metric, measure.detail) for measure in measures}
        assert {row[1:] for row in TASKS[task].report_rows} <= written_keys
