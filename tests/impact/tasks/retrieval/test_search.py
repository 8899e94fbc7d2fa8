import random
from collections import Counter

import bm25s
import numpy as np
import pyarrow as pa
import pytest

from ocraudit.core.terms import concatenate_terms, count_content_words, split_terms
from ocraudit.impact.tasks.retrieval.advice import generate_advice
from ocraudit.impact.tasks.retrieval.bm25 import RANKINGS, merge_rankings, rank_shard
from ocraudit.impact.tasks.retrieval.intervals import estimate_crossed_shares, estimate_ginis
from ocraudit.impact.tasks.retrieval.measures import compute_measures
from ocraudit.impact.tasks.retrieval.queries import Queries
from ocraudit.impact.tasks.retrieval.results import IndexResults, build_article_results
from ocraudit.impact.tasks.retrieval.settings import RetrievalOptions
from ocraudit.impact.tasks.retrieval.shards import INDEXES, IndexTotals, Shard

ALL_BANDS_INDEX = len(INDEXES) - 1
WORDS = [f"w{number}" for number in range(300)]
ZIPF = [1 / rank for rank in range(1, len(WORDS) + 1)]


class LocalSearch:
    """The stages of the Spark job, run in this process. An article is (id, band, truth, OCR)."""

    def __init__(self, articles, queries, shards=1, **options):
        options = RetrievalOptions(**options)
        self.queries = queries = Queries.from_terms(
            {query: split_terms(query) for query in queries}, options.match
        )
        rows = [
            dict(zip(("article_id", "band", "truth", "text"), article, strict=True)) for article in articles
        ]
        batches = [pa.RecordBatch.from_pylist(rows[index::shards]) for index in range(shards)]
        shards = [shard for batch in batches for shard in Shard.build_shards(batch, queries)]
        totals = IndexTotals.merge_totals(IndexTotals.from_shard(shard, queries) for shard in shards)
        shard_rankings = {}
        for batch in (batch for shard in shards for batch in rank_shard(shard, queries, totals, options)):
            if len(batch):
                shard_rankings.setdefault((batch["index"][0].as_py(), batch["side"][0].as_py()), []).append(
                    batch
                )
        merged = [merge_rankings(pa.Table.from_batches(batches)) for batches in shard_rankings.values()]
        rankings = pa.concat_tables([RANKINGS.empty_table(), *merged])
        self.results = [IndexResults.from_rankings(index, totals, rankings) for index in range(len(INDEXES))]
        retrievability = self.results[ALL_BANDS_INDEX].to_article_table()
        self.articles = pa.Table.from_batches(
            build_article_results(shard, queries, totals, retrievability) for shard in shards
        )

    def get_query_rows(self, index=ALL_BANDS_INDEX):
        return dict(
            zip(self.queries.texts, pa.table(self.results[index].to_query_columns()).to_pylist(), strict=True)
        )

    def get_measures(self, index=ALL_BANDS_INDEX):
        by_metric = compute_measures(INDEXES[index], self.results[index], self.articles, 0)
        return {measure.key if measure.detail else measure.metric: measure for measure in by_metric}


def generate_articles(seed, size=300, noise=0.2):
    generator, articles = random.Random(seed), []
    for number in range(size):
        truth = generator.choices(WORDS, ZIPF, k=generator.randrange(60))
        ocr = [
            generator.choice([*WORDS, *["junk"] * 900]) if generator.random() < noise else word
            for word in truth
        ]
        articles.append((f"a{number}", 1 + number % 4, " ".join(truth), " ".join(ocr)))
    return articles


def generate_queries(seed):
    generator = random.Random(seed)
    return [
        *WORDS,
        "unknown",
        "w0 w0",
        "w1 unknown",
        *(" ".join(generator.choices(WORDS, ZIPF, k=3)) for _ in range(40)),
    ]


def build_error_free_articles(*texts):
    return [(f"a{number:02}", 1, text, text) for number, text in enumerate(texts)]


