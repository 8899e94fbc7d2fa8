"""Aggregation of matches and classified forms. Only sums by cell, and a few forms, reach the driver."""

from collections.abc import Sequence
from typing import cast

import pyarrow.compute as pc
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from ocraudit.trend.counting import CELL
from ocraudit.trend.recall import TermObservations
from ocraudit.trend.tables import TrendMisreadingRow
from ocraudit.trend.timeline import DISPERSED_COUNTS, Timeline

MAX_MISREADINGS = 100


def collect_observations(
    timeline: Timeline, matches: DataFrame, forms: DataFrame
) -> dict[int, TermObservations]:
    """By the term's index."""
    credit = F.col("credit")
    weights = {
        "hits": F.col("exact").cast("int"),
        "misread": credit,
        "misread_variance": credit * (1 - credit),
        "false_hit_weight": F.col("false_hit_weight"),
        "printed": F.col("form").isNull().cast("int"),
    }
    addends = {name: F.col("count") * weight for name, weight in weights.items()}
    for name in DISPERSED_COUNTS:
        addends[f"{name}_squares"] = F.col("squares") * weights[name] * weights[name]
    # A sum of decimals is the same in any order, so the draws do not depend on the partitioning.
    sums = (
        F.coalesce(F.sum(addend.cast("decimal(28, 8)")), F.lit(0)).cast("double").alias(name)
        for name, addend in addends.items()
    )
    counts = matches.join(forms, ["term", "form"], "left").groupBy("term", *CELL).agg(*sums).toArrow()
    terms = forms.where("exact").select("term", "error_susceptibility", "recognizable_share").collect()
    return {
        index: timeline.build_observations(counts.filter(pc.field("term") == index), susceptibility, share)
        for index, susceptibility, share in terms
    }


def collect_misreadings(forms: DataFrame, terms: Sequence[str]) -> list[TrendMisreadingRow]:
    """The likely misreadings of each of `terms`, by descending expected number of the term's occurrences."""
    window = Window.partitionBy("term").orderBy(F.desc(F.col("total") * F.col("share")), "form")
    ranked = forms.where(f"likely AND term < {len(terms)}").withColumn("rank", F.row_number().over(window))
    rows = ranked.where(F.col("rank") <= MAX_MISREADINGS).orderBy("term", "rank")
    rows = rows.select("term", "form", F.col("total").alias("count"), "share", "real_word")
    return [cast(TrendMisreadingRow, row.asDict()) | {"term": terms[row.term]} for row in rows.collect()]


def find_false_hit_source(forms: DataFrame, term_index: int) -> str:
    """The word that causes the most false hits of a term."""
    order = F.desc(F.col("total") * F.col("false_hit_weight")), "form"
    return forms.where(F.col("term") == term_index).orderBy(*order).take(1)[0].form
