"""The storage module and a whole audit against a local S3 server, behind a proxy with a policy and faults."""

import io
import json
import random
import subprocess
import sys
import tarfile
import uuid
import zipfile

import boto3
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from deltalake import DeltaTable, write_deltalake

from ocraudit.core import storage
from ocraudit.core.errors import InputError
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import REJECTS

MB = 1 << 20
# Arrow handles the error response for an object that is smaller than that response differently.
OBJECT_SIZES = [3, 100_000]
TRANSIENT_FAULTS = ["InternalError", "SlowDown", "reset", "truncate"]


class Prefix:
    """The only prefix that the proxy's policy allows, with a client that is not subject to the policy."""

    def __init__(self, proxy):
        self.name = uuid.uuid4().hex
        self.location, proxy.allowed_prefix = f"s3://library/{self.name}", f"{self.name}/"
        self.client = boto3.client("s3", endpoint_url=f"http://127.0.0.1:{proxy.upstream_port}")

    def put_object(self, name, content, **options):
        self.client.put_object(Bucket="library", Key=f"{self.name}/{name}", Body=content, **options)
        return f"{self.location}/{name}"

    def delete_object(self, name):
        self.client.delete_object(Bucket="library", Key=f"{self.name}/{name}")

    def list_keys(self):
        objects = self.client.list_objects_v2(Bucket="library", Prefix=self.name).get("Contents", [])
        return [entry["Key"].removeprefix(f"{self.name}/") for entry in objects]


@pytest.fixture
def prefix(s3_proxy):
    prefix = Prefix(s3_proxy)
    yield prefix
    for key in prefix.list_keys():
        prefix.delete_object(key)


@pytest.mark.parametrize("size", OBJECT_SIZES)
@pytest.mark.parametrize("operation", ["HeadObject", "GetObject"])
def test_a_denied_object_raises_permission_error(s3_proxy, prefix, operation, size):
    location = prefix.put_object("page", bytes(size))
    s3_proxy.inject_fault("AccessDenied", operation)
    with pytest.raises(PermissionError, match=rf"access denied \(HTTP 403\).*{location}"):
        storage.read_bytes(location)


@pytest.mark.parametrize("size", OBJECT_SIZES)
@pytest.mark.parametrize("storage_class", ["GLACIER", "DEEP_ARCHIVE"])
def test_an_archived_object_raises_permission_error(prefix, storage_class, size):
    with pytest.raises(PermissionError, match="the object is archived"):
        storage.read_bytes(prefix.put_object("page", bytes(size), StorageClass=storage_class))


def test_an_error_keeps_its_type_through_the_parquet_reader(s3_proxy, prefix):
    location = prefix.put_object("table", bytes(100_000))
    s3_proxy.inject_fault("InvalidObjectState", "GetObject")
    with storage.open_file(location) as file, pytest.raises(PermissionError, match="the object is archived"):
        pq.ParquetFile(file)


@pytest.mark.parametrize("size", OBJECT_SIZES)
def test_a_vanished_object_raises_file_not_found_error(prefix, size):
    with storage.open_file(location := prefix.put_object("page", bytes(size))) as file:
        prefix.delete_object("page")
        with pytest.raises(FileNotFoundError, match="does not exist"):
            file.read()
    for function in (storage.open_file, storage.delete_file):
        with pytest.raises(FileNotFoundError):
            function(location)


@pytest.mark.parametrize("size", OBJECT_SIZES)
@pytest.mark.parametrize("fault", TRANSIENT_FAULTS)
def test_transient_errors_are_retried(s3_proxy, prefix, fault, size):
    location, content = f"{prefix.location}/page", random.Random(0).randbytes(size)
    for operation in ("PutObject", "HeadObject", "GetObject", "ListObjects", "DeleteObject"):
        s3_proxy.inject_fault(fault, operation, count=3)
    storage.write_bytes(location, content)
    assert storage.read_bytes(location) == content
    assert [file.size for file in storage.list_directory(prefix.location, prefix.location)] == [size]
    storage.delete_file(location)
    assert prefix.list_keys() == []
    assert len(s3_proxy.list_requests("GetObject")) == 4


def test_a_subdirectory_that_cannot_be_listed_is_an_error(s3_proxy, prefix):
    prefix.put_object("private/page", b"text")
    s3_proxy.inject_fault("AccessDenied", "ListObjects", key_pattern="private")
    (subdirectory,) = storage.list_directory(prefix.location, prefix.location)
    with pytest.raises(InputError, match=f"cannot list {subdirectory}: access denied"):
        list(storage.list_directory(prefix.location, subdirectory))
    with pytest.raises(InputError, match="cannot list"):
        list(storage.list_directory(prefix.location, f"{prefix.location}/absent"))


def test_writing_and_deleting_stay_within_the_prefix_and_leave_no_marker(s3_proxy, prefix):
    storage.create_directory(f"{prefix.location}/empty/directory")
    for name in ("a/b/100%20 #1? é[]", "a/c", "a.txt", "d/e"):
        storage.write_bytes_atomically(f"{prefix.location}/{name}", b"text")
    storage.delete_file(f"{prefix.location}/d/e")
    for name in ("a", "absent"):
        storage.delete_directory(f"{prefix.location}/{name}")
    assert prefix.list_keys() == ["a.txt"]
    storage.delete_directory(prefix.location)
    assert prefix.list_keys() == []
    assert s3_proxy.list_denied_requests() == []


