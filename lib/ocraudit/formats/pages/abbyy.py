"""ABBYY FineReader XML of schemas 6 to 10, with or without characters, whose root is `document` or `page`."""

import functools
import re
from collections.abc import Iterator

from pygixml import XMLNode

from ocraudit.core.errors import InputError
from ocraudit.core.languages import parse_language_code
from ocraudit.core.settings import LimitSettings
from ocraudit.formats import markup
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.markup import parse_float
from ocraudit.formats.pages.page import Box, Page, PageBuilder, Word, number_pages
from ocraudit.formats.pages.words import build_box, join_fragments, split_fragments

# Files that were split into pages have no namespace, and a blank page has no block.
_SIGNATURE = re.compile(
    rb"FineReader_xml|\sblockType\s*=|[<:](?:charParams|formatting)[\s>]|[<:]page\s[^<>]{0,200}\bresolution\s*="
)
# ABBYY qualifies its language names, as in `OldGerman`, `FrenchStandard` and `ChinesePRC`.
_LANGUAGE_NAME = re.compile(r"(?:Old(?=[A-Z]))?([A-Z]?[a-z]+)")
_LANGUAGE_CODES = {"Farsi": "fa", "Gaelic": "gd", "Provencal": "oc", "Rhaeto": "rm", "Sami": "se"}
_SPACE = Word(" ")


def _is_abbyy(entry: Entry) -> bool:
    is_root = (entry.root_name or "").lower() in ("document", "page")
    return is_root and bool(_SIGNATURE.search(markup.to_ascii_view(entry.head)))


def _read_pages(entry: Entry) -> list[Page]:
    data, limits = entry.read_bytes(), entry.settings.limits
    document = markup.parse_xml_fast(data, limits)
    root = document.root
    nodes = [root] if _get_name(root) == "page" else list(_iter_elements(root, "page"))
    if not nodes:
        raise InputError("ABBYY XML without a page element")
    languages = (root.attribute("mainLanguage").value or root.attribute("languages").value or "").split(",")
    default_language = _parse_language(languages[0]) if len(languages) == 1 else None
    pages = number_pages((_build_page(node, default_language, limits) for node in nodes), limits)
    text = "".join(word for page in pages for word in page.words)
    markup.validate_values(text, data, limits)
    if not text and any(node.select_node("descendant::text()") for node in nodes):
        raise InputError("ABBYY XML whose text is outside line elements; export it with FineReader's schema")
    return pages


def _build_page(page: XMLNode, default_language: str | None, limits: LimitSettings) -> Page:
    builder = PageBuilder(limits)
    for number, block in enumerate(_iter_elements(page, "block", "line"), 1):
        lines = [block] if _get_name(block) == "line" else _iter_elements(block, "line")
        with builder.open_block(block.attribute("id").value or f"block_{number}", _parse_box(block)):
            for line in lines:
                for words in join_fragments(_iter_fragments(line, default_language), limits):
                    builder.add_words(words)
    width, height = (parse_float(page.attribute(name).value) for name in ("width", "height"))
    return builder.build_page(size=(width, height))


def _get_name(node: XMLNode) -> str:
    return (node.name or "").rpartition(":")[2].lower()


def _iter_elements(parent: XMLNode, *names: str) -> Iterator[XMLNode]:
    """The outermost descendants of `parent` that have one of the lower-case local `names`."""
    for node in parent.children():
        if (name := _get_name(node)) in names:
            yield node
        elif name != "region":
            yield from _iter_elements(node, *names)


def _iter_fragments(parent: XMLNode, language: str | None) -> Iterator[Word]:
    """The characters or text runs of a line or `formatting` element, with `_SPACE` between words.

    The parser drops text that is only white space, so an empty element is a space. `wordStart` is no boundary,
    because FineReader also sets it after an apostrophe or a hyphen.
    """
    node = parent.first_child()
    if not node:
        yield _SPACE
    while node:
        name = _get_name(node)
        if name == "charparams":
            character = (node.child_value() or "").strip()
            # The values -1 and 255 mean that there is no confidence.
            confidence = parse_float(node.attribute("charConfidence").value) / 100
            yield Word(character, confidence, _parse_box(node), language) if character else _SPACE
        elif name == "formatting":
            yield from _iter_fragments(node, _parse_language(node.attribute("lang").value or "") or language)
        elif not name:
            yield from split_fragments(Word(node.value or "", language=language))
        node = node.next_sibling


def _parse_box(node: XMLNode) -> Box | None:
    left, top, right, bottom = [parse_float(node.attribute(name).value) for name in "ltrb"]
    return build_box((left, right), (top, bottom))


@functools.lru_cache(maxsize=256)
def _parse_language(name: str) -> str | None:
    """The code of an ABBYY language name, or None for `Digits` and user-defined languages."""
    if not (match := _LANGUAGE_NAME.match(name.strip())):
        return None
    code = _LANGUAGE_CODES.get(match[1]) or parse_language_code(match[1])
    return code if code and len(code) == 2 else None


FORMAT = Format("abbyy", _is_abbyy, _read_pages)
