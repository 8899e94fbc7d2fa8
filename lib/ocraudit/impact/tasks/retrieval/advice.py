"""Advice after a search: the queries with the lowest recall, and those that may not match as intended."""

from collections.abc import Iterator

import numpy as np

from ocraudit.impact.tasks.retrieval.queries import Queries
from ocraudit.impact.tasks.retrieval.results import IndexResults

_MAX_LISTED_QUERIES = 5
_MIN_HITS = 10


def generate_advice(queries: Queries, results: IndexResults, collection: str) -> Iterator[str]:
    truth, _, both = results.hits
    # The recall of a query with very few hits is mostly noise.
    min_hits = min(_MIN_HITS, int(truth.max()))
    affected = np.flatnonzero((truth >= min_hits) & (both < truth)).tolist()
    affected.sort(key=lambda index: (both[index] / truth[index], -truth[index], queries.texts[index]))
    if worst := affected[:_MAX_LISTED_QUERIES]:
        recalls = (f"{queries.texts[index]} {both[index]}/{truth[index]}" for index in worst)
        yield "fewest hits kept: " + ", ".join(recalls)
        yield (
            'see the rest: ocraudit sql "SELECT query, truth_hits, missed_hits, false_hits, recall '
            f"FROM impact_queries WHERE collection = '{collection}' AND bands = 'all' AND truth_hits >= {min_hits} "
            'ORDER BY recall, truth_hits DESC, query"'
        )
    if unmatched_count := np.count_nonzero(truth == 0):
        yield f"queries with no hit in the truth: {unmatched_count:,} of {len(queries):,}"
    if queries.match == "any" and (multiword_count := np.count_nonzero(np.diff(queries.words.indptr) > 1)):
        yield f"queries of several words, any of which makes a hit: {multiword_count:,}; for names, use --match phrase"
