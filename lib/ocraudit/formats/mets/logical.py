"""The logical structure of a METS: its items and their page areas."""

import collections
import re
from collections.abc import Iterator

from ocraudit.formats import naming
from ocraudit.formats.markup import Element, iter_children
from ocraudit.formats.mets import mods
from ocraudit.formats.mets.document import get_div_type, get_xlink, has_map_type, iter_struct_maps
from ocraudit.formats.mets.issue import LogicalItem, PageArea
from ocraudit.formats.mets.mods import DescriptiveRecords
from ocraudit.formats.mets.physical import PhysicalStructure

type _Links = dict[str, list[str]]
"""The ids of the physical divs that structLink links each logical div's id to."""

MAIN_KINDS = ("article", "advertisement")
"""Divs of these kinds are items at any depth, even when nested in another item."""

_KIND_SYNONYMS = dict.fromkeys(("advert", "ad", "advertising", "freead"), "advertisement")
_CONTAINER_TYPES = re.compile(
    r"newspaper|periodical(_title|_volume)?|monograph|volume|year|month|day|issue|edition|supplement|"
    r"content|body(_content)?|main|front|back|"
)
_COMPONENT_TYPES = re.compile(
    r"title(_?section|_?page)?|masthead|head(ing|line)|(sub|over)(head)?(line|title)|publishing_stmt|"
    r"text(block)?|paragraph|author|image|page"
)


def normalize_kind(label: str) -> str:
    return _KIND_SYNONYMS.get(label.lower(), label.lower())


def read_items(root: Element, records: DescriptiveRecords, physical: PhysicalStructure) -> list[LogicalItem]:
    """The items that reference words, in the order of the logical structure."""
    struct_maps = [struct_map for struct_map in iter_struct_maps(root) if has_map_type(struct_map, "logical")]
    logical_ids = {div.get("ID", "") for struct_map in struct_maps for div in struct_map.iter("{*}div")}
    links = {
        start: [end for end in ends if end in physical.divs or end not in logical_ids]
        for start, ends in _read_links(root).items()
    }
    root_divs = [div for struct_map in struct_maps for div in iter_children(struct_map, "div")]
    divs = [div for root_div in root_divs for div in _find_item_divs(root_div, is_root=True)]
    targets = {div: list(_find_item_areas(div, links, physical)) for div in divs}
    areas = {div: list(filter(None, targets[div])) for div in divs}
    # A link to a whole page identifies an item's words only if no other item is on that page.
    item_counts = collections.Counter(page for div in areas for page in {area.address for area in areas[div]})
    unshared_pages = {page for page, count in item_counts.items() if count == 1}
    if any(version.role != "ocr" for page in physical.versions.values() for version in page):
        # Ground truth and the stages of a workspace are compared page by page.
        unshared_pages = set()
    items = []
    for item_number, div in enumerate(divs, 1):
        item_records = mods.prefer_mods(records.get_cited([div]))
        # Trove gives every item the type article, and marks advertisements in MODS.
        category = normalize_kind(mods.find_first_text(item_records, "genre[@type='articleCategory']") or "")
        kind = category if category == "advertisement" else normalize_kind(get_div_type(div))
        usable_pages = unshared_pages if kind in MAIN_KINDS else set()
        usable = [area for area in areas[div] if area.begin or area.block_id or area.address in usable_pages]
        has_dangling_link = None in targets[div]
        if usable or (has_dangling_link and kind in MAIN_KINDS):
            identifier = naming.make_slug(div.get("ID", "")) or f"item{item_number}"
            title = mods.find_title(item_records) or " ".join(div.get("LABEL", "").split()) or None
            language = mods.find_language(item_records)
            items.append(LogicalItem(identifier, kind, title, language, usable, has_dangling_link))
    return items


def _has_main_kind(div: Element) -> bool:
    return normalize_kind(get_div_type(div)) in MAIN_KINDS


def _find_item_divs(div: Element, is_root: bool = False) -> Iterator[Element]:
    """Yield the divs of articles, advertisements and other standalone items, such as a table or an obituary."""
    kind = get_div_type(div)
    main_divs = [descendant for descendant in div.iter("{*}div") if _has_main_kind(descendant)]
    if _has_main_kind(div):
        yield from main_divs
    elif main_divs or is_root or _CONTAINER_TYPES.fullmatch(kind):
        for child in iter_children(div, "div"):
            yield from _find_item_divs(child)
    elif not _COMPONENT_TYPES.fullmatch(kind):
        yield div


def _find_item_areas(div: Element, links: _Links, physical: PhysicalStructure) -> Iterator[PageArea | None]:
    """Yield an item's linked areas, then its own and its descendants', excluding those of nested items.

    None stands for a link whose target the METS does not declare.
    """
    for target in links.get(div.get("ID", ""), ()):
        if target in physical.divs:
            yield from _find_physical_areas(physical.divs[target], physical)
        else:
            yield None
    for child in iter_children(div, "fptr", "div"):
        if child.tag.endswith("fptr"):
            yield from physical.resolve_pointer(child, None)
        elif not _has_main_kind(child):
            yield from _find_item_areas(child, links, physical)


def _find_physical_areas(div: Element, physical: PhysicalStructure) -> list[PageArea | None]:
    is_area = get_div_type(div) not in ("page", "physsequence")
    block_id = div.get("ID") if is_area else None
    pointers = iter_children(div, "fptr")
    own_areas = [area for pointer in pointers for area in physical.resolve_pointer(pointer, block_id)]
    if is_area and own_areas:
        return own_areas
    nested = [area for child in iter_children(div, "div") for area in _find_physical_areas(child, physical)]
    return nested or [area and PageArea(area.address) for area in own_areas]


def _get_target_id(element: Element, name: str) -> str:
    """The id in `id`, `#id` or `mets.xml#id`."""
    return get_xlink(element, name).rpartition("#")[2]


def _read_links(root: Element) -> _Links:
    links = collections.defaultdict(list)
    for section in iter_children(root, "structLink"):
        for sm_link in iter_children(section, "smLink"):
            links[_get_target_id(sm_link, "from")].append(_get_target_id(sm_link, "to"))
        for group in iter_children(section, "smLinkGrp"):
            target_ids, ids_by_label = [], collections.defaultdict(list)
            for locator in iter_children(group, "smLocatorLink"):
                target_ids.append(_get_target_id(locator, "href"))
                ids_by_label[get_xlink(locator, "label")].append(target_ids[-1])
            arcs = list(iter_children(group, "smArcLink"))
            for start, end in dict.fromkeys((get_xlink(arc, "from"), get_xlink(arc, "to")) for arc in arcs):
                for identifier in ids_by_label[start]:
                    links[identifier] += ids_by_label[end]
            if target_ids and not arcs:
                links[target_ids[0]] += target_ids[1:]
    return links
