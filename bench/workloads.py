"""Large inputs, made of real data repeated under new dates and ids."""

import datetime
import itertools
import json
import tarfile
from collections.abc import Iterable
from pathlib import Path

from measuring import DATA

import ocraudit
from ocraudit.formats.records import Article

_ISSUE_DIRECTORY = DATA / "collections/british-library/0002647/1824/0217"
_TITLES = ("0002647", "0002648")
"""alto2txt gives each title a process."""
_ROWS_PER_FILE = 10_000


def create_british_library_pages(directory: Path, page_count: int, offset: int = 0) -> Path:
    """One issue's pages, symlinked under enough METS files to give `page_count` pages, each with its own date."""
    [mets] = _ISSUE_DIRECTORY.glob("*_mets.xml")
    files = sorted(set(_ISSUE_DIRECTORY.glob("*.xml")) - {mets})
    for index in range(offset // len(files), (offset + page_count) // len(files)):
        day = datetime.date(1824, 2, 17) + datetime.timedelta(index)
        issue_directory = directory / _TITLES[index % len(_TITLES)] / f"{day:%Y/%m%d}"
        issue_directory.mkdir(parents=True)
        (issue_directory / mets.name).write_bytes(
            mets.read_bytes().replace(b"1824-02-17", day.isoformat().encode())
        )
        for page in files:
            (issue_directory / page.name).symlink_to(page)
    return directory


def create_archive(directory: Path) -> Path:
    """Pack `directory` into a sibling tar.gz."""
    archive = directory.with_suffix(".tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=1, dereference=True) as tar:
        tar.add(directory, directory.name)
    return archive


def _repeat_articles(count: int, offset: int) -> Iterable[tuple[int, Article]]:
    articles = list(ocraudit.read(DATA / "pairs/overproof"))
    return ((index, articles[index % len(articles)]) for index in range(offset, offset + count))


def create_pairs(directory: Path, count: int, offset: int = 0) -> Path:
    """Overproof's articles, of 350 words on average, with their truth, in JSON Lines files."""
    directory.mkdir(exist_ok=True)
    for file_index, articles in itertools.groupby(
        _repeat_articles(count, offset), lambda item: (item[0] - offset) // _ROWS_PER_FILE
    ):
        with (directory / f"{offset}-{file_index}.jsonl").open("w", encoding="utf-8") as file:
            for index, article in articles:
                row = {"id": index, "publication": f"Title {index % 20}", "year": article.year}
                print(json.dumps(row | {"text": article.text, "truth": article.truth}), file=file)
    return directory


def create_tiny_files(directory: Path, count: int) -> Path:
    """A text file for each article's first 200 characters, all in one directory."""
    directory.mkdir()
    for index, article in _repeat_articles(count, 0):
        (directory / f"{index}.txt").write_text(article.text[:200], encoding="utf-8")
    return directory
