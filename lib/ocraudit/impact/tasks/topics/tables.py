"""The table of `impact topics`."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.impact.common.tables import CURRENT_RUN_CONDITION
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.tables.metadata import CollectionColumn, RunIdColumn


class ImpactTopicRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    band: Annotated[Int32, "The band that the models were fitted to."]
    topic: Annotated[Int32, "The topic's rank by articles, from 1."]
    articles: Annotated[Int32, "The articles whose main topic it is."]
    truth_words: Annotated[list[str], "Its ten most probable words."]
    ocr_words: Annotated[list[str], "Those of its match in the fit to the OCR."]
    control_words: Annotated[list[str], "Those of its match in the other fit to the truth."]
    agreement: Annotated[float | None, "The share of its articles whose main OCR topic is its match."]
    control_agreement: Annotated[float | None, "The same for the control. Both are null with no articles."]
    weight: Annotated[float, "Its distance from its OCR match: 1 less their top words' dot product."]
    control_weight: Annotated[float, "The same for the control."]
    kl: Annotated[float, "Its OCR match's divergence from it over their top 500 words, in nats."]
    control_kl: Annotated[float, "The same for the control."]
    overlap: Annotated[float | None, "The share of its top 500 words that are in its OCR match's."]
    control_overlap: Annotated[
        float | None, "The same for the control. Both are null for 500 words or fewer."
    ]


IMPACT_TOPICS = Table(
    "impact_topics",
    "delta",
    "One row per topic of a band's first fit to the truth, with its matches in the second seed's two fits.",
    ImpactTopicRow,
    current=CURRENT_RUN_CONDITION,
)

TABLES = (IMPACT_TOPICS,)
