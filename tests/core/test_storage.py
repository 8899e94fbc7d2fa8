"""Locations, and writing local files."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ocraudit.core import storage
from ocraudit.core.errors import InputError


@pytest.mark.parametrize(
    ("location", "expected"),
    [
        ("file:/x/y", "/x/y"),
        ("file:///x/y/", "/x/y"),
        ("FILE://localhost/x/y", "/x/y"),
        (Path("file:///x/y"), "/x/y"),
        ("file:///x/100%20 #1?", "/x/100%20 #1?"),
        ("s3a://bucket/x/", "s3://bucket/x"),
        ("s3n://bucket/x", "s3://bucket/x"),
        ("S3://bucket/", "s3://bucket"),
        ("gs://bucket/100%20 #1?", "gs://bucket/100%20 #1?"),
        ("hdfs://namenode:9000/a@b", "hdfs://namenode:9000/a@b"),
        ("hdfs:///x", "hdfs:///x"),
        ("/x/https://y", "/x/https:/y"),
    ],
)
def test_a_location_resolves_to_its_canonical_form(location, expected):
    assert storage.resolve_location(location) == expected
    assert storage.resolve_location(expected) == expected


@pytest.mark.parametrize("name", ["times:1850", "file:notes.txt", "s3:x", "batch:/x", "./s3:/x", "12:30/x"])
def test_a_name_that_contains_a_colon_is_local(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert not storage.is_uri(name)
    assert storage.resolve_location(name) == str(tmp_path / name)


@pytest.mark.parametrize(
    ("location", "message"),
    [
        ("file://server/x", "names the host server"),
        ("file://", "has no path"),
        ("s3:/bucket/x", "has one slash after s3:"),
        (Path("hdfs://namenode/x"), "has one slash after hdfs:"),
        ("s3://", "names no bucket"),
        ("s3a:///x", "names no bucket"),
        ("https://example.org/x", "the scheme https:// is not supported"),
        ("s3a://name:secret@bucket/x", "set the key in the environment"),
    ],
)
def test_an_unusable_uri_is_refused(location, message):
    with pytest.raises(InputError, match=message):
        storage.resolve_location(location)


@pytest.mark.parametrize("location", ["dbfs:/x", "dbfs:///x"])
def test_dbfs_resolves_to_its_mount_and_is_refused_without_one(location, monkeypatch):
    monkeypatch.setattr(os.path, "isdir", lambda path: path == "/dbfs")
    assert storage.resolve_location(location) == "/dbfs/x"
    monkeypatch.setattr(os.path, "isdir", lambda path: False)
    with pytest.raises(InputError, match="needs the mount /dbfs"):
        storage.resolve_location(location)


def test_concurrent_atomic_writes_leave_the_whole_content_of_one_writer(tmp_path):
    path, contents = tmp_path / "file", [bytes([index]) * (100_000 + index) for index in range(8)]

    def write_and_read(content):
        storage.write_bytes_atomically(str(path), content)
        return path.read_bytes()

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(write_and_read, contents * 10)) <= set(contents)
    assert os.listdir(tmp_path) == ["file"]


def test_an_atomic_write_syncs_the_content_before_the_rename_and_the_directory_after(tmp_path, monkeypatch):
    path, syncs = tmp_path / "file", []
    monkeypatch.setattr(
        os,
        "fsync",
        lambda descriptor: syncs.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), path.exists())),
    )
    storage.write_bytes_atomically(str(path), b"content")
    assert syncs == [(False, False), (True, True)]


def test_an_atomic_write_accepts_the_longest_name_and_applies_the_umask(tmp_path):
    path = tmp_path / "directory" / ("x" * 255)
    storage.write_bytes_atomically(str(path), b"content")
    (tmp_path / "reference").write_bytes(b"")
    assert path.read_bytes() == b"content"
    assert path.stat().st_mode == (tmp_path / "reference").stat().st_mode


def test_a_failed_atomic_write_leaves_no_temporary_file(tmp_path):
    (tmp_path / "directory").mkdir()
    with pytest.raises(IsADirectoryError):
        storage.write_bytes_atomically(str(tmp_path / "directory"), b"content")
    assert os.listdir(tmp_path) == ["directory"]
