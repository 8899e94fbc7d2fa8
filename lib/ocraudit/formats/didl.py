"""The MPEG-21 DIDL of the KB, the national library of the Netherlands.

An issue's Item contains an Item for each page (`…:p001`) and for each article (`…:a0001`). An article lists its
parts with their ALTO blocks. A page also has an Item for each article part on it, with zones but no blocks.
"""

import math
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ocraudit.core.errors import InputError
from ocraudit.core.languages import parse_language_code
from ocraudit.formats import kb_article_text, markup, naming
from ocraudit.formats.dates import select_most_precise_date
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry, NotTextError
from ocraudit.formats.kb_article_text import ArticleText
from ocraudit.formats.markup import Element, find_text, iter_children, parse_float, parse_page_number
from ocraudit.formats.mets.issue import (
    Issue,
    IssueMetadata,
    LogicalItem,
    PageArea,
    build_issue_id,
    number_addresses,
)
from ocraudit.formats.pages.page import Box

_OAI_ROOTS = ("OAI-PMH", "record", "metadata")
_DIDL_TAG = re.compile(rb"<(?:\w+:)?DIDL(?=[\s>])")
_XSI_DECLARATION = b' xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
_PAGE_ID = re.compile(r".*:p(\d{1,9})")
_KINDS_BY_SUBJECT = {
    "artikel": "article",
    "advertentie": "advertisement",
    "familiebericht": "family_notice",
    "illustratie met onderschrift": "illustration",
}


@dataclass(frozen=True, slots=True)
class DidlIssue:
    issue: Issue
    languages: list[str]
    """The codes of all languages that the issue declares."""
    text_addresses: dict[str, str]
    """The address of the article text file of each item or page, by the id of its article."""


def list_referenced_addresses(entry: Entry) -> list[str]:
    """The addresses of the files that must be read in the same task as `entry`, a DIDL or an article text."""
    if kb_article_text.is_article_text(entry):
        return kb_article_text.list_issue_addresses(naming.to_address(entry.path))
    addresses: list[str] = []
    for didl in _read_issues(entry):
        addresses += [*didl.issue.pages, *didl.issue.text_copies]
        for address in didl.text_addresses.values():
            addresses += [address, *kb_article_text.list_issue_addresses(address)]
    return addresses


def _is_didl(entry: Entry) -> bool:
    if entry.root_name in _OAI_ROOTS:
        return _DIDL_TAG.search(markup.to_ascii_view(entry.head)) is not None
    return entry.root_name == "DIDL"


def _read_file(entry: Entry) -> list[DidlIssue] | list[ArticleText]:
    return _read_issues(entry) if _is_didl(entry) else [kb_article_text.read_article_text(entry)]


def _read_issues(entry: Entry) -> list[DidlIssue]:
    data = entry.read_bytes()
    # KB cuts the DIDL out of an OAI-PMH response, whose root element declared this prefix.
    if b"xmlns:xsi" not in data:
        data = _DIDL_TAG.sub(lambda match: match[0] + _XSI_DECLARATION, data)
    root = markup.parse_xml(data, entry.settings.limits)
    items = [item for didl in root.iter("{*}DIDL") for item in iter_children(didl, "Item")]
    if issues := [issue for item in items if (issue := _read_issue(item, entry))]:
        return issues
    if any(resource.get("mimeType") == "text/plain" for resource in root.iter("{*}Resource")):
        raise InputError("DIDL that lists plain text, and no pages as KB's does; audit the text files alone")
    raise NotTextError("DIDL that lists no OCR files")


def _read_issue(root: Element, entry: Entry) -> DidlIssue | None:
    """The issue that the Item `root` describes, or None if it lists no OCR files."""
    directory, children = posixpath.dirname(entry.path), list(iter_children(root, "Item"))
    page_items = [item for item in children if _PAGE_ID.fullmatch(_get_id(item)) or _find_file(item, "alto")]
    if not (page_items and any(_find_file(item, "alto") or _find_file(item, "ocr") for item in children)):
        return None

    def resolve_name(name: str) -> str:
        return naming.to_address(posixpath.join(directory, name))

    addresses = {item: resolve_name(_find_file(item, "alto") or _get_id(item)) for item in page_items}
    pages = number_addresses({address: _get_page_number(item) for item, address in addresses.items()})
    metadata, languages = _read_metadata(root, entry)
    items = _read_items([item for item in children if item not in addresses], addresses)
    text_addresses = {}
    for item in children:
        if name := _find_file(item, "ocr"):
            suffix = f"page{pages[addresses[item]]}" if item in addresses else _shorten_id(_get_id(item))
            text_addresses[f"{metadata.issue_id}_{suffix}"] = resolve_name(name)
    copies = [resolve_name(name) for item in (root, *children) if (name := _find_file(item, "pdf"))]
    return DidlIssue(Issue(entry.source, metadata, pages, items, copies, {}), languages, text_addresses)


