"""The Parquet tables that hold articles and what was measured on each."""

import datetime
from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.quality.scores.dictionary_rate import DictionaryColumns
from ocraudit.quality.scores.registry import append_score_columns
from ocraudit.warehouse.declaration import Table

ArticleIdColumn = Annotated[str, "Unique within a collection, and stable across runs and moves."]
PublicationColumn = Annotated[str | None, "The newspaper's title."]
YearColumn = Annotated[Int32 | None, "The year of publication, known also where the day is not."]
LanguageColumn = Annotated[str | None, "ISO 639 code, from the metadata or else from --language."]
KindColumn = Annotated[str | None, "article, advertisement, page, unassigned and so on."]
WordsColumn = Annotated[Int32, "Words in the OCR text."]
EngineConfidenceColumn = Annotated[float | None, "The OCR engine's mean word confidence, 0 to 1."]
StatusColumn = Annotated[str, "ok, blank (no OCR text), empty_truth, or incomplete (a page is missing)."]
DeliveryColumn = Annotated[
    str | None, "The directory or archive that holds its issue; if null, the one that holds source."
]


class ArticleRow(TypedDict, total=False):
    article_id: ArticleIdColumn
    source: Annotated[str, "The file that it was read from; archive!member inside an archive."]
    issue_id: Annotated[str | None, "The issue that it belongs to."]
    pages: Annotated[list[Int32], "The pages that it is printed on."]
    regions: Annotated[list[str], "The ids of its blocks on those pages."]
    publication: PublicationColumn
    date: Annotated[datetime.date | None, "The day of publication."]
    year: YearColumn
    language: LanguageColumn
    kind: KindColumn
    label: Annotated[str | None, "A class label that came with the input."]
    title: Annotated[str | None, "The headline."]
    text: Annotated[str, "The OCR text, normalised."]
    truth: Annotated[str | None, "The ground truth, normalised."]
    words: WordsColumn
    engine_confidence: EngineConfidenceColumn
    status: StatusColumn
    name: Annotated[str, "What a truth file is matched to besides the id."]
    digest: Annotated[str, "A hash of the article as read, which tells a duplicate from an id collision."]
    edition: Annotated[str | None, "The edition of its issue."]
    delivery: DeliveryColumn


ARTICLES = Table(
    "articles", "parquet", "One row per article, or per page where there is no article map.", ArticleRow
)


class _ScoreMetadataColumns(TypedDict, total=False):
    article_id: ArticleIdColumn
    publication: PublicationColumn
    year: YearColumn
    language: LanguageColumn
    kind: KindColumn
    status: StatusColumn
    words: WordsColumn
    page_share: Annotated[float, "Its pages, each shared equally among the articles on it; 1 if unknown."]
    engine_confidence: EngineConfidenceColumn
    flags: Annotated[
        list[str], "duplicate_id, wrong_language, reading_order, partial_truth, uncorrected_truth."
    ]
    profile: Annotated[str, "How the texts were normalised."]


@append_score_columns
class ScoreRow(_ScoreMetadataColumns, DictionaryColumns, total=False):
    estimated_similarity: Annotated[
        float | None, "From the OCR alone; null with no model, or in the wrong language."
    ]
    estimated_low: Annotated[float | None, "Its 90% interval: lower end."]
    estimated_high: Annotated[float | None, "Upper end."]
    estimated_band: Annotated[Int32 | None, "The band of estimated_similarity."]
    estimated_drift: Annotated[
        float | None, "90% bound on the error that it shares with its whole collection."
    ]
    model_id: Annotated[str | None, "The model that estimated it."]
    similarity: Annotated[float | None, "1 - edits / longer_length."]
    band: Annotated[Int32 | None, "1 where similarity is above 0.9, 2 above 0.8, 3 above 0.7, else 4."]
    cer: Annotated[float | None, "Character error rate: char_errors / truth_chars."]
    wer: Annotated[float | None, "Word error rate: word_errors / truth_words."]
    jaccard: Annotated[float | None, "Jaccard similarity of the two sets of lower-cased words."]
    bag_error: Annotated[float | None, "bag_difference / (words + truth_words); ignores order."]
    edits: Annotated[Int32 | None, "Levenshtein distance over lower-cased code points."]
    longer_length: Annotated[Int32 | None, "Code points in the longer text."]
    char_errors: Annotated[Int32 | None, "Levenshtein distance over grapheme clusters."]
    truth_chars: Annotated[Int32 | None, "Grapheme clusters in the truth."]
    word_errors: Annotated[Int32 | None, "Levenshtein distance over words."]
    truth_words: Annotated[Int32 | None, "Words in the truth."]
    bag_difference: Annotated[Int32 | None, "Summed difference of the two sides' word counts."]
    pair_hash: Annotated[int | None, "A hash of the id, the text and the truth."]


SCORES = Table(
    "scores",
    "parquet",
    "One row per article. The columns from similarity on need truth, and are null without it.",
    ScoreRow,
)


class AlignmentRow(TypedDict, total=False):
    article_id: ArticleIdColumn
    kind: Annotated[str, "match, substitute, split, merge, insert, delete or uncertain."]
    ocr_start: Annotated[Int32, "Start in articles.text."]
    ocr_end: Annotated[Int32, "End in articles.text, exclusive."]
    truth_start: Annotated[Int32, "Start in articles.truth."]
    truth_end: Annotated[Int32, "End in articles.truth, exclusive."]
    ocr_token: Annotated[str, "The OCR text in that span."]
    truth_token: Annotated[str, "The truth in that span."]


ALIGNMENTS = Table(
    "alignments",
    "parquet",
    "One row per link between tokens. Offsets count code points; a missing side is an empty span.",
    AlignmentRow,
)


class TruthRow(TypedDict, total=False):
    article_id: ArticleIdColumn
    truth_source: Annotated[str, "The file that the truth was read from."]
    truth: Annotated[str, "The truth as given, before normalising."]


TRUTHS = Table(
    "truths",
    "parquet",
    "One row per article that was given truth by --truth, kept so that later audits need not be given it.",
    TruthRow,
)


class BatchConfusionRow(TypedDict, total=False):
    truth: Annotated[str, "The printed characters; empty where the OCR added some."]
    ocr: Annotated[str, "What the OCR read; empty where it dropped them."]
    count: Annotated[int, "How often."]


BATCH_CONFUSIONS = Table(
    "batch_confusions",
    "parquet",
    "Each task's character confusions, which confusions sums.",
    BatchConfusionRow,
)
