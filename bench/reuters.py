"""Reuters-21578, the corpus of Walker, Ringger and Seppi (2013), from its SGML archive to JSON Lines.

python bench/reuters.py [reuters21578.tar.gz] > reuters.jsonl
"""

import argparse
import json
import os
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

DATA = Path(os.environ.get("OCRAUDIT_DATA", Path(__file__).parents[1] / "../shared/data"))
ARCHIVE = DATA / "clean/reuters21578.tar.gz"

# Some dates have junk after them, and one has a stray digit before its hour.
_TIMESTAMP = re.compile(r"(\d+-[A-Z]{3}-\d{4}) +\d?(\d\d:\d\d:\d\d\.\d+)")


class Story(NamedTuple):
    """`time` is in seconds since 1970, taking the date as UTC. `label` is the topic, if there is only one."""

    id: str
    text: str
    date: str
    time: float
    label: str | None


class _StoryParser(HTMLParser):
    """The standard library's tag parser, because this SGML has character references that XML forbids."""

    def __init__(self) -> None:
        super().__init__()
        self.stories: list[Story] = []
        self._id = ""
        self._open_tags: list[str] = []
        self._texts: dict[str, list[str]] = defaultdict(list)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "reuters":
            self._id = str(dict(attrs)["newid"])
            self._open_tags.clear()
            self._texts.clear()
        self._open_tags.append(tag)

    def handle_data(self, data: str) -> None:
        self._texts["/".join(self._open_tags[1:])].append(data)

    def handle_endtag(self, tag: str) -> None:
        self._open_tags.pop()
        topics, body = self._texts["topics/d"], self._texts["text/body"]
        if tag == "reuters" and topics and body:
            date = _parse_date("".join(self._texts["date"]))
            label = topics[0] if len(topics) == 1 else None
            time = date.replace(tzinfo=UTC).timestamp()
            self.stories.append(Story(self._id, "".join(body).strip(), date.isoformat(), time, label))


def _parse_date(text: str) -> datetime:
    match = _TIMESTAMP.search(text)
    if not match:
        raise ValueError(f"no timestamp in '{text}'")
    return datetime.strptime(" ".join(match.groups()), "%d-%b-%Y %H:%M:%S.%f")


def read_stories(archive: Path = ARCHIVE) -> list[Story]:
    """The 10,377 stories that have topics and a body, in the collection's order."""
    parser = _StoryParser()
    for sgml in _read_sgml_files(archive):
        parser.feed(sgml)
    return sorted(parser.stories, key=lambda story: int(story.id))


def _read_sgml_files(archive: Path) -> Iterator[str]:
    with tarfile.open(archive) as tar:
        for member in tar:
            if member.name.endswith(".sgm") and (file := tar.extractfile(member)):
                yield file.read().decode("latin-1")


def main() -> None:
    parser = argparse.ArgumentParser(description="Write Reuters-21578 to standard output as JSON Lines.")
    parser.add_argument("archive", nargs="?", type=Path, default=ARCHIVE)
    archive = parser.parse_args().archive
    if not archive.is_file():
        parser.error(f"{archive} is absent; name the archive or set OCRAUDIT_DATA")
    for story in read_stories(archive):
        print(json.dumps(story._asdict()))


if __name__ == "__main__":
    main()