def _get_page_number(item: Element) -> int | None:
    match = _PAGE_ID.fullmatch(_get_id(item))
    return int(match[1]) if match else None


def _read_metadata(root: Element, entry: Entry) -> tuple[IssueMetadata, list[str]]:
    """The issue's metadata, and its languages. `dcterms:issued` is ignored, because it is the title's whole run."""
    publication = _find_field(root, "title")
    date, year = select_most_precise_date([_find_field(root, "date")], entry.settings.date_order)
    fields = root.iterfind("{*}Component/{*}Resource/*/{*}language")
    languages = list(dict.fromkeys(filter(None, (parse_language_code(field.text) for field in fields))))
    # KB's identifier distinguishes the morning and evening editions of one day.
    issue_id = naming.make_slug(_get_id(root).removesuffix(":mpeg21"))[:100]
    issue_id = issue_id or build_issue_id(publication, date, None, entry.name)
    return IssueMetadata(issue_id, publication, date, year, next(iter(languages), None)), languages


def _read_items(article_items: list[Element], addresses: dict[Element, str]) -> list[LogicalItem]:
    """The articles that have blocks or zones. The parts that pages list stand in for an absent article or zoning."""
    addresses_by_id = {_get_id(item): address for item, address in addresses.items()}
    articles = {_shorten_id(_get_id(item)): item for item in article_items}
    page_parts = defaultdict(list)
    for page, address in addresses.items():
        for part in iter_children(page, "Item"):
            identifier = _shorten_id(_get_attribute(part, "article_id")) or naming.make_slug(_get_id(part))
            page_parts[identifier].append((part, address))
    items = []
    for identifier in articles | page_parts:
        sources = [part for part, _ in page_parts.get(identifier, ())]
        parts = page_parts.get(identifier, [])
        if identifier in articles:
            sources.insert(0, articles[identifier])
            parts = list(_list_article_parts(articles[identifier], addresses_by_id)) or parts
        if areas := [area for part, address in parts for area in _list_areas(part, address)]:
            subject, title = (
                next(filter(None, (_find_field(source, name) for source in sources)), None)
                for name in ("subject", "title")
            )
            kind = (subject or "article").lower()
            items.append(
                LogicalItem(identifier or "item", _KINDS_BY_SUBJECT.get(kind, kind), title, None, areas)
            )
    return items


def _list_article_parts(item: Element, addresses_by_id: dict[str, str]) -> Iterator[tuple[Element, str]]:
    """Yield the parts of the article `item` in reading order, each with the address of its page."""
    for part in sorted(
        item.iter("{*}article-part"), key=lambda part: parse_page_number(part.get("order")) or 0
    ):
        if (page_id := part.get("pageid", "")) not in addresses_by_id:
            raise InputError(
                f"article {_get_id(item)[:100]!r} is on page {page_id[:100]!r}, which is not listed"
            )
        yield part, addresses_by_id[page_id]


def _list_areas(part: Element, address: str) -> list[PageArea]:
    """The ALTO blocks that `part` lists, or else its zones."""
    blocks = (block for container in part.iter("{*}blocks") for block in container)
    if block_ids := list(filter(None, (block.get("ID") for block in blocks))):
        return [PageArea(address, block_id=block_id) for block_id in block_ids]
    areas = []
    for zone in part.iter("{*}area"):
        left, top, width, height = (
            parse_float(zone.get(name)) for name in ("hpos", "vpos", "width", "height")
        )
        if math.isfinite(left + top + width + height):
            areas.append(PageArea(address, box=Box(left, top, left + width, top + height)))
    return areas


def _find_file(item: Element, role: str) -> str | None:
    """The file name of the Component of `item` that has `role`: its `filename`, or the end of its `ref`."""
    for component in iter_children(item, "Component"):
        if role in (_get_id(component).rpartition(":")[2], find_text(component, "Descriptor/Statement")):
            for resource in iter_children(component, "Resource"):
                reference = resource.get("ref", "")
                name = re.split("[/=]", reference)[-1] if "://" in reference else reference
                return _get_attribute(resource, "filename").strip() or name or None
    return None


def _find_field(item: Element, name: str) -> str | None:
    """The Dublin Core field `name` of `item` itself."""
    return find_text(item, f"Component/Resource/*/{name}")


def _get_attribute(element: Element, name: str) -> str:
    return next((str(value) for key, value in element.items() if str(key).rpartition("}")[2] == name), "")


def _get_id(element: Element) -> str:
    return _get_attribute(element, "identifier")


def _shorten_id(identifier: str) -> str:
    return naming.make_slug(identifier.rpartition(":")[2])


FORMAT = Format("didl", lambda entry: _is_didl(entry) or kb_article_text.is_article_text(entry), _read_file)
