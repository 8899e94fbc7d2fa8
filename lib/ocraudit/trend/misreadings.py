"""Classification of the forms near a term, by Bayes' rule over the words that they could be misreadings of."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extract

from ocraudit.trend.confusions import Confusions
from ocraudit.trend.search import get_max_edits
from ocraudit.trend.word_list import WordList

# The weight of a general word list as a prior on the collection's counts, in words of running text.
_PRIOR_WORDS = 20_000
# Adjacent words co-occur this many times more often than independent ones.
_BIGRAM_LIFT = 10
# An engine may produce a misreading this many times more often than the channel predicts. Any excess is a name.
_MAX_EXCESS_FACTOR = 300
# Engines are biased towards real words, which a character-level channel does not model.
_WORD_BIAS = 4
_MIN_LIKELY_SHARE, _MIN_LIKELY_HAZARD = 0.1, 0.02
# An alternative word is ignored below this frequency relative to the term, discounted for each further edit.
_MIN_RELATIVE_FREQUENCY, _EDIT_DISCOUNT = 0.01, 0.003

_find_similar = partial(extract, scorer=Levenshtein.distance, limit=None)


class FormClassification(NamedTuple):
    share: float
    """The share of the form's occurrences that are the term."""
    real_word: bool
    likely: bool
    """Whether it is reported as a misreading."""
    credit: float = 0.0
    """What each occurrence adds to the term's count. It is 0 for a real word, whose count is uninformative."""
    false_hit_weight: float = 0.0
    """The expected false hits for each occurrence, per unit of error rate."""


@dataclass(frozen=True)
class TermNeighborhood:
    """A term, and a collection's forms within `get_max_edits` of it."""

    term: str
    counts: Mapping[str, int]
    """By form, including the term itself."""
    word_count: int
    """Of the collection."""
    error_rate: float
    """Per character."""
    confusions: Confusions
    word_list: WordList

    def classify_form(self, form: str) -> FormClassification:
        if form == self.term:
            return FormClassification(1.0, self._is_word(form), False)
        odds, edits = self._compute_odds(self.term, form), Levenshtein.distance(self.term, form)
        term_frequency = self._estimate_frequency(self.term)
        term_weight, min_frequency = term_frequency * odds, _MIN_RELATIVE_FREQUENCY * term_frequency
        words, frequencies = self._alternatives
        candidates = _find_similar(form, words, score_cutoff=edits + 1)
        other_weight = self._compute_prior_frequency(form) + sum(
            frequencies[index] * self._compute_odds(word, form)
            for word, distance, index in candidates
            if distance and frequencies[index] * _EDIT_DISCOUNT ** (distance - edits) > min_frequency
        )
        share = term_weight / (term_weight + other_weight)
        # The list contains both halves of "govern ment", but it is not a real phrase.
        is_split = form.count(" ") > self.term.count(" ") and share > 0.5
        if self._is_word(form) and not is_split:
            share = min(term_weight / self._estimate_frequency(form), 1.0)
            is_likely = share >= _MIN_LIKELY_SHARE or odds >= _MIN_LIKELY_HAZARD * self.error_rate
            false_hit_weight = _WORD_BIAS * self._compute_odds(form, self.term) / self.error_rate
            return FormClassification(share, True, is_likely, false_hit_weight=false_hit_weight)
        # A close variant of a listed word, such as "congrefs", may be a systematic error that outnumbers the word.
        if not (self._is_word(self.term) and len(self.term) > 4 and edits <= len(self.term) / 4):
            max_count = 2 + _MAX_EXCESS_FACTOR * term_weight * self.word_count
            share = min(share, max_count / self.counts.get(form, 1))
        credit = share if self.word_list.words else 0.0
        return FormClassification(share, False, share >= _MIN_LIKELY_SHARE, credit)

    def compute_susceptibility(self) -> tuple[float, float]:
        """The term's summed hazard of being misread, and the mean `credit` of its forms after one error."""
        total_hazard = credited_hazard = 0.0
        for form, hazard in self.confusions.generate_misreadings(self.term).items():
            total_hazard += hazard
            if form and Levenshtein.distance(self.term, form) <= get_max_edits(self.term):
                credited_hazard += hazard * self.classify_form(form).credit
        return total_hazard, credited_hazard / total_hazard

    @cached_property
    def _alternatives(self) -> tuple[list[str], list[float]]:
        """The other words that a form near the term could be a misreading of, and their frequencies."""
        spaces = self.term.count(" ")
        words = {form for form in self.counts if form.count(" ") == spaces and self._is_word(form)}
        if not spaces:
            lexicon, cutoff = list(self.word_list.words), get_max_edits(self.term) + 1
            words.update(word for word, _, _ in _find_similar(self.term, lexicon, score_cutoff=cutoff))
        alternatives = sorted(words - {self.term})
        return alternatives, [self._estimate_frequency(word) for word in alternatives]

    def _compute_odds(self, printed: str, reading: str) -> float:
        return self.confusions.compute_odds(printed, reading, self.error_rate)

    def _is_word(self, form: str) -> bool:
        return all(map(self.word_list.is_word, form.split()))

    def _estimate_frequency(self, form: str) -> float:
        """The share of the collection's words that are `form`. Only forms within `get_max_edits` were counted."""
        prior = self._compute_prior_frequency(form)
        if Levenshtein.distance(self.term, form) > get_max_edits(self.term):
            return prior
        count = max(self.counts.get(form, 0), 0.5 if form == self.term else 0)
        return (count + _PRIOR_WORDS * prior) / (self.word_count + _PRIOR_WORDS)

    def _compute_prior_frequency(self, form: str) -> float:
        """The frequency of `form` in general text. That of an unlisted word decays exponentially with its length."""
        frequencies = [
            self.word_list.get_frequency(word) or 10.0 ** -(1.2 * len(word) + 2.5) for word in form.split()
        ]
        return max(math.prod(frequencies) * _BIGRAM_LIFT ** (len(frequencies) - 1), 1e-300)
