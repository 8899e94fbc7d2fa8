"""The words of an Olive entity.

A `Primitive` is a block, and an `L` starts a line. A `W` is a token, and `NS="y"` means that no space follows it.
A compound word is a run of `Q` tokens that ends in a `q`, followed by a `QW` that repeats the whole word.
"""

import math
from dataclasses import dataclass, field

from ocraudit.core.hyphenation import HYPHENS
from ocraudit.core.settings import LimitSettings
from ocraudit.formats.markup import Element
from ocraudit.formats.pages.page import Box, HyphenatedPart, Page, PageBuilder, Word

# Olive prefixes this to a `W` or `QW` that has suspicious characters, which the attribute `M` lists.
_SUSPICION_MARK = "_"


@dataclass(slots=True)
class _PrintedWord:
    """The tokens between two spaces or line ends."""

    index: int
    text: str = ""
    suspicious_count: int = 0
    box: Box | None = None


@dataclass(slots=True)
class _Compound:
    """The tokens that precede a `QW`."""

    words: list[_PrintedWord] = field(default_factory=list)
    text: str = ""


def read_words(root: Element, limits: LimitSettings, size: tuple[float, float]) -> Page:
    """The words of the entity `root` in document order, which has the headline first, on a page of `size` pixels.

    A word's confidence is the share of its characters that are not suspicious, as Olive's OCR_CONFIDENCE is a page's.
    """
    scanner, builder = _TokenScanner(root), PageBuilder(limits)
    has_confidences = root.xpath("boolean(Meta/@SUSPICIOUS_CHARS_COUNT | .//@M)")
    for block, lines in scanner.blocks:
        with builder.open_block(block.get("ID"), _parse_box(block)):
            for line in lines:
                builder.add_words(
                    Word(word.text, _compute_confidence(word) if has_confidences else math.nan, word.box)
                    for word in line
                )
    page = builder.build_page(size=size)
    page.hyphenated_parts = scanner.find_hyphenated_parts()
    return page


class _TokenScanner:
    """Groups an entity's tokens into blocks, lines and words."""

    def __init__(self, root: Element) -> None:
        self.blocks: list[tuple[Element, list[list[_PrintedWord]]]] = []
        self._word_count = 0
        self._is_attached = False
        self._open_compounds: dict[str | None, _Compound] = {}
        self._split_compounds: list[tuple[_Compound, str]] = []
        part_ids = {part.get("QID") for part in root.iter("Q", "q")}
        for element in root.iter("Primitive", "L", "W", "Q", "q", "QW"):
            if element.tag == "Primitive" or not self.blocks:
                self.blocks.append((element, [[]]))
            if element.tag == "L":
                self.blocks[-1][1].append([])
            elif element.tag == "QW" and element.get("QID") in part_ids:
                self._close_compound(element)
            elif element.tag != "Primitive":
                self._add_token(element)

    def find_hyphenated_parts(self) -> dict[int, HyphenatedPart]:
        """The words that a compound joins across a line end, by index.

        Olive also joins a dash to the next line's first word, so the first part must end in a hyphen.
        """
        parts: dict[int, HyphenatedPart] = {}
        for compound, full_text in self._split_compounds:
            first, second = compound.words
            printed_text = first.text + second.text
            if len(first.text) > 1 and first.text[-1] in HYPHENS and first.index not in parts:
                # The printed words can extend beyond the compound, as `d'octo-` and `bre.` do beyond `octobre`.
                full_word = printed_text.replace(compound.text, full_text, 1)
                parts[first.index] = HyphenatedPart(True, full_word)
                parts[second.index] = HyphenatedPart(False, full_word)
        return parts

    def _add_token(self, token: Element) -> None:
        text, marks, line = token.text or "", token.get("M"), self.blocks[-1][1][-1]
        if marks and token.tag == "W" and len(text) > 1:
            text = text.removeprefix(_SUSPICION_MARK)
        box = _parse_box(token)
        for piece in text.split():
            if not (line and self._is_attached):
                line.append(_PrintedWord(self._word_count))
                self._word_count += 1
            word, self._is_attached = line[-1], False
            word.text += piece
            word.box = _merge_boxes(word.box, box)
            word.suspicious_count += marks.count("*") if marks else 0
            if token.tag in ("Q", "q"):
                compound = self._open_compounds.setdefault(token.get("QID"), _Compound())
                compound.text += piece
                if not compound.words or compound.words[-1] is not word:
                    compound.words.append(word)
        self._is_attached = token.tag == "Q" or token.get("NS") == "y"

    def _close_compound(self, element: Element) -> None:
        compound = self._open_compounds.pop(element.get("QID"), None)
        if compound and len(compound.words) == 2 and (full_text := (element.text or "").strip()):
            if any(word.suspicious_count for word in compound.words):
                full_text = full_text.removeprefix(_SUSPICION_MARK)
            self._split_compounds.append((compound, full_text))


def _compute_confidence(word: _PrintedWord) -> float:
    return max(0, 1 - word.suspicious_count / len(word.text))


def _parse_box(element: Element) -> Box | None:
    try:
        left, top, right, bottom = element.get("BOX", "").split()
        return Box(float(left), float(top), float(right), float(bottom))
    except ValueError:
        return None


def _merge_boxes(first: Box | None, second: Box | None) -> Box | None:
    if not (first and second):
        return first or second
    lefts, tops, rights, bottoms = zip(first, second, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
