"""Drawing a stratified probability sample of articles for transcription. Needs no Spark."""

from dataclasses import dataclass

import pyarrow as pa
from duckdb import DuckDBPyConnection

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.core.intervals import NORMAL_QUANTILE
from ocraudit.core.settings import BaseSettings
from ocraudit.quality.sampling import MIN_DRAWS_PER_STRATUM, Stratum, allocate_draws, compute_expected_margin
from ocraudit.sampling.output_directory import write_files
from ocraudit.sampling.transcription_files import reread_articles
from ocraudit.warehouse.history import get_last_audit, get_last_commit_id
from ocraudit.warehouse.runs import ProgressCallback, start_run
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import SAMPLES, SHARED_CATALOG
from ocraudit.warehouse.tables.metrics import SampleRow

MAX_SAMPLE_SIZE = 100_000
# The first of these is used for which the strata's minimum draws total at most half the sample size.
_STRATIFICATIONS = (("publication", "decade"), ("publication",), ("decade",), ())
# For an article with no estimate: roughly the standard deviation of similarity in historical newspapers.
_UNKNOWN_DEVIATION = 0.1


@dataclass(frozen=True)
class Sample:
    rows: list[SampleRow]
    population: int
    stratified_by: tuple[str, ...]
    margin: float
    """Half the expected width of the 90% interval for the collection's mean similarity."""
    files_written: int
    words_to_check: int


def draw_sample(
    settings: BaseSettings, size: int, seed: int, output: str, progress: ProgressCallback
) -> Sample:
    """Draw `size` articles, store them with their weights, and write a file for each that has no truth yet."""
    if not 10 <= size <= MAX_SAMPLE_SIZE:
        raise SettingsError(f"--size must be between 10 and {MAX_SAMPLE_SIZE:,}, not {size:,}")
    get_last_audit(Warehouse.open(settings.warehouse), settings.collection)
    with (
        start_run("sample", settings, progress, seed=seed) as run,
        open_connection(run.warehouse, SHARED_CATALOG) as sql,
    ):
        with run.time_step("Drawing"):
            columns, strata = _choose_strata(sql, run.collection, size)
            draws = allocate_draws(strata, size)
            selected = _select_articles(sql, draws, seed)
        with run.time_step("Reading the printed lines"):
            pending = {article_id: words for _, article_id, words, has_truth in selected if not has_truth}
            directory = storage.resolve_location(output)
            articles = list(reread_articles(sql, run.collection, list(pending)))
            paths, written_count = write_files(articles, directory)
        commit_id = get_last_commit_id(run.warehouse, run.collection)
        rows = [
            SampleRow(
                run_id=run.id,
                collection=run.collection,
                article_id=article_id,
                stratum=stratum,
                weight=strata[stratum].size / draws[stratum],
                file=paths.get(article_id),
                audit_run_id=commit_id,
            )
            for stratum, article_id, _, _ in selected
        ]
        run.warehouse.append_rows(SAMPLES, SAMPLES.build(rows))
    population = sum(stratum.size for stratum in strata.values())
    margin, word_count = compute_expected_margin(strata, draws), sum(pending.values())
    return Sample(rows, population, ("estimated band", *columns), margin, written_count, word_count)


def _choose_strata(
    sql: DuckDBPyConnection, collection: str, size: int
) -> tuple[tuple[str, ...], dict[str, Stratum]]:
    """Choose the stratification columns and strata, and create the view `frame` of the eligible articles."""
    sql.execute("SET VARIABLE collection = $1", [collection])
    for columns in _STRATIFICATIONS:
        stratum = ", ".join(f"'{name}', {name}" for name in ("estimated_band", *columns))
        sql.execute(f"""
            CREATE OR REPLACE TEMPORARY VIEW frame AS
            SELECT article_id, words, similarity IS NOT NULL AS has_truth, year // 10 * 10 AS decade,
                json_object({stratum})::VARCHAR AS stratum,
                coalesce((estimated_high - estimated_low) / {2 * NORMAL_QUANTILE}, {_UNKNOWN_DEVIATION}) AS deviation
            FROM scores WHERE collection = getvariable('collection') AND status != 'incomplete' AND words > 0""")
        query = "SELECT stratum, count(*), sqrt(avg(deviation ** 2)) FROM frame GROUP BY 1 ORDER BY 1"
        strata = {name: Stratum(*stratum) for name, *stratum in sql.sql(query).fetchall()}
        if 2 * MIN_DRAWS_PER_STRATUM * len(strata) <= size:
            break
    if not strata:
        raise SettingsError(f"collection '{collection}' has no article with text to sample")
    return columns, strata


def _select_articles(
    sql: DuckDBPyConnection, draws: dict[str, int], seed: int
) -> list[tuple[str, str, int, bool]]:
    """(stratum, article_id, words, has_truth) of the articles with the lowest seeded hashes in each stratum.

    With the same `seed`, a larger sample therefore reuses most of a smaller one.
    """
    sql.register("allocation", pa.table({"stratum": list(draws), "draws": list(draws.values())}))
    query = f"""
        FROM (SELECT stratum, unnest(lowest[:draws], recursive := true) FROM allocation JOIN (
            SELECT stratum, min_by({{article_id: article_id, words: words, has_truth: has_truth}},
                md5('{seed:d} ' || article_id), {max(draws.values())}) AS lowest
            FROM frame GROUP BY stratum) USING (stratum)) ORDER BY article_id"""
    return sql.sql(query).fetchall()
