import csv
import datetime
import json
import random
import shutil

import jiwer
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ocraudit import noise
from ocraudit.cli import main
from ocraudit.core.settings import ReaderSettings
from ocraudit.core.text import split_words
from ocraudit.formats.tabular.extra import parse_quantity
from ocraudit.ingest.inputs import Inputs
from ocraudit.ingest.local import read_raw_articles
from ocraudit.spark import degrade
from ocraudit.synthesis.columns import build_output_schema, extract_quantities

SENTENCE = "the harbour board met on Tuesday evening, and resolved to deepen 1,200 yards of channel."
VOCABULARY = SENTENCE.split()
NOON = datetime.datetime(1987, 2, 26, 12, 1, 1, 790001)


def generate_stories(count):
    rng = random.Random(0)
    return [
        {
            "id": f"{number:03}",
            "text": " ".join(rng.choices(VOCABULARY, k=rng.randrange(20, 200))),
            "date": NOON.isoformat(),
            "label": "port",
            "time": 541350061.79 + number,
            "desk": 7 if number else "foreign",
        }
        for number in range(count)
    ]


def format_jsonl(rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def run_degrade(work, *inputs, **options):
    settings = work.create_settings(noise={"output": str(work.directory / "out")} | options)
    return degrade(work.spark, [work.directory / name for name in inputs], settings)


def read_pairs(work, level):
    return {row["document"]: row for row in pq.read_table(work.directory / "out" / level).to_pylist()}


def measure_wer(rows):
    return jiwer.wer(
        *([" ".join(split_words(row[side])) for row in rows.values()] for side in ("truth", "text"))
    )


def test_levels_reach_their_target_wer_and_an_audit_measures_the_same_rates(work):
    work.write_files({"in.jsonl": format_jsonl(generate_stories(60))})
    run_degrade(work, "in.jsonl", wer=[0.3, 0.1])
    [(stored_results,)] = work.run_query(
        "SELECT results FROM runs WHERE command = 'degrade' AND state = 'done'"
    )
    levels = json.loads((work.directory / "out/_manifest.json").read_text())["levels"]
    assert levels == json.loads(stored_results)["levels"]
    rates = [measure_wer(read_pairs(work, level)) for level in ("wer-10", "wer-30")]
    assert rates == pytest.approx([0.1, 0.3], abs=0.02)
    assert [level["wer"] for level in levels] == pytest.approx(rates)

    row = read_pairs(work, "wer-10")["007"]
    assert (row["date"], row["year"], row["label"]) == (NOON.date(), 1987, "port")
    assert (row["truth"], row["input_date"], row["time"]) == (
        generate_stories(8)[7]["text"],
        NOON,
        541350068.79,
    )
    assert "desk" not in row

    audit_run = work.run_audit("out")
    counts = [
        audit_run[name] for name in ("articles_with_truth", "copies", "files_rejected", "files_not_text")
    ]
    assert counts == [120, 0, 0, 2]
    query = "SELECT sum(word_errors) / sum(truth_words) FROM scores GROUP BY left(article_id, 6) ORDER BY 1"
    assert [rate for (rate,) in work.run_query(query)] == pytest.approx(rates)
    assert work.run_query("FROM scores WHERE list_contains(flags, 'duplicate_id')") == []


def test_a_rerun_on_other_partitions_gives_the_same_noise_and_replaces_only_its_own_files(work, monkeypatch):
    small_budget = noise.Channel.effort._replace(sample_articles=25, sample_chars=10_000)
    monkeypatch.setattr(noise.Channel, "effort", small_budget)
    rows = generate_stories(40)
    work.write_files({"in.jsonl": format_jsonl(rows), "out/notes.txt": "mine"})
    run_degrade(work, "in.jsonl", wer=[0, 0.2], seed=5)
    first_texts = {document: row["text"] for document, row in read_pairs(work, "wer-20").items()}
    assert all(row["text"] == row["truth"] for row in read_pairs(work, "wer-00").values())
    assert (
        list(first_texts.values())
        == noise.degrade({row["id"]: row["text"] for row in rows}, 0.2, seed=5).texts
    )

    monkeypatch.setattr(noise.Channel, "effort", small_budget._replace(task_chars=12_000))
    work.write_files({"split/a.jsonl": format_jsonl(rows[:14:-1]), "split/b.jsonl": format_jsonl(rows[:15])})
    run_degrade(work, "split", wer=[0.2], seed=5)
    assert len(list((work.directory / "out/wer-20").iterdir())) > 1
    assert {document: row["text"] for document, row in read_pairs(work, "wer-20").items()} == first_texts
    remaining_names = {path.name for path in (work.directory / "out").iterdir()}
    assert remaining_names == {"wer-20", "notes.txt", "_manifest.json", "_channel.json"}


def test_the_command_prefers_truth_resolves_id_collisions_and_reports_a_missed_target(
    work, capsys, monkeypatch
):
    duplicate = {"id": "a", "text": "tbe port", "truth": "the port"}
    rows = [duplicate, duplicate, {"id": "a", "text": "another article", "truth": None}]
    work.write_files(
        {"in/a.jsonl": format_jsonl(rows), "in/b.csv": "id,truth\nb,alone\n", "in/c.xml": "<alto"}
    )
    monkeypatch.chdir(work.directory)
    assert main(["degrade", "in", "--output", "out", "--wer", "0.1"]) == 0
    truths = {document: row["truth"] for document, row in read_pairs(work, "wer-10").items()}
    assert truths == {"a": "the port", "a~dup2": "another article", "b": "alone"}
    # Five words can have no error or 20%, but not 10%.
    captured = capsys.readouterr()
    assert "wer-10" in captured.out
    assert all(note in captured.err for note in ("10.0% is out of reach", "copies: 1", "c.xml"))


def test_a_channel_learned_from_a_collection_reproduces_its_confusions(work):
    rng, rows = random.Random(1), generate_stories(40)
    aligned_rows = [
        {
            "truth": row["text"],
            "text": "".join("q" if char == "e" and rng.random() < 0.3 else char for char in row["text"]),
        }
        for row in rows
    ]
    work.write_files({"real.jsonl": format_jsonl(aligned_rows), "in.jsonl": format_jsonl(rows)})
    work.run_audit("real.jsonl", collection="real")
    run_degrade(work, "in.jsonl", wer=[0.1], from_collection="real")
    learned = noise.ChannelModel.from_file(work.directory / "out/_channel.json")
    assert {truth: list(outputs) for truth, outputs in learned.confusions.items()} == {"e": ["q"]}
    degraded_pairs = read_pairs(work, "wer-10")
    assert measure_wer(degraded_pairs) == pytest.approx(0.1, abs=0.02)
    assert all(row["text"].replace("q", "e") == row["truth"] for row in degraded_pairs.values())


@pytest.mark.skipif(not shutil.which("tesseract"), reason="tesseract is not installed")
def test_tesseract_is_calibrated_and_run_on_executors(work):
    work.write_files({"in.jsonl": format_jsonl([{"id": "a", "text": generate_stories(1)[0]["text"]}])})
    [level] = json.loads(run_degrade(work, "in.jsonl", wer=[0.2], engine="tesseract")["results"])["levels"]
    assert level["wer"] == pytest.approx(measure_wer(read_pairs(work, "wer-20")))
    assert level["wer"] == pytest.approx(0.2, abs=0.05)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--wer", "20"], "from 0 to 1"),
        (["--output", "in/out"], "within the input"),
        (["--output", "user_files"], "wer-05/user.parquet was not written by degrade"),
        (["--output", "other_manifest"], "_manifest.json was not written by degrade"),
        (["--output", "user_files/wer-05/user.parquet"], "is a file"),
        (["--font", "a.ttf"], "add --engine tesseract"),
        (["--from-collection", "real"], "no warehouse"),
        (["--engine", "tesseract"], "apt install tesseract-ocr"),
    ],
)
def test_invalid_arguments_give_a_one_line_error_and_write_nothing(
    arguments, message, tmp_path, monkeypatch, capsys
):
    for name in ("in/a.txt", "user_files/wer-05/user.parquet", "other_manifest/_manifest.json"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("{}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["degrade", "in", *arguments])
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert {path.name for path in tmp_path.iterdir()} == {"in", "user_files", "other_manifest"}


@pytest.mark.parametrize("extension", ["csv", "jsonl", "parquet"])
def test_extra_columns_are_read_at_full_precision_and_only_on_request(extension, tmp_path):
    row = {"text": "a", "date": NOON, "Filed At": 0.1 + 0.2, "document": "007", "other": 1}
    path = tmp_path / f"t.{extension}"
    if extension == "parquet":
        pq.write_table(pa.Table.from_pylist([row]), path)
    elif extension == "jsonl":
        path.write_text(json.dumps(row, default=str))
    else:
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([row, row.values()])
    [default_article] = read_raw_articles(Inputs.from_locations([path]), ReaderSettings(), [])
    [article_with_extras] = read_raw_articles(
        Inputs.from_locations([path]),
        ReaderSettings(extra_columns=["filed_at", "date", "document", "no"]),
        [],
    )
    assert default_article.extra is None
    assert article_with_extras.extra.pop("document") == "007"
    assert {name: parse_quantity(cell) for name, cell in article_with_extras.extra.items()} == {
        "filed_at": 0.1 + 0.2,
        "date": NOON,
    }


def test_only_numeric_or_time_columns_are_kept_and_reserved_names_are_prefixed():
    observed_types = set()
    extract_quantities(
        {"n": "1", "x": 1, "at": "1900-01-01", "mixed": 1, "ocr": 1, "date": "1900-01-02"}, observed_types
    )
    quantities = extract_quantities(
        {"n": "NA", "x": "2.5", "at": "1900-01-01T10:00+01:00", "mixed": "1_2"}, observed_types
    )
    assert quantities == {"x": 2.5, "at": datetime.datetime(1900, 1, 1, 9)}
    extra_types = {
        field.name: str(field.type) for field in build_output_schema(observed_types) if field.metadata
    }
    assert extra_types == {"n": "int64", "x": "double", "at": "timestamp[us]", "input_ocr": "int64"}
