"""The physical structure of a METS: its pages and their files."""

import collections
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field

from ocraudit.formats.markup import Element, iter_children, parse_page_number
from ocraudit.formats.mets import mods
from ocraudit.formats.mets.document import get_div_type, has_map_type, iter_struct_maps
from ocraudit.formats.mets.file_section import ContentType, MetsFile, read_files
from ocraudit.formats.mets.issue import PageArea, PageVersion, number_addresses
from ocraudit.formats.mets.versions import VersionRanking

_TARGET_TYPES = ("target", "techtarget", "technical_target", "microfilm_target")


@dataclass(slots=True)
class PhysicalStructure:
    """The fields without a docstring are those of `Issue`."""

    files: dict[str, MetsFile]
    divs: dict[str, Element]
    """The divs of all maps but the logical one, by ID."""
    addresses: dict[str, str] = field(default_factory=dict)
    """The address of each page's OCR file, by FILEID."""
    has_page_divs: bool = False
    """False for an article map, whose pages are known only from its fileSec."""
    pages: dict[str, int] = field(default_factory=dict)
    text_copies: list[str] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    versions: dict[str, list[PageVersion]] = field(default_factory=dict)
    excluded: dict[str, str] = field(default_factory=dict)

    def resolve_pointer(self, pointer: Element, block_id: str | None) -> Iterator[PageArea | None]:
        """Yield the areas of an fptr, and None for each one in a file that the fileSec lacks."""
        for element in list(pointer.iter("{*}area")) or [pointer]:
            file_id = element.get("FILEID") or pointer.get("FILEID", "")
            if address := self.addresses.get(file_id):
                yield PageArea(address, element.get("BEGIN"), element.get("END"), block_id)
            elif element.get("BEGIN") and not (file_id in self.files and self.files[file_id].paths):
                yield None

    def get_div_files(self, div: Element) -> dict[str, MetsFile]:
        """The files that the div's own pointers reference, by FILEID."""
        pointers = (node for fptr in iter_children(div, "fptr") for node in fptr.iter("{*}fptr", "{*}area"))
        file_ids = (pointer.get("FILEID", "") for pointer in pointers)
        return {file_id: self.files[file_id] for file_id in file_ids if file_id in self.files}

    def select_file_ids(self, content_type: ContentType) -> list[str]:
        return [file_id for file_id, file in self.files.items() if file.content_type == content_type]


def read_structure(root: Element, records: mods.DescriptiveRecords, path: str) -> PhysicalStructure:
    """Select each page's OCR file, and resolve its address relative to the METS at `path`."""
    files = read_files(root, posixpath.dirname(path))
    struct_maps = [
        struct_map for struct_map in iter_struct_maps(root) if not has_map_type(struct_map, "logical")
    ]
    divs = {div.get("ID", ""): div for struct_map in struct_maps for div in struct_map.iter("{*}div")}
    structure = PhysicalStructure(files, divs)
    markup_ids = structure.select_file_ids("markup")
    if root.get("TYPE", "").lower().endswith("microfilmreel"):
        _exclude_files(structure, list(files), "microfilm target")
        return structure
    segmented_ids = {area.get("FILEID", "") for area in root.iter("{*}area") if area.get("BEGIN")}
    segmented_ids.intersection_update(markup_ids)
    ranking = VersionRanking(files, segmented_ids)
    # Other maps list attachments, such as colour profiles and tables of contents.
    page_maps = [struct_map for struct_map in struct_maps if has_map_type(struct_map, "physical")]
    declared = _read_page_divs(structure, page_maps, records, ranking, segmented_ids)
    declared = declared or _read_page_divs(structure, struct_maps, records, ranking, segmented_ids)
    structure.has_page_divs = bool(declared)
    segmented_groups = set() if declared else {files[file_id].group for file_id in segmented_ids} - {""}
    for file_id in () if ranking.is_workspace and declared else markup_ids:
        if file_id in segmented_ids or files[file_id].group in segmented_groups:
            declared.setdefault(file_id, None)
    structure.addresses = {file_id: files[file_id].addresses[0] for file_id in declared}
    numbers: dict[str, int | None] = {}
    for file_id, number in declared.items():
        # A file that contains several pages has the number of the first.
        numbers.setdefault(structure.addresses[file_id], number)
    structure.pages = number_addresses(numbers)
    structure.text_copies += _list_pdf_copies(structure, struct_maps)
    _add_aliases(structure, markup_ids)
    return structure


def _read_page_divs(
    structure: PhysicalStructure,
    struct_maps: list[Element],
    records: mods.DescriptiveRecords,
    ranking: VersionRanking,
    segmented_ids: set[str],
) -> dict[str, int | None]:
    """The declared number of each page, by the FILEID of its preferred file. Adds its other files to `structure`."""
    declared: dict[str, int | None] = {}
    for div in (div for struct_map in struct_maps for div in struct_map.iter("{*}div")):
        files = structure.get_div_files(div)
        if get_div_type(div) in _TARGET_TYPES:
            _exclude_files(structure, list(files), "microfilm target")
            continue
        markup_ids = [file_id for file_id, file in files.items() if file.content_type == "markup"]
        if not markup_ids or ("page" not in get_div_type(div) and div.find("{*}div") is not None):
            continue
        page_id, *other_ids = ranking.sort_file_ids(markup_ids)
        other_ids = [file_id for file_id in other_ids if ranking.is_workspace or file_id not in segmented_ids]
        versions = list(map(ranking.build_version, [page_id, *other_ids]))
        if other_ids or ranking.is_workspace or versions[0].role != "ocr":
            structure.versions.setdefault(versions[0].address, versions)
        start = mods.find_first_text(records.get_cited([div]), "part/extent/start")
        declared.setdefault(page_id, parse_page_number(div.get("ORDER") or start))
        text_files = (file for file in files.values() if file.content_type == "text")
        structure.text_copies += [address for file in text_files for address in file.addresses]
    return declared


def _list_pdf_copies(structure: PhysicalStructure, struct_maps: list[Element]) -> list[str]:
    """The addresses of the listed PDFs, except for those of pages that have no other OCR file."""
    pdf_ids = dict.fromkeys(structure.select_file_ids("pdf"))
    for div in (div for struct_map in struct_maps if pdf_ids for div in struct_map.iter("{*}div")):
        files = structure.get_div_files(div)
        if get_div_type(div) == "page" and structure.addresses.keys().isdisjoint(files):
            for file_id in files:
                pdf_ids.pop(file_id, None)
    return [address for file_id in pdf_ids for address in structure.files[file_id].addresses]


def _exclude_files(structure: PhysicalStructure, file_ids: list[str], reason: str) -> None:
    for file in map(structure.files.__getitem__, file_ids):
        structure.excluded |= dict.fromkeys(file.addresses, reason)
        if file.content_type in ("text", "pdf"):
            structure.text_copies += file.addresses


def _add_aliases(structure: PhysicalStructure, markup_ids: list[str]) -> None:
    """Map each alternative address that only one file uses to that file's canonical address."""
    used = {*structure.pages, *(version.address for page in structure.versions.values() for version in page)}
    files = {
        file.addresses[0]: file
        for file in map(structure.files.__getitem__, markup_ids)
        if file.addresses[0] in used
    }
    counts = collections.Counter(address for file in files.values() for address in file.addresses)
    for address, file in files.items():
        aliases = [alias for alias in file.addresses[1:] if counts[alias] == 1]
        structure.aliases |= dict.fromkeys(aliases, address)
        if len(file.paths) > 1:
            structure.excluded |= dict.fromkeys([address, *aliases], "copy of a page at another FLocat")
