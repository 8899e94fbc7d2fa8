"""Azure's OCR responses: Document Intelligence, Image Analysis 4, Read 2 and 3, and the legacy OCR API."""

import bisect
import itertools
import math
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import Field

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.markup import parse_float
from ocraudit.formats.pages import responses
from ocraudit.formats.pages.page import Box, Page, PageBuilder, Word, number_pages
from ocraudit.formats.pages.responses import Confidence, Items, Point, ResponseModel, ServiceError
from ocraudit.formats.pages.words import align_words, build_box, merge_boxes

_SERVICE = "Azure"
_RESULT_KEYS = {"analyzeresult", "readresult", "readresults", "recognitionresult", "recognitionresults"}

type _Polygon = list[float] | list[Point] | str | None
type _Lines = list[list[Word]]


class _Span(ResponseModel):
    offset: int
    length: int


class _Element(ResponseModel):
    """A word, line, block, paragraph or language range. The API versions name the same properties differently."""

    text: str | None = None
    content: str | None = None
    confidence: Confidence = math.nan
    language: str | None = None
    locale: str | None = None
    polygon: _Polygon = None
    bounding_box: _Polygon = None
    bounding_polygon: _Polygon = None
    span: _Span | None = None
    spans: Items[_Span] = Field(default_factory=list)
    lines: Items[_Element] = Field(default_factory=list)
    words: Items[_Element] = Field(default_factory=list)

    def get_offset(self) -> int:
        """The start in the result's `content`, or -1."""
        return self.span.offset if self.span else self.spans[0].offset if self.spans else -1

    def build_box(self) -> Box | None:
        polygon = self.polygon or self.bounding_box or self.bounding_polygon or []
        if isinstance(polygon, str):
            left, top, width, height, *_ = map(parse_float, f"{polygon},,,".split(",", 4))
            return build_box((left, left + width), (top, top + height))
        values = [value for item in polygon for value in _list_coordinates(item)]
        return build_box(values[::2], values[1::2])

    def build_word(self, language: str | None) -> Word:
        return Word(self.text or self.content or "", self.confidence, self.build_box(), language)


class _Page(_Element):
    page: int | None = None
    page_number: int | None = None
    width: float | None = None
    height: float | None = None
    blocks: Items[_Element] = Field(default_factory=list)
    regions: Items[_Element] | None = None


class _Response(_Page):
    """A response or one of its nested results. That of Image Analysis or of the legacy API is itself a page."""

    status: str | None = None
    error: ServiceError | None = None
    metadata: _Page | None = None
    analyze_result: _Response | None = None
    read_result: _Response | None = None
    recognition_result: _Response | None = None
    read_results: Items[_Page] = Field(default_factory=list)
    recognition_results: Items[_Page] = Field(default_factory=list)
    pages: Items[_Page] = Field(default_factory=list)
    paragraphs: Items[_Element] = Field(default_factory=list)
    languages: Items[_Element] = Field(default_factory=list)


class _SpanIndex:
    """Finds the element whose spans contain an offset."""

    def __init__(self, elements: Iterable[_Element]) -> None:
        self._spans = sorted(
            (span.offset, span.offset + span.length, index)
            for index, element in enumerate(elements)
            for span in element.spans
        )

    def find_index(self, offset: int) -> int | None:
        position = bisect.bisect_right(self._spans, offset, key=lambda span: span[0]) - 1
        return self._spans[position][2] if position >= 0 and offset < self._spans[position][1] else None


def _list_coordinates(item: float | Point) -> tuple[float, ...]:
    return (item.x or 0, item.y or 0) if isinstance(item, Point) else (item,)


def _has_signature(response: dict[str, Any]) -> bool:
    keys = response.keys()
    return (
        not keys.isdisjoint(_RESULT_KEYS)
        or ("apiversion" in keys and not keys.isdisjoint(("modelid", "content")))
        or ("regions" in keys and not keys.isdisjoint(("textangle", "orientation", "language")))
        or {"status", "createddatetime", "lastupdateddatetime"} <= keys
    )


def _read_pages(entry: Entry) -> list[Page]:
    limits = entry.settings.limits
    results = [_unwrap_result(response) for response in responses.parse_responses(entry, _Response, _SERVICE)]
    numbers = [page.page_number or page.page for result in results for page in _list_pages(result)]
    return number_pages(
        (page for result in results for page in _build_pages(result, limits)), limits, numbers
    )


def _unwrap_result(response: _Response) -> _Response:
    if response.error or (response.status or "succeeded").lower() != "succeeded":
        message = response.error.message if response.error else None
        raise responses.create_failure_error(_SERVICE, message or response.status or "error")
    result = response.analyze_result or response.read_result or response.recognition_result or response
    if response.metadata:
        result.width, result.height = response.metadata.width, response.metadata.height
    return result


def _list_pages(result: _Response) -> list[_Page]:
    if pages := result.pages or result.read_results or result.recognition_results:
        return pages
    if result.model_fields_set.isdisjoint(("blocks", "regions", "lines", "content")):
        raise InputError("Azure JSON without a page; request the read feature or model")
    return [result]


def _build_pages(result: _Response, limits: LimitSettings) -> Iterator[Page]:
    paragraph_index, language_index = _SpanIndex(result.paragraphs), _SpanIndex(result.languages)

    def read_line(line: _Element, page: _Page) -> list[Word]:
        index = language_index.find_index(line.get_offset())
        language = line.language or page.language if index is None else result.languages[index].locale
        language = None if language == "unk" else language
        return align_words(line.build_word(language), [word.build_word(language) for word in line.words])

    pages = _list_pages(result)
    if result.content and not any(page.lines or page.words for page in pages):
        # Results for office documents and trimmed results have only `content`.
        if len(pages) > 1:
            raise InputError("Azure JSON whose pages have no words or lines; save the whole response")
        builder = PageBuilder(limits)
        for text in result.content.splitlines():
            builder.add_line(text, ())
        yield builder.build_page()
        return
    for page in pages:
        by_paragraph = itertools.groupby(
            _list_lines(page), lambda line: paragraph_index.find_index(line.get_offset())
        )
        blocks = [block.lines for block in page.blocks or page.regions or []] + [
            list(lines) for _, lines in by_paragraph
        ]
        builder = PageBuilder(limits)
        for number, block in enumerate(blocks, 1):
            lines = [read_line(line, page) for line in block]
            with builder.open_block(
                f"block_{number}", merge_boxes(word.box for line in lines for word in line)
            ):
                for line in lines:
                    builder.add_words(line)
        yield builder.build_page(size=responses.get_size(page.width, page.height))


def _list_lines(page: _Page) -> list[_Element]:
    """The page's lines. Document Intelligence lists words separately, and they are assigned to lines by offset."""
    line_index, unassigned = _SpanIndex(page.lines), []
    for word in page.words:
        if (index := line_index.find_index(word.get_offset())) is not None:
            page.lines[index].words.append(word)
        # Without an offset, a word cannot be told from its copy in the text of a line.
        elif not page.lines or (word.span and page.lines[0].spans):
            unassigned.append(word)
    return [*page.lines, _Element(words=unassigned, span=unassigned[0].span)] if unassigned else page.lines


FORMAT = Format("azure", responses.match_response(_has_signature), _read_pages)
