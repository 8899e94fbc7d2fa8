"""Real METS deliveries, compared with letter counts and article maps that lxml extracts."""

import collections
import datetime
import gzip
import re
import tarfile

import pytest
from lxml import etree

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.records import Article
from ocraudit.ingest.local import read_events

from .samples import list_files

ITEM_TYPES = ("article", "advert", "advertisement")
PATH_PATTERNS = {"rero": "{publication}/{date:%Y%m%d}_{edition}"}
PUBLICATIONS = {
    "bnf": {"cb32771891w"},
    "british-library": {"The Statesman."},
    "chronicling-america": {"Evening star (sn83045462)"},
    "luxembourg": {"Luxemburger Zeitung – Journal de Luxembourg"},
    "papers-past": None,
    "rero": {"BLB"},
}


def iter_documents(directory):
    for path in sorted(directory.rglob("*")):
        if path.name.endswith(".tar.gz"):
            with tarfile.open(path) as archive:
                yield from (
                    (info.name, archive.extractfile(info).read()) for info in archive if info.isfile()
                )
        elif path.name.endswith((".xml", ".xml.gz")):
            yield str(path), gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def count_letters(text):
    return sum(map(str.isalpha, text))


def find_issue_date(root, name):
    """The last date of issue in the METS, or else the date in its file name."""
    dates = root.xpath("//*[local-name()='dateIssued'] | //*[local-name()='spar_dc']/*[local-name()='date']")
    text = dates[-1].text if dates else re.search(r"(\d{8})_", name)[1]
    return datetime.date.strptime(text, "%d.%m.%Y") if "." in text else datetime.date.fromisoformat(text)


def list_items(root, date):
    """The date, id and headline of each article and advertisement in the METS."""
    titles = {section.get("ID"): section.find(".//{*}titleInfo") for section in root.iter("{*}dmdSec")}
    for div in root.iter("{*}div"):
        if div.get("TYPE", "").lower() in ITEM_TYPES:
            info = titles.get(div.get("DMDID"))
            parts = (
                [] if info is None else [info.findtext(f"{{*}}{tag}") or "" for tag in ("nonSort", "title")]
            )
            title = "".join("".join(parts).split()) or "".join(div.get("LABEL", "").split())
            yield date, div.get("ID").replace(".", "-"), title


@pytest.mark.parametrize("name", PUBLICATIONS)
def test_letters_articles_titles_and_dates_agree_with_the_source(data, name):
    directory = data / "collections" / name
    letter_count, dates, items, labels = 0, set(), collections.Counter(), set()
    for file_name, content in iter_documents(directory):
        if b"<String" in content:
            words = etree.fromstring(content).iter("{*}String")
            letter_count += count_letters("".join(word.get("CONTENT") for word in words))
        elif b"structMap" in content and b"microfilmReel" not in content:
            root = etree.fromstring(content)
            dates.add(date := find_issue_date(root, file_name))
            items.update(list_items(root, date))
            labels.add(root.findtext(".//{*}titleInfo/{*}title"))
    settings = ReaderSettings(path_pattern=PATH_PATTERNS.get(name))
    articles = [
        event for event in read_events("ocr", list_files(directory), settings) if isinstance(event, Article)
    ]

    assert sum(count_letters(article.text) for article in articles) == pytest.approx(letter_count, rel=0.003)
    assert {article.date for article in articles} == dates
    assert {article.publication for article in articles} == (PUBLICATIONS[name] or labels)
    assert {article.status for article in articles} == {"ok"}
    assert items == collections.Counter(
        (row.date, row.article_id.removeprefix(f"{row.issue_id}_"), "".join((row.title or "").split()))
        for row in articles
        if row.kind in ITEM_TYPES
    )
