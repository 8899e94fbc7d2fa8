"""The METS format, versions 1 and 2."""

from ocraudit.formats import markup, naming
from ocraudit.formats.declaration import Format, match_root_element
from ocraudit.formats.entries import Entry, NotTextError
from ocraudit.formats.mets import logical, mods, physical
from ocraudit.formats.mets.issue import Issue


def _read_issue(entry: Entry) -> Issue:
    root, records, structure = _parse_mets(entry)
    metadata = mods.read_issue_metadata(root, records, entry.name, entry.settings.date_order)
    items = logical.read_items(root, records, structure)
    paths = {file.addresses[0]: file.paths[0] for file in structure.files.values() if file.addresses}
    is_in_subdirectory = all(paths[address].startswith("../") for address in structure.pages)
    return Issue(
        entry.source,
        metadata,
        structure.pages,
        items,
        structure.text_copies,
        structure.aliases,
        address=naming.to_address(entry.path),
        paths=paths,
        versions=structure.versions,
        excluded=structure.excluded,
        article_maps=_list_article_maps(structure),
        awaits_manifest=bool(items) and (is_in_subdirectory or not structure.has_page_divs),
    )


def list_referenced_addresses(entry: Entry) -> list[str]:
    """The addresses of the files that must be read in the same task as the METS `entry`."""
    _, _, structure = _parse_mets(entry)
    versions = (version.address for page in structure.versions.values() for version in page)
    others = (*structure.aliases, *structure.text_copies, *structure.excluded, *_list_article_maps(structure))
    return [*structure.pages, *versions, *others]


def _list_article_maps(structure: physical.PhysicalStructure) -> list[str]:
    return [structure.files[file_id].addresses[0] for file_id in structure.select_file_ids("article_map")]


def _parse_mets(entry: Entry) -> tuple[markup.Element, mods.DescriptiveRecords, physical.PhysicalStructure]:
    root = markup.parse_xml(entry.read_bytes(), entry.settings.limits)
    records = mods.DescriptiveRecords(root)
    structure = physical.read_structure(root, records, entry.path)
    if not (structure.pages or structure.excluded):
        raise NotTextError("METS that lists no OCR files")
    return root, records, structure


FORMAT = Format("mets", match_root_element("mets"), lambda entry: [_read_issue(entry)])
