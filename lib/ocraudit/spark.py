"""ocraudit for Spark users: every job, the audit's stages as DataFrame functions, and a warehouse's tables."""

from pyspark.sql import SparkSession

from ocraudit.audit.job import audit
from ocraudit.audit.job.dataframes import alignments, scores
from ocraudit.audit.job.removal import remove
from ocraudit.catalog import CATALOG
from ocraudit.core.storage import Location
from ocraudit.diff.job import diff
from ocraudit.experiment.design import Design
from ocraudit.experiment.job import experiment
from ocraudit.impact.job import impact
from ocraudit.runtime.session import DELTA_PACKAGE, load_table, start
from ocraudit.settings import Settings
from ocraudit.synthesis.job import degrade
from ocraudit.trend.job import trend
from ocraudit.warehouse.snapshots import open_snapshot
from ocraudit.warehouse.store import Warehouse

__all__ = [
    "DELTA_PACKAGE",
    "Design",
    "Settings",
    "alignments",
    "audit",
    "degrade",
    "diff",
    "experiment",
    "impact",
    "register",
    "remove",
    "scores",
    "start",
    "trend",
]


def register(spark: SparkSession, warehouse: Location = "warehouse") -> None:
    """Register every table and view of a warehouse in `spark`, under the names that `ocraudit sql` uses.

    The session needs Delta. The views show the warehouse as it is now; call this again after an audit.
    """
    store = open_snapshot(Warehouse.open(warehouse))
    for table in CATALOG.tables:
        load_table(spark, store, table).createOrReplaceTempView(table.stored_name)
    for name, view in CATALOG.all_views.items():
        spark.sql(view).createOrReplaceTempView(name)
