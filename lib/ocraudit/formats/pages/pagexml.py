"""PAGE XML, of every schema year."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ocraudit.core.errors import InputError
from ocraudit.core.scripts import join_words
from ocraudit.core.settings import LimitSettings
from ocraudit.formats import markup
from ocraudit.formats.declaration import Format, match_root_element
from ocraudit.formats.markup import Element, iter_children, parse_float
from ocraudit.formats.pages.confidence import infer_confidence_scale
from ocraudit.formats.pages.language_counts import select_page_language
from ocraudit.formats.pages.page import Box, Page, PageBuilder

_GROUP_TAGS = ("OrderedGroup", "UnorderedGroup", "OrderedGroupIndexed", "UnorderedGroupIndexed")
_REFERENCE_TAGS = ("RegionRef", "RegionRefIndexed")
# Transkribus writes a table's cells as TableCell, where the schema has TextRegion.
_REGION_TAGS = ("{*}TextRegion", "{*}TableCell")


class _Line(NamedTuple):
    text: str
    confidences: list[float]
    languages: list[str | None]
    """For each word, the language that it or its line declares."""


def _parse_page(data: bytes, limits: LimitSettings) -> Page:
    """Parse a PAGE file, with its regions in reading order."""
    pages = list(iter_children(markup.parse_xml(data, limits), "Page"))
    if not pages:
        raise InputError("PAGE XML without a Page element")
    regions = [(page, region, _read_lines(region)) for page in pages for region in _list_regions(page)]
    scale = infer_confidence_scale(
        [value for *_, lines in regions for line in lines for value in line.confidences]
    )
    builder = PageBuilder(limits)
    word_counts: Counter[str | None] = Counter()
    for page, region, lines in regions:
        language = region.get("primaryLanguage") or page.get("primaryLanguage")
        with builder.open_block(region.get("id"), _parse_box(region)):
            for line in lines:
                builder.language_counts[language] += len(line.languages)
                word_counts.update([declared or language for declared in line.languages])
                for text in line.text.splitlines():
                    builder.add_line(text, [value / scale for value in line.confidences])
    size = parse_float(pages[0].get("imageWidth")), parse_float(pages[0].get("imageHeight"))
    result = builder.build_page(len(pages), size)
    result.language = select_page_language(word_counts, builder.language_counts)
    return result


def _parse_box(region: Element) -> Box | None:
    """The bounding box of the region's polygon. Schemas before 2013 have a Point element for each vertex."""
    if (polygon := next(iter_children(region, "Coords"), None)) is None:
        return None
    values = polygon.get("points", "").replace(",", " ").split() or [
        point.get(axis, "") for point in iter_children(polygon, "Point") for axis in "xy"
    ]
    numbers = list(map(parse_float, values))
    if len(numbers) < 4 or not math.isfinite(sum(numbers)):
        return None
    return Box(min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2]))


def _list_regions(page: Element) -> list[Element]:
    """Every text region once: those in the ReadingOrder, then the others in document order."""
    # A TextLine directly inside another region type violates the schema, but its text is still read.
    line_parents = [parent for line in page.iter("{*}TextLine") if (parent := line.getparent()) is not None]
    by_id = {element.get("id"): element for element in page.iter("{*}*") if element.get("id")}
    listed = [
        by_id[identifier]
        for order in iter_children(page, "ReadingOrder")
        for identifier in _iter_region_ids(order)
        if identifier in by_id
    ]
    listed_set = set(listed)
    ordered = [
        region
        for element in listed
        for region in element.iter(*_REGION_TAGS)
        if region is element or region not in listed_set
    ]
    return list(dict.fromkeys([*ordered, *page.iter(*_REGION_TAGS), *line_parents]))


def _iter_region_ids(group: Element) -> Iterator[str]:
    for member in sorted(iter_children(group, *_GROUP_TAGS, *_REFERENCE_TAGS), key=_get_index):
        # A group can also reference a region, such as the table whose cells it orders.
        if identifier := member.get("regionRef"):
            yield identifier
        yield from _iter_region_ids(member)


def _get_index(element: Element) -> float:
    index = parse_float(element.get("index"))
    return math.inf if math.isnan(index) else index


def _read_lines(region: Element) -> list[_Line]:
    """A region's lines with their confidences; else its own text, unless that duplicates its nested regions."""
    lines = [_read_line(line) for line in sorted(iter_children(region, "TextLine"), key=_get_index)]
    if any(line.text.strip() for line in lines):
        return lines
    text, confidence = _read_text_equiv(region)
    if not (words := text.split()) or _is_duplicate_of_nested(region, words):
        return []
    return [_Line(text, [confidence], [None] * len(words))]


def _is_duplicate_of_nested(region: Element, words: list[str]) -> bool:
    """Whether nested regions contain most of `words`. One can be a paragraph of its parent, or only a drop cap."""
    lines = (line.text for nested in region.iterdescendants(*_REGION_TAGS) for line in _read_lines(nested))
    return 2 * len(" ".join(lines).split()) > len(words)


def _read_line(line: Element) -> _Line:
    text, confidence = _read_text_equiv(line)
    elements, language = list(iter_children(line, "Word")), line.get("primaryLanguage")
    words = [_read_word(word) for word in elements]
    text = text if text.strip() else join_words(word for word, _ in words)
    confidences = [value for _, value in words if not math.isnan(value)] or [confidence]
    languages = [word.get("language") or language for word in elements] or [language] * len(text.split())
    return _Line(text, confidences, languages)


def _read_word(word: Element) -> tuple[str, float]:
    text, confidence = _read_text_equiv(word)
    return text or "".join(_read_text_equiv(glyph)[0] for glyph in iter_children(word, "Glyph")), confidence


def _read_text_equiv(element: Element) -> tuple[str, float]:
    """The text and confidence of the TextEquiv with the lowest index."""
    text_equiv = min(iter_children(element, "TextEquiv"), key=_get_index, default=None)
    if text_equiv is None:
        return "", math.nan
    text = text_equiv.findtext("{*}Unicode") or text_equiv.findtext("{*}PlainText") or ""
    return text, parse_float(text_equiv.get("conf"))


FORMAT = Format(
    "page",
    match_root_element("pcgts"),
    lambda entry: [_parse_page(entry.read_bytes(), entry.settings.limits)],
)
