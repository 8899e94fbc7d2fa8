"""Reading a file of queries, and compiling queries into sparse matrices."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy import sparse

from ocraudit.core import storage
from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings, ScoringSettings
from ocraudit.core.terms import split_terms
from ocraudit.core.text import normalize_text
from ocraudit.formats.decoding import decode_text
from ocraudit.impact.tasks.retrieval.settings import MAX_QUERIES, MatchMode

BLOCK_SIZE = 256
"""The number of queries that run at once. Even if each matches a whole shard, the results are small."""

_MAX_WORDS = 50
_MAX_BYTES = 50_000_000
_FORMAT_HINT = "give a plain text file with one query a line"


def read_queries(path: str, reading: ReaderSettings, scoring: ScoringSettings) -> dict[str, tuple[str, ...]]:
    """Each query in the file at `path`, with its terms, normalized like the articles.

    Comments, lines without a word and queries with the same terms as an earlier one are skipped.
    """
    queries_by_terms: dict[tuple[str, ...], str] = {}
    separators = "[\t,;]" if path.lower().endswith(".csv") else "\t"
    for line_number, line in enumerate(_read_text(path, reading).split("\n"), 1):
        terms = split_terms(normalize_text(line, scoring.profile, scoring.equivalences))
        if terms and not line.lstrip().startswith("#"):
            if len(terms) > _MAX_WORDS:
                raise InputError(f"line {line_number} of {path} has {len(terms):,} words; {_FORMAT_HINT}")
            # Another column, such as an id or a coordinate, would become part of the query.
            cells = re.split(separators, re.sub('"[^"]*"', "quoted", line))
            if sum(bool(cell.strip()) for cell in cells) > 1:
                raise InputError(f"line {line_number} of {path} has several columns; {_FORMAT_HINT}")
            queries_by_terms.setdefault(terms, line.strip())
    if not queries_by_terms:
        raise InputError(f"{path} holds no query; {_FORMAT_HINT}")
    if (query_count := len(queries_by_terms)) > MAX_QUERIES:
        raise InputError(f"{path} holds {query_count:,} queries; give up to {MAX_QUERIES:,} at a time")
    return {query: terms for terms, query in queries_by_terms.items()}


def _read_text(path: str, reading: ReaderSettings) -> str:
    try:
        with storage.open_file(storage.resolve_location(path)) as file:
            if file.size() > _MAX_BYTES:
                raise InputError(f"{path} is larger than {_MAX_BYTES:,} bytes; {_FORMAT_HINT}")
            data = file.read()
    except OSError as error:
        cause = "does not exist" if isinstance(error, FileNotFoundError) else f"cannot be read ({error})"
        raise InputError(f"{path} {cause}; {_FORMAT_HINT}") from None
    if "\0" in decode_text(data, reading, "replace") or data.startswith((b"{\\rtf", b"%PDF")):
        raise InputError(f"{path} is not {reading.encoding} text; {_FORMAT_HINT}")
    if not data.isascii() and b"\0" not in data:
        # `reading.encoding` may describe only the articles, and other encodings rarely decode as UTF-8.
        with suppress(InputError):
            return decode_text(data, ReaderSettings(encoding="utf-8"))
    try:
        return decode_text(data, reading)
    except InputError as error:
        raise InputError(f"{path} is {error}") from None


@dataclass(frozen=True, eq=False)
class Queries:
    """Queries as matrices over *keys*: their distinct terms, and after those their phrases, if any."""

    texts: list[str]
    match: MatchMode
    vocabulary: pa.Array
    extensions: pa.Array
    """For each phrase and phrase prefix: the key of all but its last term × len(vocabulary) + that term."""
    words: sparse.csr_array
    """Queries × keys: how often each query holds each term."""
    clauses: sparse.csr_array
    """Queries × keys: what each query looks up. That is its terms, or else its one phrase."""

    @classmethod
    def from_terms(cls, queries: Mapping[str, tuple[str, ...]], match: MatchMode) -> Self:
        term_ids: dict[str, int] = {}
        words = [[term_ids.setdefault(term, len(term_ids)) for term in query] for query in queries.values()]
        extensions: dict[int, int] = {}

        def add_phrase(key: int, *rest: int) -> int:
            for term in rest:
                key = extensions.setdefault(key * len(term_ids) + term, len(term_ids) + len(extensions))
            return key

        clauses = [[add_phrase(*query)] for query in words] if match == "phrase" else words
        key_count = len(term_ids) + len(extensions)
        arrays = pa.array(list(term_ids), pa.large_string()), pa.array(list(extensions), pa.int64())
        matrices = _build_count_matrix(words, key_count), _build_count_matrix(clauses, key_count)
        return cls(list(queries), match, *arrays, *matrices)

    def __len__(self) -> int:
        return len(self.texts)

    def iterate_blocks(self) -> Iterator[slice]:
        return (slice(start, start + BLOCK_SIZE) for start in range(0, len(self), BLOCK_SIZE))

    def build_postings(
        self, stream: pa.Array, article_indices: NDArray[np.int64], article_count: int
    ) -> sparse.csr_array:
        """Keys × articles: each key's count in the result of `concatenate_terms`. Other terms are dropped."""
        term_ids = np.append(_find_indices(stream, self.vocabulary), -1)
        ends = np.flatnonzero(term_ids >= 0)
        keys, rows = [term_ids[ends]], [article_indices[ends]]
        # Each iteration extends the matched phrase prefixes by one term.
        while len(self.extensions) and len(ends):
            continues = term_ids[ends + 1] >= 0
            continues[continues] = article_indices[ends[continues] + 1] == article_indices[ends[continues]]
            ends = ends[continues] + 1
            candidates = keys[-1][continues].astype(np.int64) * len(self.vocabulary) + term_ids[ends]
            positions = _find_indices(pa.array(candidates), self.extensions)
            ends = ends[positions >= 0]
            keys.append(positions[positions >= 0] + len(self.vocabulary))
            rows.append(article_indices[ends])
        cells = np.concatenate(keys), np.concatenate(rows).astype(np.int32)
        return sparse.csr_array((np.ones_like(cells[1]), cells), (self.words.shape[1], article_count))


def _find_indices(values: pa.Array, value_set: pa.Array) -> NDArray[np.int32]:
    return pc.index_in(values, value_set).fill_null(-1).to_numpy()


def _build_count_matrix(rows: list[list[int]], width: int) -> sparse.csr_array:
    cells = np.array([(index, key) for index, row in enumerate(rows) for key in row], np.int32).reshape(-1, 2)
    return sparse.csr_array((np.ones(len(cells)), tuple(cells.T)), (len(rows), width))
