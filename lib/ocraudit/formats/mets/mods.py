"""Titles, dates and languages from the MODS or Dublin Core records in a METS file."""

import re
from collections.abc import Iterable, Iterator

from ocraudit.core.languages import parse_language_code
from ocraudit.formats.dates import select_most_precise_date
from ocraudit.formats.markup import Element, find_text, iter_children
from ocraudit.formats.mets import dublin_core
from ocraudit.formats.mets.document import (
    get_div_type,
    get_metadata_ids,
    iter_descriptive_sections,
    iter_struct_maps,
)
from ocraudit.formats.mets.issue import IssueMetadata, build_issue_id

_JOINING_MARKS = ("'", "’", "-")
_HOST = "relatedItem[@type='host']"
# Identifier schemes of publications. A host's other identifiers may be only a volume number, as in docWorks.
_ID_SCHEMES = ("lccn", "NLP", "issn", "zdb", dublin_core.BNF_SCHEME)
_EDITION = "part/detail[@type='edition']"
_DIGITAL_EDITION = re.compile(r"ele[ck]troni|électroni|digital|online", re.IGNORECASE)
# BnF's div for an issue has the type group.
_ISSUE_TYPES = ("volume", "issue", "group")
_VARIANT_TITLES = ("abbreviated", "alternative", "translated", "uniform")
_TITLE_AFFIXES = re.compile(r"^The\s+|\.?\s*[(\[].*|\.$")
_LABEL = re.compile(
    r"(?P<title>.*?)(?:\s+no\.\s*\S*?)?[\s,]*(?P<date>\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.\d{4})(?:_(?P<edition>\d+))?"
)


class DescriptiveRecords:
    """A METS file's descriptive records, looked up by the DMDID or MDID of a div."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._by_id = {
            section.get("ID"): record
            for section in iter_descriptive_sections(root)
            if (record := _parse_section(section)) is not None
        }

    def get_cited(self, divs: Iterable[Element]) -> list[Element]:
        """The records that `divs` cite, in the order of `divs`."""
        keys = (key for div in divs for key in get_metadata_ids(div))
        return [self._by_id[key] for key in keys if key in self._by_id]

    def get_issue_records(self) -> tuple[list[Element], list[Element]]:
        """The issue-level records, the publication's before the issue's; and the records that no div cites."""
        struct_maps = iter_struct_maps(self._root)
        divs = [div for struct_map in struct_maps for div in struct_map.iter("{*}div")]
        issue_divs = [
            div
            for div in divs
            if next(div.iterancestors("{*}div"), None) is None or get_div_type(div) in _ISSUE_TYPES
        ]
        cited, issue_records = set(self.get_cited(divs)), self.get_cited(issue_divs)
        uncited = [record for record in self._by_id.values() if record not in cited]
        is_preferred = prefer_mods([*issue_records, *uncited]).__contains__
        return list(filter(is_preferred, issue_records)), list(filter(is_preferred, uncited))


def _parse_section(section: Element) -> Element | None:
    record = section.find(".//{*}mods")
    return dublin_core.convert_to_mods(section) if record is None else record


def prefer_mods(records: list[Element]) -> list[Element]:
    """The MODS records if there are any, because Dublin Core repeats them with less precision."""
    return [record for record in records if record.tag != dublin_core.TAG] or records


def find_first_text(records: Iterable[Element], *paths: str) -> str | None:
    """The first text in `records`, trying `paths` in order."""
    return next(filter(None, (find_text(record, path) for path in paths for record in records)), None)


def find_title(records: list[Element]) -> str | None:
    """The first title, with its leading article. Abbreviated and other variant titles have the lowest priority."""
    infos = (info for record in records for info in iter_children(record, "titleInfo"))
    for info in sorted(infos, key=lambda info: info.get("type") in _VARIANT_TITLES):
        if main_title := find_text(info, "title"):
            article = find_text(info, "nonSort") or ""
            return f"{article}{'' if article.endswith(_JOINING_MARKS) else ' '}{main_title}".strip()
    return None


def find_language(records: list[Element]) -> str | None:
    term = find_first_text(records, "language/languageTerm[@type='code']", "language/languageTerm")
    return parse_language_code(term)


def read_issue_metadata(
    root: Element, dmd_records: DescriptiveRecords, name: str, date_order: str | None
) -> IssueMetadata:
    """The issue's metadata. The id is built from publication, date and edition, or else from the file's `name`."""
    cited, uncited = dmd_records.get_issue_records()
    records = [*cited, *uncited]
    label_fields, record_title = _parse_label(root.get("LABEL")), find_title(records)
    # Dublin Core records put an issue's number and date in its title.
    if records and records[0].tag == dublin_core.TAG and (title_fields := _parse_label(record_title)):
        label_fields, record_title = title_fields, title_fields["title"]
    code = find_first_text(records, *(f"{_HOST}/identifier[@type='{scheme}']" for scheme in _ID_SCHEMES))
    hosts = [host for record in records for host in record.iterfind(f"{{*}}{_HOST}")]
    publication = find_title(hosts) or record_title or _format_publication(label_fields.get("title"), code)
    dates = [value for record in [*cited[::-1], *uncited[::-1]] for value in _list_issue_dates(record)]
    date, year = select_most_precise_date([*dates, label_fields.get("date")], date_order)
    edition = label_fields.get("edition") or _find_edition(records)
    issue_id = build_issue_id(publication, date, edition, name, code)
    return IssueMetadata(issue_id, publication, date, year, find_language(records), edition)


def _find_edition(records: list[Element]) -> str | None:
    """The edition's number, or else its name. Digitisation software writes `[Electronic ed.]` in the same field."""
    origins = (origin for record in records[::-1] for origin in _iter_print_origins(record))
    statements = filter(None, (find_text(origin, "edition") for origin in origins))
    paths = (f"{parent}{_EDITION}/{child}" for child in ("number", "title") for parent in (f"{_HOST}/", ""))
    printed = (statement for statement in statements if not _DIGITAL_EDITION.search(statement))
    return find_first_text(records, *paths) or next(printed, None)


def _iter_print_origins(record: Element) -> Iterator[Element]:
    infos = iter_children(record, "originInfo")
    return (info for info in infos if not info.get("eventType", "").startswith("digiti"))


def _parse_label(label: str | None) -> dict[str, str]:
    """The title, date and edition in a label such as `Le Temps, 1871-03-04`."""
    match = _LABEL.match(" ".join((label or "").split())[:500])
    return match.groupdict() if match else {}


def _list_issue_dates(record: Element) -> list[str | None]:
    """A record's dates of printing, the most trusted first. NDNP marks a misprinted one as questionable."""
    dates = [date for origin in _iter_print_origins(record) for date in iter_children(origin, "dateIssued")]
    dates.sort(key=lambda date: (date.get("keyDate") != "yes", date.get("qualifier") == "questionable"))
    points = {date.get("point"): (date.text or "").strip() for date in dates}
    date_range = f"{points['start']}/{points['end']}" if points.get("start") and points.get("end") else None
    values = (date_range if date_range and date.get("point") else date.text for date in dates)
    return [*values, find_first_text([record], "part/date", f"{_HOST}/part/date")]


def _format_publication(label: str | None, code: str | None) -> str | None:
    """The title with `code` appended: NDNP batches vary a title's spelling, and many papers have the same title."""
    if not (label and code):
        return label or code
    return f"{_TITLE_AFFIXES.sub('', label)} ({code})"
