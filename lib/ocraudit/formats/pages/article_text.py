"""Assigns each word of a page to at most one article, and joins an article's words into text."""

import bisect
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from ocraudit.core.hyphenation import HYPHENS, SOFT_HYPHEN
from ocraudit.formats.pages.page import HyphenatedPart, Page, Span
from ocraudit.formats.records import Article

NO_SPACE = "\x1f"
"""Ends a word of `Page.words` that the next word follows without a space. `str.strip` treats it as white space."""

# At a marked hyphenation, an equals sign is Fraktur's double hyphen.
_HYPHENATION_MARKS = HYPHENS + "="
_MAX_WORD_PARTS = 4
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_REDUNDANT_SPACE = re.compile(r" +(?=\n)|(?<=[ \n]) +")


class PageWordTracker:
    """A numbered page, and which of its words are already assigned to an article."""

    def __init__(self, page: Page, page_number: int) -> None:
        self.page, self.page_number = page, page_number
        self._assigned = bytearray(len(page.words))
        self.block_ends = [block.end for block in page.blocks]
        self.part_indices = sorted(page.hyphenated_parts)

    def take_spans(self, span: Span) -> list[Span]:
        """Mark `span` as assigned, and return its subspans that were unassigned."""
        start, end = span
        runs = []
        while (start := self._assigned.find(0, start, end)) >= 0:
            stop = self._assigned.find(1, start, end)
            stop = end if stop < 0 else stop
            self._assigned[start:stop] = b"\1" * (stop - start)
            runs.append((start, stop))
        return runs

    def take_remaining_spans(self) -> list[Span]:
        """Mark the whole page as assigned, and return the spans that were unassigned, in reading order."""
        spans = [*filter(None, map(self.page.find_span, self.page.reading_order)), (0, len(self._assigned))]
        return [run for span in spans for run in self.take_spans(span)]


