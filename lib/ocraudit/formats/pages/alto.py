"""ALTO 1 to 4, in any namespace or none.

This is the audit's hot path. Python traverses the layout down to its lines, and one XPath query per
attribute fetches that attribute for all words.
"""

import functools
import math
import operator
from collections import Counter
from typing import Any

import pygixml

from ocraudit.core import scripts
from ocraudit.core.hyphenation import HYPHENS
from ocraudit.core.settings import LimitSettings
from ocraudit.formats import markup
from ocraudit.formats.declaration import Format, match_root_element
from ocraudit.formats.markup import parse_float, parse_page_number
from ocraudit.formats.pages.alto_order import LinkedBlock, order_linked_blocks
from ocraudit.formats.pages.article_text import NO_SPACE
from ocraudit.formats.pages.confidence import parse_alto_confidences
from ocraudit.formats.pages.language_counts import select_page_language
from ocraudit.formats.pages.page import Block, Box, HyphenatedPart, Page, Span

_BLOCK_NAMES = {"TextBlock", "ComposedBlock", "Illustration", "GraphicalElement"}
_MAX_COUNTED_LINE_WORDS = 256
_get_attribute_value = operator.attrgetter("attribute.value")
_compile_xpath = functools.cache(pygixml.XPathQuery)


def _parse_page(data: bytes, limits: LimitSettings) -> Page:
    document = markup.parse_xml_fast(data, limits)
    layout = _Layout(document.root, data)
    words = [content or "" for content in layout.get_word_attribute("CONTENT")]
    markup.validate_values(letters := "".join(words), data, limits)
    confidences = parse_alto_confidences(layout.get_word_attribute("WC"), layout.software)
    parts = layout.find_hyphenated_parts(words)
    for index in layout.find_words_before_hyp():
        # Noise recognised as a word can come between a first part and its HYP, and is not itself hyphenated.
        is_noise = index not in parts and index - 1 in parts and parts[index - 1].is_first
        if words[index][-1] not in HYPHENS and not is_noise:
            # Fraktur's double hyphen is often read as an equals sign.
            words[index] = (words[index].removesuffix("=") or "=") + "-"
    for index in layout.find_words_without_space(words, scripts.has_unspaced_script(letters)):
        words[index] += NO_SPACE
    for end in layout.line_ends:
        words[end - 1] += "\n"
    for block in layout.blocks:
        words[block.end - 1] += "\n"
    return Page(
        words,
        confidences,
        [block for block in layout.blocks if block.id],
        layout.spans,
        word_ids=layout.get_word_attribute("ID"),
        hyphenated_parts=parts,
        reading_order=layout.get_reading_order(),
        page_numbers=layout.page_numbers,
        language=layout.find_language(),
        size=layout.page_size,
    )


def _parse_box(node: pygixml.XMLNode) -> Box | None:
    left, top, width, height = (
        parse_float(node.attribute(name).value) for name in ("HPOS", "VPOS", "WIDTH", "HEIGHT")
    )
    return Box(left, top, left + width, top + height) if math.isfinite(left + top + width + height) else None


def _may_have_prefixes(data: bytes) -> bool:
    offset = -1
    while (offset := data.find(b":", offset + 1)) >= 0:
        if data.startswith((b":String", b":SP", b":HYP", b":TextLine"), offset):
            return True
    return False


