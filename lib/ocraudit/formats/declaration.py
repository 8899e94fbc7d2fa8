"""`Format`, which each format's module declares and `registry` lists."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ocraudit.formats.entries import Entry


@dataclass(frozen=True, slots=True)
class Format[Content]:
    name: str
    """The value of `FileOutcome.format`."""
    detect: Callable[[Entry], bool]
    """Called for every input file. It may use the entry's name and head, and must not consume its stream."""
    read: Callable[[Entry], Iterable[Content]]
    """Returns `Article`s and `RejectedRecord`s, or `Page`s. Raises InputError if the file is unusable."""
    is_table: bool = False
    """Whether a file has many records, so that it can be read in part and has an unread share."""
    image_extensions: tuple[str, ...] = ()
    """The extensions of images or PDFs that it reads, such as `.pdf`. Other such files are never opened."""


def match_root_element(name: str) -> Callable[[Entry], bool]:
    """A detector for XML whose root element has the local name `name`, ignoring case."""
    return lambda entry: (entry.root_name or "").lower() == name.lower()
