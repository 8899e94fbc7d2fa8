"""The real pairs that the default models are trained and tested on, split to the length of articles."""

import random
import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rapidfuzz.distance import Levenshtein

import ocraudit
from ocraudit.formats.records import Article
from ocraudit.noise.baird import degrade_image
from ocraudit.noise.tesseract import find_installed_language, recognize_image
from ocraudit.noise.typesetting import find_missing_glyphs, typeset_column
from ocraudit.quality.estimator.edit_attribution import TrainingExample

_CHUNK_CHARACTERS = 2000
_REREAD_PASSAGES = 30
_REREAD_TOKENS = 90
_FONT = "DejaVuSerif.ttf"
_BROKEN_WORD = re.compile(r"(?<=[^\W\d])- (?=[a-z])")


@dataclass(frozen=True)
class Pair:
    language: str
    source: str
    decade: int | None
    text: str
    truth: str
    similarity: float
    flagged: bool
    """Whether `compare` finds the truth partial, uncorrected or in another order."""
    confidence: float | None = None

    @cached_property
    def training_example(self) -> TrainingExample:
        """The training example, with its truth converted to the `default` profile where the dataset's differs."""
        if self.source != "ICDAR English":
            return TrainingExample(self.text, self.truth, self.language)
        return TrainingExample(
            self.text, _BROKEN_WORD.sub("", self.truth.replace("\u2010", "-")), self.language
        )


def read_pairs(data: Path, language: str) -> list[Pair]:
    directory = data / "pairs"
    if language == "de":
        hipe = directory / "hipe-ocrepair"
        return [
            *_build_pairs(language, "NZZ", ocraudit.read(hipe / "impresso-nzz_train.parquet")),
            *_build_pairs(language, "NZZ", ocraudit.read(next(hipe.glob("*nzz*test_de.jsonl"))), split=True),
        ]
    if language == "fr":
        articles = ocraudit.read(directory / "icdar2017/fr_periodical")
        return list(_build_pairs(language, "ICDAR French", articles, split=True))
    return [
        *_build_pairs(language, "Sydney Morning Herald", ocraudit.read(directory / "overproof/dataset2.txt")),
        *_build_pairs(language, "Chronicling America", ocraudit.read(directory / "overproof/dataset3.txt")),
        *_build_pairs(
            language, "ICDAR English", ocraudit.read(directory / "icdar2017/eng_periodical"), split=True
        ),
        *_build_pairs(
            language, "MiBio", ocraudit.read(directory / "mibio/ocr", truth=directory / "mibio/truth")
        ),
    ]


def read_example() -> list[Pair]:
    """The project's synthetic sample, on which nothing is fitted."""
    examples = Path(__file__).parents[1] / "examples"
    return list(
        _build_pairs("en", "examples/", ocraudit.read(examples / "delivery", truth=examples / "truth"))
    )


def simulate_tesseract_pairs(pairs: Sequence[Pair]) -> list[Pair]:
    """The first tokens of some truths, typeset, degraded and read by Tesseract: an engine that no dataset used."""
    rng, language = random.Random(0), pairs[0].language
    prefixes = [" ".join(pair.truth.replace("¬ ", "").split()[:_REREAD_TOKENS]) for pair in pairs]
    printable = [text for text in prefixes if len(text) > 400 and not find_missing_glyphs(text, _FONT)]
    ocr_pairs = []
    with tempfile.TemporaryDirectory() as directory:
        for index, text in enumerate(rng.sample(printable, _REREAD_PASSAGES)):
            column, path = typeset_column(text, _FONT), Path(directory, f"{index}.xml")
            scan = degrade_image(column.render_image(), 0.8 * (index + 0.5) / _REREAD_PASSAGES, seed=index)
            path.write_text(recognize_image(scan, "alto", find_installed_language(language)), "utf-8")
            for page in ocraudit.read(path):
                scores = ocraudit.compare(page.text, column.text)
                fields = scores.ocr, scores.truth, scores.similarity or 0.0, False, page.engine_confidence
                ocr_pairs.append(Pair(language, "Tesseract", None, *fields))
    return ocr_pairs


def _build_pairs(
    language: str, source: str, articles: Iterator[Article], split: bool = False
) -> Iterator[Pair]:
    for article in articles:
        if article.text and article.truth:
            decade = article.year and article.year // 10 * 10
            for text, truth in (
                _split_pair(article.text, article.truth) if split else [(article.text, article.truth)]
            ):
                comparison = ocraudit.compare(text, truth)
                if comparison.similarity is not None:
                    yield Pair(
                        language, source, decade, text, truth, comparison.similarity, bool(comparison.flags)
                    )


def _split_pair(text: str, truth: str) -> Iterator[tuple[str, str]]:
    """Chunks of an article's length, split at spaces inside matching blocks of the two texts."""
    start = truth_start = 0
    for block in Levenshtein.editops(text, truth, score_hint=len(text) // 20).as_matching_blocks():
        space = text.find(" ", max(block.a + 5, start + _CHUNK_CHARACTERS), block.a + block.size - 5)
        if 0 < space < len(text) - _CHUNK_CHARACTERS // 2 and block.size > 10:
            truth_space = space - block.a + block.b
            yield text[start:space], truth[truth_start:truth_space]
            start, truth_start = space + 1, truth_space + 1
    yield text[start:], truth[truth_start:]