class _Layout:
    """The spans of lines, blocks and ids, as indices of String elements."""

    def __init__(self, root: pygixml.XMLNode, data: bytes) -> None:
        self._root = root
        # Searching `data` is cheaper than traversing the tree, and a false positive only costs time.
        is_wide_encoding = b"\0" in data[:8]
        self._has_languages = is_wide_encoding or b"LANG" in data
        # Matching the plain name is much faster, and is correct unless an element has a namespace prefix.
        has_prefixes = is_wide_encoding or _may_have_prefixes(data)
        name_test = "*[local-name()='{}']" if has_prefixes else "{}"
        self._string, self._hyp = name_test.format("String"), name_test.format("HYP")
        self._space, self._line = name_test.format("SP"), name_test.format("TextLine")
        self._count_words = _compile_xpath(f"count(descendant::{self._string})").evaluate_number
        self._line_starts: dict[int, int] = {}
        self.word_count = 0
        self.line_ends: list[int] = []
        self.blocks: list[Block] = []
        self.spans: dict[str, Span] = {}
        self.page_numbers: list[int] = []
        self.page_size: tuple[float, float] | None = None
        self.software = ""
        self._referenced_ids: list[str] = []
        self._has_next_ids = False
        self._language_spans: list[tuple[int, int, str, bool]] = []
        """The start, end and language of each element that declares one, inner first, and whether it is a line."""
        self._linked_blocks = self._visit_children(root)

    def get_reading_order(self) -> list[str]:
        if self._referenced_ids or not self._has_next_ids:
            return self._referenced_ids
        return order_linked_blocks(self._linked_blocks)

    def find_language(self) -> str | None:
        if not (self._has_languages or self._language_spans):
            return None
        block_languages: list[str | None] = [None] * self.word_count
        line_languages = block_languages.copy()
        for start, end, language, is_line in reversed(self._language_spans):
            (line_languages if is_line else block_languages)[start:end] = [language] * (end - start)
        word_languages = self.get_word_attribute("LANG")
        counts: Counter[str | None] = Counter()
        for (word, line, block), count in Counter(
            zip(word_languages, line_languages, block_languages, strict=True)
        ).items():
            counts[word or line or block] += count
        return select_page_language(counts, Counter(block_languages))

    def find_words_without_space(self, words: list[str], has_unspaced_script: bool) -> set[int]:
        """The indices of the words that the next word of the line follows without a space.

        In a line that uses SP, that is where it has none. In other lines, the script decides.
        """
        strings = f"{self._string}[local-name(following-sibling::*[1]) = 'String']"
        matches = self._select_nodes(f"descendant::{self._line}[{self._space}]/{strings}")
        indices = {self._get_word_index(match.node) for match in matches}
        # An empty String skips only itself, so it removes no space.
        indices = {index for index in indices if words[index].strip() and words[index + 1].strip()}
        if has_unspaced_script:
            matches = self._select_nodes(f"descendant::{self._line}[not({self._space})]/{strings}")
            candidates = (self._word_indices[match.node.mem_id] for match in matches)
            indices.update(
                index for index in candidates if scripts.is_unspaced_boundary(*words[index : index + 2])
            )
        return indices

    def get_word_attribute(self, attribute: str) -> list[str | None]:
        """The value of `attribute` for every word."""
        matches = self._select_nodes(f"descendant::{self._string}/@{attribute}")
        if len(matches) == self.word_count:
            return list(map(_get_attribute_value, matches))
        if not len(matches):
            return [None] * self.word_count
        words = self._select_nodes(f"descendant::{self._string}")
        return [word.node.attribute(attribute).value for word in words]

    def find_words_before_hyp(self) -> list[int]:
        """The indices of the words that a HYP element follows."""
        indices = []
        for hyp in self._select_nodes(f"descendant::{self._hyp}"):
            # Stopping at an earlier HYP, which has the same word, keeps a long line linear in time.
            node = hyp.node.previous_sibling
            while node and (name := (node.name or "").rpartition(":")[2]) != "HYP":
                if name == "String" and node.attribute("CONTENT").value:
                    indices.append(self._get_word_index(node))
                    break
                node = node.previous_sibling
        return indices

    def find_hyphenated_parts(self, words: list[str]) -> dict[int, HyphenatedPart]:
        """The words whose SUBS_TYPE marks them as hyphenated parts, by word index."""
        parts = {}
        for subs_type in self._select_nodes(f"descendant::{self._string}/@SUBS_TYPE"):
            word, part_type = subs_type.parent, (subs_type.attribute.value or "").lower()
            if part_type in ("hyppart1", "hyppart2"):
                index, is_first = self._get_word_index(word), part_type == "hyppart1"
                full_word = (word.attribute("SUBS_CONTENT").value or "").strip()
                # An engine that finds no other part repeats this one, so the full word is unknown.
                repeats_text = full_word == words[index]
                parts[index] = HyphenatedPart(is_first, "" if repeats_text else full_word, repeats_text)
        return parts

    def _select_nodes(self, path: str) -> Any:
        return _compile_xpath(path).evaluate_node_set(self._root)

    def _get_word_index(self, word: pygixml.XMLNode) -> int:
        start = self._line_starts.get(word.parent.mem_id)
        if start is None:
            return self._word_indices[word.mem_id]
        preceding_path = f"preceding-sibling::*/descendant-or-self::{self._string}"
        return start + int(_compile_xpath(f"count({preceding_path})").evaluate_number(word))

    @functools.cached_property
    def _word_indices(self) -> dict[int, int]:
        """For words outside a line or in a long one, where counting the preceding words takes quadratic time."""
        words = self._select_nodes(f"descendant::{self._string}")
        return {word.node.mem_id: index for index, word in enumerate(words)}

    def _visit_children(self, parent: pygixml.XMLNode) -> list[LinkedBlock]:
        """Record the descendants of `parent`, and return its outermost blocks."""
        blocks: list[LinkedBlock] = []
        for node in parent.children():
            start, name = self.word_count, (node.name or "").rpartition(":")[2]
            identifier = node.attribute("ID").value
            if name == "TextLine":
                self.word_count += int(self._count_words(node))
                if self.word_count - start <= _MAX_COUNTED_LINE_WORDS:
                    self._line_starts[node.mem_id] = start
                if self.word_count > start:
                    self.line_ends.append(self.word_count)
                if self._has_languages and (language := node.attribute("LANG").value):
                    self._language_spans.append((start, self.word_count, language, True))
            else:
                self.word_count += name == "String"
                children = self._visit_children(node)
                self._record_element(node, name, start)
                blocks += [self._link_block(node, start, children)] if name in _BLOCK_NAMES else children
            if identifier:
                self.spans[identifier] = (start, self.word_count)
        return blocks

    def _link_block(self, node: pygixml.XMLNode, start: int, children: list[LinkedBlock]) -> LinkedBlock:
        identifier, next_id = node.attribute("ID").value, node.attribute("IDNEXT").value
        self._has_next_ids |= bool(next_id)
        if not identifier:
            # The reading order addresses blocks by id. No XML id contains a space.
            identifier = f"block {len(self.spans)}"
            self.spans[identifier] = (start, self.word_count)
        return LinkedBlock(identifier, next_id, children)

    def _record_element(self, node: pygixml.XMLNode, name: str, start: int) -> None:
        if language := node.attribute("LANG").value or node.attribute("language").value:
            self._language_spans.append((start, self.word_count, language, False))
        if name == "TextBlock" and self.word_count > start:
            self.blocks.append(
                Block(start, self.word_count, node.attribute("ID").value or "", _parse_box(node))
            )
        elif name == "Page":
            declared_number = parse_page_number(node.attribute("PHYSICAL_IMG_NR").value)
            self.page_numbers.append(declared_number or len(self.page_numbers) + 1)
            size = parse_float(node.attribute("WIDTH").value), parse_float(node.attribute("HEIGHT").value)
            self.page_size = self.page_size or (
                size if all(0 < length < math.inf for length in size) else None
            )
        elif name == "ElementRef":
            self._referenced_ids += (node.attribute("REF").value or "").split()
        elif name in ("softwareName", "softwareVersion"):
            self.software += f" {node.text() or ''}"


FORMAT = Format(
    "alto", match_root_element("alto"), lambda entry: [_parse_page(entry.read_bytes(), entry.settings.limits)]
)