def test_deleting_a_directory_deletes_the_markers_of_other_programs(prefix):
    for name in ("", "a/", "a/b/", "a/b/page"):
        prefix.put_object(name, b"")
    storage.delete_directory(f"{prefix.location}/a")
    assert prefix.list_keys() == [""]


def test_the_prefix_of_the_policy_is_itself_a_directory(prefix):
    assert not storage.is_present(prefix.location)
    prefix.put_object("page", b"text")
    assert storage.is_present(prefix.location)
    assert storage.stat_input_file(prefix.location) is None


def test_an_input_that_is_listed_but_unreadable_is_a_file(s3_proxy, prefix):
    s3_proxy.inject_fault("AccessDenied", "HeadObject")
    assert storage.stat_input_file(prefix.put_object("page", b"text")).size == 4


def test_a_location_outside_the_prefix_is_denied_and_not_absent(prefix):
    location = "s3://library/outside/file"
    with pytest.raises(PermissionError):
        storage.is_present(location)
    with pytest.raises(PermissionError):
        storage.write_bytes(location, b"text")
    with pytest.raises(InputError, match="access denied"):
        storage.stat_input_file(location)
    filesystem, path = storage.open_filesystem(location)
    with pytest.raises(OSError, match="ACCESS_DENIED"):
        pq.write_table(pa.table({"value": [1]}), path, filesystem=filesystem)


def test_delta_uses_the_region_and_the_endpoint_that_arrow_uses(s3_proxy, prefix, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL_S3", s3_proxy.url)
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{s3_proxy.upstream_port}")
    monkeypatch.setenv("AWS_DEFAULT_REGION", "eu-west-2")
    monkeypatch.delenv("AWS_REGION")
    uri, options = storage.get_delta_location(f"{prefix.location}/a table")
    assert options["AWS_REGION"] == "eu-west-2"
    s3_proxy.inject_fault("SlowDown", "PutObject", count=2)
    write_deltalake(uri, pa.table({"value": [1]}), storage_options=options)
    assert DeltaTable(uri, storage_options=options).version() == 0
    assert storage.is_present(f"{prefix.location}/a table/_delta_log")
    assert s3_proxy.list_requests("PutObject", r"0\.json")
    assert {request.region for request in s3_proxy.requests} == {"eu-west-2"}


@pytest.mark.parametrize("fault", ["reset", "lose_response"])
def test_an_append_is_committed_once_after_its_connection_drops(s3_proxy, prefix, fault):
    warehouse = Warehouse.create(f"{prefix.location}/warehouse")
    rows = REJECTS.build([{"collection": "c", "run_id": "1", "source": "a", "kind": "file", "reason": ""}])
    warehouse.append_rows(REJECTS, rows)
    s3_proxy.inject_fault(fault, "PutObject", key_pattern=r"_delta_log/\d+\.json", count=1)
    s3_proxy.inject_fault("truncate", "ListObjects", count=2)
    warehouse.append_rows(REJECTS, rows)
    assert len(warehouse.read_rows(REJECTS)) == 2


def build_members(directory):
    """50 pages with distinct texts, each followed by an incompressible scan of 2 MB."""
    generator = random.Random(directory)
    for index in range(50):
        words = generator.choices(["the", "ship", "arrived", "from", "London", "with", "coal", "today"], k=60)
        yield f"{directory}/page{index}.txt", " ".join(words).encode()
        yield f"{directory}/page{index}.jp2", b"\0\0\0\x0cjP  \r\n\x87\n" + generator.randbytes(2 * MB)


def build_tar_gz():
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz", compresslevel=0) as archive:
        for name, content in build_members("tar"):
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def build_zip():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in build_members("zip"):
            archive.writestr(name, content)
    return buffer.getvalue()


def test_an_audit_works_within_a_prefix_and_reads_100_mb_in_fewer_than_40_requests(
    s3_proxy, prefix, tmp_path
):
    prefix.put_object("delivery/pages.tar.gz", build_tar_gz())
    prefix.put_object("delivery/pages.zip", build_zip())
    s3_proxy.inject_fault("truncate", "GetObject", key_pattern=r"pages\.tar", count=1)
    s3_proxy.inject_fault("SlowDown", "PutObject", count=3)
    inputs = f"s3a://library/{prefix.name}/delivery"
    command = [
        sys.executable,
        "-m",
        "ocraudit",
        "audit",
        inputs,
        "--warehouse",
        f"{prefix.location}/warehouse",
    ]
    result = subprocess.run([*command, "--json"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert json.loads(result.stdout)["articles"] == 100
    assert "warehouse/report.html" in prefix.list_keys()
    assert s3_proxy.list_denied_requests() == []
    for name in ("pages.tar.gz", "pages.zip"):
        requests = s3_proxy.list_requests("GetObject", name)
        assert len(requests) < 40
        assert sum(request.response_bytes for request in requests) < 105 * MB
