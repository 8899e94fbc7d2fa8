"""Spark NLP's annotations as an `Annotation`."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from operator import itemgetter
from typing import Any, Literal, TypedDict

from ocraudit.core.errors import SettingsError
from ocraudit.impact.tasks.linguistic.annotation import ROOT, Annotation, to_iob2


class LayerItem(TypedDict):
    """An item of one annotator's output. `begin`, and the head's `begin` in `head`, are in UTF-16 units."""

    begin: int
    result: str
    head: int | None


type Layer = Sequence[LayerItem]


def to_annotation(text: str, layers: Mapping[str, Layer]) -> Annotation:
    """Read `tokens`, and any of `sentences`, `lemmas`, `tags`, `entities`, `heads` and `relations`.

    Layers are matched by where their items begin, not by position: a transformer gives nothing for the tokens
    beyond its longest sentence. Such a token is in no entity, and the annotation is marked as incomplete.
    """
    tokens = sorted((token for token in layers["tokens"] if token["result"].strip()), key=itemgetter("begin"))
    begins = [token["begin"] for token in tokens]
    starts = list(_find_token_starts(text, tokens))
    complete = sum(len(token["result"].replace(" ", "")) for token in tokens) >= len(text.replace(" ", ""))

    def get_token_values(layer: str, field: Literal["result", "head"] = "result") -> list[Any] | None:
        nonlocal complete
        if layer not in layers:
            return None
        by_begin = {item["begin"]: item[field] for item in layers[layer]}
        complete = complete and all(begin in by_begin for begin in begins)
        return [by_begin.get(begin, "") for begin in begins]

    lemmas, tags, entities, relations = map(get_token_values, ("lemmas", "tags", "entities", "relations"))
    heads = get_token_values("heads", "head")
    token_indices = {begin: index for index, begin in enumerate(begins)}
    breaks = sorted(sentence["begin"] for sentence in layers.get("sentences", ()))[1:]
    return Annotation(
        starts=starts,
        ends=[start + len(token["result"]) for start, token in zip(starts, tokens, strict=True)],
        sentences=[bisect_right(breaks, begin) for begin in begins] if "sentences" in layers else None,
        lemmas=lemmas,
        tags=tags,
        entities=None if entities is None else to_iob2(entities),
        heads=None if heads is None else [token_indices.get(head, ROOT) for head in heads],
        relations=relations,
        complete=complete,
    )


def _find_token_starts(text: str, tokens: Layer) -> Iterator[int]:
    """Where each token starts in code points. The JVM counts UTF-16 units, of which an emoji has two."""
    utf16_ends = list(accumulate(2 if character > "\uffff" else 1 for character in text))
    end = 0
    for token in tokens:
        start = bisect_right(utf16_ends, token["begin"])
        if start < end or not text.startswith(token["result"], start):
            # A pipeline that cleans its input reports offsets into the cleaned text.
            start = text.find(token["result"], end)
        if start < 0:
            raise SettingsError(
                f"the pipeline gave the token {token['result']!r}, which is not in the text; "
                "use one whose first tokenizer leaves the text as it is"
            )
        end = start + len(token["result"])
        yield start
