"""Incomplete and unusual warehouses: the report is still written, and states the limits of its figures."""

import json

import pyarrow.parquet as pq
import pytest
from table_edits import overwrite_rows

from ocraudit.core.errors import InputError
from ocraudit.settings import Settings
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES, CALIBRATIONS, QUALITY_SUMMARY, RUNS, SCORES

PROSE = "The council met on Monday evening when the Mayor read a letter from the railway company"


@pytest.fixture
def audit_files(spark, tmp_path, render_report):
    """A function that replaces the input directory's files, audits it, and returns the report."""
    from ocraudit.spark import audit

    directory, warehouse = tmp_path / "delivery", str(tmp_path / "warehouse")
    directory.mkdir()

    def audit_and_render(files):
        for path in directory.iterdir():
            path.unlink()
        for name, content in files.items():
            (directory / name).write_text(content)
        audit(spark, [directory], None, Settings(warehouse=warehouse, prune=True))
        return render_report(Warehouse.open(warehouse))

    return audit_and_render


def _to_jsonl(*articles):
    return "".join(json.dumps({"id": str(index)} | article) + "\n" for index, article in enumerate(articles))


def _update_rows(warehouse, table, collection, **values):
    rows = [row | values for row in warehouse.read_rows(table, collection=collection)]
    overwrite_rows(warehouse, table, table.build(rows), collection=collection)


def test_blank_articles_are_reported_as_unrated(audit_files):
    good = [
        {"text": f"{PROSE} {index}", "truth": f"{PROSE} {index}", "date": f"{1850 + 10 * index}"}
        for index in (0, 1)
    ]
    blank = [{"text": "", "date": "1850", "title": f"Page {index}"} for index in range(6)]
    page = audit_files({"a.jsonl": _to_jsonl(*good, *blank)})
    verdict = page.get_text("c1-verdict")
    assert verdict.startswith("Verdict, measured on 2 of 8 articles Good, in the part that could be judged")
    # The non-blank articles have no error, so search loses no hits and no re-OCR is needed.
    assert "First to re-OCR" not in verdict
    assert "Keyword search" not in verdict
    assert "without 6 articles that could not be judged" in page.get_text("c1-reocr")
    assert "keeps 100% of the articles that could be judged" in page.get_text("c1-filter")
    assert "also drop 6 articles" in page.get_text("c1-filter")


def test_collection_without_text_has_no_verdict_or_advice(audit_files):
    blank = audit_files({"a.jsonl": _to_jsonl({"text": ""})})
    assert "because none has any words" in blank.get_text("c1-verdict")
    assert "ocraudit sample" not in blank.find_texts("//main")[0]

    rejected = audit_files({"b.xml": "<alto><Layout>"}).get_text("c1-verdict")
    assert "no complete article was read" in rejected
    assert "1 file could not be used" in rejected
    assert "1 file gone since the audit before" in rejected


def test_removed_files_are_counted_as_excluded(warehouse, render_report):
    _update_rows(warehouse, RUNS, "small", files_removed=3)
    verdict = render_report(warehouse, "small").get_text("c1-verdict")
    assert "3 files gone since the audit before" in verdict
    assert "Nothing was left out" not in verdict


def test_minority_in_wrong_language_is_not_given_as_the_cause_of_no_estimate(warehouse, render_report):
    _update_rows(warehouse, QUALITY_SUMMARY, "bare", articles=10, with_text=10, wrong_language=1)
    assert "there is no estimator for the language" in render_report(warehouse, "bare").get_text("c1-verdict")


def test_refused_audit_and_failed_gate_are_shown(warehouse, render_report, start_fake_run, monkeypatch):
    monkeypatch.setattr("ocraudit.report.page.MAX_CHAPTERS", 1)
    _update_rows(warehouse, RUNS, "small", gates_failed=["too many rejects"])
    with pytest.raises(InputError), start_fake_run(warehouse, "audit", "bare"):
        raise InputError("s3://key:secret@bucket/<b> is empty")
    page = render_report(warehouse)
    assert page.find_texts("//article/*[2]")[0].endswith("refused its input: s3://bucket/<b> is empty")
    assert page.find_cells("collections", "small")[1].endswith("last audit did not pass")
    assert "did not pass" not in page.find_cells("collections", "large")[1]


def test_refit_is_mentioned_only_if_the_audit_used_it_for_that_language(
    warehouse, render_report, start_fake_run
):
    with start_fake_run(warehouse, "calibrate", "marked") as store_rows:
        store_rows(CALIBRATIONS, [{"language": "en", "articles": 10, "kept": True}])
    assert "refitted" not in render_report(warehouse, "marked").find_texts("//main")[0]

    for language, is_mentioned in (("fr", False), ("en", True)):
        _update_rows(warehouse, CALIBRATIONS, "marked", run_id="0 before the audit", language=language)
        assert ("was refitted" in render_report(warehouse, "marked").get_text("c1-checks")) == is_mentioned


def test_empty_chunk_is_skipped(warehouse, render_report):
    [batch] = warehouse.read_rows(BATCHES, collection="marked")
    path = f"{SCORES.name}/collection=marked/batch={batch['batch']}/0-empty.parquet"
    pq.write_table(SCORES.schema.empty_table(), warehouse.locate_file(path))
    _update_rows(warehouse, BATCHES, "marked", parts=[path, *batch["parts"]])
    assert render_report(warehouse, "marked").find_texts("//div[@class='sample']")


def test_collection_name_with_a_space_is_quoted_in_commands(tmp_path, render_report, start_fake_run):
    warehouse = Warehouse.create(tmp_path / "warehouse")
    counts = dict.fromkeys(("incomplete", "wrong_language", "with_truth", "rated"), 0)
    with start_fake_run(warehouse, "audit", "new scans") as store_rows:
        store_rows(QUALITY_SUMMARY, [counts | {"level": "collection", "articles": 1, "with_text": 1}])
    assert "ocraudit diff OLD 'new scans' --warehouse" in render_report(warehouse).get_text("c1-diff")
