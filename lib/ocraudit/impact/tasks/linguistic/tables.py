"""The tables of `impact linguistic`."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.impact.common.tables import CURRENT_RUN_CONDITION
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.tables.articles import ArticleIdColumn
from ocraudit.warehouse.tables.metadata import CollectionColumn, RunIdColumn

_EngineColumn = Annotated[str, "spacy or spark-nlp."]
_ModelColumn = Annotated[str, "The model's name and version."]
_ModelIdColumn = Annotated[str, "A hash of the engine, its version and the model's files."]


class AnnotationRow(TypedDict, total=False):
    run_id: RunIdColumn
    engine: _EngineColumn
    model: _ModelColumn
    model_id: _ModelIdColumn
    text_hash: Annotated[str, "SHA-256, in hex, of articles.text or articles.truth."]
    starts: Annotated[list[Int32], "Where each token starts, in code points."]
    ends: Annotated[list[Int32], "Where it ends, exclusive."]
    sentences: Annotated[list[Int32] | None, "The number of its sentence, from 0."]
    lemmas: Annotated[list[str] | None, "Its lemma."]
    tags: Annotated[list[str] | None, "Its part of speech."]
    entities: Annotated[list[str] | None, "Its IOB2 tag, such as B-PERSON, I-PERSON or O."]
    heads: Annotated[list[Int32] | None, "The index of its head among the tokens, from 0; -1 for a root."]
    relations: Annotated[list[str] | None, "Its relation to that head."]
    complete: Annotated[bool, "False if the model skipped part of the text."]


ANNOTATIONS = Table(
    "annotations",
    "delta",
    "One row per model and distinct text. Arrays have an item per token; a layer that the model lacks is null.",
    AnnotationRow,
)


class ImpactArticleRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    engine: _EngineColumn
    model: _ModelColumn
    model_id: _ModelIdColumn
    article_id: ArticleIdColumn
    band: Annotated[Int32, "As in scores."]
    similarity: Annotated[float, "As in scores."]
    complete: Annotated[bool, "False if the model skipped part of either side."]
    aligned_tokens: Annotated[float | None, "The share of the truth's tokens that are aligned."]
    sentences: Annotated[float | None, "Sentences split as in the truth, of those with an aligned token."]
    sentences_all: Annotated[float | None, "The same, of all the truth's sentences."]
    entity_accuracy: Annotated[float | None, "Aligned tokens with the truth's entity type and IOB tag."]
    entity_accuracy_all: Annotated[float | None, "The same, of all the truth's tokens."]
    entity_f1: Annotated[float | None, "F1 of those tags, for all types, on aligned tokens."]
    entity_f1_all: Annotated[float | None, "The same, on all tokens of both sides."]
    entity_survival: Annotated[float | None, "The truth's entities found with the same type and string."]
    uas: Annotated[float | None, "Aligned tokens with the truth's head."]
    uas_all: Annotated[float | None, "The same, of all the truth's tokens."]
    las: Annotated[float | None, "Aligned tokens with the truth's head and relation."]
    las_all: Annotated[float | None, "The same, of all the truth's tokens."]


IMPACT_ARTICLES = Table(
    "impact_articles",
    "delta",
    "One row per article that impact linguistic measured. A measure with nothing to count is null.",
    ImpactArticleRow,
    current=CURRENT_RUN_CONDITION,
)

TABLES = (ANNOTATIONS, IMPACT_ARTICLES)
