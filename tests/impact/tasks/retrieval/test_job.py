import hashlib
import re

import bm25s
import pytest

from ocraudit.core.errors import InputError
from ocraudit.core.text import split_words
from ocraudit.impact.job import validate_task
from ocraudit.impact.tasks.linguistic.tables import ANNOTATIONS
from ocraudit.warehouse.store import Warehouse

TOWNS = ["Port Macquarie", "Wagga Wagga", "Albany", "Port Pirie", "Dubbo"]
QUERIES = [*TOWNS, "the", "wool", "bales", "Atlantis"]


def build_pair(number):
    """Every third article's wool is misread, and the last ten are poor enough for band 2."""
    truth = f"🙂 The {'wool ' * (1 + number % 4)}sale at {TOWNS[number % 5]} cleared {'many bales, ' * (number % 7)}"
    truth += "and the buyers went home by the evening train."
    text = truth.replace("wool", "woo1") if number % 3 == 0 else truth
    return {"id": f"a{number}", "truth": truth, "text": text + " ~" * (len(truth) // 14) * (number >= 50)}


PAIRS = [build_pair(number) | {"language": "en" if number else "mi"} for number in range(60)]


@pytest.fixture
def small_batches(spark):
    """Several shards, whose results have to be merged."""
    spark.conf.set("spark.sql.execution.arrow.maxRecordsPerBatch", 25)
    yield
    spark.conf.unset("spark.sql.execution.arrow.maxRecordsPerBatch")


@pytest.fixture(scope="module")
def pairs():
    return PAIRS


@pytest.mark.usefixtures("small_batches")
def test_a_file_of_queries_gives_the_rankings_of_bm25s_and_fills_the_tables(audited):
    with pytest.raises(InputError, match="does not exist"):
        validate_task(
            "retrieval",
            audited.create_settings(impact={"retrieval": {"queries": str(audited.directory / "q.txt")}}),
        )
    audited.write_files({"q.txt": "\ufeff" + "\r\n".join(QUERIES)})
    result = audited.run_impact("retrieval", queries=str(audited.directory / "q.txt"))

    bands = dict(audited.run_query("SELECT article_id, band FROM scores"))
    for index in ("1", "2", "all"):
        indexed = [row for row in PAIRS if index in ("all", str(bands[row["id"]]))]
        for side, column in (("truth", "truth"), ("ocr", "text")):
            peer = bm25s.BM25(k1=1.2, b=0.75, method="lucene")
            peer.index([split_words(row[column].lower()) for row in indexed], show_progress=False)
            stored = audited.run_query(
                f"SELECT query, {side}_top, {side}_scores FROM impact_queries WHERE bands = '{index}'"
            )
            assert sorted(query for query, _, _ in stored) == sorted(QUERIES)
            for query, top, scores in stored:
                scored = zip(peer.get_scores(query.lower().split()).tolist(), indexed, strict=True)
                best = sorted((-score, row["id"]) for score, row in scored if score)[:25]
                assert top == [article for _, article in best]
                assert scores == pytest.approx([-negated_score for negated_score, _ in best], rel=1e-5)

    # Port matches 24 articles twice over, the other towns 12 each, the and wool 60, and bales 51.
    metrics = "SELECT value, note FROM impact_metrics WHERE metric = 'recall' AND bands = '{}'"
    assert audited.run_query(metrics.format("all")) == [(pytest.approx(1 - 20 / 255), None)]
    assert audited.run_query(metrics.format(4)) == [(None, "band 4 has no articles with truth")]
    totals = "SELECT count(*), sum(truth_hits), sum(missed_hits), sum(truth_top_5) FROM impact_retrievability"
    assert audited.run_query(totals) == [(60, 255, 20, 8 * 5)]
    assert result.advice[0] == "fewest hits kept: wool 40/60"
    assert audited.run_query(result.advice[1].split('"')[1])[0] == ("wool", 60, 20, 0, pytest.approx(2 / 3))


def test_queries_are_the_truths_nouns_if_enough_are_tagged_and_else_its_content_words(audited):
    def read_stored_queries():
        return {query for (query,) in audited.run_query("SELECT query FROM impact_queries")}

    def build_annotation_row(run, text, nouns):
        tokens = list(re.finditer(r"\w+", text))
        return {
            "run_id": run,
            "text_hash": hashlib.sha256(text.encode()).hexdigest(),
            "starts": [token.start() for token in tokens],
            "ends": [token.end() for token in tokens],
            "tags": nouns and [nouns.get(token[0], "X") for token in tokens],
        }

    warehouse, truth = Warehouse.open(audited.warehouse), PAIRS[1]["truth"]
    newest = build_annotation_row("3", truth, {"wool": "NOUN", "bales": "NNS", "Wagga": "PROPN"})
    older, untagged = (
        build_annotation_row("2", truth, {"went": "NOUN"}),
        build_annotation_row("4", truth, None),
    )
    foreign = build_annotation_row("1", "No article has zebras", {"zebras": "NOUN"})
    warehouse.append_rows(ANNOTATIONS, ANNOTATIONS.build([foreign, older, newest, untagged]))

    # Two nouns from one of 60 articles are used only if `query_count` is at most 2.
    assert audited.run_impact("retrieval", query_count=14).model.startswith(
        "content words from the truth: 14"
    )
    shared_words = {"wool", "sale", "cleared", "bales", "buyers", "went", "home", "evening", "train"}
    assert {"wool"} < read_stored_queries() < shared_words | set(" ".join(TOWNS).lower().split())

    result = audited.run_impact("retrieval", query_count=2)
    assert result.model.startswith("nouns from the truth: 2")
    assert result.advice[-2].startswith("nouns are from the 1 of 60 articles that are tagged")
    assert result.advice[-1].startswith("no stop words are known for 'mi'")
    assert read_stored_queries() == {"wool", "bales"}
