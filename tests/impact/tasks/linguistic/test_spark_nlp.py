"""The Spark NLP engine, on the real JAR. `make spark-nlp NER=1` installs what these tests need."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ocraudit.cli import main
from ocraudit.core.errors import OcrauditError, SettingsError
from ocraudit.impact.tasks.linguistic import launcher
from ocraudit.impact.tasks.linguistic.job import validate_options
from ocraudit.impact.tasks.linguistic.launcher import DEFAULT_SPARK_SUBMIT
from ocraudit.impact.tasks.linguistic.settings import LinguisticOptions
from ocraudit.settings import Settings

IS_REQUIRED = bool(os.environ.get("OCRAUDIT_REQUIRE_SPARK_NLP"))
needs_spark_nlp = pytest.mark.skipif(
    not (IS_REQUIRED or DEFAULT_SPARK_SUBMIT.exists()), reason="Spark NLP is absent: run `make spark-nlp`"
)
needs_torch = pytest.mark.skipif(
    not (IS_REQUIRED or find_spec("torch")), reason="PyTorch is absent: run `make spark-nlp NER=1`"
)

STORY = "😀 John Smith left Zürich. He sold {} ships."


def audit_flawless_texts(work, texts):
    rows = [{"id": index, "text": text, "truth": text} for index, text in enumerate(texts)]
    work.write_files({"pairs.jsonl": "\n".join(map(json.dumps, rows))})
    work.run_audit("pairs.jsonl")


def measure_flawless_texts(work, **settings):
    """The metrics that have a value, which must be 1."""
    work.run_impact("linguistic", engine="spark-nlp", **settings)
    assert work.run_query("SELECT DISTINCT value FROM impact_metrics WHERE value IS NOT NULL") == [(1,)]
    assert work.run_query("SELECT DISTINCT complete FROM annotations") == [(True,)]
    return {
        metric for (metric,) in work.run_query("SELECT metric FROM impact_metrics WHERE value IS NOT NULL")
    }


@needs_spark_nlp
def test_offsets_after_an_emoji_are_code_points_and_texts_are_annotated_once(work):
    work.warehouse = work.directory / "it's 100% {é, ü}"
    audit_flawless_texts(work, map(STORY.format, range(3)))
    assert measure_flawless_texts(work) == {"aligned_tokens", "sentences", "sentences_all"}
    assert work.run_query("SELECT DISTINCT starts[:5], ends[:5], sentences FROM annotations") == [
        ([0, 2, 7, 13, 18], [1, 6, 12, 17, 24], [0] * 6 + [1] * 5)
    ]
    work.run_impact("linguistic", engine="spark-nlp")
    assert work.run_query("SELECT count(*), any_value(model) FROM annotations") == [(3, "sentences-5.5.3")]


@needs_spark_nlp
def test_the_script_runs_alone_from_parquet_to_parquet(root, tmp_path):
    (tmp_path / "script.py").write_text((root / "jobs/annotate.py").read_text())
    pq.write_table(pa.table({"id": [7], "text": ["😀 Go."]}), tmp_path / "{texts}.parquet")
    command = [DEFAULT_SPARK_SUBMIT, "script.py", "--input", "{texts}.parquet", "--output", "output"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    [row] = pq.read_table(tmp_path / "output").to_pylist()
    assert row["id"] == 7
    assert [(token["begin"], token["end"], token["result"]) for token in row["tokens"]] == [
        (0, 1, "😀"),
        (3, 4, "Go"),
        (5, 5, "."),
    ]


@needs_spark_nlp
def test_a_trained_pipeline_parses_and_its_labels_count_only_above_the_majority(work, capsys):
    sentences = [
        f"1 The the DET _ _ 2 det _ _\n2 {noun}s {noun} NOUN _ _ 3 nsubj _ _\n"
        f"3 {verb}ed {verb} VERB _ _ 0 root _ _\n4 . . PUNCT _ _ 3 punct _ _\n"
        for noun in ("ship", "boat", "sailor", "pilot", "crew")
        for verb in ("sail", "land", "wait", "turn")
    ]
    work.write_files({"treebank.conllu": "\n".join(sentences).replace(" ", "\t")})
    pipeline = work.directory / "a {small, new} pipeline"
    assert main(["assemble", str(pipeline), "--treebank", str(work.directory / "treebank.conllu")]) == 0
    assert "100% of tags and 100% of heads are right, on 8 test tokens" in capsys.readouterr().out

    audit_flawless_texts(
        work, [f"😀. The ships sailed. The {noun} landed." for noun in ("boats", "pilots", "crews")]
    )
    assert measure_flawless_texts(work, model=str(pipeline)) >= {"uas", "las"}
    query = "SELECT DISTINCT lemmas[3:6], tags[3:6], heads[3:], relations[3] FROM annotations"
    assert work.run_query(query) == [
        (["the", "ship", "sail", "."], ["DET", "NOUN", "VERB", "PUNCT"], [3, 4, -1, 4, 7, 8, -1, 8], "det")
    ]

    evaluation = json.loads((pipeline / "evaluation.json").read_text())
    assert evaluation["majority_accuracy"] == 0.25
    (pipeline / "evaluation.json").write_text(json.dumps(evaluation | {"label_accuracy": 0.25}))
    metrics = measure_flawless_texts(work, model=str(pipeline))
    assert "uas" in metrics
    assert "las" not in metrics


@needs_spark_nlp
@needs_torch
def test_an_imported_tagger_reads_a_long_sentence_to_its_end(work):
    pipeline = str(work.directory / "pipeline")
    assert main(["assemble", pipeline, "--ner", "dslim/bert-base-NER"]) == 0
    fillers = ["ships and " * 300, "😀 " * 300, "x-" * 400 + " "]
    audit_flawless_texts(work, [f"They sold {filler}boats to John Smith" for filler in fillers])
    assert "entity_f1" in measure_flawless_texts(work, model=pipeline)
    assert work.run_query("SELECT DISTINCT entities[-3:] FROM annotations") == [
        (["O", "B-PERSON", "I-PERSON"],)
    ]


@needs_spark_nlp
def test_a_spark_without_the_jar_is_named(tmp_path, capsys):
    empty_jar = tmp_path / "empty.jar"
    empty_jar.write_bytes(b"PK\x05\x06" + bytes(18))
    assert main(["assemble", str(tmp_path / "pipeline"), "--jars", str(empty_jar)]) == 2
    [line] = [line for line in capsys.readouterr().err.splitlines() if not line.startswith("[0:")]
    assert "Spark 3.5.10 has no usable JAR of Spark NLP 5.5.3" in line


def test_a_spark_without_the_python_package_is_named(tmp_path, capsys):
    spark_submit = str(Path(sys.executable).parent / "spark-submit")
    assert main(["assemble", str(tmp_path / "pipeline"), "--spark-submit", spark_submit]) == 2
    [line] = [line for line in capsys.readouterr().err.splitlines() if not line.startswith("[0:")]
    assert "cannot import Spark NLP" in line


def test_a_crash_of_the_application_gives_its_cause_and_keeps_its_log(tmp_path):
    script = tmp_path / "spark-submit"
    script.write_text("#!/bin/sh\necho starting; echo 'Caused by: java.lang.OutOfMemoryError: heap'; exit 1")
    script.chmod(0o755)
    with pytest.raises(
        OcrauditError, match=r"^Spark NLP failed: java.lang.OutOfMemoryError: heap\n"
    ) as raised:
        launcher.run_application([str(script)], "annotate", [])
    log = Path(str(raised.value).rpartition(" ")[2])
    assert log.read_text().startswith("starting")
    log.unlink()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "run: make spark-nlp"),
        ({"model": os.path.dirname(__file__)}, "not a saved Spark NLP pipeline"),
        ({"spark_submit": __file__}, "not an executable file"),
        ({"spark_submit": sys.executable, "jars": "absent.jar"}, "absent.jar, which is not a file"),
    ],
)
def test_what_is_missing_is_refused_before_spark_starts(settings, message, monkeypatch, tmp_path):
    monkeypatch.setattr(launcher, "DEFAULT_SPARK_SUBMIT", tmp_path / "absent")
    with pytest.raises(SettingsError, match=message):
        validate_options(Settings(), LinguisticOptions(engine="spark-nlp", **settings))


def test_assemble_does_not_write_to_a_directory_in_use(tmp_path, capsys):
    (tmp_path / "notes.txt").touch()
    assert main(["assemble", str(tmp_path)]) == 2
    assert "is in use" in capsys.readouterr().err
