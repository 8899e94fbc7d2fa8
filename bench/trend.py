"""Test `ocraudit trend` against the clean counts of a corpus that Tesseract read worse the older it is.

    python bench/trend.py DIRECTORY

DIRECTORY caches Tesseract's readings, which take about five minutes of CPU time to make. The terms are the 120
most frequent content words of the clean text. Those of odd rank were used in development; the others are held out.
"""

import argparse
import json
import re
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from pyspark.sql import SparkSession
from trend_corpus import Article, read_corpus

from ocraudit.spark import Settings, audit, start
from ocraudit.topics.corpus import load_stop_words
from ocraudit.trend.job import trend
from ocraudit.trend.results import Trend

TERM_COUNT = 120
TRUTH_COUNT = 48


def count_truth_words(articles: list[Article]) -> dict[int, Counter[str]]:
    """Each decade's words, counted without ocraudit."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for article in articles:
        words = re.findall(r"[^\W_]+(?:'[^\W_]+)*", article["truth"].lower().replace("’", "'"))
        counts[article["year"] // 10 * 10].update(words)
    return counts


def run_trend(
    spark: SparkSession, articles: list[Article], terms: list[str], truth_count: int
) -> list[Trend]:
    """Audit the OCR, with truth for the first `truth_count` of the shuffled articles, and run `trend`."""
    with tempfile.TemporaryDirectory() as directory:
        with Path(directory, "ocr.jsonl").open("w", encoding="utf-8") as lines:
            for index, article in enumerate(articles):
                row = {name: article[name] for name in ("id", "year", "text")}
                print(
                    json.dumps(row | {"truth": article["truth"] if index < truth_count else None}), file=lines
                )
        settings = Settings.model_validate({"warehouse": f"{directory}/warehouse", "trend": {"by": "decade"}})
        audit(spark, [f"{directory}/ocr.jsonl"], None, settings)
        return trend(spark, terms, settings).terms


def format_errors(trends: list[Trend], expected_counts: dict[int, Counter[str]]) -> list[str]:
    """Errors are per million words, over every term and decade."""
    rows = [row for term in trends for row in term.series]
    expected = np.array(
        [
            1e6 * expected_counts[row["period"]][row["term"]] / expected_counts[row["period"]].total()
            for row in rows
        ]
    )
    raw, corrected, low, high = (
        np.array([row[name] for row in rows]) for name in ("raw", "corrected", "low", "high")
    )
    errors = np.abs([raw - expected, corrected - expected])
    maes, rmses = errors.mean(axis=1), np.sqrt((errors**2).mean(axis=1))
    is_oldest = np.array([row["period"] == min(expected_counts) for row in rows])
    return [
        *(f"{mae:.1f}" for mae in maes),
        f"{maes[1] / maes[0]:.2f}",
        f"{rmses[1] / rmses[0]:.2f}",
        *(f"{series[is_oldest].sum() / expected[is_oldest].sum() - 1:+.0%}" for series in (raw, corrected)),
        f"{((low <= expected) & (expected <= high))[expected > 0].mean():.0%}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("directory", type=Path, metavar="DIRECTORY")
    articles = read_corpus(parser.parse_args().directory)
    expected_counts = count_truth_words(articles)
    counts, stop_words = sum(expected_counts.values(), Counter()), load_stop_words("en")
    content = (word for word in counts if len(word) >= 3 and word.isalpha() and word not in stop_words)
    terms = sorted(content, key=lambda word: (-counts[word], word))[:TERM_COUNT]
    print(f"{len(articles)} articles, {counts.total():,} words, {len(expected_counts)} decades\n")

    print("| truth | terms | raw MAE | corrected MAE | ratio | ratio of RMSEs ", end="")
    print("| oldest decade, raw | corrected | coverage |\n| --- | --- |" + " ---: |" * 7)
    spark = start()
    for truth_count in (0, TRUTH_COUNT):
        trends = run_trend(spark, articles, terms, truth_count)
        for name, half in (("held out", trends[1::2]), ("development", trends[::2])):
            cells = [
                f"{truth_count} articles" if truth_count else "none",
                name,
                *format_errors(half, expected_counts),
            ]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
