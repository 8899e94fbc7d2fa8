"""Links between OCR tokens and truth tokens, by column or as an Arrow table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel
from ocraudit.quality.characters import Indices

if TYPE_CHECKING:
    import pyarrow as pa

LINK_KINDS = ("match", "substitute", "split", "merge", "insert", "delete", "uncertain")
MATCH, SUBSTITUTE, SPLIT, MERGE, INSERT, DELETE, UNCERTAIN = range(len(LINK_KINDS))
_OFFSETS = ("ocr_start", "ocr_end", "truth_start", "truth_end")
_COLUMNS = ("kind", *_OFFSETS, "ocr_token", "truth_token")


class Links(Mapping[str, list[Any]]):
    """The links of one comparison, in text order. `links[column]` is a list, built on first access.

    Each token of both texts is in exactly one link. Offsets count code points, ends are exclusive and a
    missing side is an empty span. `rows` has a row per link: its index in `LINK_KINDS`, then the offsets.
    """

    def __init__(self, ocr: str, truth: str, rows: Indices) -> None:
        self.rows = rows
        self.texts = {"ocr": ocr, "truth": truth}
        self._columns: dict[str, list[Any]] = {}

    def __getitem__(self, column: str) -> list[Any]:
        if column not in self._columns:
            self._columns[column] = self._build_column(column)
        return self._columns[column]

    def __iter__(self) -> Iterator[str]:
        return iter(_COLUMNS)

    def __len__(self) -> int:
        return len(_COLUMNS)

    def __repr__(self) -> str:
        return f"<{len(self.rows)} links with columns {', '.join(self)}>"

    def _build_column(self, column: str) -> list[Any]:
        if column not in _COLUMNS:
            raise KeyError(column)
        if column == "kind":
            return [LINK_KINDS[kind] for kind in self.rows[:, 0].tolist()]
        if column in _OFFSETS:
            return self.rows[:, _COLUMNS.index(column)].tolist()
        side = column.removesuffix("_token")
        text, spans = self.texts[side], zip(self[f"{side}_start"], self[f"{side}_end"], strict=True)
        return [text[start:end] for start, end in spans]


class HasLinks(Protocol):
    @property
    def links(self) -> Links: ...


def build_links_table(article_ids: Sequence[str], comparisons: Sequence[HasLinks]) -> pa.Table:
    """The links of many articles as rows of the `alignments` table. A missing side's token is empty."""
    # Deferred, so that comparing two texts does not import pyarrow.
    import pyarrow as pa

    arrays = [comparison.links.rows for comparison in comparisons]
    rows = np.concatenate([np.empty((0, 5), np.int32), *arrays])
    counts = np.array(list(map(len, arrays)), np.int64)
    article_indices = np.repeat(np.arange(len(article_ids)), counts)
    columns = {
        "article_id": pa.array(article_ids, pa.string()).take(article_indices),
        "kind": pa.array(LINK_KINDS).take(rows[:, 0]),
        **{name: pa.array(rows[:, column]) for column, name in enumerate(_OFFSETS, 1)},
    }
    for side, column in (("ocr", 1), ("truth", 3)):
        texts = [comparison.links.texts[side] for comparison in comparisons]
        shifts = np.cumsum([0, *map(len, texts)])[article_indices]
        utf8 = np.frombuffer("".join(texts).encode(errors="replace"), np.uint8)
        offsets, data = _slice_utf8(utf8, rows[:, column] + shifts, rows[:, column + 1] + shifts)
        tokens = pa.LargeStringArray.from_buffers(len(rows), pa.py_buffer(offsets), pa.py_buffer(data))
        columns[f"{side}_token"] = tokens.cast(pa.string())
    return pa.table(columns)


@compile_kernel
def _slice_utf8(
    utf8: NDArray[np.uint8], starts: NDArray[np.int64], ends: NDArray[np.int64]
) -> tuple[NDArray[np.int64], NDArray[np.uint8]]:
    """Arrow's offsets and data for ascending spans of `utf8`, which are given in code points."""
    offsets = np.zeros(len(starts) + 1, np.int64)
    data = np.empty(len(utf8), np.uint8)
    byte = code_point = written = 0
    for span in range(len(starts)):
        while code_point < ends[span]:
            data[written] = utf8[byte]
            written += code_point >= starts[span]
            byte += 1
            code_point += byte == len(utf8) or utf8[byte] & 0xC0 != 0x80
        offsets[span + 1] = written
    return offsets, data[:written]
