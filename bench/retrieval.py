"""Time `impact retrieval` at the size of van Strien et al. (2020), beside bm25s on the same work.

    python bench/retrieval.py [DIRECTORY]

DIRECTORY keeps the warehouse between runs. Each of its 30,000 articles joins three degraded Reuters stories, which
makes about 400 words. Run it on an idle machine.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from pathlib import Path

import bm25s
import numpy as np
from bands import WERS
from measuring import OCRAUDIT, ROOT
from reuters import ARCHIVE, read_stories

from ocraudit.catalog import CATALOG
from ocraudit.core.terms import split_terms
from ocraudit.impact.tasks.retrieval.settings import DEPTHS
from ocraudit.noise import degrade
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse

ARTICLE_COUNT = 30_000
QUERY_COUNT = 5_000
STORIES_PER_ARTICLE = 3
TEXTS_QUERY = "SELECT band, truth, text FROM articles JOIN scores USING (article_id)"
RANKINGS_QUERY = """
    SELECT bands, list(query ORDER BY query), list(truth_scores ORDER BY query), list(ocr_scores ORDER BY query)
    FROM impact_queries GROUP BY bands"""


def build_warehouse(warehouse: Path) -> None:
    if not ARCHIVE.is_file():
        sys.exit(f"{ARCHIVE} is absent; set OCRAUDIT_DATA (see docs/evaluation/data.md)")
    stories, generator = read_stories(), random.Random(0)
    generator.shuffle(stories)
    pairs = warehouse.with_name("pairs.jsonl")
    with pairs.open("w", encoding="utf-8") as lines:
        for level_index, wer in enumerate(WERS):
            degraded = degrade([story.text for story in stories[level_index :: len(WERS)]], wer)
            for number in range(level_index, ARTICLE_COUNT, len(WERS)):
                story_indices = generator.sample(range(len(degraded.texts)), STORIES_PER_ARTICLE)
                text, truth = (
                    " ".join(side[story] for story in story_indices)
                    for side in (degraded.texts, degraded.truths)
                )
                print(json.dumps({"id": number, "text": text, "truth": truth}), file=lines)
    subprocess.run([OCRAUDIT, "audit", pairs, "--warehouse", warehouse], check=True, capture_output=True)


def time_ocraudit(warehouse: Path) -> float:
    start_time = time.perf_counter()
    subprocess.run(
        [OCRAUDIT, "impact", "retrieval", "--warehouse", warehouse, "--query-count", str(QUERY_COUNT)],
        check=True,
        capture_output=True,
    )
    return time.perf_counter() - start_time


def time_bm25s(warehouse: Path) -> tuple[float, float]:
    """Seconds to tokenise, index and rank the last run's ten indexes, and the largest difference in a score."""
    with open_connection(Warehouse.open(warehouse), CATALOG) as connection:
        bands, *sides = zip(*connection.sql(TEXTS_QUERY).fetchall(), strict=True)
        stored = connection.sql(RANKINGS_QUERY).fetchall()

    start_time, score_pairs = time.perf_counter(), []
    documents = [[list(split_terms(text)) for text in side] for side in sides]
    for name, queries, *stored_scores in stored:
        for side, scores in zip(documents, stored_scores, strict=True):
            index = bm25s.BM25(k1=1.2, b=0.75, method="lucene")
            index.index(
                [terms for terms, band in zip(side, bands, strict=True) if name in ("all", str(band))],
                show_progress=False,
            )
            results = index.retrieve(
                [list(split_terms(query)) for query in queries], k=DEPTHS[-1], show_progress=False
            )
            score_pairs += zip(results.scores, scores, strict=True)
    seconds = time.perf_counter() - start_time
    return seconds, max(
        np.abs(peer_scores - np.pad(stored_scores, (0, len(peer_scores) - len(stored_scores)))).max()
        for peer_scores, stored_scores in score_pairs
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time `ocraudit impact retrieval` beside bm25s.")
    parser.add_argument(
        "directory", type=Path, nargs="?", default=ROOT / "build/retrieval", help="for the warehouse"
    )
    directory = parser.parse_args().directory.resolve()
    warehouse, marker_file = directory / "warehouse", directory / "built"
    if not marker_file.exists():
        directory.mkdir(parents=True, exist_ok=True)
        build_warehouse(warehouse)
        marker_file.touch()

    print(f"| {QUERY_COUNT:,} queries over {ARTICLE_COUNT:,} pairs | seconds |\n| --- | ---: |")
    seconds = time_ocraudit(warehouse)
    print(f"| `impact retrieval`, from start-up to stored measures | {seconds:.1f} |", flush=True)
    seconds, difference = time_bm25s(warehouse)
    print(f"| bm25s, from texts in memory to rankings | {seconds:.1f} |")
    print(f"\nThe largest difference between their scores at any rank is {difference:.1e}.")


if __name__ == "__main__":
    main()