@pytest.mark.parametrize(("k1", "b"), [(1.2, 0.75), (0.4, 1.0)])
def test_rankings_and_scores_equal_those_of_bm25s_in_every_index(k1, b):
    articles = generate_articles(1)
    search = LocalSearch(articles, generate_queries(1), shards=3, k1=k1, b=b)
    for index, bands in enumerate(INDEXES):
        indexed, by_query = (
            [article for article in articles if article[1] in bands],
            search.get_query_rows(index),
        )
        for side, column in (("truth", 2), ("ocr", 3)):
            peer = bm25s.BM25(k1=k1, b=b, method="lucene")
            peer.index([article[column].split() for article in indexed], show_progress=False)
            for query, row in by_query.items():
                scores = dict(
                    zip(
                        (article[0] for article in indexed),
                        peer.get_scores(query.split()).tolist(),
                        strict=True,
                    )
                )
                hits = sorted(filter(None, scores.values()), reverse=True)
                assert row[f"{side}_hits"] == len(hits)
                assert row[f"{side}_scores"] == pytest.approx(hits[:25], rel=1e-5)
                assert [scores[article_id] for article_id in row[f"{side}_top"]] == pytest.approx(
                    hits[:25], rel=1e-5
                )
                assert len(set(row[f"{side}_top"])) == len(hits[:25])


def test_a_score_matches_a_worked_example():
    # idf = ln(1 + 2.5 / 1.5), and the article is twice the mean length.
    [score] = LocalSearch(
        build_error_free_articles("wool wool sale held", "rain", "sun"), ["Wool"]
    ).get_query_rows()["Wool"]["ocr_scores"]
    assert score == pytest.approx(0.980829 * 2 / (2 + 1.2 * (0.25 + 0.75 * 2)))


@pytest.mark.parametrize("shards", [1, 4])
def test_ties_are_ordered_by_id(shards):
    ids = [*map(str, range(40)), "Z", "é"]
    articles = [(article_id, 1, "wool", "wool") for article_id in random.Random(0).sample(ids, len(ids))]
    assert LocalSearch(articles, ["wool"], shards).get_query_rows()["wool"]["ocr_top"] == sorted(ids)[:25]


@pytest.mark.parametrize("match", ["any", "all", "phrase"])
def test_results_do_not_depend_on_how_articles_are_sharded(match):
    articles, queries = generate_articles(2), generate_queries(2)
    whole, split = (
        LocalSearch(articles, queries, match=match),
        LocalSearch(articles[::-1], queries, 7, match=match),
    )
    assert whole.get_query_rows() == split.get_query_rows()
    assert whole.get_measures() == split.get_measures()
    assert whole.articles.sort_by("article_id") == split.articles.sort_by("article_id")


@pytest.mark.parametrize(
    ("match", "expected_ids"),
    [("any", ["a00", "a01", "a02", "a03"]), ("all", ["a00", "a01"]), ("phrase", ["a00"])],
)
def test_a_query_of_two_words_matches_any_all_or_the_phrase(match, expected_ids):
    articles = build_error_free_articles(
        "At PORT MACQUARIE.", "Macquarie left port", "in port", "Macquarie spoke", "rain"
    )
    row = LocalSearch(articles, ["Port Macquarie"], match=match).get_query_rows()["Port Macquarie"]
    assert (sorted(row["truth_top"]), row["truth_hits"]) == (expected_ids, len(expected_ids))


@pytest.mark.parametrize(
    ("query", "matching_text", "other_text"),
    [
        ("北京", "我们明天去北京开会。", "京城在北方。"),
        ("東京へ", "明日は東京へ行く。", "東京から来た。"),
        ("İzmir", "İZMİR HABERLERİ", "Ankara"),
        ("οδός", "Η ΟΔΌΣ.", "οδοί"),
    ],
)
def test_a_name_is_found_in_any_script(query, matching_text, other_text):
    assert LocalSearch(
        build_error_free_articles(matching_text, other_text), [query], match="phrase"
    ).get_query_rows()[query]["truth_top"] == ["a00"]


def test_a_phrase_scores_as_one_term_with_its_words_summed_idf():
    articles = build_error_free_articles("wagga wagga wagga road", "wagga road to town", "a dry dusty road")
    [score] = LocalSearch(articles, ["Wagga Wagga"], match="phrase").get_query_rows()["Wagga Wagga"][
        "ocr_scores"
    ]
    assert score == pytest.approx(2 * np.log(1 + 1.5 / 2.5) * 2 / (2 + 1.2))


