"""Builders of small Olive deliveries."""

from xml.sax.saxutils import escape

from .mutations import mutate_xml
from .samples import build_zip

DECLARATION = '<?xml version="1.0" encoding="windows-1252"?>'
ISSUE_ATTRIBUTES = 'PUBLICATION="HP" ISSUE_DATE="04/03/1871"'
LINK = '<Link SOURCE="HP-1871-03-04.pdf"/>'
ISSUE_ID = "hp_1871-03-04"
KINDS = {"Ar": "Article", "Ad": "Ad", "Pc": "Picture"}


def build_line(text):
    return "<L/>" + "".join(f"<W>{escape(word)}</W>" for word in text.split())


def build_entity(identifier, content, attributes="", name="", meta=ISSUE_ATTRIBUTES):
    """An entity file. `content` is plain words, or the markup of a Primitive."""
    return (
        f'{DECLARATION}<XMD-entity ID="{identifier}" ENTITY_TYPE="{KINDS[identifier[:2]]}" LANGUAGE="French" '
        f'PAGE_NO="{int(identifier[2:5])}" {attributes}><Meta NAME="{name}" {meta}/>{LINK}<Content>'
        f'<Primitive ID="{identifier}00" BOX="0 0 90 50">{content if "<" in content else build_line(content)}'
        "</Primitive></Content></XMD-entity>"
    ).encode("cp1252")


def list_entities(page_number):
    return "".join(
        f'<Entity ID="{identifier}" ENTITY_TYPE="{KINDS[identifier[:2]]}" NAME="{name}" {attributes} '
        f'HREF="/{page_number}/{identifier}" WORDCNT="{len(text.split())}"/>'
        for identifier, (text, attributes, name) in ENTITIES.items()
        if int(identifier[2:5]) == page_number
    )


ENTITIES = {
    "Ar00100": ("la fin", 'CONTINUATION_FROM="Ar00200"', "Tempête"),
    "Ad00101": ("Cordes à vendre", "", ""),
    "Ar00200": ("Une tempête et", 'CONTINUATION_TO="Ar00100"', "Tempête"),
    "Pc00201": ("Le port", 'EMBEDDED_INTO="Ar00200"', ""),
    "Pc00202": ("", "", ""),
}
TEXTS = {
    f"{ISSUE_ID}_Ad00101": "Cordes à vendre",
    f"{ISSUE_ID}_Ar00200": "Une tempête et la fin",
    f"{ISSUE_ID}_Pc00201": "Le port",
}
_PAGES = "".join(
    f'<Page PAGE_NO="{number}" HREF="/{number}/Pg00{number}">{list_entities(number)}</Page>'
    for number in (1, 2)
)
TOC = (
    f'{DECLARATION}<Xmd_toc {ISSUE_ATTRIBUTES} LANGUAGE="French"><Head_np><Meta/>{LINK}</Head_np>'
    f"<Body_np><Section>{_PAGES}</Section></Body_np></Xmd_toc>"
).encode("cp1252")
DOCUMENT = {
    **{
        f"{int(identifier[2:5])}/{identifier}.xml": build_entity(identifier, *fields)
        for identifier, fields in ENTITIES.items()
    },
    **{
        f"{number}/Pg00{number}.xml": (
            f'{DECLARATION}<XMD-PAGE><Meta {ISSUE_ATTRIBUTES} PAGE_NO="{number}"/>'
            f"{LINK}{list_entities(number)}</XMD-PAGE>"
        ).encode("cp1252")
        for number in (1, 2)
    },
    "styleGallery.txt": '001="Arial-Normal-1252",5.000,(0,0,0),regular,regular\r\n',
}


def add_prefix(prefix, files):
    return {prefix + name: content for name, content in files.items()}


EXTRACTED = {"TOC.xml": TOC} | add_prefix("Document/", DOCUMENT)
SHIPPED = {"TOC.xml": TOC, "Document.zip": build_zip(DOCUMENT)}
_TOKENS = (
    '<L/><W BOX="1 2 3 4" NS="y" M="1 * ">_(</W><Q QID="1" BOX="3 2 5 4">ri</Q><Q QID="1">-</Q><L/>'
    '<S><q QID="1" M="1 * ">ve</q></S><QW QID="1">_rive</QW>'
)
_ENTITY = build_entity("Ar00100", _TOKENS, 'CONTINUATION_FROM="Ar00200" BASE_HREF="HP/1871/03/04"')
FUZZ_INPUTS = {
    "olive entity": ({"Document/1/Ar00100.xml": _ENTITY, "TOC.xml": TOC}, mutate_xml),
    "olive page": ({"1/Pg001.xml": DOCUMENT["1/Pg001.xml"], "1/Ar00100.xml": _ENTITY}, mutate_xml),
    "olive toc": ({"TOC.xml": TOC, "Document/1/Ar00100.xml": _ENTITY}, mutate_xml),
}
