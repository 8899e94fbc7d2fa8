"""Accessors that hide the differences between METS 1 and METS 2."""

from collections.abc import Iterator

from ocraudit.formats.markup import Element, iter_children


def get_xlink(element: Element, name: str) -> str:
    """The XLink attribute `name` in any namespace, because producers use different ones."""
    return next((str(value) for key, value in element.items() if str(key).rpartition("}")[2] == name), "")


def get_href(locator: Element) -> str:
    """The reference in an FLocat or mptr: `LOCREF` in METS 2, and `xlink:href` in METS 1."""
    return (locator.get("LOCREF") or get_xlink(locator, "href")).strip()


def get_div_type(div: Element) -> str:
    """A div's TYPE in lower case, without a prefix such as NDNP's `np:`."""
    return "_".join(div.get("TYPE", "").rpartition(":")[2].lower().replace("-", " ").split())


def get_metadata_ids(div: Element) -> list[str]:
    return (div.get("DMDID") or div.get("MDID", "")).split()


def has_map_type(struct_map: Element, map_type: str) -> bool:
    return map_type in f"{struct_map.get('TYPE')} {struct_map.get('LABEL')}".lower()


def iter_struct_maps(root: Element) -> Iterator[Element]:
    for parent in (root, *iter_children(root, "structSec")):
        yield from iter_children(parent, "structMap")


def iter_descriptive_sections(root: Element) -> Iterator[Element]:
    """Yield each dmdSec, and each METS 2 `md` whose USE, or else its group's, is DESCRIPTIVE or absent."""
    yield from iter_children(root, "dmdSec")
    for section in iter_children(root, "mdSec"):
        for parent in (section, *iter_children(section, "mdGrp")):
            for record in iter_children(parent, "md"):
                if (record.get("USE") or parent.get("USE") or "DESCRIPTIVE").upper() == "DESCRIPTIVE":
                    yield record
