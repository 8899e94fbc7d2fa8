import random

import pytest
import regex
from rapidfuzz.distance import Levenshtein

import ocraudit
from ocraudit.quality.alignment_cost import may_exceed_work
from ocraudit.quality.comparison import describe_length_violation
from ocraudit.quality.graphemes import split_clusters

LENGTH, PAIR_CHARS = 1_400_000, 1_500_000


def generate_text(length, seed=0):
    return "".join(random.Random(seed).choices("etaoinshrdlu  ", k=length))


def add_errors(text, rate):
    rng = random.Random(1)
    return "".join(rng.choice(("", "x", f"{letter}x")) if rng.random() < rate else letter for letter in text)


@pytest.fixture(scope="module")
def book():
    return generate_text(LENGTH)


@pytest.mark.parametrize(
    "create_pair",
    [
        lambda book: (book[LENGTH // 2 :] + book[: LENGTH // 2], book),
        lambda book: (book[::-1], book),
        lambda book: ("".join(book[start : start + 2000] for start in range(LENGTH, -1, -2000)), book),
        lambda book: ("a " * (LENGTH // 2), "b " * (LENGTH // 2)),
        lambda book: ("a" * LENGTH, "b" * LENGTH),
        lambda book: (book, book[: LENGTH // 2]),
    ],
    ids=["swapped halves", "unrelated", "reversed blocks", "repetitive", "one token", "half of the truth"],
)
def test_a_costly_pair_is_refused_with_the_limit_and_its_setting(book, create_pair):
    message = describe_length_violation(*create_pair(book), PAIR_CHARS)
    assert "1,400,000 characters seem to need over 214,285 edits" in message
    assert "reading.limits.pair_chars" in message


@pytest.mark.parametrize(
    "create_pair",
    [
        lambda book: (add_errors(book, 0.12), book),
        lambda book: (add_errors(book[:300_000] + book[380_000:], 0.05), book),
        lambda book: (add_errors(book[:500] * 2800, 0.05), book[:500] * 2800),
        lambda book: (book, book[700_000:800_000]),
    ],
    ids=["12% errors", "a missing chapter", "repetitive", "a short truth"],
)
def test_an_ordinary_book_is_accepted(book, create_pair):
    assert describe_length_violation(*create_pair(book), PAIR_CHARS) is None


def test_the_work_limit_rises_with_pair_chars_and_never_falls():
    assert describe_length_violation("a" * LENGTH, "b" * LENGTH, 4_000_000) is None
    assert describe_length_violation("a" * 100, "b" * 100, 100) is None


@pytest.mark.parametrize("seed", range(20))
def test_a_pair_is_never_accepted_below_its_exact_work(seed):
    rng = random.Random(seed)
    blocks = [generate_text(rng.randint(1, 3000), rng.randrange(12)) for _ in range(8)]
    truth = "".join(blocks)
    blocks.insert(rng.randrange(8), blocks.pop(rng.randrange(8)))
    ocr = add_errors("".join(blocks), rng.random() / 4)
    work = max(len(ocr), len(truth)) * min(len(ocr), len(truth), Levenshtein.distance(ocr, truth))
    assert may_exceed_work(ocr, truth, work - 1)


def test_compare_refuses_a_pair_above_max_work():
    with pytest.raises(ocraudit.InputError, match="limited to 300,000,000,000"):
        ocraudit.compare("a" * LENGTH, "b" * LENGTH)
    with pytest.raises(ocraudit.InputError, match="raise max_work"):
        ocraudit.compare("kitten", "sitting", max_work=20)
    assert ocraudit.compare("kitten", "sitting", max_work=21).edits == 3


def test_clusters_are_those_of_the_regex_module_in_runs_of_regional_indicators():
    rng = random.Random(0)
    for _ in range(300):
        separators = rng.choices(["", "a", "\u0301", "\u0600", "\u200d", "😀"], k=5)
        text = "".join(separator + "\U0001f1e6" * rng.randrange(100) for separator in separators)
        assert split_clusters(text) == regex.findall(r"\X", text)


def test_a_long_run_of_regional_indicators_is_counted_in_pairs():
    assert ocraudit.compare("\U0001f1e6" * 300_000, "\U0001f1e6" * 300_000).truth_chars == 150_000
