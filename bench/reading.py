"""Throughput from files to article text in pages per second, for each reader, and compared with alto2txt.

A format without a real delivery is timed on the text of the British Library's first page, written in that format.
Times are the minimum of several runs, in CPU seconds of this process. alto2txt also writes its articles.
"""

import argparse
import importlib
import logging
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path

from alto2txt import xml, xml_to_text
from measuring import DATA, ROOT

from ocraudit.core.settings import ReaderSettings
from ocraudit.core.storage import ListedFile
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article, FileOutcome

ALTO2TXT_COLLECTION = "british-library"
"""alto2txt reads only this profile of METS."""
PDF_COLLECTION = "rero"
DELIVERY_FORMATS = {"bnf": "BnF METS", "kb": "DIDL", "lausanne-abbyy": "ABBYY", "olive": "Olive"}
PAGE_FORMATS = ("abbyy", "alto")
"""The formats whose files are counted as pages. For the others, the pages are those that the articles list."""


def measure_min_cpu_seconds(function: Callable[[], object], repeats: int) -> float:
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        function()
        seconds.append(time.process_time() - start)
    return min(seconds)


def list_files(directory: Path) -> list[ListedFile]:
    paths = sorted(path for path in directory.resolve().rglob("*") if path.is_file())
    return [
        ListedFile(str(path), str(path.relative_to(directory.resolve())), path.stat().st_size, 0)
        for path in paths
    ]


def count_pages_and_articles(files: list[ListedFile]) -> tuple[int, int]:
    """Read `files`, and return the number of pages and of articles."""
    page_file_count = article_count = 0
    listed_pages: set[tuple[str, int]] = set()
    for event in parse_files(files, ReaderSettings()):
        if isinstance(event, Article):
            article_count += 1
            listed_pages.update((event.issue_id or event.source, page) for page in event.pages or [1])
        elif isinstance(event, FileOutcome):
            page_file_count += event.outcome == "read" and event.format in PAGE_FORMATS
    return page_file_count or len(listed_pages), article_count


def build_synthetic_pages(collections: Path) -> dict[str, tuple[str, str]]:
    """By the name of each row, the name and the content of a file with one page."""
    # The tests own the writers of the engine formats.
    sys.path.append(str(ROOT / "tests/formats"))
    builders = importlib.import_module("engine_samples").BUILDERS
    files = list_files(collections / ALTO2TXT_COLLECTION)
    first_page = next(file for file in files if file.name.endswith("_0001.xml"))
    [text] = (
        event.text for event in parse_files([first_page], ReaderSettings()) if isinstance(event, Article)
    )
    paragraphs = escape(text).split("\n\n")
    markup = "".join(f"<p>{paragraph}</p>\n" for paragraph in paragraphs)
    html, tei = markup.replace("\n", "<br>\n"), markup.replace("\n", "<lb/>\n")
    pages = {
        name: (f"page{extension}", build(text))
        for name, (extension, build) in builders.items()
        if name != "pdf"
    }
    return pages | {
        "tei": (
            "page.xml",
            f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{tei}</body></text></TEI>',
        ),
        "html": ("page.html", f"<!DOCTYPE html><html><body>{html}</body></html>"),
        "markdown": ("page.md", f"# Page 1\n\n{text}"),
    }


def time_reader(files: list[ListedFile], repeats: int) -> tuple[int, int, float]:
    """The number of pages and of articles in `files`, and the CPU seconds to read them."""
    page_count, article_count = count_pages_and_articles(files)
    if not page_count:
        raise SystemExit(f"no page was read from {files[0].source}")
    return (
        page_count,
        article_count,
        measure_min_cpu_seconds(partial(count_pages_and_articles, files), repeats),
    )


def print_row(name: str, reader: str, pages: int, articles: int, seconds: float, ratio: str = "") -> None:
    print(f"| {name} | {reader} | {pages} | {articles} | {pages / seconds:.0f} | {ratio} |", flush=True)


def time_alto2txt(directory: Path, repeats: int) -> tuple[int, float]:
    """The number of articles that alto2txt writes, and its CPU seconds excluding stylesheet compilation."""
    logging.disable(logging.INFO)
    stylesheets = xml.load_xslts()
    with tempfile.TemporaryDirectory() as output_directory:

        def convert_publications() -> None:
            for publication in directory.iterdir():
                xml_to_text.publication_to_text(str(publication), output_directory, stylesheets)

        seconds = measure_min_cpu_seconds(convert_publications, repeats)
        return len(list(Path(output_directory).rglob("*.txt"))), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collections", type=Path, nargs="?", default=DATA / "collections")
    parser.add_argument("--repeats", type=int, default=7)
    arguments = parser.parse_args()
    print("| collection | reader | pages | rows | pages/s | times alto2txt |")
    print("| --- | --- | ---: | ---: | ---: | ---: |")
    for directory in sorted(path for path in arguments.collections.iterdir() if path.is_dir()):
        pages, articles, seconds = time_reader(list_files(directory), arguments.repeats)
        ratio = ""
        if directory.name == ALTO2TXT_COLLECTION:
            rows, alto2txt_seconds = time_alto2txt(directory, arguments.repeats)
            print_row(directory.name, "alto2txt", pages, rows, alto2txt_seconds, "1")
            ratio = f"{alto2txt_seconds / seconds:.1f}"
        label = DELIVERY_FORMATS.get(directory.name)
        name = f"{directory.name} ({label})" if label else directory.name
        print_row(name, "ocraudit", pages, articles, seconds, ratio)
    pdfs = [file for file in list_files(arguments.collections / PDF_COLLECTION) if file.name.endswith(".pdf")]
    print_row(f"{PDF_COLLECTION} (PDF alone)", "ocraudit", *time_reader(pdfs, arguments.repeats))
    for name, (file_name, content) in build_synthetic_pages(arguments.collections).items():
        with tempfile.TemporaryDirectory() as temporary_directory:
            Path(temporary_directory, file_name).write_text(content, encoding="utf-8")
            measurement = time_reader(list_files(Path(temporary_directory)), arguments.repeats)
        print_row(f"synthetic {name}", "ocraudit", *measurement)


if __name__ == "__main__":
    main()
