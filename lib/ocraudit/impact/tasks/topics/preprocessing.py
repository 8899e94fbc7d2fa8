"""The preprocessing of van Strien et al. (2020), from one side's texts to term counts."""

import functools
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np
import regex
import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from ocraudit.core.text import split_words
from ocraudit.impact.tasks.topics.model import MIN_TERM_COUNT, BagOfWords
from ocraudit.topics.corpus import Corpus, load_stop_words

MIN_BIGRAM_COUNT = 25

_TERM_PATTERN = regex.compile(r"[\p{L}\p{M}]{3,}")
_SIMPLEMMA_CODES = {"no": "nb", "fil": "tl", "bs": "hbs", "hr": "hbs", "sr": "hbs"}


def build_bag_of_words(texts: Iterable[str], languages: Iterable[str]) -> BagOfWords:
    """Counts of lemmas and frequent bigrams, without terms that occur under 5 times or in over half of `texts`."""
    cleaners = functools.cache(_create_cleaner)
    documents = [
        [term for word in split_words(text.lower()) for term in clean_word(word)]
        for text, clean_word in zip(texts, map(cleaners, languages), strict=True)
    ]
    pair_counts = Counter(pair for document in documents for pair in pairwise(document))
    bigrams = {pair: "_".join(pair) for pair, count in pair_counts.items() if count >= MIN_BIGRAM_COUNT}
    corpus = Corpus.from_documents(
        document + [bigrams[pair] for pair in pairwise(document) if pair in bigrams] for document in documents
    )
    counts = corpus.to_matrix()
    article_counts = np.diff(counts.indptr)
    kept_indices = np.flatnonzero(
        (corpus.count_frequencies() >= MIN_TERM_COUNT) & (2 * article_counts <= len(corpus))
    )
    terms = np.array(corpus.vocabulary.take(kept_indices).to_pylist(), np.str_)
    order = terms.argsort()
    rows = counts[:, kept_indices[order]].tocsr()
    return BagOfWords(terms[order], rows.indptr, rows.indices, rows.data)


def list_missing_resources(language: str) -> list[str]:
    """The preprocessing resources that do not exist for `language`."""
    resources = {"lemmas": _get_simplemma_code(language), "stop words": _load_stop_words_quietly(language)}
    return [name for name, resource in resources.items() if not resource]


def _create_cleaner(language: str) -> Callable[[str], tuple[str, ...]]:
    """A function from a lower-cased word to its lemmas of three or more letters that are not stop words."""
    stop_words, code = _load_stop_words_quietly(language), _get_simplemma_code(language)

    @functools.cache
    def clean_word(word: str) -> tuple[str, ...]:
        # The paper's tokenizer splits a word at its apostrophe, as in London's and l'armée.
        tokens = (token for token in re.split("['’]", word) if token and token not in stop_words)
        lemmas = (simplemma.lemmatize(token, code).lower() if code else token for token in tokens)
        return tuple(lemma for lemma in lemmas if _TERM_PATTERN.fullmatch(lemma) and lemma not in stop_words)

    return clean_word


def _get_simplemma_code(language: str) -> str | None:
    code = _SIMPLEMMA_CODES.get(language, language)
    return code if code in SUPPORTED_LANGUAGES else None


def _load_stop_words_quietly(language: str) -> frozenset[str]:
    # `list_missing_resources` reports a missing list once, so each task's warning is suppressed.
    with warnings.catch_warnings(action="ignore"):
        return load_stop_words(language)
