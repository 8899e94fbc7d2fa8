"""Parses HTML and XHTML, for hOCR and for the HTML of vision-language engines."""

import contextlib
import re

from lxml import etree

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import markup
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.markup import Element

_CHARSET = re.compile(rb"""<meta[^>]*charset\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_NOT_CP1252 = re.compile(rb"[\x81\x8d\x8f\x90\x9d]")


def decode_html(data: bytes, settings: ReaderSettings, format_name: str) -> str:
    """The markup of a whole file. Raises InputError, which names `format_name`, if it is truncated or has entities."""
    if markup.has_xml_declaration(data):
        # XHTML must be well formed. It is then passed to the HTML parser, which resolves `&nbsp;` without a DTD.
        return etree.tostring(markup.parse_xml(data, settings.limits), method="html", encoding="unicode")
    markup.validate_node_count(data, settings.limits)
    text = decode_text(data, _apply_declared_charset(data, settings))
    if "<!ENTITY" in text:
        raise InputError(f"the {format_name} declares entities, which are never expanded; remove its DOCTYPE")
    if re.search("(?i)<body", text) and not re.search(r"(?i)</(body|html)\s*>", text):
        raise InputError(f"truncated {format_name}: the document is never closed")
    return text


def parse_html(html: str, format_name: str) -> Element:
    """The root element of `html`, without comments."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(html.encode(errors="replace"), parser)
    # At its limits the HTML parser returns a partial tree without raising.
    if fatal_errors := parser.error_log.filter_from_fatals():
        raise InputError(f"malformed {format_name}: {fatal_errors[0].message.strip()}")
    if root is None:
        raise InputError(f"malformed {format_name}: it has no elements")
    return root


def get_declared_language(element: Element) -> str | None:
    return element.get("lang") or element.get("xml:lang")


def _apply_declared_charset(data: bytes, settings: ReaderSettings) -> ReaderSettings:
    """Settings with the declared charset, or `settings` if that charset is unknown or not ASCII-compatible."""
    if declared := _CHARSET.search(data, 0, 4096):
        with contextlib.suppress(ValueError, LookupError):
            charset_settings = ReaderSettings(encoding=declared[1].decode())
            if b"<meta>".decode(charset_settings.encoding) == "<meta>":
                # Browsers decode Latin-1 as cp1252, so pages that contain cp1252 quotation marks declare Latin-1.
                is_cp1252 = charset_settings.encoding == "iso8859-1" and not _NOT_CP1252.search(data)
                return ReaderSettings(encoding="cp1252") if is_cp1252 else charset_settings
    return settings
