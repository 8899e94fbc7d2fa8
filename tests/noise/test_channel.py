import json
import random
from collections import Counter

import numpy as np
import pytest

from ocraudit.core.errors import InputError, SettingsError
from ocraudit.noise import Channel, ChannelModel
from ocraudit.noise.channel.error_counts import ErrorCounts
from ocraudit.noise.channel.fitting import fit_channel, fit_pairs


def build_model(confusions, **overrides):
    defaults = {"article_factors": [1], "burst_variance": 1e-6, "burst_tokens": 1, "follow_on": 0}
    return ChannelModel(sources=[], tokens=0, confusions=confusions, **defaults | overrides)


def draw_error_mask(channel, seed, token_count=2000, severity=0.7):
    """A mask of the misread tokens, for a channel that never misreads a space."""
    return np.array(channel.misread(" ".join(["aaa"] * token_count), severity, seed).split(" ")) != "aaa"


def to_links(pairs):
    return [("match" if read == printed else "substitute", read, printed) for read, printed in pairs]


def test_rules_may_join_split_and_drop_characters_and_spaces():
    channel = Channel(build_model({"m": {"rn": 9}, "cl": {"d": 9}, " ": {"": 9}, "!": {" ! ": 9}}))
    assert channel.misread("m cl!", 1, 0) == "rnd ! "


def test_a_pair_is_misread_though_its_first_character_never_is_alone():
    assert Channel(build_model({"rn": {"m": 9}})).misread("rnrn", 1, 0) == "mm"


def test_misreadings_occur_in_proportion_to_their_hazards():
    read = Counter(
        Channel(build_model({"a": {"x": 3, "y": 1}, "b": {"z": 1}})).misread("ab" * 50_000, 0.5, 1)
    )
    assert read["x"] / read["y"] == pytest.approx(3, rel=0.07)
    assert np.log(read["a"] / 50_000) / np.log(read["b"] / 50_000) == pytest.approx(4, rel=0.07)


@pytest.mark.parametrize("text", ["", "a", "Plain text, 😀 and мир."])
def test_severity_zero_adds_no_errors(text):
    assert Channel().misread(text, 0, 0) == text


def test_errors_are_deterministic_for_a_seed_and_differ_between_seeds():
    channel, text = Channel(), "the harbour board met on tuesday " * 20
    assert channel.misread(text, 0.5, 1) == channel.misread(text, 0.5, 1) != channel.misread(text, 0.5, 2)


def test_a_script_with_no_rules_is_misread_in_its_own_letters():
    text = "привет мир " * 100
    read = Channel(build_model({"a": {"b": 1}})).misread(text, 0.7, 0)
    assert read != text
    assert set(read) == set(text)


def test_each_article_gets_one_of_the_factors():
    channel = Channel(build_model({"a": {"o": 1}}, article_factors=[0.1, 1.9]))
    hazards = np.array([-np.log(1 - draw_error_mask(channel, seed).mean()) for seed in range(40)])
    low_hazards, high_hazards = hazards[hazards < hazards.mean()], hazards[hazards > hazards.mean()]
    assert high_hazards.mean() / low_hazards.mean() == pytest.approx(19, rel=0.15)


@pytest.mark.parametrize(("burst_tokens", "low", "high"), [(1, -0.03, 0.03), (20, 0.15, 0.5)])
def test_bursts_correlate_the_errors_of_adjacent_tokens(burst_tokens, low, high):
    is_misread = draw_error_mask(
        Channel(build_model({"a": {"o": 1}}, burst_variance=1.5, burst_tokens=burst_tokens)), 0, 20_000
    )
    assert low < np.corrcoef(is_misread[1:], is_misread[:-1])[0, 1] < high


def test_a_fit_recovers_planted_confusions_and_their_odds():
    rng = random.Random(0)
    vocabulary = ["summer", "harbour", "the", "evening", "much", "board", "weather", "mill"]

    def corrupt_char(char):
        read, rate = {"m": ("rn", 0.2), "h": ("b", 0.1), " ": ("", 0.02)}.get(char, (char, 0))
        return read if rng.random() < rate else char

    truths = [" ".join(rng.choices(vocabulary, k=300)) for _ in range(40)]
    confusions = fit_pairs(("".join(map(corrupt_char, truth)), truth) for truth in truths).confusions
    assert confusions["m"]["rn"] / confusions["h"]["b"] == pytest.approx(2, rel=0.2)
    assert confusions["h"]["b"] / confusions[" "][""] == pytest.approx(5, rel=0.25)
    assert "o" not in confusions


def test_a_letter_with_no_errors_in_training_is_never_misread():
    channel = Channel(fit_pairs([("tbe cat the cat " * 200, "the cat " * 400)]))
    assert channel.misread("cat cat", 1, 0) == "cat cat"


def test_a_fit_recovers_the_bursts_and_follow_on_errors_of_a_known_channel():
    channel = Channel(build_model({"a": {"o": 1}}, burst_variance=1, burst_tokens=8, follow_on=0.2))
    truth = " ".join(["a" * 6] * 3000)
    articles = (
        zip(channel.misread(truth, 0.2, seed).split(), truth.split(), strict=True) for seed in range(30)
    )
    fitted = fit_channel(ErrorCounts.from_links(map(to_links, articles)), [])
    assert fitted.burst_variance == pytest.approx(1, rel=0.25)
    assert fitted.burst_tokens == pytest.approx(8, rel=0.3)
    assert fitted.follow_on == pytest.approx(0.2, rel=0.35)


def test_merged_counts_of_partitions_equal_the_counts_of_all_articles():
    rng = random.Random(1)
    articles = [to_links((rng.choice(["the", "tbe", "tlie"]), "the") for _ in range(50)) for _ in range(6)]
    merged = ErrorCounts.from_links(articles[:2]).merge_counts(ErrorCounts.from_links(articles[2:]))
    assert merged == ErrorCounts.from_links(articles)


def test_text_that_the_truth_lacks_is_not_counted_as_an_edit():
    article = [
        ("match", "a", "a"),
        ("insert", "|", ""),
        ("insert", "advertisement", ""),
        ("delete", "", "gap"),
    ]
    [(printed, read)] = ErrorCounts.from_links([article]).edits
    assert "a ".replace(printed, read) == "a | "


def test_a_fit_on_too_few_errors_is_rejected():
    with pytest.raises(InputError, match="too few errors"):
        fit_pairs([("tbe cat " * 20, "the cat " * 20)])


def test_a_model_round_trips_through_json_and_an_invalid_file_is_rejected(tmp_path):
    path = tmp_path / "channel.json"
    path.write_text(ChannelModel.from_file().to_json(), encoding="utf-8")
    assert ChannelModel.from_file(path) == ChannelModel.from_file()
    path.write_text(json.dumps(ChannelModel.from_file().model_dump() | {"confusions": {"word": {"ward": 1}}}))
    with pytest.raises(SettingsError, match="is not a channel"):
        ChannelModel.from_file(path)