@pytest.mark.parametrize("match", ["all", "phrase"])
def test_hits_equal_a_plain_scan_of_the_texts(match):
    articles, generator = generate_articles(3), random.Random(3)
    queries = [" ".join(generator.choices(WORDS[:6], k=generator.randint(1, 4))) for _ in range(80)]
    for query, row in LocalSearch(articles, queries, 2, match=match).get_query_rows().items():
        clauses = query.split() if match == "all" else [query]
        truth, ocr = (
            {
                article[0]
                for article in articles
                if all(f" {clause} " in f" {article[column]} " for clause in clauses)
            }
            for column in (2, 3)
        )
        assert (row["truth_hits"], row["missed_hits"], row["false_hits"]) == (
            len(truth),
            len(truth - ocr),
            len(ocr - truth),
        )
        assert set(row["ocr_top"]) <= ocr
        assert len(row["ocr_top"]) == min(len(ocr), 25)


def test_hit_measures_match_a_worked_example():
    # wool: 3 in the truth, of which 2 are missed, and 1 false. fire: 1 in the truth, kept, and 3 false.
    articles = [
        ("a", 1, "wool fire", "wool fire"),
        ("b", 1, "wool", "woo1 fire"),
        ("c", 1, "wool", "vool fire"),
        ("d", 1, "wood five", "wool fire"),
    ]
    search = LocalSearch(articles, ["wool", "fire", "unknown"])
    by_metric = search.get_measures()
    expected = {
        "recall": 2 / 4,
        "missed_hits": 2 / 4,
        "false_hits": 4 / 6,
        "fp": 3 / 6,
        "h_diff": 4 / 10 - 0.5,
    }
    assert {name: by_metric[name].ocr.value for name in expected} == pytest.approx(expected)
    assert all(
        by_metric[name].ocr.low <= value <= by_metric[name].ocr.high for name, value in expected.items()
    )
    assert by_metric["recall"].n == 2
    assert [row["recall"] for row in search.get_query_rows().values()] == [1 / 3, 1, None]
    assert search.articles["surplus_in_all"].to_pylist() == [0, 1, 1, 1]


def test_overlap_and_gini_match_a_worked_example():
    # The truth's first five for wool are a00 to a04, and the OCR's a02 to a06. Only the truth has fire, in a00.
    articles = [
        ("a00", 1, "wool fire", "x x"),
        ("a01", 1, "wool x", "x x"),
        *build_error_free_articles(*["wool x"] * 10)[2:],
    ]
    by_metric = LocalSearch(articles, ["wool", "fire", "unknown"]).get_measures()
    assert (by_metric["overlap", "5"].ocr.value, by_metric["overlap", "5"].n) == (
        pytest.approx((3 / 5 + 0) / 2),
        2,
    )
    # r is 2, 1, 1, 1, 1 and five zeros in the truth; five ones and five zeros in the OCR.
    assert by_metric["gini_truth", "5"].ocr.value == pytest.approx(
        2 * (4 * 1 + 5 * 2 + 20 * 1) / (2 * 10 * 6)
    )
    assert by_metric["gini_ocr", "5"].ocr.value == pytest.approx(0.5)
    assert by_metric["gini_diff", "5"].ocr.value == pytest.approx(0.5 - 68 / 120)
    assert (
        by_metric["overlap", "10"].note
        == "the collection has 10 articles with truth, so the first 10 results leave none out"
    )


def test_retrievability_counts_the_rankings_that_contain_an_article():
    search = LocalSearch(generate_articles(4), WORDS, 3)
    for side in ("truth", "ocr"):
        expected = Counter(
            article_id for row in search.get_query_rows().values() for article_id in row[f"{side}_top"][:10]
        )
        assert (
            Counter(
                {article["article_id"]: article[f"{side}_top_10"] for article in search.articles.to_pylist()}
            )
            == expected
        )


def test_ocr_equal_to_the_truth_is_perfect():
    search = LocalSearch(generate_articles(5, noise=0), generate_queries(5), 2)
    perfect = {
        "overlap": 1,
        "recall": 1,
        "h_diff": 0,
        "fp": 0,
        "false_hits": 0,
        "missed_hits": 0,
        "gini_diff": 0,
    }
    for by_metric in (search.get_measures(0), search.get_measures()):
        for measure in by_metric.values():
            if measure.metric in perfect:
                assert measure.ocr.value == perfect[measure.metric]
                assert measure.ocr == pytest.approx((measure.ocr.value,) * 3, abs=0.02)
        assert by_metric["gini_ocr", "5"].ocr == by_metric["gini_truth", "5"].ocr
    assert not any(
        "fewest" in line
        for line in generate_advice(search.queries, search.results[ALL_BANDS_INDEX], "default")
    )


