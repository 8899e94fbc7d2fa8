"""Converts Dublin Core records to the subset of MODS that `mods` reads."""

import re

from lxml import etree

from ocraudit.formats.markup import Element

TAG = "dc"
BNF_SCHEME = "bnf"

_DC, _DCTERMS = "{http://purl.org/dc/elements/1.1/}", "{http://purl.org/dc/terms/}"
_BNF_CATALOG_ARK = re.compile(r"ark:/12148/(cb\w+)")
_CROSSWALK = {
    ("titleInfo", "title"): (f"{_DC}title", f"{_DCTERMS}title"),
    ("originInfo", "dateIssued"): (f"{_DCTERMS}issued", f"{_DC}date", f"{_DCTERMS}date"),
    ("language", "languageTerm"): (f"{_DC}language", f"{_DCTERMS}language"),
}


def convert_to_mods(section: Element) -> Element | None:
    """The record in a dmdSec, if any. A repeated field gives its first value: a later date is often the scan date."""
    record = etree.Element(TAG)
    for (parent_tag, child_tag), tags in _CROSSWALK.items():
        values = ((field.text or "").strip() for tag in tags for field in section.iter(tag))
        if value := next(filter(None, values), None):
            etree.SubElement(etree.SubElement(record, parent_tag), child_tag).text = value
    if section.find(".//{*}spar_dc") is not None:
        _add_bnf_publication(record, section)
    return record if len(record) else None


def _add_bnf_publication(record: Element, section: Element) -> None:
    """BnF identifies a periodical only by its catalogue number. An issue's title is its date and number."""
    if re.match(r"\W*\d{4}\b", record.findtext("titleInfo/title") or ""):
        etree.strip_elements(record, "titleInfo")
    relations = " ".join(relation.text or "" for relation in section.iter(f"{_DC}relation"))
    if match := _BNF_CATALOG_ARK.search(relations):
        host = etree.SubElement(record, "relatedItem", type="host")
        etree.SubElement(host, "identifier", type=BNF_SCHEME).text = match[1]
