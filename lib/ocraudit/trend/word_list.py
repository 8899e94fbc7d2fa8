"""The words of a collection's language, and their frequencies."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import islice

from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.quality.estimator.vocabulary import load_frequency_buckets
from ocraudit.quality.lexicon import count_dictionary_words, load_lexicon
from ocraudit.warehouse.tables.metadata import BatchRow

_PROBE_COUNT, _MIN_PROBE_LENGTH = 40, 6
# A custom lexicon has no frequencies, so its words get the lowest frequency of the shipped lists.
_CUSTOM_WORD_FREQUENCY = 1e-6


@dataclass(frozen=True)
class WordList:
    language: str
    custom_words: frozenset[str] | None = None
    """The audit's `scoring.lexicons` for the language. As in the audit, it replaces the shipped list."""

    @property
    def words(self) -> frozenset[str]:
        """Empty for a language with no list."""
        return self.custom_words or load_lexicon(self.language) or frozenset()

    def is_word(self, word: str) -> bool:
        """Whether the lower-cased `word` is listed, a possessive of a listed word, or a number."""
        if word.removesuffix("'s").casefold() in self.words or word.isdigit():
            return True
        # Lists spell "kadın" as "kadin" and lack "l'armée". In English, such a form is more often a misreading.
        needs_folding = self.language != "en" and ("'" in word or not word.isascii())
        return needs_folding and count_dictionary_words(word, self.words) == (1, 1)

    def get_frequency(self, word: str) -> float | None:
        """The share of running text that is `word`, if it is listed."""
        frequency = _load_frequencies(self.language).get(word.casefold())
        return frequency or (_CUSTOM_WORD_FREQUENCY if self.custom_words and self.is_word(word) else None)

    def list_probe_words(self) -> list[str]:
        """Common words for the calibration, long enough for their misreadings to be recognized."""
        long_words = (word for word in _load_frequencies(self.language) if len(word) >= _MIN_PROBE_LENGTH)
        return list(islice(filter(self.is_word, filter(str.isalpha, long_words)), _PROBE_COUNT))


def load_custom_lexicons(batches: Iterable[BatchRow]) -> dict[str, frozenset[str]]:
    """By language, the word lists that `batches` were audited with. Their files are read on the driver."""
    lexicons: dict[str, frozenset[str]] = {}
    for config_json in {batch["settings"] for batch in batches}:
        scorer = ProcessingConfig.model_validate_json(config_json).create_scorer({})
        for language, words in scorer.lexicons.items():
            lexicons[language] = words.union(lexicons.get(language, ()))
    return lexicons


@cache
def _load_frequencies(language: str) -> dict[str, float]:
    """wordfreq's frequencies in descending order; empty for a language with no shipped list."""
    if load_lexicon(language) is None:
        return {}
    buckets = enumerate(load_frequency_buckets(language))
    return {word: 10 ** (-index / 100) for index, bucket in buckets for word in bucket}
