"""Training a skip-gram base with gensim, and fine-tuning a copy of it."""

import math
import sys
from collections.abc import Iterable, Sequence
from itertools import batched
from typing import NamedTuple, Self

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from gensim.models.word2vec import MAX_WORDS_IN_BATCH
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from ocraudit.core.text import split_words

type Sentences = Sequence[Sequence[str]]

MAX_BASE_WORDS = 100_000
MIN_BASE_WORDS = 100
"""In a smaller vocabulary, two lists of ten neighbours would overlap by chance alone."""

_MIN_WORD_COUNT = 5
_BASE_EPOCH_RANGE = (5, 50)
_BASE_UPDATES = 1_000_000


class BaseVectors(NamedTuple):
    """A model to fine-tune, with the most frequent words first."""

    words: list[str]
    counts: NDArray[np.integer]
    """Each word's count in the training text; 0 if unknown."""
    vectors: NDArray[np.float32]
    contexts: NDArray[np.float32]
    """The output layer; 0 if that is not known."""
    window: int = 5
    negative: int = 5

    @classmethod
    def from_model(cls, model: Word2Vec) -> Self:
        counts = model.wv.expandos["count"]
        indices = np.argsort(-counts, kind="stable")[:MAX_BASE_WORDS]
        words = [model.wv.index_to_key[index] for index in indices]
        vectors, contexts = model.wv.vectors[indices], model.syn1neg[indices]
        return cls(words, counts[indices], vectors, contexts, model.window, model.negative)

    @classmethod
    def from_vectors(cls, keyed_vectors: KeyedVectors) -> Self:
        # gensim leaves an unused row at the end for each duplicate word in a file.
        size = min(len(keyed_vectors.key_to_index), MAX_BASE_WORDS)
        vectors = keyed_vectors.vectors[:size].astype(np.float32)
        return cls(keyed_vectors.index_to_key[:size], np.zeros(size, int), vectors, np.zeros_like(vectors))


def split_sentences(texts: Iterable[str]) -> Sentences:
    """Each text's lower-cased words, in chunks, since gensim silently truncates a long sentence."""
    documents = (map(sys.intern, split_words(text.lower())) for text in texts)
    return [chunk for words in documents for chunk in batched(words, MAX_WORDS_IN_BATCH, strict=False)]


def train_base(sentences: Sentences, seed: int) -> BaseVectors | None:
    """gensim's skip-gram with its defaults, or None if the vocabulary has fewer than `MIN_BASE_WORDS` words."""
    # After five epochs on a small text, the vectors are nearly parallel and their neighbours arbitrary.
    epochs = int(np.clip(math.ceil(_BASE_UPDATES / max(sum(map(len, sentences)), 1)), *_BASE_EPOCH_RANGE))
    model = Word2Vec(sg=1, min_count=_MIN_WORD_COUNT, workers=1, seed=seed)
    model.build_vocab(sentences)
    if len(model.wv) < MIN_BASE_WORDS:
        return None
    _train_model(model, sentences, epochs)
    return BaseVectors.from_model(model)


def fine_tune_base(base: BaseVectors, sentences: Sentences, epochs: int, seed: int) -> KeyedVectors:
    """Continue training a copy of `base`. New words that occur 5 times are appended to its vocabulary."""
    model = Word2Vec(
        sg=1,
        vector_size=base.vectors.shape[1],
        window=base.window,
        negative=base.negative,
        min_count=1,
        sorted_vocab=False,
        workers=1,
        seed=seed,
    )
    model.build_vocab_from_freq(dict.fromkeys(base.words, 1))
    model.wv.expandos["count"][:] = base.counts
    model.wv.vectors[:], model.syn1neg[:] = base.vectors, base.contexts
    # Disable downsampling by default: `build_vocab` sets a rate only for words that reach `min_count`.
    model.wv.expandos["sample_int"][:] = np.iinfo(np.uint32).max
    model.min_count = _MIN_WORD_COUNT
    # If no word is in the vocabulary, a base without counts has no distribution for negative sampling.
    if any(word in model.wv for sentence in sentences for word in sentence):
        model.build_vocab(sentences, update=True)
        _train_model(model, sentences, epochs)
    return model.wv


def _train_model(model: Word2Vec, sentences: Sentences, epochs: int) -> None:
    # The learning rate decays by sentence, not by word, so an article has about the same rate on both sides.
    with threadpool_limits(1):
        model.train(sentences, total_examples=len(sentences), epochs=epochs)
