"""The dictionary rate: the share of a text's words that its language's lexicon contains."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.quality.lexicon import count_dictionary_words
from ocraudit.quality.scores.declaration import Score, TextBatch


class DictionaryColumns(TypedDict, total=False):
    dictionary_rate: Annotated[float | None, "known_words / checked_words."]
    known_words: Annotated[Int32, "Checked words that the lexicon holds."]
    checked_words: Annotated[Int32, "Words of three letters or more."]


def score_text(text: str, lexicon: frozenset[str]) -> DictionaryColumns:
    known, checked = count_dictionary_words(text, lexicon)
    rate = known / checked if checked else None
    return {"dictionary_rate": rate, "known_words": known, "checked_words": checked}


def score_texts(batch: TextBatch) -> list[DictionaryColumns]:
    return [score_text(text, batch.lexicon) if batch.lexicon else {} for text in batch.texts]


SCORE = Score(DictionaryColumns, score_texts)
