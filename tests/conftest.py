import fcntl
import os
from pathlib import Path

import pytest

from ocraudit.catalog import CATALOG

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def data():
    """The directory of other people's collections, which is not part of the project."""
    directory = Path(os.environ.get("OCRAUDIT_DATA", ROOT / "../shared/data")).resolve()
    if not directory.is_dir():
        pytest.skip("real data is absent: set OCRAUDIT_DATA (see docs/evaluation/data.md)")
    return directory


@pytest.fixture(scope="session")
def spark():
    """One local session for each test process, with Delta's JAR so that Spark can read what the audit wrote."""
    from ocraudit.spark import start

    options = {"spark.master": "local[2]", "spark.databricks.delta.snapshotPartitions": 1}
    # Test processes start in turn, since they fetch the JAR into one cache.
    with open(__file__) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        session = start(options, delta=True)
        fcntl.flock(lock, fcntl.LOCK_UN)
    yield session
    session.stop()


class Workspace:
    """A temporary directory with a warehouse, and short ways to fill, audit and query it."""

    def __init__(self, spark, directory):
        self.spark, self.directory, self.warehouse = spark, directory, directory / "warehouse"

    def write_files(self, files):
        for name, content in files.items():
            path = self.directory / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def create_settings(self, **values):
        from ocraudit.settings import Settings

        return Settings(warehouse=str(self.warehouse), **values)

    def run_audit(self, *inputs, truth=None, **settings):
        from ocraudit.spark import audit

        paths = [self.directory / name for name in inputs]
        return audit(self.spark, paths, truth and self.directory / truth, self.create_settings(**settings))

    def run_impact(self, task, **settings):
        from ocraudit.spark import impact

        return impact(self.spark, task, self.create_settings(impact={task: settings}))

    def run_query(self, query):
        from ocraudit.warehouse.sql import open_connection
        from ocraudit.warehouse.store import Warehouse

        return open_connection(Warehouse.open(self.warehouse), CATALOG).sql(query).fetchall()


@pytest.fixture
def work(spark, tmp_path):
    return Workspace(spark, tmp_path)


@pytest.fixture(scope="session")
def demo(spark, tmp_path_factory):
    """The sample in examples/, audited once, in a directory whose name needs quoting. Tests only read it."""
    workspace = Workspace(spark, tmp_path_factory.mktemp("demo") / "it's 100% {é}")
    workspace.run = workspace.run_audit(ROOT / "examples/delivery", truth=ROOT / "examples/truth")
    return workspace


@pytest.fixture(scope="session")
def root():
    return ROOT
