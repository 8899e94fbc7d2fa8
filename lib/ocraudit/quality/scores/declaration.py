"""How a score is declared."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ocraudit.quality.pair_metrics import PairMetrics


class TextBatch(NamedTuple):
    """Normalised OCR texts in one language, with the user's lexicon for it, or else the default one."""

    texts: Sequence[str]
    language: str
    lexicon: frozenset[str] | None


@dataclass(frozen=True)
class Score[Columns: Mapping[str, object]]:
    """Columns of the `scores` table and the functions that compute them. A column that they omit is null."""

    columns: type[Columns]
    """A `TypedDict` with a key for each column, whose type is `Annotated` with the column's comment."""
    score_texts: Callable[[TextBatch], Iterable[Columns]] | None = None
    """Returns one result per text, in order."""
    score_pair: Callable[[PairMetrics], Columns] | None = None
    """Called for each comparison whose truth is not empty."""
