import random
import unicodedata

import pytest
import regex

from ocraudit.core.errors import SettingsError
from ocraudit.core.text import PROFILES, count_words, normalize_nfc, normalize_text, split_words

EDGE_CASE_CHARACTERS = [
    *"aeouAİß1½ -.'’\n\n\r\t\x00\xa0\xad¬⸗‐—ﬁﬅſ“\u0301\u0323\u0364\u200e\ufeff\u2028\u1100\u1161字😀",
    *"\f\u200b\u200c\u200d\ueada。カかก\u0e38\u0e48\u3099\ufe70\ufefb\u2f00\u2329",
    "-\n",
]


def generate_edge_case_texts(count):
    rng = random.Random(0)
    for _ in range(count):
        alphabet = rng.choice((EDGE_CASE_CHARACTERS, rng.sample(EDGE_CASE_CHARACTERS, 5), "ab1 '-\n"))
        yield "".join(rng.choices(alphabet, k=rng.randrange(14)))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n  "])
@pytest.mark.parametrize("hyphen", "-\u2010\u00ad\u00ac\u2e17")
def test_a_word_broken_at_a_line_end_is_joined(hyphen, line_end):
    assert normalize_text(f"the govern{hyphen}{line_end}ment fell") == "the government fell"


@pytest.mark.parametrize(
    ("raw_text", "expected"),
    [
        ("PARLIA-\nMENT", "PARLIAMENT"),
        ("un-\nbe-\nlieving", "unbelieving"),
        ("re\u0301-\nunion", "réunion"),
        ("Mac¬\nDonald", "MacDonald"),
        ("Anglo-\nSaxon", "Anglo-Saxon"),
        ("1914-\n18", "1914-18"),
        ("he said -\nnothing", "he said - nothing"),
        ("he said--\nnothing", "he said-- nothing"),
        ("he said—\nnothing", "he said— nothing"),
        ("govern-\n\nNew paragraph", "govern- New paragraph"),
        ("govern-\n\n1914", "govern- 1914"),
        ("govern-\n\nment", "government"),
        ("govern-\r\n\r\n\fment", "government"),
        ("PARLIA-\r\nMENT", "PARLIAMENT"),
        ("follows-\fThe", "follows- The"),
        ("govern-\u2028ment", "government"),
        ("har-\u00ad\nbour", "harbour"),
        ("Anglo-\u00ad\nSaxon", "Anglo-Saxon"),
        ("Mac\u00ad\u00ad\nDonald", "MacDonald"),
        ("govern\u00ad\n\nNext", "govern- Next"),
        ("govern\u00ad", "govern-"),
        ("\u00adHa\u00adfen\u00ad meister", "Hafen meister"),
        ("be\ueada-\n\ueec5en", "be\ueada\ueec5en"),
        ("an orphaned govern-\n", "an orphaned govern-"),
        ("-\nment", "- ment"),
        ("pre- and post-war", "pre- and post-war"),
    ],
)
def test_a_line_end_hyphen_is_removed_only_from_inside_a_word(raw_text, expected):
    assert normalize_text(raw_text) == expected


@pytest.mark.parametrize(
    ("profile", "expected"),
    [
        ("paper", "\ufeffﬁne cafe\u0301 \u200e„ſcho\u0364n“ — a- b"),
        ("default", "fine café „ſcho\u0364n“ — ab"),
        ("historical", 'fine café "schön" - ab'),
    ],
)
def test_each_profile_applies_its_documented_folds(profile, expected):
    assert normalize_text("\ufeffﬁne\xa0 cafe\u0301\t\u200e„ſcho\u0364n“ — a-\r\nb\n", profile) == expected


def test_an_unknown_profile_error_lists_the_profiles():
    with pytest.raises(SettingsError, match="default, paper, historical"):
        normalize_text("", "modern")


def test_equivalences_match_the_longest_key_first_and_match_normalized_text():
    equivalences = {"&": "and", "&c": "etc", "e\u0301": "e", "|": ""}
    assert normalize_text("café | tea & cake &c", equivalences=equivalences) == "cafe tea and cake etc"


@pytest.mark.parametrize("equivalences", [{"": "x"}, {"u": "v", "v": "u"}, {"&": "&c"}])
def test_empty_or_cyclic_equivalences_are_rejected(equivalences):
    with pytest.raises(SettingsError, match="equivalence"):
        normalize_text("text", equivalences=equivalences)


