import shutil
from importlib.metadata import version

import delta
import pytest
from deltalake import DeltaTable

from ocraudit.catalog import CATALOG
from ocraudit.spark import DELTA_PACKAGE, alignments, register, scores


def test_spark_sees_the_tables_and_views_that_duckdb_does(spark, demo):
    register(spark, demo.warehouse)
    names = sorted({table.name for table in CATALOG.tables} | set(CATALOG.all_views))
    query = " UNION ALL ".join(f"SELECT '{name}', count(*) FROM {name}" for name in names)
    assert sorted(map(tuple, spark.sql(query).collect())) == sorted(demo.run_query(query))
    query = "SELECT collection, batch, article_id, date FROM articles ORDER BY article_id LIMIT 3"
    assert list(map(tuple, spark.sql(query).collect())) == demo.run_query(query)


def test_spark_s_delta_reads_every_row_of_every_table_that_an_audit_writes(work):
    work.write_files({"ocr/a.txt": "Tbe 😀 ship", "ocr/b.xml": "<alto><Layout", "truth/a.txt": "The 😀 ship"})
    work.write_files({"truth/c.txt": "No page has this text"})
    work.run_audit("ocr", truth="truth")
    directories = [log.parent for log in work.warehouse.glob("*/_delta_log")]
    assert {"runs", "batches", "quality_summary", "confusions", "rejects"} <= {
        path.name for path in directories
    }
    for directory in directories:
        expected = DeltaTable(directory).to_pyarrow_dataset().to_table()
        assert len(expected) > 0, directory.name
        actual = delta.DeltaTable.forPath(work.spark, str(directory)).toDF().toArrow().cast(expected.schema)
        assert sorted(map(repr, actual.to_pylist())) == sorted(map(repr, expected.to_pylist()))


def test_the_jar_has_the_version_of_the_delta_extra():
    assert DELTA_PACKAGE.endswith(f":{version('delta-spark')}")


def test_spark_s_delta_can_merge_into_and_checkpoint_a_table_that_the_audit_wrote(spark, demo, tmp_path):
    table = shutil.copytree(demo.warehouse / "runs", tmp_path / "runs")
    spark.sql(f"ALTER TABLE delta.`{table}` SET TBLPROPERTIES (delta.checkpointInterval = 1)")
    spark.sql(f"""
        MERGE INTO delta.`{table}` runs USING (SELECT 'audit' AS command) notes
        ON runs.command = notes.command
        WHEN MATCHED THEN UPDATE SET error = 'noted'""")
    assert list(table.glob("_delta_log/*.checkpoint.parquet"))
    assert DeltaTable(table).to_pyarrow_dataset().to_table()["error"].to_pylist() == ["noted"]


def test_scores_and_alignments_accept_any_dataframe(spark):
    rows = [(1, "tbe 😀 cat", "the 😀 cat"), (2, "no truth", None)]
    articles = spark.createDataFrame(rows, "article_id int, text string, truth string")
    measured = {row.article_id: row.similarity for row in scores(articles).collect()}
    assert measured == {"1": pytest.approx(8 / 9), "2": None}
    links = alignments(articles).select("kind", "ocr_start", "truth_token").collect()
    assert list(map(tuple, links)) == [("substitute", 0, "the"), ("match", 4, "😀"), ("match", 6, "cat")]
