"""Real servers on loopback, and the built artefacts."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from s3_proxy import S3Proxy

from ocraudit.catalog import CATALOG
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse

BIN = Path(sys.executable).parent
_TIMEOUT_SECONDS = 400
# Columns that differ between equivalent runs: times, run ids, locations and the assignment of files to batches.
_NONDETERMINISTIC_COLUMNS = (
    "run_id",
    "batch",
    "modified",
    "key",
    "claims",
    "seconds",
    "audit_run_id",
    "old_audit_run_id",
    "fitted_by",
)
_METADATA_TABLES = ("runs", "batches", "batch_confusions")


def _read_result_tables(warehouse):
    connection = open_connection(Warehouse.open(warehouse), CATALOG)

    def round_float(value):
        return round(value, 9) if isinstance(value, float) else value

    def read_sorted_rows(table):
        columns = ", ".join(
            f'"{column.name}"' for column in table.all_columns if column.name not in _NONDETERMINISTIC_COLUMNS
        )
        return sorted(
            repr([*map(round_float, row)])
            for row in connection.sql(f"SELECT {columns} FROM {table.name}").fetchall()
        )

    return {
        table.name: read_sorted_rows(table) for table in CATALOG.tables if table.name not in _METADATA_TABLES
    }


def _wait_until(condition, poll_seconds=0.01):
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"the condition was still false after {_TIMEOUT_SECONDS} s"
        time.sleep(poll_seconds)
    return result


@pytest.fixture(scope="session")
def read_result_tables():
    """A function that reads the current rows of every result table of a warehouse, sorted for comparison."""
    return _read_result_tables


@pytest.fixture(scope="session")
def wait_until():
    return _wait_until


@pytest.fixture(scope="session")
def dist(root, tmp_path_factory):
    """The directory of the built artefacts: OCRAUDIT_DIST if it is set, else a new build."""
    if "OCRAUDIT_DIST" in os.environ:
        return Path(os.environ["OCRAUDIT_DIST"])
    directory = tmp_path_factory.mktemp("dist")
    subprocess.run(["make", "--silent", "dist", f"DIST={directory}"], cwd=root, check=True)
    return directory


def _find_free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def _run_server(command, log, **options):
    with open(log, "w") as file:
        server = subprocess.Popen(command, stdout=file, stderr=file, start_new_session=True, **options)
    try:
        yield server
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


@pytest.fixture(scope="session")
def bucket(tmp_path_factory):
    """An empty bucket on a local S3 server, which this process and its children are pointed at."""
    import boto3

    port = _find_free_port()
    variables = {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
    }
    command = [BIN / "moto_server", "-H", "127.0.0.1", "-p", str(port)]
    with _run_server(command, tmp_path_factory.mktemp("s3") / "log"), pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            patch.delenv(name)
        for name, value in variables.items():
            patch.setenv(name, value)
        _wait_until(lambda: _is_listening(port))
        boto3.client("s3").create_bucket(Bucket="library")
        yield "s3://library"


@pytest.fixture
def s3_proxy(bucket, monkeypatch):
    """An `S3Proxy` for the server of `bucket`, which this process and its children are pointed at."""
    with S3Proxy(urlsplit(os.environ["AWS_ENDPOINT_URL"]).port) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("AWS_ENDPOINT_URL", proxy.url)
        yield proxy
        proxy.shutdown()


class Cluster:
    """A standalone master and two workers. Where the system allows, these cannot see the driver's directories."""

    def __init__(self, dist, directory):
        import pyspark

        self.dist, self.directory, self.driver_directory = dist, directory, directory / "driver"
        self.driver_directory.mkdir()
        self.port, self.workers = _find_free_port(), []
        self.master, self.spark_home = f"spark://127.0.0.1:{self.port}", Path(pyspark.__file__).parent
        self.is_isolated = subprocess.run("unshare -rm mount -t tmpfs none /mnt", shell=True).returncode == 0
        inherited_variables = {
            name: value for name, value in os.environ.items() if not name.startswith(("PYSPARK", "PYTHON"))
        }
        self.environment = inherited_variables | {
            "SPARK_HOME": str(self.spark_home),
            "SPARK_LOCAL_IP": "127.0.0.1",
            "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
            "OCRAUDIT_PYTHON": os.path.realpath(sys.executable),
        }

    def start_server(self, name, class_name, *arguments):
        main_class = f"org.apache.spark.deploy.{class_name}"
        command = [self.spark_home / "bin/spark-class", main_class, "--webui-port", "0", *arguments]
        if self.is_isolated:
            mount_script = 'mount -t tmpfs none "$0" && mount -t tmpfs none "$1" && shift && exec "$@"'
            command = ["unshare", "-rm", "sh", "-c", mount_script, self.driver_directory, self.dist, *command]
        return _run_server(command, self.directory / f"{name}.log", env=self.environment, cwd=self.directory)

    def submit_job(self, job, *arguments):
        """Start a job as conf/spark/standalone.conf says to. Spark's own messages go to `log`."""
        command = [self.spark_home / "bin/spark-submit", "--master", self.master]
        command += ["--properties-file", "conf/spark/standalone.conf", f"jobs/{job}.py", *map(str, arguments)]
        with open(self.driver_directory / "log", "w") as log:
            return subprocess.Popen(
                command, cwd=self.dist, env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True
            )

    @property
    def log(self):
        return (self.driver_directory / "log").read_text()

    def kill_executor(self):
        import psutil

        children = [child for worker in self.workers for child in psutil.Process(worker.pid).children()]
        next(child for child in children if child.name() == "java").kill()


@pytest.fixture(scope="session")
def cluster(dist, bucket, tmp_path_factory):
    cluster = Cluster(dist, tmp_path_factory.mktemp("cluster"))
    with contextlib.ExitStack() as servers:
        cluster.environment["SPARK_MASTER_OPTS"] = "-Dspark.master.rest.enabled=false"
        # Each executor unpacks the environment, which its worker would keep for a week.
        cluster.environment["SPARK_WORKER_OPTS"] = " ".join(
            f"-Dspark.worker.cleanup.{option}" for option in ("enabled=true", "interval=10", "appDataTtl=10")
        )
        cluster.environment["SPARK_LOCAL_DIRS"] = servers.enter_context(tempfile.TemporaryDirectory())
        servers.enter_context(
            cluster.start_server(
                "master", "master.Master", "--host", "127.0.0.1", "--port", str(cluster.port)
            )
        )
        _wait_until(lambda: _is_listening(cluster.port))
        for name in ("worker1", "worker2"):
            options = "--cores", "1", "--memory", "1g", "--work-dir", cluster.directory / name, cluster.master
            cluster.workers.append(
                servers.enter_context(cluster.start_server(name, "worker.Worker", *options))
            )
        _wait_until(lambda: (cluster.directory / "master.log").read_text().count("Registering worker") == 2)
        yield cluster
