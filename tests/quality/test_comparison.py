import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import mean

import jiwer
import pytest
import regex
from alignment_accuracy import generate_pairs
from dinglehopper.character_error_rate import character_error_rate_n
from dinglehopper.word_error_rate import word_error_rate_n
from rapidfuzz.distance import Levenshtein

import ocraudit
from ocraudit.core.text import split_words
from ocraudit.quality.comparison import compare

SCORES = ("similarity", "band", "cer", "wer", "jaccard", "bag_error")


def get_rates(comparison):
    return tuple(getattr(comparison, name) for name in SCORES)


def test_scores_match_a_worked_example():
    # Lower-cased, "h" became "b" and the comma is lost; with case kept, "The" differs as well.
    comparison = compare("the cat, tbe hat", "The cat, the hat,")
    assert get_rates(comparison) == (15 / 17, 2, 3 / 17, 2 / 4, 3 / 4, 2 / 8)


@pytest.mark.parametrize("ocr", ["", "some text"])
def test_empty_truth_has_no_scores(ocr):
    comparison = compare(ocr, " \n")
    assert get_rates(comparison) == (None,) * 6
    assert comparison.flags == []


def test_empty_ocr_has_the_worst_scores():
    assert get_rates(compare("", "some text")) == (0, 4, 1, 1, 0, 1)


def test_truth_without_words_has_only_character_scores():
    assert get_rates(compare("* a", "* *")) == (2 / 3, 4, 1 / 3, None, None, None)


@pytest.mark.parametrize("length", [10, 30, 70, 1000])
@pytest.mark.parametrize("tenths", [1, 2, 3])
def test_a_similarity_equal_to_a_threshold_is_in_the_lower_band(length, tenths):
    edits = length * tenths // 10
    assert compare("a" * (length - edits), "a" * length).band == tenths + 1
    assert compare("a" * (length - edits + 1), "a" * length).band == tenths


def test_counts_match_reference_implementations(edge_case_pairs):
    for pair in edge_case_pairs:
        result = compare(*pair)
        assert result.edits == Levenshtein.distance(result.ocr.lower(), result.truth.lower())
        assert result.longer_length == max(len(result.ocr.lower()), len(result.truth.lower()))
        ocr, truth = regex.findall(r"\X", result.ocr), regex.findall(r"\X", result.truth)
        assert (result.char_errors, result.truth_chars) == (Levenshtein.distance(ocr, truth), len(truth))
        ocr, truth = split_words(result.ocr), split_words(result.truth)
        assert (result.ocr_words, result.truth_words) == (len(ocr), len(truth))
        assert result.word_errors == Levenshtein.distance(ocr, truth)
        assert result.bag_difference == sum(
            abs(ocr.count(word) - truth.count(word)) for word in {*ocr, *truth}
        )
        ocr, truth = set(map(str.lower, ocr)), set(map(str.lower, truth))
        assert result.jaccard == (len(ocr & truth) / len(ocr | truth) if truth else None)


def test_rates_equal_jiwers():
    for result, _ in generate_pairs(30, seed=1):
        assert result.cer == jiwer.cer(result.truth, result.ocr)
        assert result.wer == jiwer.wer(" ".join(split_words(result.truth)), " ".join(split_words(result.ocr)))


@pytest.mark.parametrize(
    ("ocr", "truth"),
    [
        ("Schlyñ, der Mann!", "Schlym\u0303 der Mann."),
        ("u\u0364ber die Bru\u0308cke", "über die Brücke"),
        ("Tlie king's rnen — well-known", "The king's men, well known"),
        ("यह हिदी है", "यह हिंदी है"),
    ],
)
def test_rates_equal_dinglehoppers(ocr, truth):
    result = compare(ocr, truth)
    assert (result.cer, result.truth_chars) == character_error_rate_n(truth, ocr)
    assert (result.wer, result.truth_words) == word_error_rate_n(truth, ocr)


def test_overproof_has_its_known_bands(data):
    articles = ocraudit.read(data / "pairs/overproof", profile="paper")
    comparisons = [compare(article.text, article.truth, "paper") for article in articles]
    assert Counter(result.band for result in comparisons) == {1: 154, 2: 38, 3: 12, 4: 4}
    assert round(mean(result.similarity for result in comparisons), 5) == 0.91935


def test_dinglehoppers_bad_scan_has_its_known_rates(data):
    directory = data / "formats/dinglehopper/lorem-ipsum"
    [ocr] = ocraudit.read(directory / "lorem-ipsum-scan-bad.ocr.tesseract.alto.xml")
    [truth] = ocraudit.read(directory / "lorem-ipsum-scan-bad.gt.page.xml")
    result = compare(ocr.text, truth.text)
    assert (result.char_errors, result.truth_chars, result.word_errors, result.truth_words) == (
        8,
        591,
        7,
        100,
    )


def test_kernels_run_from_a_zip_without_a_writable_cache(tmp_path):
    package = Path(ocraudit.__file__).parent
    archive = shutil.make_archive(str(tmp_path / "library"), "zip", package.parent, package.name)
    # A directory cannot be created under a file, even by root.
    unwritable = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), f"{archive}/cache")
    script = (
        "from ocraudit.core import word_errors as module;"
        "print('library.zip' in module.__file__, module.count_word_errors('a b', 'a c').errors)"
    )
    environment = os.environ | unwritable | {"PYTHONPATH": archive}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment).split() == [b"True", b"1"]
