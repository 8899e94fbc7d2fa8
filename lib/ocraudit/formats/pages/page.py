"""A page as a flat list of words, with the span of each element id."""

import collections
import contextlib
import functools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.languages import parse_language_code
from ocraudit.core.settings import LimitSettings
from ocraudit.formats.markup import create_node_limit_error

# A blank page takes as much memory as this many words.
_MIN_PAGE_WORDS = 20

type Span = tuple[int, int]
"""Start and end indices into `Page.words`; the end is exclusive."""


class Box(NamedTuple):
    """A bounding box in the unit of `Page.size`, with the origin at the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float


UNKNOWN_BOX = Box(math.nan, math.nan, math.nan, math.nan)


class Word(NamedTuple):
    """One word as an engine reports it."""

    text: str
    confidence: float = math.nan
    """From 0 to 1. Any other value is stored as NaN."""
    box: Box | None = None
    language: str | None = None


class HyphenatedPart(NamedTuple):
    """One part of a word that the page marks as split over two lines."""

    is_first: bool
    full_word: str
    """The unhyphenated word (SUBS_CONTENT), or "" if the page omits it."""
    repeats_text: bool = False
    """Whether SUBS_CONTENT only repeats this part's text."""


class Block(NamedTuple):
    """A non-empty text region."""

    start: int
    end: int
    id: str
    box: Box | None = None


@dataclass
class Page:
    """The words of one page, in document order."""

    words: list[str]
    """The last word of a line ends in a newline, and that of a block in two."""
    confidences: NDArray[np.float64]
    """One for each word, from 0 to 1; NaN where the engine gave none."""
    blocks: list[Block]
    spans: dict[str, Span]
    """The span of each element that has an id, except for words."""
    word_ids: Sequence[str | None] = ()
    hyphenated_parts: dict[int, HyphenatedPart] = field(default_factory=dict)
    reading_order: list[str] = field(default_factory=list)
    """Ids to read first, if the reading order differs from the document order."""
    page_numbers: list[int] = field(default_factory=list)
    language: str | None = None
    title: str | None = None
    size: tuple[float, float] | None = None
    """The width and height, in the format's own unit."""
    word_boxes: NDArray[np.float32] | None = None
    """One row of `Box` values for each word, NaN where unknown; None if the reader records no word boxes."""
    number_in_file: int | None = None
    """The 1-based position in a file that has several pages, or None if this is the file's only page."""

    @property
    def id_suffix(self) -> str:
        """The suffix that makes the file's id and pairing name unique for this page, such as `_page2`."""
        return "" if self.number_in_file is None else f"_page{self.number_in_file}"

    def find_span(self, identifier: str) -> Span | None:
        """The span of the element or word `identifier`, or None if the page has no such id."""
        if identifier in self.spans:
            return self.spans[identifier]
        index = self._word_indices.get(identifier)
        return None if index is None else (index, index + 1)

    @functools.cached_property
    def _word_indices(self) -> dict[str | None, int]:
        return dict(zip(self.word_ids, range(len(self.word_ids)), strict=True))


class PageBuilder:
    """Builds a page line by line."""

    def __init__(self, limits: LimitSettings) -> None:
        self._limits = limits
        self._words: list[str] = []
        self._confidences: list[float] = []
        self._boxes: dict[int, Box] = {}
        self._blocks: list[Block] = []
        self._spans: dict[str, Span] = {}
        self.language_counts: collections.Counter[str | None] = collections.Counter()
        """The number of words declared to be in each language."""

    def add_line(self, text: str, confidences: Iterable[float]) -> None:
        """Add a line, whose words all get the mean of the confidences that are known."""
        if words := self._split_words(text):
            valid = [value for value in confidences if 0 <= value <= 1]
            words[-1] += "\n"
            self._words += words
            self._confidences += [sum(valid) / len(valid) if valid else math.nan] * len(words)

    def add_words(self, line: Iterable[Word]) -> None:
        """Add a line of words. A `Word` that contains white space is split, and a blank one is skipped."""
        start = len(self._words)
        for text, confidence, box, language in line:
            for token in self._split_words(text):
                if box:
                    self._boxes[len(self._words)] = box
                self._words.append(token)
                self._confidences.append(confidence if 0 <= confidence <= 1 else math.nan)
                self.language_counts[language] += 1
        if len(self._words) > start:
            self._words[-1] += "\n"

    @contextlib.contextmanager
    def open_block(self, identifier: str | None, box: Box | None = None) -> Iterator[None]:
        """Group the lines that are added inside the `with` statement into one block."""
        start = len(self._words)
        yield
        if len(self._words) > start:
            self._words[-1] += "\n"
        if identifier:
            self._spans[identifier] = (start, len(self._words))
            self._blocks.append(Block(start, len(self._words), identifier, box))

    def build_page(self, page_count: int = 1, size: tuple[float, float] | None = None) -> Page:
        """The page, numbered 1 to `page_count`. A `size` that is not positive and finite is stored as None."""
        return Page(
            self._words,
            np.array(self._confidences, dtype=float),
            [block for block in self._blocks if block.end > block.start],
            self._spans,
            page_numbers=list(range(1, page_count + 1)),
            language=get_main_language(self.language_counts),
            size=size if size and all(0 < length < math.inf for length in size) else None,
            word_boxes=self._build_word_boxes() if self._boxes else None,
        )

    def _split_words(self, text: str) -> list[str]:
        remaining_count = self._limits.markup_nodes - len(self._words)
        words = text.split(maxsplit=remaining_count)
        if len(words) > remaining_count:
            raise create_node_limit_error("too many words", self._limits)
        return words

    def _build_word_boxes(self) -> NDArray[np.float32]:
        boxes = [self._boxes.get(index, UNKNOWN_BOX) for index in range(len(self._words))]
        with np.errstate(over="ignore"):
            return np.array(boxes, dtype=np.float32)


def number_pages(
    pages: Iterable[Page], limits: LimitSettings, declared_numbers: Sequence[int | None] = ()
) -> list[Page]:
    """All `pages` of one file, with `page_numbers` set, and `number_in_file` if there are several.

    `declared_numbers` replaces the positions in `page_numbers` if each page has a distinct one.
    The result is a list, so that a file with an error in a later page is rejected before any page is used.
    """
    numbered, word_count = [], 0
    for page in pages:
        numbered.append(page)
        word_count += max(len(page.words), _MIN_PAGE_WORDS)
        if len(numbered) > 1 and word_count > limits.markup_nodes:
            raise create_node_limit_error("too many words or pages", limits)
    numbers = [number for number in declared_numbers if number]
    is_declared = len(set(numbers)) == len(numbered)
    for index, page in enumerate(numbered):
        page.page_numbers = [numbers[index] if is_declared else index + 1]
        page.number_in_file = index + 1 if len(numbered) > 1 else None
    return numbered


def get_main_language(counts: collections.Counter[str | None]) -> str | None:
    """The code of the declared language with the highest count."""
    return parse_language_code(next((name for name, count in counts.most_common() if name and count), None))
