"""A sampler's state: each token's topic, and the counts derived from those assignments."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ocraudit.core.jit import compile_kernel
from ocraudit.topics.corpus import Corpus
from ocraudit.topics.simd import allocate_aligned, pad_to_width

UNASSIGNED = -1
# A word gets a row of counts only if that takes at most this many cells for each of its tokens.
_CELLS_PER_TOKEN = 8


class TopicAssignments(NamedTuple):
    """Each token's word and topic, and each document's start index, random seed and counts by topic."""

    words: NDArray[np.int32]
    starts: NDArray[np.int64]
    document_seeds: NDArray[np.int64]
    topics: NDArray[np.int32]
    document_counts: NDArray[np.int32]


class WordTopicCounts(NamedTuple):
    """Counts of words by topic, in memory that grows with the tokens and not with words × topics.

    A frequent word has a row of `table`. A rare one, like most OCR errors, only lists its tokens' topics in
    `rare_topics`. It maps to the last row, a scratch row that is zero until the sampler expands a list into it.
    """

    n_topics: int
    beta: float
    totals: NDArray[np.int32]
    rows: NDArray[np.uint32]
    table: NDArray[np.int32]
    rare_starts: NDArray[np.uint32]
    rare_topics: NDArray[np.uint32]

    def to_matrix(self) -> sparse.csr_array:
        """The counts as a sparse matrix of words × topics."""
        shape = len(self.rows), self.n_topics
        ones = np.ones(len(self.rare_topics), np.int32)
        rare = sparse.csr_array((ones, self.rare_topics, self.rare_starts), shape, copy=True)
        rare.sum_duplicates()
        return sparse.csr_array(self.table[:, : self.n_topics])[self.rows] + rare

    def copy_writable(self) -> Self:
        """A copy that the sampler may modify, since a fitted model may be shared or memory-mapped read-only."""
        table = allocate_aligned(self.table.size, np.int32).reshape(self.table.shape)
        table[:] = self.table
        totals, rows = np.array(self.totals), np.array(self.rows)
        rare_arrays = np.array(self.rare_starts), np.array(self.rare_topics)
        return type(self)(self.n_topics, self.beta, totals, rows, table, *rare_arrays)


def initialize_inference(corpus: Corpus, n_topics: int) -> TopicAssignments:
    """Tokens with no topic yet. A document's seed depends only on its own words."""
    hashes = np.cumsum((corpus.words + np.int64(1)) ** 2 * 0x2545F4914F6CDD1D)
    document_seeds = np.diff(np.append(0, hashes)[corpus.starts])
    topics = np.full(corpus.tokens, UNASSIGNED, np.int32)
    counts = np.zeros((len(corpus), n_topics), np.int32)
    return TopicAssignments(np.array(corpus.words), np.array(corpus.starts), document_seeds, topics, counts)


def initialize_training(
    corpus: Corpus, n_topics: int, beta: float, rng: np.random.Generator
) -> tuple[TopicAssignments, WordTopicCounts]:
    """The initial state of a fit: every token has a topic drawn uniformly."""
    width = pad_to_width(n_topics)
    seeds = rng.integers(2**62, size=len(corpus))
    topics = rng.integers(n_topics, size=corpus.tokens, dtype=np.int32)
    counts = np.zeros((len(corpus), n_topics), np.int32)
    state = TopicAssignments(np.array(corpus.words), np.array(corpus.starts), seeds, topics, counts)
    frequencies = corpus.count_frequencies()
    has_row = frequencies * _CELLS_PER_TOKEN >= width
    n_rows = np.count_nonzero(has_row)
    rows = np.where(has_row, np.cumsum(has_row) - 1, n_rows).astype(np.uint32)
    rare_starts = np.append(0, np.cumsum(frequencies * ~has_row)).astype(np.uint32)
    rare_topics = np.empty(rare_starts[-1], np.uint32)
    table = allocate_aligned((n_rows + 1) * width, np.int32).reshape(-1, width)
    totals = np.zeros(n_topics, np.int32)
    model = WordTopicCounts(n_topics, beta, totals, rows, table, rare_starts, rare_topics)
    _accumulate_counts(state, model, rare_starts.copy())
    return state, model


@compile_kernel
def _accumulate_counts(
    state: TopicAssignments, model: WordTopicCounts, next_index: NDArray[np.uint32]
) -> None:
    for document in range(len(state.starts) - 1):
        for token in range(state.starts[document], state.starts[document + 1]):
            word, topic = state.words[token], state.topics[token]
            state.document_counts[document, topic] += 1
            model.totals[topic] += 1
            if model.rows[word] < len(model.table) - 1:
                model.table[model.rows[word], topic] += 1
            else:
                model.rare_topics[next_index[word]] = topic
                next_index[word] += 1