@pytest.mark.parametrize("equivalences", [None, {"ß": "ee", "ee": "o", ".": ""}])
@pytest.mark.parametrize("profile", PROFILES)
def test_normalization_is_idempotent(profile, equivalences):
    for text in generate_edge_case_texts(4000):
        normalized = normalize_text(text, profile, equivalences)
        assert normalize_text(normalized, profile, equivalences) == normalized == " ".join(normalized.split())
        assert profile == "paper" or unicodedata.is_normalized("NFC", normalized)


def test_words_keep_inner_apostrophes_only():
    text = "'Tis the boys' well-known l’été, o'clock 3.5 a_b"
    expected = ["Tis", "the", "boys", "well", "known", "l’été", "o'clock", "3", "5", "a", "b"]
    assert split_words(text) == expected


def test_split_words_and_count_words_match_a_reference_regex():
    letter = r"[[\p{L}\p{M}\p{N}\p{Co}]--[字か]]"
    run = rf"{letter}(?:{letter}|[\u200c\u200d])*"
    word = regex.compile(rf"[字か]\u3099*|{run}(?:['’]{run})*", regex.VERSION1)
    for text in [*generate_edge_case_texts(6000), "a'’b", "a’'b", "lone \ud800 surrogate"]:
        assert split_words(text) == word.findall(text)
        assert count_words(text) == len(word.findall(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("der Po\ueba6en i\ueada", ["der", "Po\ueba6en", "i\ueada"]),
        ("می\u200cخواهم بروم", ["می\u200cخواهم", "بروم"]),
        ("അവന്\u200d \u200c 😀\u200d😀", ["അവന്\u200d"]),
        ("1945年、フェリーは港を", ["1945", "年", "フェリー", "は", "港", "を"]),
        ("배가 항구를 떠났다", ["배가", "항구를", "떠났다"]),
    ],
)
def test_words_follow_the_script(text, expected):
    assert split_words(normalize_text(text)) == expected


@pytest.mark.parametrize(
    ("raw_text", "expected"),
    [
        ("渡船\n离开。\n\n“港口”", "渡船离开。“港口”"),
        ("港 の フェリー 12 隻", "港のフェリー12隻"),
        ("the sign 港 means\nharbour", "the sign 港 means harbour"),
        ("배가\n항구를", "배가 항구를"),
        ("เรือออก\nจากท่า ตอนเช้า", "เรือออกจากท่า ตอนเช้า"),
        ("\ufe91\ufea4\ufeae \ufefb", "\u0628\u062d\u0631 \u0644\u0627"),
        ("\ufe91\ufe76", "\u0628\u064e"),
        ("\ufb21\ufb4f \ufb13", "\u05d0\u05d0\u05dc \u0574\u0576"),
        ("\u2f08\u2f1d", "人口"),
        ("\ufdfa ½ ² ﬅ", "\ufdfa ½ ² ſt"),
        ("har\u200bbo\u2060ur", "harbour"),
    ],
)
def test_default_profile_removes_only_differences_of_encoding_and_layout(raw_text, expected):
    assert normalize_text(raw_text) == expected


def test_line_breaks_at_any_offset_do_not_change_chinese_or_japanese():
    rng, text = random.Random(0), "今天早上，渡船离开了港口。フェリーは（朝）に出た"
    for _ in range(200):
        broken = "".join(character + rng.choice(["", "", "\n", "\r\n", " ", "\n\n"]) for character in text)
        assert normalize_text(broken) == text


def test_long_runs_of_marks_normalise_as_in_the_standard_library():
    rng = random.Random(0)
    marks = "\u0301\u0323\u0344\u0345\u0f73\u093c\u0903\u034f\u20dd\u2260\U0001d165\ud800"
    for _ in range(200):
        alphabet = rng.sample(marks, rng.randint(1, 6))
        runs = (
            base + "".join(rng.choices(alphabet, k=rng.randrange(700))) for base in rng.choices("aệᾂ=क", k=3)
        )
        text = "".join(runs)
        assert normalize_nfc(text) == unicodedata.normalize("NFC", text)


def test_a_run_of_a_million_marks_is_ordered_and_composed():
    count = 500_000
    assert normalize_text("a" + "\u0301\u0323" * count) == "ạ" + "\u0323" * (count - 1) + "\u0301" * count
