"""Builders for small synthetic input files, and `read_path` to read them."""

import io
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import quoteattr

from ocraudit.core.settings import ReaderSettings
from ocraudit.core.storage import ListedFile
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article, FileOutcome, RejectedRecord

XLINK = 'xmlns:xlink="http://www.w3.org/1999/xlink"'


@dataclass
class ReadResult:
    """The events of one `parse_files` call. `outcomes` is keyed by the source's path relative to the input."""

    articles: list[Article]
    outcomes: dict[str, FileOutcome]
    rejected_records: list[RejectedRecord]

    @property
    def article(self):
        [article] = self.articles
        return article

    @property
    def texts(self):
        return {article.article_id: " ".join(article.text.split()) for article in self.articles}

    @property
    def statuses(self):
        return {name: outcome.outcome for name, outcome in self.outcomes.items()}

    @property
    def reason(self):
        [rejected] = [outcome for outcome in self.outcomes.values() if outcome.outcome == "rejected"]
        return rejected.reason


def list_files(path):
    if path.is_file():
        return [ListedFile(str(path), path.name, path.stat().st_size, 0, True)]
    files = sorted(file for file in path.rglob("*") if file.is_file())
    return [ListedFile(str(file), str(file.relative_to(path)), file.stat().st_size, 0) for file in files]


def read_path(path, **settings):
    events = list(parse_files(list_files(path), ReaderSettings(**settings)))
    root = f"{path if path.is_dir() else path.parent}/"
    outcomes = [event for event in events if isinstance(event, FileOutcome)]
    by_name = {outcome.source.removeprefix(root): outcome for outcome in outcomes}
    assert len(by_name) == len(outcomes), "a file has two outcomes"
    assert {file.source for file in list_files(path)} <= {outcome.source for outcome in outcomes}
    return ReadResult(
        [event for event in events if isinstance(event, Article)],
        by_name,
        [event for event in events if isinstance(event, RejectedRecord)],
    )


def get_reasons(result):
    return [record.reason for record in result.rejected_records]


def to_bytes(content):
    return content.encode() if isinstance(content, str) else content


def write_files(directory: Path, files):
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(to_bytes(content))
    return directory


