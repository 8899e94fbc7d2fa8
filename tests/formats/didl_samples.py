"""Builders of small KB deliveries."""

from .mutations import mutate_xml
from .samples import build_alto, build_block

URN = "ddd:7:mpeg21"
NAMESPACES = (
    'xmlns="urn:mpeg:mpeg21:2002:02-DIDL-NS" xmlns:dc="http://purl.org/dc/elements/1.1/" '
    'xmlns:dcx="http://krait.kb.nl/coop/tel/handbook/telterms.html" xmlns:ddd="http://www.kb.nl/namespaces/ddd"'
)
# For each page, the text and the top of each block.
BLOCKS = {
    1: {"head": ("Havenpost", 0), "b1": ("van de haven", 100), "b2": ("Touw te koop", 200)},
    2: {"b3": ("Het einde", 0)},
}
# For each article, its subject, its title, and the page and block of each part.
ARTICLES = {1: ("artikel", "Storm", [(2, "b3"), (1, "b1")]), 2: ("advertentie", "Advertentie", [(1, "b2")])}
TEXTS = {"ddd-7_a0001": "Het einde van de haven", "ddd-7_a0002": "Touw te koop", "ddd-7_page1": "Havenpost"}


def build_component(identifier, content="", filename=None):
    attributes = (
        f'ref="http://resolver.example/resolve?urn={identifier}" dcx:filename="{filename}"'
        if filename
        else ""
    )
    return f'<Component dc:identifier="{identifier}"><Resource {attributes}>{content}</Resource></Component>'


def build_metadata(identifier, **fields):
    content = "".join(f"<dc:{name}>{value}</dc:{name}>" for name, value in fields.items())
    return build_component(f"{identifier}:metadata", f"<dcx:dcx>{content}</dcx:dcx>")


def build_zone(page, block):
    area = f'<dcx:area hpos="0" vpos="{BLOCKS[page][block][1]}" width="500" height="90"/>'
    return f"<dcx:coordinates>{area}</dcx:coordinates>"


def build_page_item(page):
    identifier = f"{URN}:p00{page}"
    parts = "".join(
        f'<Item dc:identifier="{identifier}:a000{number}" ddd:article_id="{URN}:a000{number}">'
        f"{build_metadata('part', subject=subject, title=title)}"
        f"{build_component('part:zoning', build_zone(page, block))}</Item>"
        for number, (subject, title, blocks) in ARTICLES.items()
        for block_page, block in blocks
        if block_page == page
    )
    alto = build_component(f"{identifier}:alto", filename=f"DDD_7_00{page}_alto.xml")
    return f'<Item dc:identifier="{identifier}">{alto}{parts}</Item>'


def build_article_item(number, has_blocks):
    (subject, title, blocks), identifier = ARTICLES[number], f"{URN}:a000{number}"
    parts = [
        f'<dcx:article-part order="{order}" pageid="{URN}:p00{page}">{build_zone(page, block)}'
        + f'<dcx:blocks><dcx:TextBlock ID="{block}"/></dcx:blocks>' * has_blocks
        + "</dcx:article-part>"
        for order, (page, block) in enumerate(blocks, 1)
    ]
    return (
        f'<Item dc:identifier="{identifier}">{build_metadata(identifier, subject=subject, title=title)}'
        f"{build_component(f'{identifier}:ocr', filename=f'DDD_7_000{number}_articletext.xml')}"
        f"{build_component(f'{identifier}:zoning', ''.join(reversed(parts)))}</Item>"
    )


def build_didl(has_blocks=True, has_articles=True):
    items = [
        *map(build_page_item, BLOCKS),
        *(build_article_item(number, has_blocks) for number in ARTICLES if has_articles),
    ]
    return (
        f'<DIDL {NAMESPACES}><Item dc:identifier="{URN}">'
        f"{build_metadata(URN, title='Havenpost', date='1871-03-04', language='nl')}"
        f"{build_component(f'{URN}:pdf', filename='DDD_7.pdf')}{''.join(items)}</Item></DIDL>"
    )


def build_positioned_block(identifier, text, top):
    return build_block(identifier, text).replace(">", f' HPOS="0" VPOS="{top}" WIDTH="500" HEIGHT="90">', 1)


PAGES = {
    f"DDD_7_00{page}_alto.xml": build_alto(
        *(build_positioned_block(name, *block) for name, block in blocks.items())
    )
    for page, blocks in BLOCKS.items()
}
ARTICLE_TEXTS = {
    "DDD_7_0001_articletext.xml": "<text>\n<title>Het einde</title>\n<p>van de haven</p></text>",
    "DDD_7_0002_articletext.xml": "<text><title/><p>Touw te</p><p>koop</p></text>",
}
DELIVERY = {"didl.xml": build_didl()} | PAGES | ARTICLE_TEXTS
FUZZ_INPUTS = {
    "didl": (DELIVERY, mutate_xml),
    "didl with zones": ({"didl.xml": build_didl(has_blocks=False)} | PAGES, mutate_xml),
    "kb article text": (ARTICLE_TEXTS | {"didl.xml": build_didl()}, mutate_xml),
}
