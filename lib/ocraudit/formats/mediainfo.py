"""The files with which the MediaINFO platform, as in Lausanne's deliveries, describes a directory of ABBYY pages.

An issue has a ticket, `*_mit.xml` or `*_mit.json`. The XML ticket lists the pages, and with the JSON ticket
each page has an `*_exif.json`.
"""

import posixpath
import re
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json

from ocraudit.core.errors import InputError
from ocraudit.core.languages import parse_language_code
from ocraudit.formats import markup, naming
from ocraudit.formats.dates import select_most_precise_date
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.issue_ids import build_issue_id
from ocraudit.formats.records import Article

_EXIF_SUFFIX = "_exif.json"
_XML_SIGNATURE = re.compile(rb"<(?:meta|images)[\s>]")
_IMAGE_NUMBER = re.compile(r"_(\d{1,4})\.\w+$")


@dataclass(frozen=True, slots=True)
class Sidecar:
    """A ticket or an EXIF file."""

    directory: str
    page_numbers: dict[str, int | None] = field(default_factory=dict)
    """By the address of the page's file."""
    publication: str | None = None
    date_text: str | None = None
    """YYYY-MM-DD, with 00 for a month or a day that the ticket marks as unknown."""
    language: str | None = None


class SidecarIndex:
    """Applies sidecars to the articles of the pages in their directories."""

    def __init__(self) -> None:
        self._tickets: dict[str, set[tuple[str | None, str | None, str | None]]] = {}
        self._page_numbers: dict[str, int | None] = {}

    def add_sidecar(self, sidecar: Sidecar) -> None:
        self._page_numbers |= sidecar.page_numbers
        if sidecar.publication or sidecar.date_text:
            values = sidecar.publication, sidecar.date_text, sidecar.language
            self._tickets.setdefault(sidecar.directory, set()).add(values)

    def complete_article(self, address: str, article: Article) -> Article:
        """`article`, from the file at `address`, with its metadata. Tickets that disagree are ignored."""
        if len(article.pages) == 1 and (page_number := self._page_numbers.get(address)):
            old_prefix, article.pages = f"{article.pages[0]}:", [page_number]
            article.regions = [f"{page_number}:{name.removeprefix(old_prefix)}" for name in article.regions]
        tickets = self._tickets.get(posixpath.dirname(address), ())
        if len(tickets) == 1:
            [(article.publication, date_text, language)] = tickets
            article.date, article.year = select_most_precise_date([date_text], None)
            article.language = language or article.language
            if article.publication and article.date:
                article.issue_id = build_issue_id(article.publication, article.date)
        return article


def list_referenced_addresses(entry: Entry) -> list[str]:
    """The pages that `entry` describes, and an address that all sidecars of its directory share."""
    sidecar = _read_sidecar(entry)
    return [posixpath.join(sidecar.directory, "issue.xml"), *sidecar.page_numbers]


def _is_sidecar(entry: Entry) -> bool:
    if entry.root_name == "ticket":
        return bool(_XML_SIGNATURE.search(markup.to_ascii_view(entry.head)))
    if entry.stem.endswith("_exif"):
        return b'"MediaINFO"' in entry.head and naming.get_extension(entry.name) == ".json"
    return entry.stem.endswith("_mit") and entry.ascii_prefix.startswith(b"{")


def _read_sidecar(entry: Entry) -> Sidecar:
    address = naming.to_address(entry.path)
    directory = posixpath.dirname(address)
    if entry.root_name == "ticket":
        return _parse_xml_ticket(markup.parse_xml(entry.read_bytes(), entry.settings.limits), directory)
    text = entry.read_text()
    markup.validate_node_count(text.encode(), entry.settings.limits, b"{[,")
    try:
        document = from_json(text)
    except ValueError as error:
        raise InputError(f"malformed MediaINFO JSON: {error}") from None
    if not address.endswith(_EXIF_SUFFIX):
        return _parse_json_ticket(document, directory)
    match = _IMAGE_NUMBER.search(_find_string(document, "SourceFile") or "")
    return Sidecar(directory, {address.removesuffix(_EXIF_SUFFIX) + ".xml": int(match[1]) if match else None})


def _parse_xml_ticket(root: markup.Element, directory: str) -> Sidecar:
    # The references are paths on the platform's server, of which only the file names apply to a delivery.
    names = (posixpath.basename(image.get("xml", "")) for image in root.iterfind("images/image"))
    mask = (markup.find_text(root, "meta/dateMask") or "md").lower()
    return Sidecar(
        directory,
        {
            naming.to_address(posixpath.join(directory, name)): number
            for number, name in enumerate(names, 1)
            if name
        },
        markup.find_text(root, "meta/title") or markup.find_text(root, "meta/publication"),
        _format_date(markup.find_text(root, "meta/date"), "m" in mask, "d" in mask),
        parse_language_code(markup.find_text(root, "meta/language")),
    )


def _parse_json_ticket(document: object, directory: str) -> Sidecar:
    data = _find_value(document, "data")
    fields = _find_value(data, "fields")
    title_keys = [key for key in fields if key.startswith("title")] if isinstance(fields, dict) else []
    date = _find_string(data, "date_to") or _find_string(document, "source", "date")
    has_month, has_day = (_find_value(data, "date_mask_fields", key) is not False for key in ("month", "day"))
    return Sidecar(
        directory,
        publication=next(filter(None, (_find_string(fields, key) for key in title_keys)), None),
        date_text=_format_date(date, has_month, has_day),
        language=parse_language_code(_find_string(fields, "language", "value")),
    )


def _find_value(value: Any, *keys: str) -> Any:
    """The value at the path `keys`, where a list stands for its first item; None if it is absent."""
    while isinstance(value, list):
        value = next(iter(value), None)
    if not keys:
        return value
    return _find_value(value.get(keys[0]), *keys[1:]) if isinstance(value, dict) else None


def _find_string(value: object, *keys: str) -> str | None:
    result = _find_value(value, *keys)
    return " ".join(str(result).split()) or None if type(result) in (str, int) else None


def _format_date(value: str | None, has_month: bool, has_day: bool) -> str | None:
    if not (match := re.fullmatch(r"(\d{4})\D?(\d\d)\D?(\d\d)", value or "")):
        return value if value and re.fullmatch(r"\d{4}", value) else None
    return f"{match[1]}-{match[2] if has_month else '00'}-{match[3] if has_month and has_day else '00'}"


FORMAT = Format("mediainfo", _is_sidecar, lambda entry: [_read_sidecar(entry)])
