"""The precision and coverage of token links, and the time and memory for a very long pair.

Precision needs the true alignment, so it is measured on synthetic OCR. Coverage is measured on real pairs,
from the directory that OCRAUDIT_DATA names.
"""

import multiprocessing
import random
import resource
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from measuring import DATA, ROOT

import ocraudit
from ocraudit.quality.bands import BANDS
from ocraudit.quality.comparison import Comparison, compare_normalized_texts

sys.path.append(str(ROOT / "tests/support"))
from alignment_accuracy import (
    compute_coverage_by_band,
    compute_precision_by_band,
    corrupt_tokens,
    generate_pairs,
    load_clean_tokens,
)


def compare_real_pairs(name: str) -> list[Comparison]:
    """Every article with truth in one of the sets under `pairs`."""
    directory = DATA / "pairs" / name
    truth = directory / "truth"
    articles = ocraudit.read(directory / "ocr", truth=truth) if truth.is_dir() else ocraudit.read(directory)
    return [compare_normalized_texts(article.text, article.truth) for article in articles if article.truth]


def _time_long_pair(ocr: str, truth: str) -> str:
    compare_normalized_texts("warm np", "warm up")
    started = time.process_time()
    comparison = compare_normalized_texts(ocr, truth)
    seconds = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return f"| {comparison.similarity:.2f} | {seconds:.1f} | {peak:.0f} |"


def _print_row(title: str, shares: dict[int | None, float], comparisons: list[Comparison]) -> None:
    articles = Counter(comparison.band for comparison in comparisons)
    cells = (f"{shares[band]:.2%} ({articles[band]})" if band in shares else "" for band in BANDS)
    print("|", " | ".join((title, *cells)), "|", flush=True)


def main() -> None:
    # First, because a child's peak memory starts from its parent's.
    print("| similarity of a 1 MB pair | CPU seconds | peak MB of the process |\n| --- | --- | --- |")
    tokens = " ".join(load_clean_tokens())[:1_000_000].split()
    for rate in (0.03, 0.3):
        ocr = corrupt_tokens(tokens, rate, random.Random(0))[0]
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
            print(executor.submit(_time_long_pair, ocr, " ".join(tokens)).result(), flush=True)

    print("\n| share (articles) | band 1 | band 2 | band 3 | band 4 |\n| --- | --- | --- | --- | --- |")
    pairs = list(generate_pairs(3000, seed=2020))
    synthetic = [comparison for comparison, _ in pairs]
    _print_row("precision, synthetic", compute_precision_by_band(pairs), synthetic)
    _print_row("coverage, synthetic", compute_coverage_by_band(synthetic), synthetic)
    if not DATA.is_dir():
        print("Coverage on real pairs is skipped: set OCRAUDIT_DATA.", file=sys.stderr)
        return
    for name in ("overproof", "icdar2017", "hipe-ocrepair", "mibio", "nzz"):
        comparisons = compare_real_pairs(name)
        _print_row(f"coverage, {name}", compute_coverage_by_band(comparisons), comparisons)


if __name__ == "__main__":
    main()
