import numpy as np
import pytest
import wordfreq

from ocraudit.core.text import split_words
from ocraudit.quality.estimator.curve_inputs import compute_curve_inputs
from ocraudit.quality.estimator.edit_attribution import TrainingExample, attribute_edits
from ocraudit.quality.estimator.fitting import fit_drift, fit_spread
from ocraudit.quality.estimator.tokenization import tokenize_texts
from ocraudit.quality.estimator.training import train_channel
from ocraudit.quality.estimator.word_features import WordFeatures


def get_zipf(word):
    return wordfreq.zipf_frequency(word, "en")


def test_tokenization_finds_the_words_of_each_text_and_their_repeats():
    texts = ["The cat, the Café — 12s.", "", "...the"]
    tokens, joined = tokenize_texts(texts, "en"), "".join(texts)
    spans = [joined[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]
    assert spans == [word for text in texts for word in ["", *split_words(text)]]
    assert tokens.repeats.tolist() == [0, 1, 0, 1, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("word", "feature", "expected"),
    [
        ("Railway", "zipf", get_zipf("railway")),
        ("raiiway", "zipf", 0),
        ("raiiway", "one_edit", get_zipf("railway")),
        ("govenment", "one_edit", get_zipf("government")),
        ("govxrnmxnt", "two_edits", get_zipf("government")),
        ("cornpany", "misreading", get_zipf("company") - 2),
        ("wasrobbedofabout", "segment_count", 4),
        ("harbourpilots", "compound", min(get_zipf("harbour"), get_zipf("pilots"))),
    ],
)
def test_lookups_agree_with_wordfreq(word, feature, expected):
    words = WordFeatures(tokenize_texts([word], "en"), "en", (("m", "rn", 0.01),))
    assert words.lookup[feature][1] == pytest.approx(expected, abs=0.03)


def test_edits_are_attributed_to_the_word_or_gap_that_contains_them():
    example = TrainingExample("tbe rail way ~ was opend", "the railway was opened", "en")
    word_edits, gap_edits, _ = attribute_edits(tokenize_texts([example.ocr], "en"), [example])
    assert word_edits.tolist() == [0, 1, 0, 0, 0, 1]
    assert gap_edits.tolist() == [0, 0, 1, 2, 0, 0]


def test_training_recovers_injected_misreadings_and_predicts_edits_in_new_text(prose):
    truths = prose.get_passages(120)
    texts = [prose.misread_text(truth, 0.05, seed) for seed, truth in enumerate(truths)]
    examples = [
        TrainingExample(text, truth, "en") for text, truth in zip(texts[:80], truths[:80], strict=True)
    ]
    channel = train_channel([examples], "en")
    rates = {(truth, ocr): rate for truth, ocr, rate in channel.misreadings}
    assert [rates["e", "o"], rates["m", "rn"]] == pytest.approx([0.05, 0.05], abs=0.015)
    predicted = compute_curve_inputs(texts[80:], "en", channel).terms[:, 1:-1].sum(axis=1)
    actual = 1 - np.array(prose.compute_similarities(texts[80:], truths[80:]))
    assert predicted.mean() == pytest.approx(actual.mean(), rel=0.1)


def test_a_fitted_interval_has_90_percent_coverage_for_short_and_long_texts():
    rng = np.random.default_rng(0)
    lengths, predicted = rng.choice([200.0, 5000.0], 8000), rng.uniform(0.02, 0.2, 8000)
    actual = rng.poisson(predicted * lengths * rng.lognormal(0, 0.2, 8000)) / lengths
    spread = fit_spread(actual[:4000], predicted[:4000], lengths[:4000], np.ones(4000))
    low, high = spread.compute_interval(predicted, lengths)
    covered = ((low <= 1 - actual) & (1 - actual <= high))[4000:]
    for length in (200, 5000):
        assert covered[lengths[4000:] == length].mean() == pytest.approx(0.9, abs=0.03)


def test_drift_from_four_groups_has_90_percent_coverage_for_a_fifth():
    rng, predicted, covered = np.random.default_rng(0), np.array([0.08]), []
    for _ in range(2000):
        *observed, new = rng.normal(0, 0.01, 5)
        covered.append(
            abs(new) <= fit_drift([(predicted + bias, predicted) for bias in observed]) * (0.08 + 0.02)
        )
    assert np.mean(covered) == pytest.approx(0.9, abs=0.02)
