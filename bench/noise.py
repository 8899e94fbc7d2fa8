"""Synthetic OCR errors beside real ones at the same word error rate, and the channel's speed.

    python bench/noise.py [DATA] [--tesseract-words N]
    python bench/noise.py [DATA] --refit

DATA is the directory of real data. Each English source is held out in turn: a channel is fitted on the others
and degrades the source's truth to the WER of its real OCR. Tesseract does so for a seeded subset of it.
`--refit` writes the shipped channel, fitted on all the sources.
"""

import argparse
import os
import random
import time
from collections import Counter
from pathlib import Path

import numpy as np

import ocraudit
from ocraudit.core.text import count_words, split_words
from ocraudit.noise import Channel, Tesseract, channel, degrade
from ocraudit.noise.channel.fitting import fit_pairs
from ocraudit.presentation.console import print_table
from ocraudit.quality.comparison import compare_normalized_texts
from ocraudit.quality.lexicon import count_dictionary_words, load_lexicon

SOURCES = {
    "Sydney Morning Herald": ("overproof/dataset2.txt", None),
    "Chronicling America": ("overproof/dataset3.txt", None),
    "ICDAR periodicals": ("icdar2017/eng_periodical", None),
    "MiBio book": ("mibio/ocr", "mibio/truth"),
}
CREDITS = [
    "Overproof sets 2 and 3 (Evershed and Fitch; Trove volunteers): terms not stated",
    "ICDAR 2017 post-OCR correction, English periodicals (Chiron et al.): non-commercial use",
    "MiBio (Jie Mei): terms not stated",
]
MEASURES = ("words", "WER", "CER", "dictionary", "new types/1000", "seen once", "WER spread")
TESSERACT_SOURCES = ("Sydney Morning Herald", "Chronicling America")
"""Their articles are short enough for a small subset to hold many."""

type Pairs = list[tuple[str, str]]


def read_pairs(directory: Path, ocr: str, truth: str | None) -> Pairs:
    articles = ocraudit.read(directory / ocr, truth and directory / truth)
    return [(article.text, article.truth) for article in articles if article.truth]


def measure_pairs(pairs: Pairs) -> tuple[float, ...]:
    """`MEASURES`. A new type is a lower-cased word not in the truth; the spread is a standard deviation."""
    scores = [compare_normalized_texts(*pair) for pair in pairs]
    word_count = sum(score.truth_words for score in scores)
    lexicon = load_lexicon("en")
    known, checked = np.sum([count_dictionary_words(ocr, lexicon) for ocr, _ in pairs], axis=0)
    clean = {word for _, truth in pairs for word in split_words(truth.lower())}
    new_types = Counter(word for ocr, _ in pairs for word in split_words(ocr.lower()) if word not in clean)
    return (
        word_count,
        sum(score.word_errors for score in scores) / word_count,
        sum(score.char_errors for score in scores) / sum(score.truth_chars for score in scores),
        known / checked,
        round(1000 * len(new_types) / word_count),
        sum(count == 1 for count in new_types.values()) / len(new_types),
        float(np.std([score.wer for score in scores if score.truth_words])),
    )


def compare_engines(name: str, real: Pairs, engines: dict[str, Channel | Tesseract]) -> list[tuple]:
    rows = [(name, "real OCR", *measure_pairs(real))]
    for label, engine in engines.items():
        degraded = degrade([truth for _, truth in real], rows[0][3], engine)
        rows.append((name, label, *measure_pairs(list(zip(degraded.texts, degraded.truths, strict=True)))))
    return rows


def sample_pairs(pairs: Pairs, word_count: int) -> Pairs:
    """Random articles, none over a fifth of `word_count` words, until they total `word_count`."""
    sample, total = [], 0
    for pair in random.Random(0).sample(pairs, len(pairs)):
        if total < word_count and count_words(pair[1]) <= word_count / 5:
            sample.append(pair)
            total += count_words(pair[1])
    return sample


def measure_words_per_second(texts: list[str], severity: float) -> float:
    """The best of three runs of the shipped channel, by this process's CPU time."""
    engine, seconds = Channel(), []
    for _ in range(3):
        start = time.process_time()
        for seed, text in enumerate(texts):
            engine.misread(text, severity, seed)
        seconds.append(time.process_time() - start)
    return sum(map(count_words, texts)) / min(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "data", nargs="?", type=Path, default=os.environ.get("OCRAUDIT_DATA", "../shared/data")
    )
    parser.add_argument("--tesseract-words", type=int, default=3000, help="per source; 0 skips Tesseract")
    parser.add_argument("--refit", action="store_true")
    arguments = parser.parse_args()
    sources = {name: read_pairs(arguments.data / "pairs", *paths) for name, paths in SOURCES.items()}
    all_pairs = [pair for pairs in sources.values() for pair in pairs]
    if arguments.refit:
        path = Path(channel.__file__).with_name("english.json")
        path.write_text(fit_pairs(all_pairs, CREDITS).to_json(), encoding="utf-8")
        print(f"Wrote {path}")
        return

    rows = []
    for name, real in sources.items():
        training_pairs = (pair for other, pairs in sources.items() if other != name for pair in pairs)
        engines = {"channel": Channel(fit_pairs(training_pairs))}
        rows += compare_engines(name, real, engines)
        if arguments.tesseract_words and name in TESSERACT_SOURCES:
            subset = sample_pairs(real, arguments.tesseract_words)
            rows += compare_engines(
                f"{len(subset)} of its articles", subset, engines | {"Tesseract": Tesseract()}
            )
    print_table(("source", "errors", *MEASURES), rows)
    truths = [truth for _, truth in all_pairs]
    for wer in (0.05, 0.45):
        speed = measure_words_per_second(truths, degrade(truths, wer).severity)
        print(f"Channel at a WER of {wer}: {speed / 1e6:.1f} million words a second")


if __name__ == "__main__":
    main()
