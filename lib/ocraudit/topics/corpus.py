"""Documents as arrays of word ids, so that text is tokenized once for any number of fits."""

import re
import warnings
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count, filterfalse
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from ocraudit.core import text
from ocraudit.core.languages import parse_language_code
from ocraudit.topics.errors import DataError

NO_LABEL = -1
_WORDFREQ_CODES = {"no": "nb", "bs": "sh", "hr": "sh", "sr": "sh"}
_STOP_WORD_COUNT = 100
# NumPy converts NaT to the negative of this.
_NOT_A_TIME = 2.0**63


@dataclass(frozen=True, eq=False)
class Corpus:
    """Document d is `words[starts[d]:starts[d + 1]]`, as indices into `vocabulary`, an Arrow string array.

    `times` holds a number per document, and `labels` a class id or `NO_LABEL`. Either may be absent.
    """

    words: NDArray[np.int32]
    starts: NDArray[np.int64]
    vocabulary: pa.Array
    times: NDArray[np.float64] | None = None
    labels: NDArray[np.int32] | None = None

    @classmethod
    def from_texts(
        cls,
        texts: Iterable[str],
        times: Sequence[float],
        labels: Sequence[str | None] | None = None,
        language: str = "en",
    ) -> Self:
        """The lower-cased words of each text, without stop words. An unlabeled text has None in `labels`."""
        if isinstance(texts, str):
            raise DataError("texts must be a list of strings, not one string")
        is_stop_word = load_stop_words(parse_language_code(language) or language).__contains__
        corpus = cls.from_documents(
            filterfalse(is_stop_word, text.split_words(document.lower())) for document in texts
        )
        try:
            time_values = np.array(times, np.float64)
        except (TypeError, ValueError) as error:
            raise DataError("times must be numbers, such as seconds since 1970") from error
        if time_values.shape != (len(corpus),) or not (np.abs(time_values) < _NOT_A_TIME).all():
            raise DataError(f"times must hold one finite time for each of the {len(corpus)} texts")
        if labels is None:
            return replace(corpus, times=time_values)
        if len(labels) != len(corpus):
            raise DataError(f"there are {len(corpus)} texts and {len(labels)} labels; use None for no label")
        # NaN, which is not equal to itself, marks a missing label.
        distinct_labels: set[str | None] = {label for label in labels if label is not None and label == label}
        class_ids = {label: index for index, label in enumerate(sorted(distinct_labels, key=str))}
        label_ids = np.array([class_ids.get(label, NO_LABEL) for label in labels], np.int32)
        return replace(corpus, times=time_values, labels=label_ids)

    @classmethod
    def from_documents(cls, documents: Iterable[Iterable[str]]) -> Self:
        """A corpus of tokenized documents, with no normalization."""
        word_ids: dict[str, int] = defaultdict(count().__next__)
        words, starts = array("i"), [0]
        try:
            for document in documents:
                if isinstance(document, str | bytes):
                    raise DataError("a document is a list of words; split it, or use Corpus.from_texts")
                words.extend(map(word_ids.__getitem__, document))
                starts.append(len(words))
            vocabulary = pa.array(list(word_ids), pa.large_string())
        except (TypeError, UnicodeError) as error:
            raise DataError(f"each document must be a list of strings: {error}") from error
        if vocabulary.null_count:
            raise DataError("each document must be a list of strings, and one holds None")
        return cls(np.array(words, np.int32), np.array(starts, np.int64), vocabulary)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, selection: Any) -> Self:
        """The documents that a slice, a mask or an index array selects, with the same vocabulary."""
        if isinstance(selection, tuple):
            selection, _ = selection  # scikit-learn's splitters ask for `corpus[rows, ...]`
        indices = np.atleast_1d(np.arange(len(self))[selection])
        lengths = self.lengths[indices]
        starts = np.append(0, np.cumsum(lengths))
        tokens = np.arange(starts[-1]) + np.repeat(self.starts[indices] - starts[:-1], lengths)
        times = None if self.times is None else self.times[indices]
        labels = None if self.labels is None else self.labels[indices]
        return replace(self, words=self.words[tokens], starts=starts, times=times, labels=labels)

    @property
    def shape(self) -> tuple[int]:
        """Tells scikit-learn's splitters to index a corpus as they do an array."""
        return (len(self),)

    @property
    def tokens(self) -> int:
        """The total number of tokens."""
        return len(self.words)

    @property
    def lengths(self) -> NDArray[np.int64]:
        """The number of tokens in each document."""
        return np.diff(self.starts)

    def get_document_indices(self) -> NDArray[np.int64]:
        """The document of each token."""
        return np.repeat(np.arange(len(self)), self.lengths)

    def count_frequencies(self) -> NDArray[np.int64]:
        """How often each word of the vocabulary occurs."""
        return np.bincount(self.words, minlength=len(self.vocabulary))

    def to_matrix(self) -> sparse.csc_array:
        """Counts, as documents × words."""
        ones = np.ones(self.tokens, np.int32)
        counts = sparse.csr_array((ones, self.words, self.starts), (len(self), len(self.vocabulary))).tocsc()
        counts.sum_duplicates()
        return counts

    def keep_tokens(self, mask: NDArray[np.bool_]) -> Self:
        """The same documents with only the tokens where `mask` is true."""
        if mask.all():
            return self
        indices = np.flatnonzero(mask)
        return replace(self, words=self.words[indices], starts=np.searchsorted(indices, self.starts))

    def keep_words(self, mask: NDArray[np.bool_]) -> Self:
        """The same documents with only the vocabulary's words where `mask` is true."""
        return self._map_word_ids(np.where(mask, np.cumsum(mask) - 1, -1), self.vocabulary.filter(mask))

    def reindex_words(self, vocabulary: pa.Array) -> Self:
        """The same documents as indices into `vocabulary`, without the words that it lacks."""
        new_ids = pc.index_in(self.vocabulary, vocabulary).fill_null(-1).to_numpy()
        return self._map_word_ids(new_ids, vocabulary)

    def _map_word_ids(self, new_ids: NDArray[np.integer], vocabulary: pa.Array) -> Self:
        words = new_ids.astype(np.int32)[self.words]
        return replace(self, words=words, vocabulary=vocabulary).keep_tokens(words >= 0)


type Documents = Corpus | Iterable[Iterable[str]]


def to_corpus(documents: Documents) -> Corpus:
    return documents if isinstance(documents, Corpus) else Corpus.from_documents(documents)


def load_stop_words(language: str) -> frozenset[str]:
    """scikit-learn's list for English; for another ISO 639 code, its 100 commonest words in wordfreq."""
    if language == "en":
        return ENGLISH_STOP_WORDS
    # Importing wordfreq is slow, and English does not need it.
    import wordfreq

    language = _WORDFREQ_CODES.get(language, language)
    if language not in wordfreq.available_languages("small"):
        warnings.warn(f"no stop words are known for language '{language}', so none are removed", stacklevel=2)
        return frozenset()
    words = wordfreq.top_n_list(language, _STOP_WORD_COUNT, "small")
    # wordfreq folds ß and the final sigma, and splits words at apostrophes, as in qu'il.
    variants = (form for word in words for form in (word.replace("ss", "ß"), re.sub("σ$", "ς", word)))
    elided = (f"{head}{mark}{word}" for head in words if len(head) <= 2 for mark in "'’" for word in words)
    return frozenset((*words, *variants, *elided))
