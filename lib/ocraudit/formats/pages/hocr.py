"""hOCR, as HTML or XHTML."""

import math
import re
from collections import Counter

from ocraudit.core.errors import InputError
from ocraudit.core.scripts import is_unspaced_boundary
from ocraudit.core.settings import LimitSettings, ReaderSettings
from ocraudit.formats import markup
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.html_parsing import decode_html, get_declared_language, parse_html
from ocraudit.formats.markup import Element, parse_float
from ocraudit.formats.pages.language_counts import select_page_language
from ocraudit.formats.pages.page import Box, Page, PageBuilder

_SIGNATURE = re.compile(
    rb"""class\s*=\s*["']?[^"'<>]{0,200}\bocrx?_(page|carea|par|line|word)\b|ocr-system""", re.I
)
_CONFIDENCE = re.compile(r"x_wconf\s+([\d.]+)")
_FRACTIONAL_CONFIDENCE = re.compile(r"x_wconf\s+0?\.\d*[1-9]")
_PERCENTAGE_CONFIDENCE = re.compile(r"x_wconf\s+(?:[2-9]|1\d)")
_BOX = re.compile(r"\bbbox" + r"\s+(-?[\d.]+)" * 4)
# Tesseract gives its model's name as the language: `deu_latf`, but also `Fraktur` or `script/Latin`.
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:[-_].*)?", re.IGNORECASE)
_MODEL_LANGUAGES = {"frk": "deu"}
_BLOCK_CLASSES = {"ocr_carea", "ocrx_block", "ocr_par"}
_SPECIAL_LINE_CLASSES = {"ocr_header", "ocr_footer", "ocr_caption", "ocr_textfloat", "ocr_pageno"}
_LINE_CLASSES = {"ocr_line", "ocrx_line", *_SPECIAL_LINE_CLASSES}
_WORD_CLASSES = {"ocrx_word", "ocr_word"}
_CHARACTER_CLASSES = {"ocrx_cinfo", "ocr_cinfo", "ocr_glyph", "ocr_glyphs", "ocr_symbol", "alternatives"}
_BREAK_TAGS = {"br", "p", "div", "li", "tr", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"}
# `del` contains the alternatives that the engine discarded.
_IGNORED_TAGS = {"head", "script", "style", "del"}


def _is_hocr(entry: Entry) -> bool:
    return markup.has_leading_tag(entry.head) and bool(_SIGNATURE.search(markup.to_ascii_view(entry.head)))


def _parse_page(data: bytes, settings: ReaderSettings) -> Page:
    """Parse an hOCR file. All of its pages are merged into one `Page`."""
    html = decode_html(data, settings, "hOCR")
    if not html.rstrip().endswith(">") and not re.search("(?i)<body", html):
        raise InputError("truncated hOCR: the document is never closed")
    # The specification has percentages, and some converters write fractions.
    has_fractions = not _PERCENTAGE_CONFIDENCE.search(html) and _FRACTIONAL_CONFIDENCE.search(html)
    root, visitor = parse_html(html, "hOCR"), _PageVisitor(settings.limits, 1 if has_fractions else 100)
    visitor.visit_element(root, _find_document_language(root))
    visitor.end_line()
    page = visitor.builder.build_page(visitor.page_count, visitor.page_size)
    page.language = select_page_language(visitor.builder.language_counts, Counter())
    return page


def _find_document_language(root: Element) -> str | None:
    language = get_declared_language(root)
    systems = (meta.get("content", "") for meta in root.iterfind("head/meta[@name='ocr-system']"))
    # Tesseract writes `<html lang="en">` whatever its model is.
    is_constant = language == "en" and any("tesseract" in system.lower() for system in systems)
    return None if is_constant or not language else _parse_model_language(language)


def _parse_box(element: Element) -> Box | None:
    match = _BOX.search(element.get("title", ""))
    values = list(map(parse_float, match.groups())) if match else [math.nan]
    return Box(*values) if math.isfinite(sum(values)) else None


def _get_classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _parse_model_language(declared: str) -> str | None:
    match = _LANGUAGE.fullmatch(declared)
    return _MODEL_LANGUAGES.get(match[1], match[1]) if match else None


def _extract_word_text(element: Element) -> str:
    """The text in a word's span, which can be more than one word."""
    text_nodes = [element.text or "", *(child.tail or "" for child in element)]
    if _is_indented(element):
        text_nodes = [text.strip() for text in text_nodes]
    children = zip(element, text_nodes[1:], strict=True)
    return text_nodes[0] + "".join(_extract_child_text(child) + tail for child, tail in children)


def _extract_child_text(element: Element) -> str:
    # Tesseract lists each character's other candidates under ids of these forms.
    if element.tag in _IGNORED_TAGS or element.get("id", "").startswith(("lstm_choices", "timestep")):
        return ""
    is_separate_word = element.tag in _BREAK_TAGS or _get_classes(element) & _WORD_CLASSES
    return f" {_extract_word_text(element)} " if is_separate_word else _extract_word_text(element)


def _is_indented(element: Element) -> bool:
    """Whether white space in `element` is only indentation, which is assumed if it separates all character spans."""
    if len(element) and _get_classes(element) & _CHARACTER_CLASSES:
        return True
    spans = [child for child in element if _get_classes(child) & _CHARACTER_CLASSES]
    return bool(spans) and all((span.tail or "").isspace() for span in spans[:-1])


class _PageVisitor:
    """Collects all text in the body, including that of elements without an hOCR class."""

    def __init__(self, limits: LimitSettings, confidence_scale: int) -> None:
        self.builder = PageBuilder(limits)
        self.page_count = 0
        self.page_size: tuple[float, float] | None = None
        self._confidence_scale = confidence_scale
        self._previous_word = ""
        """The last word span's text, if nothing has followed it."""
        self._line_fragments: list[str] = []
        self._confidences: list[float] = []
        self._in_block = False

    def end_line(self) -> None:
        self.builder.add_line("".join(self._line_fragments), self._confidences)
        self._line_fragments, self._confidences, self._previous_word = [], [], ""

    def visit_element(self, element: Element, language: str | None) -> None:
        classes = _get_classes(element)
        if "ocr_page" in classes:
            self.page_count += 1
            if not self.page_size and (box := _parse_box(element)):
                self.page_size = box.right - box.left, box.bottom - box.top
        if element.tag != "html" and (declared := get_declared_language(element)):
            language = _parse_model_language(declared)
        if classes & _WORD_CLASSES:
            self._add_word(element, language)
        elif classes & _BLOCK_CLASSES and not self._in_block:
            self.end_line()
            self._in_block = True
            with self.builder.open_block(element.get("id"), _parse_box(element)):
                self._visit_content(element, language)
                self.end_line()
            self._in_block = False
        elif classes & (_LINE_CLASSES | _BLOCK_CLASSES) or element.tag in _BREAK_TAGS:
            self.end_line()
            self._visit_content(element, language)
            self.end_line()
        elif element.tag not in _IGNORED_TAGS:
            self._visit_content(element, language)

    def _visit_content(self, element: Element, language: str | None) -> None:
        self._add_text(element.text or "", language)
        for child in element:
            self.visit_element(child, language)
            self._add_text(child.tail or "", language)

    def _add_text(self, text: str, language: str | None) -> None:
        if text:
            self._line_fragments.append(text)
            self._previous_word = ""
            if not text.isspace():
                self.builder.language_counts[language] += len(text.split())

    def _add_word(self, word: Element, language: str | None) -> None:
        text = _extract_word_text(word).strip()
        if self._previous_word and is_unspaced_boundary(self._previous_word, text):
            self._line_fragments[-1] = self._line_fragments[-1].rstrip()
            self._add_text(f"{text} ", language)
        else:
            self._add_text(f" {text} ", language)
        self._previous_word = text
        if text and (confidence := _CONFIDENCE.search(word.get("title", ""))):
            self._confidences.append(parse_float(confidence[1]) / self._confidence_scale)


FORMAT = Format("hocr", _is_hocr, lambda entry: [_parse_page(entry.read_bytes(), entry.settings)])
