"""`compare`, with every score and the links, against jiwer's characters plus words, on the same texts.

The texts are Overproof's articles from the directory that OCRAUDIT_DATA names, or else synthetic ones.
"""

import sys
import time
from collections.abc import Callable

import jiwer
from alignment import compare_real_pairs
from measuring import DATA, ROOT

from ocraudit.quality.comparison import compare

sys.path.append(str(ROOT / "tests/support"))
from alignment_accuracy import generate_pairs

type Pairs = list[tuple[str, str]]

PAGE_WORDS = 7000
ROUNDS = 9


def run_jiwer(ocr: str, truth: str) -> object:
    return jiwer.process_characters(truth, ocr), jiwer.process_words(truth, ocr)


def join_into_pages(articles: Pairs) -> Pairs:
    """Concatenate `articles` into pages that each have at least `PAGE_WORDS` words of truth."""
    pages = []
    ocr = truth = ""
    for article_ocr, article_truth in articles:
        ocr, truth = f"{ocr} {article_ocr}", f"{truth} {article_truth}"
        if len(truth.split()) >= PAGE_WORDS:
            pages.append((ocr.strip(), truth.strip()))
            ocr = truth = ""
    return pages


def measure_cpu_seconds(tool: Callable[[str, str], object], pairs: Pairs) -> float:
    started = time.process_time()
    for ocr, truth in pairs:
        tool(ocr, truth)
    return time.process_time() - started


def print_row(title: str, pairs: Pairs) -> None:
    """Print each tool's fastest round. The tools alternate, so that background load affects both equally."""
    rounds = [
        (measure_cpu_seconds(compare, pairs), measure_cpu_seconds(run_jiwer, pairs)) for _ in range(ROUNDS)
    ]
    millions = sum(len(truth.split()) for _, truth in pairs) / 1e6
    ocraudit_rate, jiwer_rate = (millions / min(seconds) for seconds in zip(*rounds, strict=True))
    print(
        f"| {len(pairs)} {title} | {ocraudit_rate:.2f} | {jiwer_rate:.2f} | {ocraudit_rate / jiwer_rate:.1f} |",
        flush=True,
    )


def main() -> None:
    if DATA.is_dir():
        sources = {name: compare_real_pairs(name) for name in ("overproof", "icdar2017")}
    else:
        sources = {"synthetic": [comparison for comparison, _ in generate_pairs(200, seed=0)]}
    print("| texts | ocraudit, million words/s | jiwer, million words/s | ratio |\n| --- | --- | --- | --- |")
    for name, comparisons in sources.items():
        articles = [(comparison.ocr, comparison.truth) for comparison in comparisons]
        print_row(f"{name} articles", articles)
        print_row(f"{name} pages of {PAGE_WORDS:,} words", join_into_pages(articles))


if __name__ == "__main__":
    main()
