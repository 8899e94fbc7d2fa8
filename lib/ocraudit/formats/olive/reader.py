"""The Olive format: `TOC.xml`, and in `Document.zip` a page file and the entity files of each page.

Each file repeats the issue's publication and date, and each entity file its own title and continuations,
so the entities give the same articles with or without the TOC.
"""

import hashlib
import posixpath
import re

from ocraudit.core.errors import InputError
from ocraudit.core.languages import parse_language_code
from ocraudit.formats import markup, naming
from ocraudit.formats.dates import select_most_precise_date
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.markup import Element, get_attributes, parse_float, parse_page_number
from ocraudit.formats.mets.issue import IssueMetadata, build_issue_id
from ocraudit.formats.mets.logical import normalize_kind
from ocraudit.formats.olive.model import EntityRecord, FileRole, OliveFile
from ocraudit.formats.olive.words import read_words

_ROLES_BY_ROOT: dict[str, FileRole] = {"xmd-entity": "entity", "xmd-page": "page", "xmd_toc": "toc"}
_DOCUMENT_CONTAINER = re.compile(r"(?<![^/!])(?:document(?:\.\w+){0,2}[/!]){1,2}$", re.IGNORECASE)
_PAGE_NUMBER = re.compile(rb"""\sPAGE_NO\s*=\s*["']0*(\d{1,9})""")
_PDF_NAME = re.compile(rb"""<Link\s[^>]*?\bSOURCE\s*=\s*["']([ -~]+?\.pdf)["']""", re.IGNORECASE)
_HEADER_BYTES = 8192
_POINTS_PER_INCH = 72


def list_referenced_addresses(entry: Entry) -> list[str]:
    """The addresses of the files that must be read in the same task as `entry`. Only a TOC is read beyond its head."""
    role = _get_role(entry)
    directory = _find_entry_directory(entry, role)
    # Every file of the issue claims this archive, present or not, which makes them one group.
    paths = [f"{directory}Document.zip"]
    if role == "toc":
        root = markup.parse_xml(entry.read_bytes(), entry.settings.limits)
        hrefs = filter(None, (element.get("HREF") for element in root.iter("Page", "Entity")))
        paths += [f"{directory}Document/{href.strip('/')}.xml" for href in hrefs]
    return [*map(naming.to_address, paths), *_list_copy_addresses(entry, role)]


def find_issue_directory(source: str, page_number: int | None) -> str:
    """The prefix of `source` that precedes `Document.zip!1/`, `Document/1/` or `1/`, with its last separator."""
    directory = source[: max(map(source.rfind, "/!")) + 1]
    if directory.endswith((f"/{page_number}/", f"!{page_number}/")):
        directory = directory.removesuffix(f"{page_number}/")
    return _DOCUMENT_CONTAINER.sub("", directory)


def _get_role(entry: Entry) -> FileRole:
    return _ROLES_BY_ROOT[(entry.root_name or "").lower()]


def _read_file(entry: Entry) -> OliveFile:
    role = _get_role(entry)
    data = entry.read_bytes()
    root = markup.parse_xml(data, entry.settings.limits)
    meta = root.find(".//Meta")
    attributes = ({} if meta is None else get_attributes(meta)) | get_attributes(root)
    metadata, words = _read_metadata(attributes, entry, role), None
    if role == "toc":
        pages = {page: _get_page_number(get_attributes(page)) for page in root.iter("Page")}
    else:
        pages = {root: _get_page_number(attributes)}
    if role == "entity":
        records = [_read_record(attributes, pages[root])]
        scale = parse_float(attributes.get("IMAGES_RESOLUTION")) / _POINTS_PER_INCH
        width, height = (parse_float(attributes.get(name)) * scale for name in ("PAGE_WIDTH", "PAGE_HEIGHT"))
        words = read_words(root, entry.settings.limits, (width, height))
    else:
        records = [record for page, number in pages.items() for record in _list_records(page, number)]
    return OliveFile(
        entry.source,
        role,
        directory=_find_entry_directory(entry, role),
        file_key=f"{role} {records[0].id if role == 'entity' else pages.get(root)}",
        digest=hashlib.sha1(data).digest(),
        metadata=metadata,
        page_numbers=list(pages.values()),
        records=records,
        words=words,
        copy_addresses=_list_copy_addresses(entry, role),
    )


