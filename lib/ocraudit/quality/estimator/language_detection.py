"""Distinguishing text in another language from text with many OCR errors.

Both lack the stated language's function words. Another language has its own instead, spelled consistently,
whereas misreadings vary. So a text is classified as foreign only on positive evidence.
"""

import unicodedata
from collections import Counter, defaultdict
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Hamming

from ocraudit.core.text import split_words
from ocraudit.quality.estimator.tokenization import TokenizedBatch
from ocraudit.quality.estimator.vocabulary import load_frequency_buckets, load_vocabulary
from ocraudit.quality.estimator.word_features import Column

_FUNCTION_ZIPF = 6.0
_MARKER_ZIPF = 5.7
_SAMPLE_CHARACTERS = 3000
_WORDFREQ_LANGUAGES = "ca cs da de en es fi fr hu id is it lt nl pl pt ro ru sv tr uk vi"
# Newspaper languages that wordfreq lacks, each with its most frequent words.
_EXTRA_WORD_LISTS = {
    "cy": "yr yn ac ar ei eu mae oedd wedi gan bod fod ond fel gyda hyn hwn sydd yw ydyw mewn hefyd nid ein "
    "wrth iawn hynny hyny bydd yng fe ni na ag pan dros rhai ddim",
    "ga": "agus na ar ag go le sé sí bhí tá ní ach leis mar sin seo atá ann air gu bha tha anns chun nach",
    "haw": "ka ke na ma ia ua ana ai kona mea keia aku mai hoi oia lakou nei ko me no ole iho",
    "la": "et est non ad ut cum quod qui quae quam sed ab ex per de si enim esse sunt atque ac nec neque aut "
    "autem etiam hoc haec eius ejus inter quo quid nos vel pro tamen erat omnes omnia omnis nihil sit se",
    "lb": "ass ech mir net vun dat déi eng fir mat och sech huet wéi nët vum ze op si de",
    "mi": "te ki nga ngā ko ka kua ai ana kia mo mō nei atu mai hoki tenei tēnei ratou rātou ia kei tona "
    "tōna mea ano anō ra na kaore engari tangata katoa matou koutou",
    "sm": "le ma ua ia ai lea mai atu ona foi lava ina sa mo latou lona nei",
}


def lacks_function_words(tokens: TokenizedBatch, zipfs: Column, language: str) -> NDArray[np.bool_]:
    """Which texts need the slower `is_other_language` test: those with under 60% of the expected share."""
    lengths = tokens.ends - tokens.starts
    counts = tokens.sum_by_text((zipfs >= _FUNCTION_ZIPF) & (lengths > 1))
    return counts < 0.6 * _compute_function_word_share(language) * tokens.sum_by_text(lengths > 0)


def is_other_language(text: str, language: str) -> bool:
    """Whether there is positive evidence that a normalised text is not in `language`."""
    if len(text) > _SAMPLE_CHARACTERS:
        excerpt_length = _SAMPLE_CHARACTERS // 3
        text = " ".join(text[len(text) * index // 3 :][:excerpt_length] for index in range(3))
    if _is_other_script(text, language):
        return True
    counts = Counter(word for word in split_words(text.replace("'", " ").casefold()) if not word.isdigit())
    return _has_foreign_markers(counts, language) or _has_foreign_vocabulary(text, counts, language)


def _is_other_script(text: str, language: str) -> bool:
    words = filter(str.isalpha, _load_function_words(language))
    script = _get_script(min(words, key=lambda word: (-len(word), word))[0])
    if script == "LATIN" and text.isascii():
        return False
    scripts = Counter(map(_get_script, filter(str.isalpha, text)))
    other_count = scripts.total() - scripts[script]
    return other_count >= 4 and other_count > scripts[script]


def _has_foreign_markers(counts: Counter[str], language: str) -> bool:
    """A sixth of the words are function words of one other language, and they outnumber the stated one's."""
    markers, function_words = _build_marker_index(language), _load_function_words(language).keys()
    matches = defaultdict(list)
    for word in counts.keys() & markers.keys():
        for other_language in markers[word]:
            matches[other_language].append(word)
    for other_language, words in matches.items():
        # Each word's count is capped, so that a column of "do." is not classified as Portuguese.
        hits = sum(min(counts[word], 1 + counts.total() // 12) for word in words)
        if len(words) >= 3 and max(map(len, words)) > 2 and hits >= max(4, counts.total() / 6):
            counterevidence = (function_words - _load_function_words(other_language).keys()) & counts.keys()
            if hits > 2 * sum(counts[word] for word in counterevidence):
                return True
    return False


def _has_foreign_vocabulary(text: str, counts: Counter[str], language: str) -> bool:
    """For a language with no list: prose that repeats unknown words, and has almost no words of `language`."""
    total = counts.total()
    if len(counts) < 30:
        return False
    # Names have capitals and garbage has punctuation, so neither is a plain token.
    plain = [word for token in text.split() if (word := token.rstrip(".,;:")).isalpha() and word.islower()]
    long_words = Counter(word for word in plain if len(word) > 3)
    if len(plain) < 0.6 * total or long_words.total() < 0.35 * total:
        return False
    zipfs = load_vocabulary(language).get_zipfs(list(long_words))
    unknown = [count for count, zipf in zip(long_words.values(), zipfs, strict=True) if zipf < 3]
    repeated = [count for count in unknown if count > 1]
    return (
        sum(unknown) > 0.75 * long_words.total()
        and len(repeated) >= 2
        and sum(repeated) > 0.08 * sum(unknown)
        and _count_function_words(counts, language) <= 0.025 * total
    )


def _count_function_words(counts: Counter[str], language: str) -> int:
    """Count function words of three letters or more, the top two also with one letter misread ("tbe", "aud")."""
    words = [word for word in _load_function_words(language) if len(word) > 2]
    return sum(
        count
        for word, count in counts.items()
        if word in words
        or any(len(word) == len(top) and Hamming.distance(word, top) == 1 for top in words[:2])
    )


@cache
def _load_top_words(language: str) -> dict[str, float]:
    """A language's most frequent words of two letters or more, with their Zipf frequencies."""
    if language in _EXTRA_WORD_LISTS:
        return dict.fromkeys(_EXTRA_WORD_LISTS[language].split(), 6.8)
    buckets = load_frequency_buckets(language, "small")[: round(100 * (9 - _MARKER_ZIPF))]
    return {word: 9 - index / 100 for index, bucket in enumerate(buckets) for word in bucket if len(word) > 1}


@cache
def _load_function_words(language: str) -> dict[str, float]:
    return {word: zipf for word, zipf in _load_top_words(language).items() if zipf >= _FUNCTION_ZIPF}


@cache
def _compute_function_word_share(language: str) -> float:
    return sum(10 ** (zipf - 9) for zipf in _load_function_words(language).values())


@cache
def _build_marker_index(language: str) -> dict[str, list[str]]:
    """For each word that is frequent in other languages and ten times rarer in `language`, those languages."""
    markers = defaultdict(list)
    for other_language in chain(_WORDFREQ_LANGUAGES.split(), _EXTRA_WORD_LISTS):
        other_zipfs = _load_top_words(other_language)
        zipfs = load_vocabulary(language).get_zipfs(list(other_zipfs))
        for word, zipf in zip(other_zipfs, zipfs, strict=True):
            if zipf < other_zipfs[word] - 1:
                markers[word].append(other_language)
    return dict(markers)


@cache
def _get_script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
