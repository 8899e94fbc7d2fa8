"""Jobs on a standalone cluster, from the built artefacts, compared with the same jobs in local mode."""

import json
from importlib.util import find_spec
from pathlib import Path

import boto3
import pyarrow.fs as pafs
import pytest

import ocraudit
from ocraudit import OcrauditError
from ocraudit.cli import main
from ocraudit.core import storage
from ocraudit.settings import Settings
from ocraudit.warehouse.runs import start_run
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import RUNS


def upload_directory(directory, location):
    for file in directory.rglob("*"):
        if file.is_file():
            storage.write_bytes(f"{location}/{file.relative_to(directory)}", file.read_bytes())


def list_files(location):
    filesystem, path = storage.open_filesystem(location)
    entries = filesystem.get_file_info(pafs.FileSelector(path, recursive=True, allow_not_found=True))
    return [info.path.removeprefix(f"{path}/") for info in entries if info.is_file]


def test_an_audit_on_object_storage_survives_a_lost_executor(
    cluster, bucket, demo, root, read_result_tables, wait_until
):
    upload_directory(root / "examples", f"{bucket}/examples")
    warehouse = f"{bucket}/the #1 100%20 warehouse"
    inputs = f"{bucket}/examples/delivery", "--truth", f"{bucket}/examples/truth"
    job = cluster.submit_job("audit", *inputs, "--warehouse", warehouse, "--json")
    # By then the executors hold cached truth and shuffled files, which the stages to come need.
    wait_until(lambda: job.poll() is not None or list_files(f"{warehouse}/_data/sources"), poll_seconds=0.3)
    assert job.poll() is None, cluster.log[-3000:]
    cluster.kill_executor()
    stdout, _ = job.communicate()
    assert job.returncode == 0, stdout
    assert "Lost executor" in cluster.log
    # spark-submit merges the job's standard error, with its progress, into its output.
    [summary] = [line for line in stdout.splitlines() if line.startswith("{")]
    assert json.loads(summary)["articles"] == 300

    relocated_tables = {
        name: [row.replace(f"{bucket}/examples", str(root / "examples")) for row in rows]
        for name, rows in read_result_tables(warehouse).items()
    }
    assert relocated_tables == read_result_tables(demo.warehouse)
    assert "report.html" in list_files(warehouse)
    assert not [
        name
        for name in list_files(warehouse)
        if name.startswith(("_staging", "_writers", "_checkpoints", "_transactions"))
    ]


def test_a_warehouse_can_be_a_whole_bucket_and_has_one_writer(bucket):
    boto3.client("s3").create_bucket(Bucket="whole")
    settings = Settings(warehouse="s3://whole")
    with start_run("audit", settings, print), pytest.raises(OcrauditError, match="another run is writing"):
        start_run("audit", settings, print).__enter__()
    assert [run["state"] for run in Warehouse.open("s3://whole/").read_rows(RUNS)] == ["done"]


@pytest.mark.long
def test_a_warehouse_that_only_the_driver_can_see_is_rejected(cluster, root):
    if not cluster.is_isolated:
        pytest.skip("this system allows no mount namespace, so executors see the driver's disk")
    job = cluster.submit_job(
        "audit", root / "examples/delivery", "--warehouse", cluster.driver_directory / "warehouse"
    )
    stdout, _ = job.communicate()
    assert job.returncode == 2
    assert "storage that every node shares" in stdout


@pytest.mark.long
@pytest.mark.parametrize("loses_executors", [False, True])
def test_every_job_gives_the_tables_of_local_mode(
    cluster, spark, root, tmp_path, read_result_tables, wait_until, loses_executors
):
    # Files that only the driver can see.
    (cluster.driver_directory / "queries.txt").write_text("congress\nunited states\nwar\npublic debt\n")
    examples, output = root / "examples", tmp_path / "degraded"
    jobs = [
        ["audit", examples / "delivery", "--truth", examples / "truth"],
        ["degrade", examples / "truth", "--wer", "0.2", "--output", "{output}"],
        ["audit", output / "wer-20", "--id-column", "document", "--collection", "channel"],
        ["impact", "linguistic", "--per-band", "10", "--model", find_english_model()],
        ["impact", "retrieval", "--queries", cluster.driver_directory / "queries.txt"],
        ["impact", "topics"],
        ["impact", "embeddings"],
        ["trend", "congress", "united states"],
        ["diff", "default", "channel"],
        ["experiment", root / "conf/experiments/demo.toml"],
    ]
    local, remote = tmp_path / "local", tmp_path / "remote"
    for name, *arguments in jobs:
        assert (
            main(
                [
                    name,
                    *(str(argument).format(output=output) for argument in arguments),
                    "--warehouse",
                    str(local),
                ]
            )
            == 0
        )
        remote_arguments = [
            str(argument).format(output=tmp_path / "degraded-remotely") for argument in arguments
        ]
        job = cluster.submit_job(name, *remote_arguments, "--warehouse", remote)
        if loses_executors:
            wait_until(lambda job=job: job.poll() is not None or cluster.log.count("Finished task") >= 2)
            cluster.kill_executor()
        stdout, _ = job.communicate()
        assert job.returncode == 0, stdout
        assert ("Lost executor" in cluster.log) == loses_executors
    assert read_result_tables(remote) == read_result_tables(local)
    assert read_degraded_texts(tmp_path / "degraded-remotely") == read_degraded_texts(output)


def find_english_model():
    """The model's directory, since the built environment holds no spaCy model."""
    package = find_spec("en_core_web_sm")
    return next(Path(package.origin).parent.glob("en_core_web_sm-*")) if package else "blank:en"


def read_degraded_texts(directory):
    return sorted((article.article_id, article.text) for article in ocraudit.read(directory / "wer-20"))