def build_zip(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return buffer.getvalue()


def build_tar(files, compression=""):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(to_bytes(content))
            archive.addfile(info, io.BytesIO(to_bytes(content)))
    return buffer.getvalue()


def build_string(content, **attributes):
    other_attributes = "".join(f" {name}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<String CONTENT={quoteattr(content)}{other_attributes}/>"


def build_hyp_part(content, part_number, full_word):
    element = build_string(content, SUBS_TYPE=f"HypPart{part_number}", SUBS_CONTENT=full_word)
    return element + '<HYP CONTENT="-"/>' * (part_number == 1)


def build_block(identifier, *lines):
    """A TextBlock. Each of `lines` is ALTO markup, or words whose ids are their own text."""
    contents = (
        line if "<" in line else "<SP/>".join(build_string(word, ID=word) for word in line.split())
        for line in lines
    )
    content = "".join(f"<TextLine>{line}</TextLine>" for line in contents)
    return f'<TextBlock ID="{identifier}">{content}</TextBlock>'


def build_alto(*blocks):
    return f'<alto><Layout><Page ID="P"><PrintSpace>{"".join(blocks)}</PrintSpace></Page></Layout></alto>'


def build_alto_page(*lines):
    """An ALTO page whose only block has the id `b`."""
    return build_alto(build_block("b", *lines))


def build_page_xml(body, year="2019-07-15"):
    namespace = f"http://schema.primaresearch.org/PAGE/gts/pagecontent/{year}"
    return f'<PcGts xmlns="{namespace}"><Page>{body}</Page></PcGts>'


def build_equiv(text, attributes=""):
    return f"<TextEquiv {attributes}><Unicode>{text}</Unicode></TextEquiv>"


def build_region(identifier, *lines):
    content = "".join(f"<TextLine>{build_equiv(line)}</TextLine>" for line in lines)
    return f'<TextRegion id="{identifier}">{content}</TextRegion>'


def build_hocr(body, head=""):
    return (
        f"<html><head><title>Scan</title>{head}</head><body><div class='ocr_page'>{body}</div></body></html>"
    )


def build_mods(identifier, body):
    record = f'<mods xmlns="http://www.loc.gov/mods/v3">{body}</mods>'
    return f'<dmdSec ID="{identifier}"><mdWrap><xmlData>{record}</xmlData></mdWrap></dmdSec>'


def build_dublin_core(identifier, body):
    namespaces = 'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:t="http://purl.org/dc/terms/"'
    return f'<dmdSec ID="{identifier}"><mdWrap><xmlData {namespaces}>{body}</xmlData></mdWrap></dmdSec>'


def build_issue_mods(date="1871-03-04", extra_elements=""):
    return build_mods(
        "issue",
        "<titleInfo><nonSort>The</nonSort><title>Harbour Post</title></titleInfo>"
        f"<originInfo><dateIssued>{date}</dateIssued></originInfo>"
        f"<language><languageTerm type='code'>eng</languageTerm></language>{extra_elements}",
    )


def build_mets(hrefs, logical="", records=None, areas=(), links="", attributes=""):
    """A METS whose page files have the ids `F1`, `F2`...; `areas` has the child divs of each page's div."""
    files = "".join(
        f'<file ID="F{number}"><FLocat xlink:href="{href}"/></file>'
        f'<file ID="I{number}"><FLocat xlink:href="{number}.jp2"/></file>'
        for number, href in enumerate(hrefs, 1)
    )
    pages = "".join(
        f'<div ID="phys{number}" TYPE="page" ORDER="{number}"><fptr FILEID="I{number}"/><fptr FILEID="F{number}"/>'
        f"{''.join(areas[number - 1 : number])}</div>"
        for number in range(1, len(hrefs) + 1)
    )
    return (
        f'<mets xmlns="http://www.loc.gov/METS/" {XLINK} {attributes}>'
        f"{build_issue_mods() if records is None else records}<fileSec><fileGrp>{files}</fileGrp></fileSec>"
        f'<structMap TYPE="PHYSICAL"><div TYPE="physSequence">{pages}</div></structMap>'
        f'<structMap TYPE="LOGICAL"><div TYPE="ISSUE" DMDID="issue">{logical}</div></structMap>'
        f"<structLink>{links}</structLink></mets>"
    )


def build_div(kind, identifier, *children, attributes=""):
    """A logical div. Each of `children` is a div, or `page:id` for a block."""
    content = "".join(
        child if "<" in child else '<fptr><area FILEID="F{}" BEGIN="{}"/></fptr>'.format(*child.split(":"))
        for child in children
    )
    return f'<div TYPE="{kind}" ID="{identifier}" {attributes}>{content}</div>'


ISSUE_ID = "the-harbour-post_1871-03-04"
_ITEMS = build_div("ARTICLE", "storm", "1:b1", "2:b3"), build_div("ADVERTISEMENT", "rope", "1:b2")
_MASTHEAD = build_div("TITLE_SECTION", "top", build_div("HEADLINE", "h", "1:mast"))
_BLOCKS = (
    build_block("mast", "Harbour Post"),
    build_block("b1", "A storm rose"),
    build_block("b2", "Buy rope"),
)
ISSUE = {
    "1.xml": build_alto(*_BLOCKS),
    "2.xml": build_alto(build_block("b3", "and fell")),
    "mets.xml": build_mets(
        ["file://./1.xml", "file://./2.xml"], _MASTHEAD + build_div("CONTENT", "c", *_ITEMS)
    ),
}
ISSUE_TEXTS = {
    f"{ISSUE_ID}_storm": "A storm rose and fell",
    f"{ISSUE_ID}_rope": "Buy rope",
    f"{ISSUE_ID}_page1": "Harbour Post",
}
ALTO2TXT_METADATA = (
    "<lwm><publication id='0001234'><title>The Harbour Post</title><issue><date>1871-03-04</date><item>"
    "<title>ROPE.</title><item_type>ADVERT</item_type><ocr_quality_mean>0.8125</ocr_quality_mean>"
    "</item></issue></publication></lwm>"
)
ICDAR_METADATA = "File;Date;Type;NbAlignedChar\neng_periodical\\1.txt;1888;periodical;7\n"
ICDAR = "[OCR_toInput] tbe sea\n[OCR_aligned] tbe sea\n[ GS_aligned] the sea\n"
