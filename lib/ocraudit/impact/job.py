"""Running one task of `ocraudit impact`, and storing its measures."""

from pyspark.sql import SparkSession

from ocraudit.core.errors import SettingsError
from ocraudit.core.extras import require_extra
from ocraudit.impact.common.job.context import ImpactContext
from ocraudit.impact.common.measures import ImpactResult, Measure, format_bands, get_single_band
from ocraudit.impact.common.tables import IMPACT_METRICS, ImpactMetricRow
from ocraudit.impact.registry import TASKS
from ocraudit.impact.settings import ImpactSettings
from ocraudit.runtime.context import start_collection_job
from ocraudit.warehouse.history import get_last_audit
from ocraudit.warehouse.runs import ProgressCallback
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES


def validate_task(task: str, settings: ImpactSettings) -> None:
    """Raise, without starting Spark, if `task` is unknown or lacks its dependencies, truth or input files."""
    if task not in TASKS:
        raise SettingsError(f"unknown task '{task}'; use one of {', '.join(TASKS)}")
    if extra := TASKS[task].extra:
        require_extra(extra, f"impact {task}")
    warehouse, collection = Warehouse.open(settings.warehouse), settings.collection
    get_last_audit(warehouse, collection)
    if not any(batch["articles_with_truth"] for batch in warehouse.read_rows(BATCHES, collection=collection)):
        raise SettingsError(
            f"collection '{collection}' has no truth to compare with; audit it with --truth, "
            "or make pairs with `ocraudit degrade`"
        )
    TASKS[task].validate(settings, getattr(settings.impact, task))


def impact(
    spark: SparkSession,
    task: str,
    settings: ImpactSettings | None = None,
    progress: ProgressCallback = lambda step: None,
) -> ImpactResult:
    """Measure what the OCR of an audited collection does to a task, and store it in `impact_metrics`."""
    settings = settings or ImpactSettings()
    validate_task(task, settings)
    seed: int = settings.impact.seed  # type: ignore[attr-defined]
    scope = f"the impact on {task} of '{settings.collection}'"
    with start_collection_job(spark, "impact", settings, progress, scope=scope, seed=seed) as job:
        context = ImpactContext.from_job(job, getattr(settings.impact, task), seed)
        result = TASKS[task].measure(context)
        run_columns = ImpactMetricRow(engine=result.engine, model=result.model, pairs=context.pairs_hash)
        job.write_rows(
            IMPACT_METRICS, (_build_row(task, measure) | run_columns for measure in result.measures)
        )
        job.run.row["articles_with_truth"] = sum(context.band_sizes.values())
    return result


def _build_row(task: str, measure: Measure) -> ImpactMetricRow:
    bands, metric, detail, ocr, control, n, note = measure
    row = ImpactMetricRow(task=task, band=get_single_band(bands), bands=format_bands(bands))
    row |= {"metric": metric, "detail": detail, "value": ocr.value, "low": ocr.low, "high": ocr.high}
    row |= {"control": control.value, "control_low": control.low, "control_high": control.high}
    return row | {"n": n, "note": note, "paper": TASKS[task].get_paper_value(measure)}
