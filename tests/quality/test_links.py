import pickle
import random
from collections import Counter

import pyarrow as pa
import pytest
from alignment_accuracy import (
    check_links,
    compute_coverage_by_band,
    compute_precision_by_band,
    corrupt_tokens,
    generate_pairs,
    load_clean_tokens,
)

import ocraudit
from ocraudit.quality.comparison import compare
from ocraudit.quality.links import LINK_KINDS, build_links_table


def list_links(ocr, truth):
    links = compare(ocr, truth).links
    return list(zip(links["kind"], links["ocr_token"], links["truth_token"], strict=True))


@pytest.mark.parametrize(
    ("ocr", "truth", "expected"),
    [
        ("rnodern", "modern", [("substitute", "rnodern", "modern")]),
        ("Modern", "modern", [("substitute", "Modern", "modern")]),
        ("tv", "of", [("substitute", "tv", "of")]),
        ("gov ern ment", "government", [("split", "gov ern ment", "government")]),
        ("ofthe", "of the", [("merge", "ofthe", "of the")]),
        ("stray", "", [("insert", "stray", "")]),
        ("", "lost words", [("delete", "", "lost"), ("delete", "", "words")]),
        ("th iswhole", "this whole", [("uncertain", "th iswhole", "this whole")]),
    ],
)
def test_each_kind_of_error_gets_its_link_kind(ocr, truth, expected):
    assert list_links(f"before {ocr} after", f"before {truth} after") == [
        ("match", "before", "before"),
        *expected,
        ("match", "after", "after"),
    ]


def test_offsets_count_code_points_and_a_missing_side_is_empty():
    links = compare("İİ 😀 end", "İİ 😀 missing end").links
    assert (links["ocr_start"], links["ocr_end"]) == ([0, 3, 5, 5], [2, 4, 5, 8])
    assert (links["truth_start"], links["truth_end"]) == ([0, 3, 5, 13], [2, 4, 12, 16])


def test_letters_are_not_matched_inside_a_deleted_line():
    links = list_links("the ship saled today", "the ship was called a wreck and never sailed today")
    assert ("substitute", "saled", "sailed") in links


def test_a_word_that_matches_either_end_of_a_deleted_line_is_uncertain():
    links = list_links("master of the vessel", "master of the port and owner near the vessel")
    assert [kind for kind, ocr, _ in links if ocr == "the"] == ["uncertain"]


def test_links_contain_every_token_once_and_in_order(edge_case_pairs):
    shapes = {"match": (1, 1), "substitute": (1, 1), "insert": (1, 0), "delete": (0, 1)}
    kinds = set()
    for pair in edge_case_pairs:
        result = compare(*pair)
        for side, text in (("ocr", result.ocr), ("truth", result.truth)):
            assert " ".join(filter(None, result.links[f"{side}_token"])) == text
            spans = zip(result.links[f"{side}_start"], result.links[f"{side}_end"], strict=True)
            edges = [0, *(edge for span in spans for edge in span), len(text)]
            assert edges == sorted(edges)
        for kind, ocr, truth in list_links(*pair):
            kinds.add(kind)
            shape = len(ocr.split()), len(truth.split())
            assert shape == shapes.get(kind, shape)
            assert (kind == "split") <= (shape[0] > shape[1] == 1)
            assert (kind == "merge") <= (shape[1] > shape[0] == 1)
            assert kind == "uncertain" or (kind == "match") == (ocr == truth)
    assert kinds == set(LINK_KINDS)


def test_links_are_precise_where_the_true_alignment_is_known():
    precision = compute_precision_by_band(generate_pairs(200, seed=7))
    for band, minimum in {1: 0.999, 2: 0.998, 3: 0.995, 4: 0.984}.items():
        assert precision[band] >= minimum


def test_check_links_rejects_a_link_to_the_wrong_token():
    comparison = compare("ab cd", "ab cd")
    assert check_links(comparison, [0, 0, None, 1, 1]) == [True, True]
    assert check_links(comparison, [0, 0, None, 0, 1]) == [False, False]


def test_links_cover_real_truth(data):
    articles = ocraudit.read(data / "pairs/overproof")
    coverage = compute_coverage_by_band(compare(article.text, article.truth) for article in articles)
    for band, minimum in {1: 0.98, 2: 0.93, 3: 0.8, 4: 0.62}.items():
        assert coverage[band] >= minimum


def test_truth_for_a_small_part_of_a_page_is_aligned():
    page = load_clean_tokens()[:7000]
    ocr, _ = corrupt_tokens(page, 0.04, random.Random(0))
    [covered] = compute_coverage_by_band([compare(ocr, " ".join(page[3000:3200]))]).values()
    assert covered > 0.85


def test_the_table_contains_the_same_links(edge_case_pairs):
    comparisons = [compare(*pair) for pair in edge_case_pairs]
    table = build_links_table([f"é{index}" for index in range(len(comparisons))], comparisons)
    table.validate(full=True)
    assert table.to_pylist() == [
        {"article_id": f"é{index}", **dict(zip(result.links, row, strict=True))}
        for index, result in enumerate(comparisons)
        for row in zip(*result.links.values(), strict=True)
    ]


@pytest.mark.parametrize("texts", [[], [""], ["word"]])
def test_the_table_keeps_its_types_even_when_empty(texts):
    table = build_links_table(texts, [compare(text, text) for text in texts])
    assert table.schema.types == [pa.string()] * 2 + [pa.int32()] * 4 + [pa.string()] * 2


def test_a_comparison_round_trips_through_pickle():
    comparison = compare("tbe cat", "the cat")
    assert pickle.loads(pickle.dumps(comparison)) == comparison


@pytest.mark.parametrize(
    ("ocr", "truth", "expected"),
    [
        ("a rnodern tirne", "a modern time", {("m", "rn"): 2}),
        ("the bam door", "the barn door", {("rn", "m"): 1}),
        ("in Tbe hoase", "in the house.", {("t", "T"): 1, ("h", "b"): 1, ("u", "a"): 1, (".", ""): 1}),
        ("one ofthe wo rds", "one of the words", {(" ", ""): 1, ("", " "): 1}),
        ("the sbip is here", "the ship is far away from any port and not here", {("h", "b"): 1}),
        ("İ same", "İ same", {}),
        ("", "all lost", {}),
    ],
)
def test_confusions_name_the_misread_characters(ocr, truth, expected):
    assert compare(ocr, truth).confusions() == Counter(expected)
