"""Builders for deliveries with a separate article map, OCR-D workspaces and METS 2."""

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article, FileOutcome

from .samples import (
    XLINK,
    build_alto,
    build_block,
    build_div,
    build_dublin_core,
    build_issue_mods,
    build_mods,
    build_page_xml,
    build_region,
    list_files,
)


def wrap_mets(body):
    return f'<mets xmlns="http://www.loc.gov/METS/" {XLINK}>{body}</mets>'


def build_file_group(use, hrefs_by_id):
    files = (f'<file ID="{key}"><FLocat xlink:href="{href}"/></file>' for key, href in hrefs_by_id.items())
    return f'<fileGrp USE="{use}">{"".join(files)}</fileGrp>'


def build_bnf_delivery(title="1902-06-07 (Numéro 12)", date="1902-06-07"):
    """Three pages, of which the first has no article and is not in the article map."""
    record = build_dublin_core(
        "issue",
        f"<spar_dc><dc:title>{title}</dc:title><dc:date>{date}</dc:date>"
        "<dc:relation>ark:/12148/cb000000000</dc:relation></spar_dc>",
    )
    page_divs = "".join(f'<div TYPE="object" ORDER="{n}"><fptr FILEID="o{n}"/></div>' for n in (1, 2, 3))
    manifest = wrap_mets(
        f"{record}<fileSec>{build_file_group('ocr', {f'o{n}': f'ocr/X{n}.xml' for n in (1, 2, 3)})}"
        f"{build_file_group('toc', {'t': 'toc/M.xml'})}</fileSec>"
        f'<structMap TYPE="physical"><div TYPE="set"><div TYPE="group" DMDID="issue">{page_divs}</div></div>'
        '</structMap><structMap TYPE="toc"><div TYPE="object" ORDER="1"><fptr FILEID="t"/></div></structMap>'
    )
    logical = build_div("TITLESECTION", "top", build_div("HEADLINE", "h", "2:head"))
    logical += build_div("ARTICLE", "crue", "2:b2", "3:b3", attributes='DMDID="a"') + build_div(
        "FREEAD", "ad", "3:b4"
    )
    article_map = wrap_mets(
        f"{record}{build_mods('a', '<titleInfo><nonSort>La</nonSort><title>crue</title></titleInfo>')}"
        f"<fileSec>{build_file_group('ocr', {f'F{n}': f'../ocr/X{n}.xml' for n in (2, 3)})}</fileSec>"
        f'<structMap TYPE="logical"><div TYPE="ISSUE" DMDID="issue">{logical}</div></structMap>'
    )
    return {
        "toc/M.xml": article_map,
        "manifest.xml": manifest,
        "ocr/X1.xml": build_alto(build_block("b1", "une")),
        "ocr/X2.xml": build_alto(build_block("head", "titre"), build_block("b2", "le fleuve")),
        "ocr/X3.xml": build_alto(build_block("b3", "monte"), build_block("b4", "savon")),
    }


def build_workspace(texts_by_group, logical=""):
    """An OCR-D workspace. Each group has one text for each page; None lists no file, and "" has only layout."""
    files, groups, pointers = {}, "", {}
    for group, texts in texts_by_group.items():
        hrefs = {}
        for number, text in enumerate(texts, 1):
            if text is not None:
                hrefs[f"{group}_{number}"] = name = f"{group}/{group}_{number:04}.xml"
                files[name] = build_page_xml(build_region("r", text))
                pointers.setdefault(number, []).append(f'<fptr FILEID="{group}_{number}"/>')
        groups += build_file_group(group, hrefs)
    pages = (f'<div ID="P{n}" TYPE="page">{"".join(pointers[n][::-1])}</div>' for n in sorted(pointers))
    physical = f'<structMap TYPE="PHYSICAL"><div TYPE="physSequence">{"".join(pages)}</div></structMap>'
    return {
        "mets.xml": wrap_mets(f"{build_issue_mods()}<fileSec>{groups}</fileSec>{physical}{logical}")
    } | files


METS_2 = {
    "mets.xml": (
        '<mets xmlns="http://www.loc.gov/METS/v2" xmlns:m="http://www.loc.gov/mods/v3"><mdSec>'
        '<mdGrp USE="ADMINISTRATIVE"><md ID="film" USE="SOURCE"><mdWrap><xmlData><m:mods><m:titleInfo>'
        "<m:title>Reel 7</m:title></m:titleInfo></m:mods></xmlData></mdWrap></md></mdGrp>"
        '<mdGrp USE="DESCRIPTIVE"><md ID="issue"><mdWrap><xmlData><m:mods><m:titleInfo><m:title>Post</m:title>'
        "</m:titleInfo><m:originInfo><m:dateIssued>1871-03-04</m:dateIssued></m:originInfo></m:mods></xmlData>"
        '</mdWrap></md><md ID="a"><mdWrap><xmlData><m:mods><m:titleInfo><m:title>Storm</m:title></m:titleInfo>'
        "</m:mods></xmlData></mdWrap></md></mdGrp></mdSec>"
        '<fileSec><file ID="F1"><FLocat LOCTYPE="URL" LOCREF="alto/1.xml"/></file></fileSec>'
        '<structSec><structMap TYPE="PHYSICAL"><div><div TYPE="page" ORDER="4"><fptr FILEID="F1"/></div></div>'
        '</structMap><structMap TYPE="LOGICAL"><div TYPE="issue" MDID="film issue">'
        + build_div("article", "x", "1:b1", attributes='MDID="a"')
        + "</div></structMap></structSec></mets>"
    ),
    "alto/1.xml": build_alto(build_block("b1", "A storm"), build_block("b2", "rest")),
}


def read_in_order(directory, names, require_ocr=True):
    """The articles, the outcome of each file and the rejected records' reasons, when read in the order of `names`."""
    listed = {file.name: file for file in list_files(directory)}
    articles, outcomes, reasons = [], [], []
    for event in parse_files([listed[name] for name in names], ReaderSettings(), require_ocr):
        if isinstance(event, Article):
            articles.append(event)
        elif isinstance(event, FileOutcome):
            outcomes.append((event.source.removeprefix(f"{directory}/"), event.outcome))
        else:
            reasons.append(event.reason)
    assert sorted(name for name, _ in outcomes) == sorted(names)
    return articles, dict(outcomes), reasons
