"""Google Cloud Vision's text detection responses, for images and files, single or batched."""

import math
from collections.abc import Iterator
from typing import Any

from pydantic import Field

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.pages import responses
from ocraudit.formats.pages.page import Box, Page, PageBuilder, Word, number_pages
from ocraudit.formats.pages.responses import Confidence, Items, Point, ResponseModel, ServiceError
from ocraudit.formats.pages.words import build_box, compute_mean_confidence, join_fragments, split_fragments

_SERVICE = "Google Vision"
# The Python client serialises `BreakType` as its number. HYPHEN is a line-end hyphen that is not a symbol.
_BREAK_TEXTS: dict[str | int | None, str] = {
    **dict.fromkeys((None, "UNKNOWN", 0), ""),
    **dict.fromkeys(("SPACE", 1, "SURE_SPACE", 2), " "),
    **dict.fromkeys(("EOL_SURE_SPACE", 3, "LINE_BREAK", 5), "\n"),
    **dict.fromkeys(("HYPHEN", 4), "-\n"),
}


class _Polygon(ResponseModel):
    vertices: Items[Point] = Field(default_factory=list)
    normalized_vertices: Items[Point] = Field(default_factory=list)


class _Language(ResponseModel):
    language_code: str | None = None


class _Break(ResponseModel):
    type: str | int | None = None
    is_prefix: bool | None = None


class _Property(ResponseModel):
    detected_languages: Items[_Language] = Field(default_factory=list)
    detected_break: _Break | None = None


class _Element(ResponseModel):
    property: _Property | None = None
    confidence: Confidence = math.nan

    def get_language(self) -> str | None:
        languages = self.property.detected_languages if self.property else []
        return languages[0].language_code if languages else None

    def add_break(self, text: str) -> str:
        """`text` with the white space or hyphen that this element declares before or after it."""
        if not self.property or not (detected := self.property.detected_break):
            return text
        if (separator := _BREAK_TEXTS.get(detected.type)) is None:
            raise InputError(f"malformed {_SERVICE} JSON: unknown detectedBreak type {detected.type!r:.50}")
        if detected.is_prefix:
            return separator + text
        return text + (separator.lstrip("-") if text.endswith("-") else separator)


class _Symbol(_Element):
    text: str = ""


class _Word(_Element):
    bounding_box: _Polygon | None = None
    symbols: Items[_Symbol] = Field(default_factory=list)


class _Paragraph(ResponseModel):
    words: Items[_Word] = Field(default_factory=list)


class _Block(ResponseModel):
    bounding_box: _Polygon | None = None
    paragraphs: Items[_Paragraph] = Field(default_factory=list)


class _Page(_Element):
    width: float | None = None
    height: float | None = None
    blocks: Items[_Block] = Field(default_factory=list)

    def iter_words(self) -> Iterator[_Word]:
        return (word for block in self.blocks for paragraph in block.paragraphs for word in paragraph.words)

    def build_box(self, polygon: _Polygon | None) -> Box | None:
        """Results for PDF and TIFF files have only vertices from 0 to 1, which are scaled to the page."""
        if polygon is None:
            return None
        width, height = (1, 1) if polygon.vertices else (self.width or 1, self.height or 1)
        points = polygon.vertices or polygon.normalized_vertices
        return build_box(
            [(point.x or 0) * width for point in points], [(point.y or 0) * height for point in points]
        )


class _TextAnnotation(ResponseModel):
    text: str | None = None
    pages: Items[_Page] = Field(default_factory=list)


class _EntityAnnotation(ResponseModel):
    description: str = ""
    locale: str | None = None


class _Context(ResponseModel):
    page_number: int | None = None


class _Response(_TextAnnotation):
    """A batch, the response for one image, or that response's `fullTextAnnotation` alone."""

    responses: Items[_Response] = Field(default_factory=list)
    full_text_annotation: _TextAnnotation | None = None
    text_annotations: Items[_EntityAnnotation] = Field(default_factory=list)
    context: _Context | None = None
    error: ServiceError | None = None


