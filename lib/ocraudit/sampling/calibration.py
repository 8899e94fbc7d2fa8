"""Refitting the estimator on a collection's own truth. Needs no Spark."""

from duckdb import DuckDBPyConnection

from ocraudit.core.errors import SettingsError
from ocraudit.core.settings import BaseSettings
from ocraudit.quality.estimator import calibrate_model, load_default_model
from ocraudit.warehouse.history import get_last_audit
from ocraudit.warehouse.runs import ProgressCallback, Run, start_run
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import CALIBRATIONS, SHARED_CATALOG
from ocraudit.warehouse.tables.metrics import CalibrationRow

MAX_ARTICLES = 5_000
"""Per language. Above this count, the model is fitted on a seeded sample."""

_USABLE = """collection = $1 AND similarity IS NOT NULL AND words > 0 AND status = 'ok'
    AND NOT list_has_any(flags, ['reading_order', 'partial_truth', 'uncorrected_truth', 'wrong_language'])"""


def calibrate_collection(
    settings: BaseSettings, seed: int, progress: ProgressCallback
) -> list[CalibrationRow]:
    """Refit each language that has truth, and return the rows written to `calibrations`."""
    get_last_audit(Warehouse.open(settings.warehouse), settings.collection)
    with (
        start_run("calibrate", settings, progress, seed=seed) as run,
        open_connection(run.warehouse, SHARED_CATALOG) as sql,
    ):
        query = f"SELECT DISTINCT language FROM scores WHERE {_USABLE} ORDER BY 1"
        rows = []
        for (language,) in sql.execute(query, [run.collection]).fetchall():
            with run.time_step(f"Fitting {language}"):
                rows.append(_refit_language(sql, run, language, seed))
        if not any(row.get("mae_after") is not None for row in rows):
            cause = rows[0]["note"] if rows else f"collection '{run.collection}' has no usable truth"
            raise SettingsError(f"{cause}\nChoose articles with `ocraudit sample`, then audit with --truth.")
        run.warehouse.append_rows(CALIBRATIONS, CALIBRATIONS.build(rows))
    return rows


def _refit_language(sql: DuckDBPyConnection, run: Run, language: str, seed: int) -> CalibrationRow:
    query = f"""
        SELECT text, similarity, coalesce(issue_id, article_id) FROM articles JOIN (
            SELECT article_id, similarity FROM scores WHERE {_USABLE} AND language = $2
            ORDER BY md5('{seed:d} ' || article_id) LIMIT {MAX_ARTICLES}) USING (article_id)
        WHERE collection = $1 ORDER BY article_id"""
    texts, similarities, issues = zip(*sql.execute(query, [run.collection, language]).fetchall(), strict=True)
    row = CalibrationRow(run_id=run.id, collection=run.collection, language=language, articles=len(texts))
    try:
        # Always from the default model: an earlier refit was trained on these articles, so its error is biased.
        result = calibrate_model(texts, similarities, load_default_model(language), language, issues, seed)
    except SettingsError as error:
        return row | {"kept": False, "note": str(error)}
    return row | {
        "articles": result.article_count,
        "mae_before": result.mae_before,
        "mae_after": result.mae_after,
        "coverage_before": result.coverage_before,
        "coverage_after": result.coverage_after,
        "kept": result.is_improvement,
        "model_id": result.model.id,
        "model": result.model.to_json(),
    }
