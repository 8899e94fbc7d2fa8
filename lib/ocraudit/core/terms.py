"""The terms of a text: its words in lower case, with no stemming and no stop list, as Lucene indexes by default."""

from collections.abc import Collection, Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ocraudit.core.text import separate_words

_CONTENT_WORD_PATTERN = r"^([\pL\pM]{3,}|\p{Han})$"
_COMMON_NOUN_TAGS = frozenset({"NOUN", "NN", "NNS"})


def split_terms(text: str) -> tuple[str, ...]:
    return tuple(_prepare_text(text).split())


def concatenate_terms(texts: Iterable[str]) -> tuple[pa.Array, NDArray[np.int64]]:
    """The concatenated `split_terms` of all `texts`, and the index of each term's text."""
    prepared = pa.array((_prepare_text(text).strip() for text in texts), pa.large_string())
    term_lists = pc.ascii_split_whitespace(prepared)
    terms, text_indices = term_lists.flatten(), pc.list_parent_indices(term_lists)
    # Arrow splits an empty text into one empty word.
    is_term = pc.not_equal(terms, "")
    if is_term.false_count:
        terms, text_indices = terms.filter(is_term), text_indices.filter(is_term)
    return terms, text_indices.to_numpy()


def count_content_words(texts: Iterable[str], stop_words: Collection[str]) -> pa.RecordBatch:
    """Each `word` of three letters or more, or one ideograph, that is no stop word, with its `count`."""
    words, counts = pc.value_counts(concatenate_terms(texts)[0]).flatten()
    is_stop_word = pc.is_in(words, pa.array(list(stop_words), pa.large_string()))
    is_content = pc.and_not(pc.match_substring_regex(words, _CONTENT_WORD_PATTERN), is_stop_word)
    return pa.record_batch({"word": words.cast(pa.string()), "count": counts}).filter(is_content)


def extract_nouns(truth: str, starts: Iterable[int], ends: Iterable[int], tags: Iterable[str]) -> str:
    """The tokens with a universal or Penn Treebank tag for a common noun, as one text."""
    tokens = zip(starts, ends, tags, strict=True)
    return " ".join(truth[start:end] for start, end, tag in tokens if tag in _COMMON_NOUN_TAGS)


def _prepare_text(text: str) -> str:
    """`text` in lower case, with only spaces between its terms."""
    if not text.isascii():
        # O’Connor and O'Connor are one term, because text editors substitute apostrophes automatically.
        # Python would lower İ to i plus a combining dot, so İZMİR and İzmir would be different terms.
        text = text.replace("’", "'").replace("İ", "i")
    return separate_words(text.lower())
