from importlib.util import find_spec

import pytest
import spacy

from ocraudit.cli import main
from ocraudit.core.errors import SettingsError
from ocraudit.impact.tasks.linguistic.job import sample_articles
from ocraudit.impact.tasks.linguistic.job.annotations import balance_partitions

STORY = "😀 John Smith left Zürich for London on Monday. The café that he owned there was sold in {}."
# Two articles have the same text.
STORIES = [STORY.format(year) for year in (1824, 1824, 1826)]
ENGLISH = [(text, story, "en") for story in STORIES for text in (story, "")]
LATIN = [(f"Vani. hodie ad urbem {n}. Vidi.", f"Veni hodie ad urbem {n}. Vidi.", "la") for n in range(4)]
PAIRS = [
    dict(zip(("text", "truth", "language"), row, strict=True), id=index)
    for index, row in enumerate(ENGLISH + LATIN)
]


@pytest.fixture(scope="module")
def pairs():
    return PAIRS


@pytest.mark.skipif(
    not find_spec("en_core_web_sm"), reason="no spaCy model: run `python -m spacy download en_core_web_sm`"
)
def test_error_free_ocr_scores_one_and_blank_ocr_zero(audited):
    result = audited.run_impact("linguistic", model="en_core_web_sm")

    measured_in_band = "FROM impact_metrics WHERE value IS NOT NULL AND band ="
    assert audited.run_query(
        f"SELECT DISTINCT value, coalesce(low, 1), coalesce(high, 1) {measured_in_band} 1"
    ) == [(1, 1, 1)]
    assert set(audited.run_query(f"SELECT metric, detail {measured_in_band} 1")) >= {
        *(
            (f"{name}{suffix}", None)
            for name in ("sentences", "entity_accuracy", "uas")
            for suffix in ("", "_all")
        ),
        *(("entity_f1_all", name) for name in (None, "PERSON", "GPE", "DATE")),
        *(("las", detail) for detail in (None, "length=1", "relation=nsubj")),
        ("entity_survival", None),
    }
    assert audited.run_query(f"SELECT DISTINCT value {measured_in_band} 4") == [(0,)]
    assert audited.run_query("SELECT DISTINCT note FROM impact_metrics WHERE band = 2") == [
        ("band 2 has no articles",)
    ]
    assert audited.run_query(
        "SELECT similarity, las, las_all, count(*) FROM impact_articles GROUP BY ALL ORDER BY 1"
    ) == [(0, None, 0, 3), (1, 1, 1, 3)]
    assert audited.run_query("""
        SELECT DISTINCT truth[starts[5] + 1 : ends[5]] FROM annotations JOIN articles ON text_hash = sha256(truth)
    """) == [("Zürich",)]
    assert result.advice == ["only articles in 'en' were measured, not 4 in 'la'; choose with --language"]


def test_a_text_is_annotated_once_by_each_model(audited, capsys):
    flags = "--language", "Latin", "--per-band", "3", "--warehouse", str(audited.warehouse)
    assert main(["impact", "linguistic", *flags]) == 0
    output = capsys.readouterr().out
    assert "not measured" in output
    assert "give --model a pipeline for 'la'" in output
    overall = "SELECT value, note FROM impact_metrics WHERE bands = 'all' AND detail IS NULL AND metric ="
    assert audited.run_query(f"{overall} 'sentences'") == [(0.5, None)]
    assert audited.run_query(f"{overall} 'uas'") == [(None, "the model gives no dependencies")]

    audited.run_impact("linguistic", language="la")

    nlp = spacy.blank("la")
    nlp.add_pipe("entity_ruler").add_patterns(
        [{"label": "PER", "pattern": "Veni"}, {"label": "LOC", "pattern": "urbem"}]
    )
    nlp.to_disk(audited.directory / "my model")
    advice = audited.run_impact("linguistic", model=str(audited.directory / "my model")).advice
    assert advice[1].startswith("the model found no GPE or DATE; for its LOC, see")
    assert audited.run_query(f"{overall} 'entity_survival'") == [(4 / 8, None)]
    assert audited.run_query("SELECT count(*) FROM annotations GROUP BY run_id ORDER BY run_id") == [
        (6,),
        (2,),
        (8,),
    ]
    assert audited.run_query("SELECT count(*) FROM impact_articles") == [(4,)]

    with pytest.raises(SettingsError, match="'de'; give --language one of: en, la"):
        audited.run_impact("linguistic", model="blank:de")


def test_the_sample_is_seeded_and_stable_as_the_collection_grows(spark):
    def sample_ids(size, seed=0, partitions=1):
        scores = spark.range(size, numPartitions=partitions).selectExpr(
            "string(id) AS article_id", "IF(id < 5, 4, 1) AS band", "0.5 AS similarity"
        )
        return {int(row.article_id) for row in sample_articles(scores, 20, seed).collect()}

    first, grown = sample_ids(200), sample_ids(240)
    assert len(first) == 25
    assert first > set(range(5))
    assert first == sample_ids(200, partitions=3) != sample_ids(200, seed=1)
    assert {number for number in grown if number < 200} <= first


def test_a_small_sample_is_partitioned_evenly_across_cores(spark):
    texts = spark.range(1, 9, numPartitions=1).selectExpr("repeat('x', int(id)) AS text")
    tasks = balance_partitions(texts, "text", 8, 36).selectExpr(
        "spark_partition_id() AS task", "length(text) AS size"
    )
    assert sorted(row[1] for row in tasks.groupBy("task").sum("size").collect()) == [16, 20]
