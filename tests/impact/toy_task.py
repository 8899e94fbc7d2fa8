"""A complete impact task in one module: the recall of long words. test_registry.py registers and runs it."""

from typing import TYPE_CHECKING

from ocraudit.core.settings_section import SettingsSection, define_setting
from ocraudit.impact.common.measures import ImpactResult, Measure, Value
from ocraudit.impact.common.task import ImpactTask, Use

if TYPE_CHECKING:
    from ocraudit.impact.common.job.context import ImpactContext


class ToyOptions(SettingsSection):
    min_length: int = define_setting(8, "the fewest characters in a long word", ge=1)


def measure_impact(context: ImpactContext[ToyOptions]) -> ImpactResult:
    min_length = context.options.min_length
    long_words = f"filter(array_distinct(split(truth, ' ')), word -> length(word) >= {min_length})"
    counts = context.join_texts(context.scores).selectExpr(
        "band",
        f"size(array_intersect({long_words}, split(text, ' '))) AS hit_count",
        f"size({long_words}) AS word_count",
    )
    measures = [
        Measure((band,), "long_word_recall", ocr=Value(hit_count / word_count), n=context.band_sizes[band])
        for band, hit_count, word_count in counts.groupBy("band").sum("hit_count", "word_count").collect()
        if word_count
    ]
    return ImpactResult("split", f"words of {min_length} or more characters", measures)


TASK = ImpactTask(
    name="toy",
    subject="long words",
    title="Long words",
    options_type=ToyOptions,
    measure=measure_impact,
    uses=[
        Use(
            name="editor's index",
            metric="long_word_recall",
            detail=None,
            meaning="long words read correctly",
            title="Indexing long words",
            loss_meaning="long words missed",
        )
    ],
    report_rows=[("Long words read correctly", "long_word_recall", None)],
)
