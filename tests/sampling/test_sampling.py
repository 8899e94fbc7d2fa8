import csv
import shutil
from pathlib import Path

import pytest

import ocraudit
from ocraudit.sampling.calibration import calibrate_collection
from ocraudit.sampling.sample import draw_sample

COLLECTION = "FROM quality_summary WHERE level = 'collection'"


def ignore_progress(step):
    pass


@pytest.fixture
def truth_by_id(root):
    with open(root / "examples/truth/transcriptions.csv", encoding="utf-8", newline="") as file:
        return {row["id"]: row["text"] for row in csv.DictReader(file)}


@pytest.fixture
def demo_copy(work, demo):
    """A warehouse like the demo's that a test may write to."""
    shutil.copytree(demo.warehouse, work.warehouse)
    return work


def test_a_sample_is_seeded_weighted_and_never_overwrites_a_transcription(demo_copy):
    def draw_rows(seed):
        return draw_sample(
            demo_copy.create_settings(), 250, seed, str(demo_copy.directory / "sample"), ignore_progress
        ).rows

    first = draw_rows(1)
    file = Path(next(row["file"] for row in first if row["file"]))
    file.write_text("a corrected text")
    assert [row["article_id"] for row in draw_rows(1)] == [row["article_id"] for row in first]
    assert {row["article_id"] for row in draw_rows(2)} != {row["article_id"] for row in first}
    assert file.read_text() == "a corrected text"
    assert demo_copy.run_query("SELECT count(*), round(sum(weight)) FROM samples") == [(250, 300)]


def test_sampled_files_hold_the_printed_lines_and_name_the_source_and_page(demo_copy):
    rows = draw_sample(
        demo_copy.create_settings(), 300, 0, str(demo_copy.directory / "sample"), ignore_progress
    ).rows
    stored = {
        key: rest
        for key, *rest in demo_copy.run_query("SELECT article_id, text, pages, source FROM articles")
    }
    samples = [
        (Path(row["file"]).read_text(encoding="utf-8"), *stored[row["article_id"]])
        for row in rows
        if row["file"]
    ]
    assert len(samples) == 100
    assert any(pages for _, _, pages, _ in samples)
    for content, text, pages, source in samples:
        header, _, body = content.partition("\n\n")
        assert ocraudit.compare(body, text).edits == 0
        assert body.count("\n") > 5
        assert source in header
        assert not pages or f"pages: {pages[0]}" in header


def test_transcribing_a_sample_corrects_the_summary_until_the_group_changes(work, root, truth_by_id):
    with open(root / "examples/delivery/articles.csv", encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["id"] in truth_by_id]
    work.write_files({f"in/{row['id']}.txt": row["text"] for row in rows})
    true_mean = sum(ocraudit.compare(row["text"], truth_by_id[row["id"]]).similarity for row in rows) / len(
        rows
    )
    work.run_audit("in")
    sample = draw_sample(work.create_settings(), 80, 0, str(work.directory / "sample"), ignore_progress).rows

    def transcribe_and_audit(sample_rows):
        for row in sample_rows:
            header = Path(row["file"]).read_text(encoding="utf-8").partition("\n\n")[0]
            checked_header = header.replace("checked: no", "checked: yes")
            Path(row["file"]).write_text(
                f"{checked_header}\n\n{truth_by_id[row['article_id']]}", encoding="utf-8"
            )
        return work.run_audit("in", truth="sample")

    assert transcribe_and_audit(sample[:40])["sample_returned"] == 40
    assert work.run_query(f"SELECT estimated_by, with_truth {COLLECTION}") == [("model", 40)]
    transcribe_and_audit(sample[40:])
    [(method, value, low, high)] = work.run_query(
        f"SELECT estimated_by, estimated_similarity, estimated_low, estimated_high {COLLECTION}"
    )
    [(expected,)] = work.run_query("""
        SELECT avg(estimated_similarity) + sum(weight * (similarity - estimated_similarity)) / sum(weight)
        FROM scores LEFT JOIN samples USING (article_id)""")
    assert (method, value) == ("sample", pytest.approx(expected))
    # Twice the 90% margin, since this is one draw.
    assert abs(value - true_mean) < high - low < 0.03

    work.write_files({"more/new.txt": "An article that no sample could have drawn"})
    work.run_audit("more")
    assert work.run_query(f"SELECT estimated_by {COLLECTION}") == [("model",)]


def test_a_better_refit_is_used_by_the_next_audit(demo_copy, root):
    error = "SELECT avg(abs(estimated_similarity - similarity)) FROM scores"
    [(before,)] = demo_copy.run_query(error)
    [refit] = calibrate_collection(demo_copy.create_settings(), 0, ignore_progress)
    assert refit["kept"]
    assert refit["mae_after"] < refit["mae_before"]
    demo_copy.run_audit(root / "examples/delivery")
    assert demo_copy.run_query("SELECT DISTINCT model_id FROM scores") == [(refit["model_id"],)]
    assert demo_copy.run_query(error)[0][0] < before


def test_an_unknown_collection_error_lists_the_existing_collections(demo_copy):
    with pytest.raises(ocraudit.SettingsError, match="one of: default"):
        calibrate_collection(demo_copy.create_settings(collection="other"), 0, ignore_progress)
