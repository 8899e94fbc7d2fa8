"""`ocraudit trend` from end to end."""

from collections.abc import Sequence
from contextlib import suppress

from pyspark.sql import SparkSession

from ocraudit.core.errors import InputError
from ocraudit.noise import ChannelModel
from ocraudit.runtime.context import JobContext, start_collection_job
from ocraudit.synthesis.channel import learn_channel
from ocraudit.trend.confusions import Confusions
from ocraudit.trend.job.corpus import Corpus
from ocraudit.trend.job.forms import collect_misreadings, collect_observations, find_false_hit_source
from ocraudit.trend.recall import Calibration
from ocraudit.trend.results import Trend, TrendResult
from ocraudit.trend.settings import TrendSettings
from ocraudit.trend.tables import TREND_MISREADINGS, TREND_SERIES, TREND_TERMS
from ocraudit.trend.timeline import Timeline, has_many_false_hits
from ocraudit.trend.validation import validate_terms
from ocraudit.trend.word_list import WordList, load_custom_lexicons
from ocraudit.warehouse.history import get_last_commit_id
from ocraudit.warehouse.runs import ProgressCallback


def trend(
    spark: SparkSession,
    terms: Sequence[str],
    settings: TrendSettings | None = None,
    progress: ProgressCallback = lambda step: None,
) -> TrendResult:
    """Estimate and store the frequency of `terms` in each period of a collection, corrected for OCR errors."""
    settings = settings or TrendSettings()
    terms, seed = validate_terms(terms, settings), settings.trend.seed
    with start_collection_job(spark, "trend", settings, progress, seed=seed) as job:
        with job.run.time_step("Dating articles"):
            corpus = Corpus.from_job(job, settings.trend.by)
            timeline = Timeline(corpus.collect_cell_sizes())
        with job.run.time_step("Learning confusions"):
            channel = _learn_collection_channel(job)
        with job.run.time_step("Searching"):
            lexicons = load_custom_lexicons(job.batch_manifest.values())
            word_list = WordList(corpus.language, lexicons.get(corpus.language))
            probes = word_list.list_probe_words()
            all_terms = list(dict.fromkeys([*terms, *probes]))
            matches = corpus.find_matches(all_terms)
            forms = corpus.classify_forms(matches, all_terms, Confusions.from_channel(channel), word_list)
            observations = collect_observations(timeline, matches, forms)
            misreadings = collect_misreadings(forms, terms)
        with job.run.time_step("Correcting"):
            probe_observations = [observations[all_terms.index(probe)] for probe in probes]
            calibration = Calibration.from_probes(probe_observations, len(timeline.ocr_words))
            trends = []
            for index, term in enumerate(terms):
                summary, series = timeline.estimate_trend(term, observations[index], calibration, seed)
                source = find_false_hit_source(forms, index) if has_many_false_hits(series) else None
                summary |= {"misreading_of": source, "period_years": corpus.period_years}
                summary["confusions"] = "own" if channel else "shipped"
                trends.append(Trend(summary, series, [row for row in misreadings if row["term"] == term]))
            job.write_rows(TREND_SERIES, (row for result in trends for row in result.series))
            job.write_rows(TREND_MISREADINGS, misreadings)
            commit_id = get_last_commit_id(job.warehouse, job.run.collection)
            job.write_rows(TREND_TERMS, (result.summary for result in trends), audit_run_id=commit_id)
        job.run.row.update({"articles": int(timeline.articles.sum()), "words": corpus.word_count})
    undated_count = int(timeline.articles[:, len(timeline.periods) :].sum())
    return TrendResult(trends, undated_count, int(timeline.unrated[0].sum()))


def _learn_collection_channel(job: JobContext) -> ChannelModel | None:
    if any(batch["articles_with_truth"] for batch in job.batch_manifest.values()):
        # The shipped channel is used if the truth has too few errors to fit one.
        with suppress(InputError):
            return learn_channel(job.spark, job.warehouse, job.run.collection)
    return None