def _has_signature(response: dict[str, Any]) -> bool:
    if "fulltextannotation" in response or "textannotations" in response:
        return True
    if isinstance(batch := response.get("responses"), list) and batch and isinstance(batch[0], dict):
        first = responses.get_first_object(batch)
        is_blank_or_failed = first.keys() <= {"context", "error"} and response.keys() <= {
            "responses",
            "inputconfig",
        }
        return is_blank_or_failed or _has_signature(first)
    first_block = responses.get_first_object(responses.get_first_object(response.get("pages")).get("blocks"))
    return "symbols" in responses.get_first_object(
        responses.get_first_object(first_block.get("paragraphs")).get("words")
    )


def _read_pages(entry: Entry) -> list[Page]:
    limits, numbers = entry.settings.limits, []

    def iter_pages() -> Iterator[Page]:
        for image in _iter_images(responses.parse_responses(entry, _Response, _SERVICE)):
            for page in _build_pages(image, limits):
                numbers.append(image.context.page_number if image.context else None)
                yield page

    return number_pages(iter_pages(), limits, numbers)


def _iter_images(batch: list[_Response]) -> Iterator[_Response]:
    for response in batch:
        if response.error and response.error.message:
            raise responses.create_failure_error(_SERVICE, response.error.message)
        yield from _iter_images(response.responses) if response.responses else [response]


def _build_pages(image: _Response, limits: LimitSettings) -> Iterator[Page]:
    annotation = image.full_text_annotation or image
    if any(word.symbols for page in annotation.pages for word in page.iter_words()):
        yield from (_build_page(page, limits) for page in annotation.pages)
        return
    # The first of `textAnnotations` has the whole text, and the others repeat its words.
    summary = image.text_annotations[0] if image.text_annotations else _EntityAnnotation()
    page = annotation.pages[0] if annotation.pages else _Page()
    builder = PageBuilder(limits)
    for line in (annotation.text or summary.description).splitlines():
        builder.add_words(
            [Word(line, page.confidence or math.nan, None, page.get_language() or summary.locale)]
        )
    yield builder.build_page(size=responses.get_size(page.width, page.height))


def _build_page(page: _Page, limits: LimitSettings) -> Page:
    builder = PageBuilder(limits)
    # TEXT_DETECTION computes no confidences, and the Python client serialises an unset number as 0.
    has_confidences = any(
        element.confidence > 0 for word in page.iter_words() for element in (word, *word.symbols)
    )
    has_breaks = any(element.add_break("") for word in page.iter_words() for element in (word, *word.symbols))
    for number, block in enumerate(page.blocks, 1):
        with builder.open_block(f"block_{number}", page.build_box(block.bounding_box)):
            for paragraph in block.paragraphs:
                words = [_build_word(word, page, has_confidences) for word in paragraph.words]
                # Punctuation is a word of its own, so words without a break between them are merged.
                fragments = (fragment for word in words for fragment in split_fragments(word))
                for line in join_fragments(fragments, limits) if has_breaks else [words]:
                    builder.add_words(line)
    return builder.build_page(size=responses.get_size(page.width, page.height))


def _build_word(word: _Word, page: _Page, has_confidences: bool) -> Word:
    """The word, whose text includes its breaks."""
    text = "".join(symbol.add_break(symbol.text) for symbol in word.symbols)
    confidence = word.confidence if has_confidences else math.nan
    if has_confidences and math.isnan(confidence):
        confidence = compute_mean_confidence(symbol.confidence for symbol in word.symbols)
    language = word.get_language() or page.get_language()
    return Word(
        text if text[-1:].isspace() else word.add_break(text),
        confidence,
        page.build_box(word.bounding_box),
        language,
    )


FORMAT = Format("google_vision", responses.match_response(_has_signature), _read_pages)