@dataclass
class ArticleTextBuilder:
    """Accumulates the words of one article from one or more pages."""

    pages: list[int] = field(default_factory=list)
    _words: list[str] = field(default_factory=list)
    _regions: dict[str, None] = field(default_factory=dict)
    """An ordered set of the blocks that contributed words, as `page:id`."""
    _parts: list[tuple[int, HyphenatedPart]] = field(default_factory=list)
    _confidences: list[np.ndarray] = field(default_factory=list)

    def add_page_number(self, page_number: int) -> None:
        if page_number not in self.pages:
            self.pages.append(page_number)

    def add_spans(self, tracker: PageWordTracker, spans: Iterable[Span]) -> None:
        self.add_page_number(tracker.page_number)
        page, indices = tracker.page, tracker.part_indices
        for start, end in spans:
            offset = len(self._words) - start
            in_span = indices[bisect.bisect_left(indices, start) : bisect.bisect_left(indices, end)]
            self._parts += [(index + offset, page.hyphenated_parts[index]) for index in in_span]
            self._words += page.words[start:end]
            if end > start:
                self._words[-1] = self._words[-1].removesuffix(NO_SPACE)
            self._confidences.append(page.confidences[start:end])
            for block_index in range(bisect.bisect_right(tracker.block_ends, start), len(page.blocks)):
                block = page.blocks[block_index]
                if block.start >= end:
                    break
                self._regions[f"{tracker.page_number}:{block.id}"] = None

    def build_article(self, article_id: str, source: str, kind: str) -> Article:
        article = Article(article_id, source, self._build_text(), kind=kind)
        article.pages, article.regions = sorted(self.pages), list(self._regions)
        confidences = np.concatenate([[], *self._confidences])
        valid = confidences[~np.isnan(confidences)]
        article.engine_confidence = float(valid.mean()) if len(valid) else None
        return article

    def _build_text(self) -> str:
        """The printed lines, with the parts of each marked hyphenated word joined."""
        text = " ".join(filter(None, self._join_hyphenated_words())).replace("\n ", "\n")
        if NO_SPACE in text:
            text = "".join(fragment.strip(" ") for fragment in text.split(NO_SPACE))
        # Only empty or padded words produce redundant spaces, so most pages skip the slow pattern.
        return (_REDUNDANT_SPACE.sub("", text) if "  " in text or " \n" in text else text).strip()

    def _join_hyphenated_words(self) -> list[str]:
        words = self._words.copy()
        last_joined_index = 0
        for part_index, (first_index, part) in enumerate(self._parts):
            if not part.is_first or first_index < last_joined_index:
                continue
            joined, line_end = _split_trailing_space(words[first_index])
            continuation, full_word = self._find_continuation(part_index)
            if not continuation:
                # Dropping the newline stops `normalize_text` from joining the orphaned part to an unrelated word.
                visible = joined.removesuffix(SOFT_HYPHEN)
                hyphen = "-" if visible != joined and visible[-1:] not in HYPHENS else ""
                words[first_index] = visible + hyphen + (NO_SPACE if line_end == NO_SPACE else "")
                continue
            for index in continuation:
                tail, words[index] = _split_trailing_space(words[index])
                joined = joined.rstrip(_HYPHENATION_MARKS) + tail
            # A String can contain several words, of which SUBS_CONTENT may give only the hyphenated one.
            is_complete = full_word and full_word.count(" ") >= joined.count(" ")
            full_word = _restore_punctuation(full_word, joined) if is_complete else joined
            is_adjacent = continuation[0] == first_index + 1 and words[continuation[0]]
            words[first_index] = full_word + ("" if is_adjacent else line_end.replace(NO_SPACE, ""))
            last_joined_index = continuation[-1]
        return words

    def _find_continuation(self, part_index: int) -> tuple[list[int], str]:
        """The word indices of the parts that continue `_parts[part_index]`, and the full word if declared."""
        index, part = self._parts[part_index]
        next_parts = self._parts[part_index + 1 : part_index + _MAX_WORD_PARTS]
        # A long word in a narrow column has more than two parts, whose concatenation is the full word.
        for count in range(len(next_parts), 1, -1):
            last = index + count
            if next_parts[count - 1][0] == last and self._matches_full_word(part.full_word, index, last):
                return list(range(index + 1, last + 1)), part.full_word
        if next_parts and not next_parts[0][1].is_first:
            next_index, (_, full_word, repeats_text) = next_parts[0]
            word, next_word = self._words[index], self._words[next_index]
            # Some converters write the full word as the text of both parts.
            if (repeats_text or part.repeats_text) and _is_repeated_word(word, next_word):
                return [next_index], next_word.strip()
            # A running head or a footnote can separate two parts that declare the same full word.
            both_declared = full_word and part.full_word
            if _has_same_letters(full_word, part.full_word) if both_declared else next_index == index + 1:
                return [next_index], part.full_word or full_word
        if index + 1 < len(self._words) and self._matches_full_word(part.full_word, index, index + 1):
            return [index + 1], part.full_word
        return [], ""

    def _matches_full_word(self, full_word: str, first: int, last: int) -> bool:
        joined = "".join(word.strip() for word in self._words[first : last + 1])
        return _is_repeated_word(full_word, joined)


def _restore_punctuation(full_word: str, printed: str) -> str:
    """`full_word` with the leading and trailing punctuation of `printed`, where it has less of its own."""
    if full_word == printed or not any(map(str.isalnum, full_word)) or not any(map(str.isalnum, printed)):
        return full_word
    for _ in ("start", "end"):
        own, recognized = (len(list(takewhile(_is_punctuation, word))) for word in (full_word, printed))
        full_word = printed[:recognized] + full_word[own:] if recognized > own else full_word
        full_word, printed = full_word[::-1], printed[::-1]
    return full_word


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"


def _has_same_letters(left: str, right: str) -> bool:
    return left == right or _NOT_ALPHANUMERIC.sub("", left) == _NOT_ALPHANUMERIC.sub("", right)


def _is_repeated_word(left: str, right: str) -> bool:
    return any(map(str.isalnum, left)) and _has_same_letters(left, right)


def _split_trailing_space(word: str) -> tuple[str, str]:
    stripped = word.rstrip()
    return stripped, word[len(stripped) :]
