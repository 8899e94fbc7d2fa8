"""The URIs and options for delta-rs on HDFS, and its commits on a mount with no hard links."""

import os
import shutil
import subprocess
import sys
import textwrap

import pyarrow.parquet as pq
import pytest
from deltalake import DeltaTable

from ocraudit.core import storage

HDFS_SITE = """<configuration>
  <property><name>dfs.ha.namenodes.cluster</name><value>nn1,nn2</value></property>
  <property><name>fs.defaultFS</name><value>hdfs://primary/</value></property>
</configuration>"""


@pytest.mark.parametrize(
    ("authority", "expected"),
    [
        ("namenode", "namenode:8020"),
        ("namenode:9000", "namenode:9000"),
        ("[::1]", "[::1]:8020"),
        ("cluster", "cluster"),
        ("", "primary:8020"),
    ],
)
def test_an_hdfs_host_gets_the_default_port_unless_it_is_a_nameservice(
    authority, expected, tmp_path, monkeypatch
):
    (tmp_path / "hdfs-site.xml").write_text(HDFS_SITE)
    monkeypatch.setenv("HADOOP_CONF_DIR", str(tmp_path))
    assert storage.get_delta_location(f"hdfs://{authority}/a b") == (f"hdfs://{expected}/a%20b", {})


def test_a_disk_with_hard_links_needs_no_option_and_no_lock_file(tmp_path):
    with storage.lock_delta_table(f"{tmp_path}/table"):
        assert storage.get_delta_location(f"{tmp_path}/a b") == (f"file://{tmp_path}/a%20b", {})
    assert not os.listdir(tmp_path)


@pytest.fixture(scope="module")
def run_without_hard_links(root, tmp_path_factory):
    """A function that runs a script, with `location` defined, in a process whose `link` calls fail."""
    if sys.platform != "linux" or not shutil.which("cc"):
        pytest.skip("simulating a mount with no hard links needs Linux and a C compiler")
    library = tmp_path_factory.mktemp("preload") / "no_hard_links.so"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-o", library, root / "tests/support/no_hard_links.c"], check=True
    )

    def run_script(script, location):
        preamble = f"from ocraudit.core import storage\nlocation = {str(location)!r}\n"
        command = [sys.executable, "-c", preamble + textwrap.dedent(script)]
        environment = os.environ | {"LD_PRELOAD": str(library)}
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)

    return run_script


def test_concurrent_commits_without_hard_links_lose_no_row(run_without_hard_links, tmp_path):
    script = """
        from concurrent.futures import ThreadPoolExecutor
        import pyarrow as pa
        from deltalake import write_deltalake

        def append_row(value):
            uri, options = storage.get_delta_location(location)
            with storage.lock_delta_table(location):
                write_deltalake(uri, pa.table({"value": [value]}), mode="append", storage_options=options)

        list(ThreadPoolExecutor(8).map(append_row, range(40)))
    """
    result = run_without_hard_links(script, tmp_path / "table")
    assert result.returncode == 0, result.stderr
    table = DeltaTable(tmp_path / "table")
    table.vacuum(0, dry_run=False, enforce_retention_duration=False, full=True)
    assert sorted(pq.read_table(table.file_uris())["value"].to_pylist()) == list(range(40))
    assert (tmp_path / "table/_commit.lock").exists()
    assert not list(tmp_path.rglob(".*"))


def test_a_commit_lock_that_is_never_released_times_out(run_without_hard_links, tmp_path):
    script = "with storage.lock_delta_table(location), storage.lock_delta_table(location, 0.1): pass"
    assert "another run has held" in run_without_hard_links(script, tmp_path).stderr
