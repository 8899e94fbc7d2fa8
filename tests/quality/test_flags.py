import pytest
from alignment_accuracy import generate_pairs, load_clean_tokens

from ocraudit.quality.comparison import compare


@pytest.fixture
def blocks():
    return [" ".join(load_clean_tokens()[start : start + 80]) for start in (0, 80, 160)]


def test_blocks_in_another_order_are_flagged(blocks):
    comparison = compare(" ".join(reversed(blocks)), " ".join(blocks))
    assert comparison.cer > 0.3
    assert (comparison.bag_error, comparison.flags) == (0, ["reading_order"])


def test_reading_order_is_flagged_despite_misreadings(blocks):
    ocr = " ".join(reversed(blocks)).replace("th", "tb")
    assert compare(ocr, " ".join(blocks)).flags == ["reading_order"]


def test_unrelated_text_is_not_flagged_as_reading_order(blocks):
    assert compare(blocks[0], blocks[2]).flags == []


def test_truth_for_part_of_the_article_is_flagged(blocks):
    assert compare(" ".join(blocks), blocks[1]).flags == ["partial_truth"]


def test_text_missing_from_the_ocr_is_not_flagged_as_partial_truth(blocks):
    assert compare(blocks[1], " ".join(blocks)).flags == []


def test_identical_texts_are_flagged_only_when_long(blocks):
    assert compare(blocks[0], blocks[0]).flags == ["uncorrected_truth"]
    assert compare("LAND SALE.", "LAND SALE.").flags == []


def test_character_errors_alone_raise_no_flag():
    assert not any(comparison.flags for comparison, _ in generate_pairs(60, seed=3))
