import pytest

import ocraudit


def test_overproof_has_the_paper_s_bands(work, data):
    work.run_audit(data / "pairs/overproof", scoring={"profile": "paper"})
    assert work.run_query("SELECT count(*) FROM scores GROUP BY band ORDER BY band") == [
        (154,),
        (38,),
        (12,),
        (4,),
    ]
    [(mean,)] = work.run_query("SELECT similarity FROM quality_summary WHERE level = 'collection'")
    assert mean == pytest.approx(0.91935, abs=5e-6)


def test_small_tasks_neither_lose_nor_duplicate_articles(work, data):
    directories = [
        data / "collections" / name for name in ("british-library", "luxembourg", "papers-past/CHARG")
    ]
    run = work.run_audit(*directories, batching={"task_mb": 1, "tasks_per_batch": 2})
    assert run["batches_written"] > 5
    expected = [
        (article.article_id, article.text)
        for directory in directories
        for article in ocraudit.read(directory)
    ]
    assert sorted(work.run_query("SELECT article_id, text FROM articles")) == sorted(expected)
