"""HTML without hOCR classes, as vision-language engines write it: a whole document or a fragment."""

import re

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats import markup, naming
from ocraudit.formats.declaration import Format
from ocraudit.formats.documents.tags import SEPARATORS_BY_TAG, TAG
from ocraudit.formats.documents.text_builder import (
    BLOCK_END,
    DocumentTextBuilder,
    build_document_article,
    validate_no_nul,
)
from ocraudit.formats.entries import Entry, NotTextError
from ocraudit.formats.html_parsing import decode_html, get_declared_language, parse_html
from ocraudit.formats.markup import Element
from ocraudit.formats.records import Article

DOCUMENT_START = re.compile(r"\s*+<(?:!doctype\s+html|html[\s>])", re.IGNORECASE)

_EXTENSIONS = (".html", ".htm", ".xhtml")
_IGNORED_TAGS = {"head", "title", "script", "style", "template", "noscript", "svg", "annotation"}
_ENCLOSING_FENCE = re.compile(r"\A\s*+```(?:html)?[ \t]*+\n(.*)```\s*\Z", re.DOTALL | re.IGNORECASE)
_TAG_START = re.compile(r"<(?=[a-z/?])", re.IGNORECASE)
_ANY_TAG = re.compile(r"""</?([a-z][\w:-]*+)(?:[^<>"']|"[^"]*+"|'[^']*+')*+>""", re.IGNORECASE)
_CLOSING_TAG = re.compile(r"</([a-z][\w:-]*+)\s*+>", re.IGNORECASE)
_OPTIONALLY_CLOSED_TAGS = {
    "html",
    "head",
    "body",
    "meta",
    "link",
    "base",
    "img",
    "input",
    "area",
    "source",
    "frame",
}
_UNFINISHED_TAG = re.compile(
    r"""<(?:/[a-z\d]*+|(?:p|div|span|table|t[rdh]|h[1-6])(?:\s[^<>]*+)?)\Z""", re.IGNORECASE
)
_ERROR_TITLE = re.compile(
    r"(?:error\s+)?[45]\d\d\s+(?:-\s+)?(?:not found|forbidden|unauthorized|bad|internal|service|gateway)",
    re.I,
)


def extract_html_text(source: str, limits: LimitSettings) -> str:
    """The visible text of the document or fragment `source`."""
    markup.validate_node_count(source.encode(errors="replace"), limits)
    return _extract_text(_parse_source(source))


def _is_html(entry: Entry) -> bool:
    extension = naming.get_extension(entry.name)
    is_document = DOCUMENT_START.match(entry.ascii_prefix.decode("latin-1")) is not None
    return extension in _EXTENSIONS or (is_document and extension in ("", ".txt"))


def _parse_source(source: str) -> Element:
    """Parse `source`. A `<` that starts no tag is recognized text, and would otherwise hide the text after it."""
    names = {name.lower() for name in _CLOSING_TAG.findall(source)} | _OPTIONALLY_CLOSED_TAGS

    def escape_stray_bracket(bracket: re.Match[str]) -> str:
        if TAG.match(source, bracket.start()):
            return "<"
        tag = _ANY_TAG.match(source, bracket.start(), bracket.start() + 10_000)
        return "<" if tag and (tag[1].lower() in names or tag[0].endswith("/>")) else "&lt;"

    return parse_html(_TAG_START.sub(escape_stray_bracket, source), "HTML")


def _extract_text(root: Element) -> str:
    builder = DocumentTextBuilder()
    _add_element(builder, root)
    return builder.build_text()


def _add_element(builder: DocumentTextBuilder, element: Element) -> None:
    if element.tag in _IGNORED_TAGS:
        return
    separator = SEPARATORS_BY_TAG.get(element.tag, BLOCK_END if element.tag in ("nav", "form") else "")
    builder.add_separator(separator)
    builder.add_text(element.text)
    for child in element:
        _add_element(builder, child)
        builder.add_text(child.tail)
    builder.add_separator(separator)


def _validate_engine_output(root: Element, text: str, stem: str) -> None:
    """Raise if the document is a web page, which must not be scored as OCR."""
    title = (root.findtext("head/title") or "").strip()
    generators = (meta.get("content", "") for meta in root.iterfind("head/meta[@name='generator']"))
    if any(generator.startswith("ocraudit") for generator in generators):
        raise NotTextError("ocraudit report")
    if _ERROR_TITLE.match(title):
        raise InputError(f"a web server's error page ({title[:60]}); download the file again")
    link_length = sum(len(_extract_text(link)) for link in root.iterfind(".//a[@href]"))
    if title.startswith(("Index of /", "Directory listing for ")) or 2 * link_length > len(text):
        raise NotTextError("HTML index of links")
    is_site_index = stem.rpartition("/")[2].lower() == "index"
    if not text and (is_site_index or root.find(".//script") is not None):
        raise NotTextError("web page without text")
    if is_site_index:
        raise InputError("index.html is usually a web site's start page; if it is OCR, rename it")
    if (control := next(root.iter("nav", "form", "frameset", "iframe"), None)) is not None:
        raise InputError(
            f"a web page with a <{control.tag}> element, not an engine's output; save its OCR alone"
        )


def _read_document(entry: Entry) -> list[Article]:
    source = _ENCLOSING_FENCE.sub(r"\1", decode_html(entry.read_bytes(), entry.settings, "HTML")).strip()
    validate_no_nul(source)
    if _UNFINISHED_TAG.match(source, max(source.rfind("<"), 0)):
        raise InputError("truncated HTML: the file ends inside a tag")
    if not source:
        return [build_document_article(entry, "", None)]
    root = _parse_source(source)
    _validate_engine_output(root, text := _extract_text(root), entry.stem)
    elements = (root, *root.iterfind("body"))
    language = next(filter(None, map(get_declared_language, reversed(elements))), None)
    return [build_document_article(entry, text, language)]


FORMAT = Format("html", _is_html, _read_document)
