"""The hidden text of a DjVu document, as `djvutoxml` and the Internet Archive's `_djvu.xml` give it."""

from collections.abc import Iterator

from ocraudit.core.settings import LimitSettings
from ocraudit.formats import markup
from ocraudit.formats.declaration import Format, match_root_element
from ocraudit.formats.entries import Entry, NotTextError
from ocraudit.formats.markup import Element, parse_float
from ocraudit.formats.pages.page import Box, Page, PageBuilder, Word, number_pages
from ocraudit.formats.pages.words import build_box, merge_boxes

_CONTAINER_ZONES = ("HIDDENTEXT", "PAGECOLUMN", "REGION")
_WORD_ZONES = ("WORD", "CHARACTER")


def _read_pages(entry: Entry) -> list[Page]:
    limits = entry.settings.limits
    root = markup.parse_xml(entry.read_bytes(), limits)
    objects = root.iter("{*}OBJECT", "{*}object")
    pages = number_pages((_build_page(element, limits) for element in objects), limits)
    if not any(page.words for page in pages) and root.find(".//{*}HIDDENTEXT") is None:
        raise NotTextError("DjVu XML without a text layer")
    return pages


def _build_page(page: Element, limits: LimitSettings) -> Page:
    builder = PageBuilder(limits)
    layers = markup.iter_children(page, "HIDDENTEXT", "hiddentext")
    for number, block in enumerate((block for layer in layers for block in _iter_blocks(layer)), 1):
        lines = list(_iter_lines(block))
        box = _parse_box(block) or merge_boxes(word.box for line in lines for word in line)
        with builder.open_block(f"block_{number}", box):
            for line in lines:
                builder.add_words(line)
    return builder.build_page(size=(parse_float(page.get("width")), parse_float(page.get("height"))))


def _get_zone(element: Element) -> str:
    """The upper-case name of `element`, or "" for an unexpanded entity reference."""
    return markup.get_local_name(element).upper() if isinstance(element.tag, str) else ""


def _iter_blocks(zone: Element) -> Iterator[Element]:
    """The paragraphs of `zone`, or the smallest zones that contain its text. Every level is optional."""
    child_zones = set(map(_get_zone, zone))
    has_text = "".join([zone.text or "", *(child.tail or "" for child in zone)]).strip()
    if (
        _get_zone(zone) in _CONTAINER_ZONES
        and not has_text
        and child_zones.isdisjoint(("LINE", *_WORD_ZONES))
    ):
        for child in zone:
            yield from _iter_blocks(child)
    else:
        yield zone


def _iter_lines(zone: Element) -> Iterator[list[Word]]:
    if _get_zone(zone) == "LINE" and all(_get_zone(child) == "CHARACTER" for child in zone):
        yield [_parse_word(zone)]
        return
    yield from ([Word(line)] for line in (zone.text or "").strip().splitlines())
    words = []
    for child in zone:
        if _get_zone(child) in _WORD_ZONES:
            words.append(_parse_word(child))
        else:
            yield words
            words = []
            yield from _iter_lines(child)
        if tail := (child.tail or "").strip():
            words.append(Word(tail))
    yield words


def _parse_word(zone: Element) -> Word:
    text = zone.text or ""
    if len(zone):
        # White space between CHARACTER elements is indentation.
        characters = (markup.get_text(child) + (child.tail or "").strip() for child in zone)
        text = text.strip() + "".join(characters)
    return Word(text, parse_float(zone.get("x-confidence")) / 100, _parse_box(zone))


def _parse_box(zone: Element) -> Box | None:
    """`coords` is left, bottom, right, top and an optional baseline."""
    values = [parse_float(value) for value in zone.get("coords", "").split(",", 4)[:4]]
    return build_box(values[::2], values[1::2]) if len(values) == 4 else None


FORMAT = Format("djvu", match_root_element("djvuxml"), _read_pages)
