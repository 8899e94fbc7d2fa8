"""The `_metadata.xml` file that alto2txt writes for each text file."""

from typing import NamedTuple

from ocraudit.core.errors import InputError
from ocraudit.formats import markup, naming
from ocraudit.formats.dates import select_most_precise_date
from ocraudit.formats.declaration import Format, match_root_element
from ocraudit.formats.entries import Entry
from ocraudit.formats.mets.logical import normalize_kind
from ocraudit.formats.records import Article


class Alto2txtMetadata(NamedTuple):
    source: str
    template: Article
    """The metadata fields of the text file's article."""


def _read_metadata(entry: Entry) -> list[Alto2txtMetadata]:
    publication = markup.parse_xml(entry.read_bytes(), entry.settings.limits).find("{*}publication")
    if publication is None:
        raise InputError("alto2txt metadata without a publication element")
    date_text = markup.find_text(publication, "issue/date")
    date, year = select_most_precise_date([date_text], entry.settings.date_order)
    code, title = publication.get("id"), markup.find_text(publication, "title")
    kind = markup.find_text(publication, "issue/item/item_type")
    confidence = markup.parse_float(markup.find_text(publication, "issue/item/ocr_quality_mean"))
    publication_key = code or (title or "").lower()
    template = Article("", entry.source, "", publication=title or code or None, date=date, year=year)
    template.issue_id = f"{naming.make_slug(publication_key)}_{date}" if publication_key and date else None
    template.kind = kind and normalize_kind(kind)
    template.title = markup.find_text(publication, "issue/item/title")
    template.engine_confidence = confidence if 0 <= confidence <= 1 else None
    return [Alto2txtMetadata(entry.source, template)]


FORMAT = Format("alto2txt", match_root_element("lwm"), _read_metadata)
