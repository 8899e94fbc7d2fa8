"""Approximate search for terms in a stream of words."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

type Indices = NDArray[np.int64]


class Matches(NamedTuple):
    """Occurrences of one term, or of forms near it."""

    term_index: int
    text_indices: Indices
    forms: pa.Array


class _Ngrams(NamedTuple):
    size: int
    starts: Indices
    form_indices: Indices
    """For each n-gram, its index in `forms`."""
    forms: pa.Array


def get_max_edits(term: str) -> int:
    """The largest edit distance of a match. A more distant form could be nearly any word."""
    return min(max((len(term) - 1) // 2, 1), 4)


def find_terms(
    words: pa.Array, text_indices: Indices, terms: Sequence[str], exact: bool = False
) -> Iterator[Matches]:
    """The n-grams within `get_max_edits` of each term, with one word more or fewer for a space gained or lost.

    `words` concatenates several texts, and `text_indices` gives each word's text. Of two overlapping n-grams,
    the closer is kept, so "a government" is not a misreading of "government".
    """
    limits = [0 if exact else get_max_edits(term) for term in terms]
    size_offsets = (0,) if exact else (-1, 0, 1)
    term_sizes = [{max(term.count(" ") + 1 + offset, 1) for offset in size_offsets} for term in terms]
    ngrams_by_size = {size: _build_ngrams(words, text_indices, size) for size in set().union(*term_sizes)}
    # One call for all terms shares the preprocessing of the forms, which is most of the cost.
    compute_distances = partial(cdist, scorer=Levenshtein.distance, score_cutoff=max(limits), dtype=np.uint8)
    matrices = {
        size: compute_distances(terms, ngrams_by_size[size].forms.to_pylist()) for size in ngrams_by_size
    }
    for term_index, (max_edits, sizes) in enumerate(zip(limits, term_sizes, strict=True)):
        candidates = []
        for size in sorted(sizes):
            ngrams = ngrams_by_size[size]
            distances = matrices[size][term_index][ngrams.form_indices]
            indices = np.flatnonzero(distances <= max_edits)
            for edits in range(max_edits + 1):
                candidates.append((edits, ngrams, indices[distances[indices] == edits]))
        is_matched = np.zeros(len(words), bool)
        for _, ngrams, indices in sorted(candidates, key=lambda group: group[0]):
            positions = ngrams.starts[indices, None] + np.arange(ngrams.size)
            is_new = ~is_matched[positions].any(axis=1)
            is_matched[positions[is_new]] = True
            if is_new.any():
                forms = ngrams.forms.take(ngrams.form_indices[indices[is_new]])
                yield Matches(term_index, text_indices[positions[is_new, 0]], forms)


def _build_ngrams(words: pa.Array, text_indices: Indices, size: int) -> _Ngrams:
    count = max(len(words) - size + 1, 0)
    starts = np.flatnonzero(text_indices[:count] == text_indices[size - 1 :][:count])
    columns = [words.take(starts + offset) for offset in range(size)]
    encoded = pc.binary_join_element_wise(*columns, pa.scalar(" ", words.type)).dictionary_encode()
    return _Ngrams(size, starts, encoded.indices.to_numpy(), encoded.dictionary.cast(pa.string()))
