import pickle
import random
import string
import tracemalloc

import numpy as np
import pytest
from scipy.stats import spearmanr

import ocraudit
from ocraudit.core.errors import SettingsError
from ocraudit.quality.estimator import EstimatorModel, estimate, estimate_batch, load_default_model

ENGLISH = load_default_model("en")
CLEAN = {
    "en": "The council met on Monday evening, when the Mayor read a letter from the railway company, and it "
    "was agreed that the new bridge should be opened in the spring.",
    "de": "Der Gemeinderat hat am Montag beschlossen, die neue Brücke über den Fluß im nächsten Frühling zu "
    "eröffnen, und die Kosten werden von der Stadt getragen.",
    "fr": "Le conseil municipal s'est réuni lundi soir, et il a décidé que le nouveau pont serait ouvert au "
    "printemps, aux frais de la ville et de l'État.",
}


@pytest.mark.parametrize("language", CLEAN)
def test_clean_text_scores_near_one(language):
    result = estimate(CLEAN[language], language)
    assert result.similarity > 0.98
    assert result.low < result.similarity <= result.high <= 1
    assert (result.band, result.note, result.wrong_language) == (1, None, False)


@pytest.mark.parametrize("glyphs", [string.ascii_lowercase, string.printable[:94], "il1|!.'", "l", "~"])
def test_garbage_is_in_band_4(glyphs):
    rng = random.Random(0)
    garbage = " ".join("".join(rng.choices(glyphs, k=rng.randint(1, 9))) for _ in range(200))
    assert estimate(garbage).band == 4


def test_estimates_rank_texts_by_their_injected_errors(prose):
    texts, truths = prose.generate_pairs(100)
    actual, result = prose.compute_similarities(texts, truths), estimate_batch(texts, ENGLISH)
    assert spearmanr(result.similarity, actual)[0] > 0.95


def test_the_interval_is_wider_for_short_and_for_bad_texts(prose):
    def compute_mean_width(rate, tokens):
        texts = [
            prose.misread_text(text, rate, seed) for seed, text in enumerate(prose.get_passages(30, tokens))
        ]
        result = estimate_batch(texts, ENGLISH)
        return np.mean(result.high - result.low)

    assert compute_mean_width(0, 500) < compute_mean_width(0.05, 500) < compute_mean_width(0.3, 500)
    assert compute_mean_width(0.05, 20) > 1.3 * compute_mean_width(0.05, 500)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "en",
            "Wheat, 4s. 6d. to 5s. 2d.; barley, 3s. 9d. per bushel; flour, £12 10s.; butter, 1s. 2d.; eggs, 10d.",
        ),
        (
            "en",
            "Messrs. J. Tregonning, W. H. Blenkinsop, A. McPherson, Mrs. Pennefather, and Capt. Wetherall.",
        ),
        (
            "en",
            "The publick have been shewn that the connexion betwixt the houſes was intirely a domestick one.",
        ),
        ("de", "Der größte Theil des Rathes war bey der Thür, und es giebt seiner Meynung nach keine Noth."),
        ("fr", "Les habitans étoient contens, et le roi disoit que ses enfans avoient été très prudens."),
    ],
)
def test_prices_names_and_old_spelling_stay_in_the_first_band(language, text):
    assert estimate(" ".join([text] * 2), language).similarity > 0.95


def test_an_unknown_name_is_penalized_less_when_the_text_repeats_it():
    sentence = "The steamer left {} on Monday with the mails. "
    names = ["Whakapuaka", "Ngaruawhia", "Pukekohatu", "Waiwhakaiho"]
    repeated = np.mean([estimate(sentence.format(name) * 4).similarity for name in names])
    assert repeated > estimate("".join(map(sentence.format, names))).similarity


@pytest.mark.parametrize(
    ("damaged", "edits"), [("com pany", 1), ("com- pany", 2), ("company ■", 2), ("cornpany", 2)]
)
def test_one_error_costs_about_its_edits(prose, damaged, edits):
    rest = prose.misread_text(prose.get_passages(1)[0], 0.05)
    before, after = (f"{rest} the railway {word} was there" for word in ("company", damaged))
    cost = (1 - estimate(after).similarity) * len(after) - (1 - estimate(before).similarity) * len(before)
    assert cost == pytest.approx(edits, abs=0.9)