def test_an_undefined_measure_has_a_note_and_no_value():
    articles = [
        ("a", 1, "wool", ""),
        ("b", 1, "wool", " . "),
        ("c", 2, "wool", "wool"),
        ("d", 3, "x", "x"),
        ("e", 3, "", "x"),
    ]
    search = LocalSearch(articles, ["wool"])
    notes = [
        {measure.note for measure in search.get_measures(index).values() if not measure.detail}
        for index in range(4)
    ]
    assert notes == [
        {None, "no query has a hit in the OCR of band 1"},
        {"band 2 has only one article with truth"},
        {"no query has a hit in the truth of band 3"},
        {"band 4 has no articles with truth"},
    ]
    assert search.get_measures(0)["recall"].ocr.value == 0
    for index in range(len(INDEXES)):
        assert all(
            (measure.note is None) != (measure.ocr.value is None)
            for measure in search.get_measures(index).values()
        )


def test_queries_that_match_nothing_leave_every_measure_unmeasured():
    by_metric = LocalSearch(generate_articles(6, size=40), ["unknown"]).get_measures()
    assert {(measure.ocr.value, measure.note) for measure in by_metric.values()} == {
        (None, "no query has a hit in the truth of the collection")
    }


def test_intervals_cover_a_share_that_varies_by_query_and_by_article():
    random, covered = np.random.default_rng(0), 0
    for seed in range(150):
        probabilities = random.uniform(0.5, 1, (60, 1)) * random.uniform(0.2, 1, (1, 8))
        hits = random.random(probabilities.shape) < 0.5
        pairs = np.stack([hits & (random.random(probabilities.shape) < probabilities), hits], axis=-1).astype(
            float
        )
        [share] = estimate_crossed_shares(pairs.sum(axis=1)[:, None], pairs.sum(axis=0)[:, None], seed)
        covered += share.low <= 0.75 * 0.6 <= share.high
    assert 0.86 <= covered / 150 <= 0.98


def test_a_share_of_zero_or_one_has_a_binomial_interval():
    by_metric = LocalSearch(build_error_free_articles(*["wool"] * 30), ["wool"]).get_measures()
    assert by_metric["false_hits"].ocr == pytest.approx((0, 0, 0.095), abs=1e-3)
    assert by_metric["recall"].ocr == pytest.approx((1, 0.905, 1), abs=1e-3)


def test_gini_intervals_cover_that_of_a_geometric_distribution():
    random, covered = np.random.default_rng(0), 0
    for seed in range(150):
        counts = random.geometric(0.4, (2, 300)) - 1
        truth, _, _ = estimate_ginis(counts[:, counts.any(axis=0)], 300, seed)
        covered += truth.low <= 1 / (2 - 0.4) <= truth.high
    assert 0.83 <= covered / 150 <= 0.96


def test_advice_names_the_worst_queries_that_have_enough_hits():
    articles = [
        (f"a{index}", 1, "wool fire port", f"port {'wool' * (index < 9)} {'fire' * (index < 3)}")
        for index in range(12)
    ]
    search = LocalSearch(
        [*articles, ("z", 1, "rare", "")], ["wool", "fire", "rare", "port jackson", "unknown"]
    )
    worst, _, unmatched, several = generate_advice(search.queries, search.results[ALL_BANDS_INDEX], "default")
    assert worst == "fewest hits kept: fire 3/12, wool 9/12"
    assert unmatched.endswith("1 of 5")
    assert "--match phrase" in several


def test_concatenated_terms_equal_each_texts_terms():
    texts = ["", "D’Aguilar's  CAFÉ 🙂 St. Kilda-road", " ... ", "İzmir ΟΔΟΣ\x1c'tis", "end"]
    stream, text_indices = concatenate_terms(texts)
    assert split_terms(texts[1]) == ("d'aguilar's", "café", "st", "kilda", "road")
    assert list(zip(text_indices, stream.to_pylist(), strict=True)) == [
        (index, term) for index, text in enumerate(texts) for term in split_terms(text)
    ]


def test_content_words_are_three_letters_or_an_ideograph_and_no_stop_words():
    counts = count_content_words(["The ox and the Wool, 1850 3rd", "wool für 山の山"], {"the", "and"})
    assert counts.to_pydict() == {"word": ["wool", "für", "山"], "count": [2, 1, 2]}
