"""Missing and denied files, and the requests that readers make to storage."""

import errno
import gzip
import io
import os
import random

import pyarrow as pa
import pyarrow.fs as pafs
import pyarrow.parquet as pq
import pytest

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.entries import UNREADABLE_REASON
from ocraudit.formats.mets_references import read_mets_references
from ocraudit.formats.records import FileOutcome

from .samples import ISSUE, build_alto_page, build_tar, build_zip, list_files, write_files

ARCHIVED = "the object is archived; restore it"
TEXTS = {f"{index}.txt": random.Random(index).randbytes(20_000).hex() for index in range(40)}
CSV = ("id,text\n" + "".join(f"{name},{text}\n" for name, text in TEXTS.items())).encode()


def build_parquet():
    buffer = io.BytesIO()
    pq.write_table(pa.table({"text": list(TEXTS.values())}), buffer, row_group_size=4, compression="none")
    return buffer.getvalue()


CONTAINERS = {
    "t.csv": CSV,
    "t.csv.gz": gzip.compress(CSV, 1),
    "t.parquet": build_parquet(),
    "d.zip": build_zip(TEXTS),
    "d.tar": build_tar(TEXTS),
    "nested.tar": build_tar({"in.tar.gz": build_tar(TEXTS, "gz")}),
}


class FakeDisk:
    """Replaces Arrow's local file system. Records its reads, and raises `error` for those of `failing_offset`."""

    type_name = "local"

    def __init__(self):
        self.opened_paths, self.read_offsets = [], []
        self.error, self.failing_offset = None, 0

    def open_input_file(self, path):
        disk = self
        self.opened_paths.append(path)

        class File(io.FileIO):
            def read(self, size=-1):
                if disk.error and self.tell() <= disk.failing_offset < self.tell() + size:
                    raise disk.error
                disk.read_offsets.append(self.tell())
                return super().read(size)

        return pa.PythonFile(File(path), mode="r")


@pytest.fixture
def disk(monkeypatch):
    fake_disk = FakeDisk()
    monkeypatch.setattr(pafs, "LocalFileSystem", lambda: fake_disk)
    return fake_disk


def test_a_file_deleted_after_listing_is_rejected_as_missing(tmp_path):
    files = list_files(write_files(tmp_path, {"a.txt": "kept", "d.zip": "x", "mets.xml": ISSUE["mets.xml"]}))
    for file in files[1:]:
        os.unlink(file.source)
    assert read_mets_references(files[2], ReaderSettings()) == []
    outcomes = {
        os.path.basename(event.source): (event.outcome, event.access_error, event.unread_share)
        for event in parse_files(files, ReaderSettings())
        if isinstance(event, FileOutcome)
    }
    assert outcomes == {
        "a.txt": ("read", None, None),
        "d.zip": ("rejected", "missing", 1),
        "mets.xml": ("rejected", "missing", None),
    }


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (PermissionError(errno.EACCES, os.strerror(errno.EACCES)), UNREADABLE_REASON),
        (PermissionError(ARCHIVED), f"permission denied: {ARCHIVED}"),
        (PermissionError(errno.EACCES, ARCHIVED), f"permission denied: {ARCHIVED}"),
    ],
)
def test_a_denied_file_is_rejected_with_the_cause(read_input, disk, error, reason):
    disk.error = error
    outcome = read_input({"a.txt": "x"}).outcomes["a.txt"]
    assert (outcome.outcome, outcome.reason, outcome.access_error) == ("rejected", reason, "denied")


@pytest.mark.parametrize("name", CONTAINERS)
@pytest.mark.parametrize(
    ("error", "kind"), [(PermissionError(ARCHIVED), "denied"), (FileNotFoundError(), "missing")]
)
def test_an_access_error_during_reading_rejects_the_listed_file(read_input, disk, name, error, kind):
    disk.error, disk.failing_offset = error, len(CONTAINERS[name]) * 2 // 3
    result = read_input({name: CONTAINERS[name]})
    outcome = result.outcomes.pop(name)
    assert (outcome.outcome, outcome.access_error) == ("rejected", kind)
    assert (ARCHIVED in outcome.reason) == (kind == "denied")
    assert outcome.reason.count("reading stopped at") == 1
    assert 15 < len(result.articles) < 30
    assert outcome.unread_share == 1 or abs(outcome.unread_share - (1 - len(result.articles) / 40)) < 0.1
    assert not any(member.access_error for member in result.outcomes.values())


@pytest.mark.parametrize("name", CONTAINERS)
def test_an_io_error_is_raised_and_not_treated_as_corruption(read_input, disk, name):
    disk.error, disk.failing_offset = OSError(errno.EIO, "disk failure"), len(CONTAINERS[name]) // 2
    with pytest.raises(OSError, match="disk failure"):
        read_input({name: CONTAINERS[name]})


@pytest.mark.parametrize("name", ["t.csv", "t.csv.gz", "d.tar", "nested.tar"])
def test_a_stream_is_opened_once_and_read_sequentially(tmp_path, read_input, disk, name):
    assert len(read_input({name: CONTAINERS[name]}).articles) == 40
    assert read_mets_references(list_files(tmp_path)[0], ReaderSettings()) == []
    assert len(disk.opened_paths) == 1
    assert disk.read_offsets == sorted(disk.read_offsets)


def test_scans_are_never_opened(tmp_path, read_input, disk):
    result = read_input(dict.fromkeys(["1.tif", "1.JP2", "1.jpg.gz"], "data"))
    assert [read_mets_references(file, ReaderSettings()) for file in list_files(tmp_path)] == [[]] * 3
    assert set(result.statuses.values()) == {"not_text"}
    assert disk.opened_paths == []


def test_a_pdf_that_copies_a_page_is_never_opened(read_input, disk):
    assert read_input({"1.pdf": "data", "1.xml": build_alto_page("text")}).statuses["1.pdf"] == "not_text"
    assert [str(path).rpartition("/")[2] for path in disk.opened_paths] == ["1.xml"]