def test_text_is_normalised_first():
    assert estimate("the rail-\nway  ofﬁce") == estimate("the railway office")


def test_the_dictionary_rate_counts_words_of_three_letters():
    assert estimate("It is the qzxv railway of tbxe town").dictionary_rate == 3 / 5


@pytest.mark.parametrize("text", ["", " \n "])
def test_no_text_has_no_estimate(text):
    result = estimate(text)
    assert (result.similarity, result.low, result.band, result.note) == (None, None, None, "there is no text")


@pytest.mark.parametrize("text", ["a", "...", "7", "\ud800 x", "😀", "x" * 5000, "- " * 400, "\0"])
def test_degenerate_texts_get_an_ordered_interval(text):
    result = estimate(text)
    assert 0 <= result.low <= result.similarity <= result.high <= 1


def test_a_language_without_a_model_gets_a_note_and_its_own_dictionary_rate():
    dutch = estimate("Het nieuwe raadhuis wordt morgen qzxv geopend door onze burgemeester", "nl")
    assert (dutch.similarity, dutch.wrong_language) == (None, False)
    assert "no model for the language 'nl'" in dutch.note
    assert dutch.dictionary_rate >= 0.8
    assert estimate("Ko te whare tenei", "mi").dictionary_rate is None


def test_a_model_for_another_language_is_rejected():
    with pytest.raises(SettingsError, match="is for 'en', not 'de'"):
        estimate(CLEAN["de"], "de", ENGLISH)


def test_a_text_gets_the_same_estimate_in_any_batch(prose):
    fragments = ["", "com", "pany tbe", "tbe", "~", "M", "cIntyre", "com-", CLEAN["fr"], "£", "5"]
    texts = prose.generate_pairs(20)[0] + fragments
    expected = [estimate_batch([text], ENGLISH).similarity[0] for text in texts]
    np.testing.assert_array_equal(estimate_batch(texts, ENGLISH).similarity, expected)
    np.testing.assert_array_equal(estimate_batch(texts[::-1] * 40, ENGLISH).similarity, expected[::-1] * 40)
    assert len(estimate_batch([], ENGLISH).similarity) == 0


def test_memory_does_not_grow_with_the_length_of_a_text(prose):
    passage = prose.misread_text(prose.get_passages(1, tokens=2000)[0], 0.1) + " "
    estimate(passage)
    peaks = []
    for text in (passage * 100, passage * 400):
        tracemalloc.start()
        estimate_batch([text], ENGLISH)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


@pytest.mark.parametrize(
    ("language", "expected"), [("de", "de-8b0b5541"), ("en", "en-e00760ac"), ("fr", "fr-11e43e0f")]
)
def test_default_model_ids_are_stable(language, expected):
    assert load_default_model(language).id == expected


def test_a_model_round_trips_through_json_and_pickle_and_its_id_hashes_its_content():
    assert EstimatorModel.from_json(ENGLISH.to_json()) == pickle.loads(pickle.dumps(ENGLISH)) == ENGLISH
    assert EstimatorModel.from_json(ENGLISH.to_json()).id == ENGLISH.id
    assert ENGLISH.model_copy(update={"drift": 0.5}).id != ENGLISH.id


@pytest.mark.parametrize("text", ["", "[]", "{}", ENGLISH.to_json().replace('"square"', '"cube"')])
def test_an_invalid_model_file_is_a_settings_error(text):
    with pytest.raises(SettingsError, match="not an estimator model"):
        EstimatorModel.from_json(text)


def test_the_default_english_model_fits_overproof(data):
    # These pairs are among those fitted on, so this shows only that the file and the code still agree.
    articles = list(ocraudit.read(data / "pairs/overproof"))
    actual = np.array([ocraudit.compare(article.text, article.truth).similarity for article in articles])
    result = estimate_batch([article.text for article in articles], ENGLISH)
    assert np.abs(result.similarity - actual).mean() < 0.013
    assert np.mean((result.low <= actual) & (actual <= result.high)) > 0.85