def _get_page_number(attributes: dict[str, str]) -> int:
    value = attributes.get("PAGE_NO", "")
    if (page_number := parse_page_number(value)) is None:
        raise InputError(f"Olive XML needs a page number in PAGE_NO, which is {value[:40]!r}")
    return page_number


def _list_records(page: Element, page_number: int) -> list[EntityRecord]:
    """The entities that a TOC or a page file lists on `page`, except for pictures that have no words."""
    return [
        _read_record({"NAME": entity.findtext("Name") or "", **get_attributes(entity)}, page_number)
        for entity in page.iterchildren("Entity")
        if entity.get("ENTITY_TYPE") != "Picture" or parse_float(entity.get("WORDCNT")) > 0
    ]


def _read_record(attributes: dict[str, str], page_number: int) -> EntityRecord:
    identifier, previous_id, next_id = (
        naming.make_slug(attributes.get(name, "")) or None
        for name in ("ID", "CONTINUATION_FROM", "CONTINUATION_TO")
    )
    if not identifier:
        raise InputError(f"an Olive entity on page {page_number} has no ID")
    kind = normalize_kind(attributes.get("ENTITY_TYPE") or "article")
    # Olive escapes `<` twice in a name.
    title = " ".join(attributes.get("NAME", "").replace("&lt;", "<").replace("&gt;", ">").split()) or None
    language = parse_language_code(attributes.get("LANGUAGE"))
    return EntityRecord(identifier, kind, page_number, title, language, previous_id, next_id)


def _read_metadata(attributes: dict[str, str], entry: Entry, role: FileRole) -> IssueMetadata:
    """The issue's metadata. ISSUE_DATE is day-first, unless it is month-first by the date in BASE_HREF."""
    values: list[str | None] = [attributes.get("ISSUE_DATE"), attributes.get("DOC_DATE")]
    date, year = select_most_precise_date(values, "month-first")
    if not date or f"{date:%Y/%m/%d}" not in attributes.get("BASE_HREF", ""):
        date, year = select_most_precise_date(values, "day-first")
    publication = attributes.get("PUBLICATION", "").strip() or None
    directory_name = posixpath.basename(_find_entry_directory(entry, role)[:-1])
    issue_id = build_issue_id(publication, date, None, f"{directory_name or 'olive'}.xml")
    return IssueMetadata(issue_id, publication, date, year, parse_language_code(attributes.get("LANGUAGE")))


def _find_entry_directory(entry: Entry, role: FileRole) -> str:
    match = None if role == "toc" else _PAGE_NUMBER.search(markup.to_ascii_view(entry.head[:_HEADER_BYTES]))
    return find_issue_directory(entry.source, int(match[1]) if match else None)


def _list_copy_addresses(entry: Entry, role: FileRole) -> list[str]:
    """The addresses at which Olive may store the PDF of the issue, and that of the page or entity `entry`."""
    directory, name = posixpath.split(naming.get_stem(entry.path))
    paths = [posixpath.join(directory, subdirectory, f"{name}.pdf") for subdirectory in ("", "Img")]
    if match := _PDF_NAME.search(markup.to_ascii_view(entry.head[:_HEADER_BYTES])):
        prefix = _find_entry_directory(entry, role)
        # In an archive, an address is relative to the archive's root.
        prefix = prefix[len(entry.source) - len(entry.path) :]
        paths += [prefix + subdirectory + match[1].decode() for subdirectory in ("", "Document/", "Res/PDF/")]
    return list(map(naming.to_address, paths))


FORMAT = Format(
    "olive",
    lambda entry: (entry.root_name or "").lower() in _ROLES_BY_ROOT,
    lambda entry: [_read_file(entry)],
)
