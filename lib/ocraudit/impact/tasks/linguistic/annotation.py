"""An engine's output for one text, in the engine-independent form that the scorer reads."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

ROOT = -1
"""The head of a token that has none."""
OUTSIDE = "O"
"""The tag of a token that is in no entity."""

_TYPE_ALIASES = {"PER": "PERSON"}


class Annotation(NamedTuple):
    """A row of `annotations`: an item per token in each list, and None for a layer that the model lacks."""

    starts: Sequence[int]
    """In code points, as are `ends`, which are exclusive."""
    ends: Sequence[int]
    sentences: Sequence[int] | None = None
    lemmas: Sequence[str] | None = None
    tags: Sequence[str] | None = None
    entities: Sequence[str] | None = None
    """In IOB2, as `to_iob2` returns them."""
    heads: Sequence[int] | None = None
    relations: Sequence[str] | None = None
    complete: bool = True
    """False if the model skipped part of the text."""


def to_iob2(tags: Iterable[str]) -> list[str]:
    """Entity tags of any common scheme (IO, IOB1, IOB2, BIOES, BILOU) as IOB2, with PERSON for PER."""
    result, open_type = [], None
    for tag in tags:
        if tag in ("", OUTSIDE):
            result.append(OUTSIDE)
            open_type = None
            continue
        prefix, name = (tag[0], tag[2:]) if tag[1:2] == "-" else ("I", tag)
        name = _TYPE_ALIASES.get(name, name)
        result.append(f"I-{name}" if prefix in "IEL" and name == open_type else f"B-{name}")
        open_type = None if prefix in "ELSU" else name
    return result


def find_entity_spans(tags: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    """The type, first token and last token of each entity."""
    for first, tag in enumerate(tags):
        if tag.startswith("B-"):
            last = first
            while last + 1 < len(tags) and tags[last + 1].startswith("I-"):
                last += 1
            yield tag[2:], first, last
