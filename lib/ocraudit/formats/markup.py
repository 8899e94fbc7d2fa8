"""Safe XML parsing: strict with lxml, or several times faster with pugixml where the result is the same."""

import codecs
import contextlib
import math
import re
from collections.abc import Iterator
from typing import Any

import pygixml
from lxml import etree

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings

Element = etree._Element

_SAFE_OPTIONS: dict[str, Any] = {"resolve_entities": False, "load_dtd": False, "no_network": True}
_NOT_UTF8 = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["'](?!utf-8["'])""", re.IGNORECASE)
# .NET declares UTF-16 in files that it saves as UTF-8. A UTF-16 declaration that matches as ASCII is wrong.
_FORCE_UTF8 = re.compile(rb"""\xef\xbb\xbf|\s*<\?xml[^>]*encoding\s*=\s*["']utf-16""", re.IGNORECASE)
_CONTROL_BYTES = bytes(set(range(0x20)) - set(b"\t\n\r"))
_PREDEFINED_ENTITY = re.compile(rb"&(?:amp|lt|gt|quot|apos);")
_CHARACTER_REFERENCE = re.compile(rb"&#(?:(\d{1,7})|x([0-9a-fA-F]{1,6}));")
# FRAGMENT keeps the siblings of the root element and DOCTYPE keeps the DTD, so that both can be detected.
_PUGIXML_FLAGS = pygixml.ParseFlags.DEFAULT | pygixml.ParseFlags.FRAGMENT | pygixml.ParseFlags.DOCTYPE


def to_ascii_view(head: bytes) -> bytes:
    """`head` without NULs, BOM and leading white space, so ASCII matches in UTF-8, UTF-16 and single-byte encodings."""
    return head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")


def has_xml_declaration(head: bytes) -> bool:
    return to_ascii_view(head[:256]).startswith(b"<?xml")


def has_leading_tag(head: bytes) -> bool:
    return to_ascii_view(head[:1024]).startswith(b"<")


def find_root_name(head: bytes) -> str | None:
    """The local name of the first element, even if the document is malformed."""
    if not has_leading_tag(head):
        return None
    # Tags are ASCII, so the declared encoding, correct or not, can be ignored.
    view = to_ascii_view(head)
    parser: Any = etree.XMLPullParser(events=["start"], recover=True, encoding="iso-8859-1", **_SAFE_OPTIONS)
    with contextlib.suppress(etree.LxmlError, UnicodeError):
        for start in range(0, len(view), 1024):
            parser.feed(view[start : start + 1024])
            for _, element in parser.read_events():
                return get_local_name(element)
    return None


def get_local_name(element: Element) -> str:
    """An element's name without its namespace or prefix."""
    return element.tag.rpartition("}")[2].rpartition(":")[2]


def iter_children(element: Element, *names: str) -> Iterator[Element]:
    """The child elements of these names, in any namespace."""
    return element.iterchildren(*(f"{{*}}{name}" for name in names))


def find_text(element: Element, path: str) -> str | None:
    """The first text that is not blank at a path of local names, with its white space collapsed."""
    matches = element.iterfind("/".join(f"{{*}}{step}" for step in path.split("/")))
    return next(filter(None, (" ".join((match.text or "").split()) for match in matches)), None)


def parse_float(value: str | None) -> float:
    """`value` as a float, or NaN if it is absent or invalid: a bad attribute must not reject a page."""
    try:
        return float((value or "nan").replace(",", "."))
    except ValueError:
        return math.nan


def parse_page_number(value: str | None) -> int | None:
    """`value` as a non-negative 32-bit integer, or None."""
    parsed = parse_float(value)
    return int(parsed) if 0 <= parsed < 2**31 else None


def validate_node_count(data: bytes, limits: LimitSettings, markers: bytes = b"<=&") -> None:
    """Raise InputError if `data` has too many of the `markers` of tags, attributes and references.

    libxml2 allocates about 250 bytes for each, so the size of `data` does not bound the size of its tree.
    """
    if len(data) > limits.markup_nodes and (count := sum(map(data.count, markers))) > limits.markup_nodes:
        raise create_node_limit_error(f"{count:,} tags and attributes", limits)


def create_node_limit_error(amount: str, limits: LimitSettings) -> InputError:
    hint = "save each page as a file of its own, or raise reading.limits.markup_nodes"
    return InputError(f"it has {amount}, and the limit is {limits.markup_nodes:,}; {hint}")


def parse_xml(data: bytes, limits: LimitSettings) -> Element:
    """The root element of well-formed XML that declares no entities."""
    validate_node_count(data, limits)
    encoding = "utf-8" if _FORCE_UTF8.match(data, 0, 256) else None
    parser = etree.XMLParser(encoding=encoding, remove_comments=True, remove_pis=True, **_SAFE_OPTIONS)
    try:
        root = etree.fromstring(data.removeprefix(codecs.BOM_UTF8).lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"malformed XML: {' '.join(str(error.msg).split())}") from None
    dtd: Any = root.getroottree().docinfo.internalDTD
    if dtd is not None and dtd.entities():
        raise InputError("the XML declares entities, which are never expanded; remove its DOCTYPE")
    return root


def parse_xml_fast(data: bytes, limits: LimitSettings) -> pygixml.XMLDocument:
    """A pugixml document. Input other than plain UTF-8 with one root is first validated and serialised by lxml."""
    # A pugixml attribute takes 40 bytes, so `file_mb` bounds their total.
    validate_node_count(data, limits, b"<")
    if b"\0" not in data and not _NOT_UTF8.search(data, 0, 256) and _has_only_predefined_references(data):
        with contextlib.suppress(ValueError):
            document = pygixml.parse_string(data.removeprefix(codecs.BOM_UTF8).decode(), _PUGIXML_FLAGS)
            if document.first_child().type == "element" and not document.first_child().next_sibling:
                return document
    return pygixml.parse_string(etree.tostring(parse_xml(data, limits), encoding="unicode"), _PUGIXML_FLAGS)


def validate_values(values: str, data: bytes, limits: LimitSettings) -> None:
    """Validate `data` with lxml if the extracted `values` show a well-formedness error that pugixml accepts.

    Searching the whole file for control characters and for `<` within quotes would slow every page.
    """
    encoded = values.encode()
    if encoded.translate(None, _CONTROL_BYTES) != encoded or (b"<" in encoded and b"&lt;" not in data):
        parse_xml(data, limits)


def _has_only_predefined_references(data: bytes) -> bool:
    """pugixml silently accepts a bare `&`, an unknown entity and a forbidden character reference."""
    offset = data.find(b"&")
    while offset >= 0:
        if not _PREDEFINED_ENTITY.match(data, offset):
            match = _CHARACTER_REFERENCE.match(data, offset)
            if not match or not 0x20 <= (int(match[1]) if match[1] else int(match[2], 16)) < 0xD800:
                return False
        offset = data.find(b"&", offset + 1)
    return True


def get_text(element: Element) -> str:
    """The text of `element` and its descendants, without its tail."""
    return "".join(map(str, element.itertext()))


def get_attributes(element: Element) -> dict[str, str]:
    return {str(name): str(value) for name, value in element.items()}
