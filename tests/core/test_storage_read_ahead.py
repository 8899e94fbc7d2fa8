"""The requests that `ReadAheadFile` makes for each pattern of access."""

import io
import os
import random
import tarfile
import zipfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ocraudit.core.read_ahead import ReadAheadFile

KB, MB = 1 << 10, 1 << 20


def open_bytes(data):
    """A file as `open_file` returns it, and the list to which the size of each request is appended."""
    request_sizes = []

    def read_range(offset, byte_count):
        request_sizes.append(byte_count)
        return data[offset : offset + byte_count]

    return pa.PythonFile(ReadAheadFile(read_range, len(data), lambda: None), "r"), request_sizes


def build_zip(member_sizes):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for index, size in enumerate(member_sizes):
            archive.writestr(str(index), bytes(size))
    return buffer.getvalue()


@pytest.mark.parametrize("seed", range(20))
def test_random_seeks_and_reads_return_the_bytes_of_the_file(seed):
    generator = random.Random(seed)
    data = generator.randbytes(generator.choice([0, 1, 16 * KB, 16 * KB + 1, 300 * KB, 3 * MB]))
    file, reference = open_bytes(data)[0], io.BytesIO(data)
    for _ in range(200):
        if generator.random() < 0.3:
            offset, whence = generator.randint(0, len(data) + 5), generator.choice([0, 1, 2])
            offset -= (0, reference.tell(), len(data))[whence]
            assert file.seek(offset, whence) == reference.seek(offset, whence)
        size = int(2 ** generator.uniform(-1, 19))
        assert file.read(size) == reference.read(size)
        assert file.tell() == reference.tell()


def test_a_sequential_read_makes_few_requests_of_bounded_size():
    file, request_sizes = open_bytes(bytes(100 * MB))
    while file.read(8 * KB):
        pass
    assert len(request_sizes) < 16
    assert max(request_sizes) == 16 * MB
    assert sum(request_sizes) == 100 * MB


@pytest.mark.parametrize(("size", "expected"), [(100, [100]), (MB, [64 * KB]), (50 * MB, [64 * KB])])
def test_reading_the_head_downloads_only_the_head(size, expected):
    file, request_sizes = open_bytes(bytes(size))
    file.read(64 * KB)
    assert request_sizes == expected


def test_reading_a_whole_file_is_one_request():
    file, request_sizes = open_bytes(bytes(20 * MB))
    assert len(file.read()) == 20 * MB
    assert request_sizes == [20 * MB]


@pytest.mark.parametrize("skipped_kb", [50, 2_000, 8_300, 20_000])
@pytest.mark.parametrize("read_kb", [50, 1_100, 3_200])
def test_a_100_mb_zip_takes_few_requests_whichever_members_are_skipped(read_kb, skipped_kb):
    pair_count = 100 * KB // (read_kb + skipped_kb)
    file, request_sizes = open_bytes(build_zip([read_kb * KB, skipped_kb * KB] * pair_count))
    with zipfile.ZipFile(file) as archive:
        for info in archive.infolist()[::2]:
            with archive.open(info) as member:
                while member.read(64 * KB):
                    pass
    assert len(request_sizes) < 35


def test_large_skipped_members_are_not_downloaded():
    file, request_sizes = open_bytes(build_zip([100 * KB, 20 * MB] * 5))
    with zipfile.ZipFile(file) as archive:
        assert all(archive.read(info) for info in archive.infolist()[::2])
    assert sum(request_sizes) < 6 * MB


def test_members_read_in_random_order_download_a_bounded_multiple_of_the_file():
    file, request_sizes = open_bytes(data := build_zip([20 * KB] * 1_000))
    with zipfile.ZipFile(file) as archive:
        assert all(archive.read(info) for info in random.Random(0).sample(archive.infolist(), 1_000))
    assert sum(request_sizes) < 5 * len(data)


@pytest.mark.parametrize("mode", ["r|gz", "r:gz"])
def test_tarfile_reads_the_file(mode):
    content, info = random.Random(0).randbytes(MB), tarfile.TarInfo("member")
    info.size = len(content)
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        archive.addfile(info, io.BytesIO(content))
    with tarfile.open(fileobj=open_bytes(buffer.getvalue())[0], mode=mode) as archive:
        assert archive.extractfile(archive.next()).read() == content


@pytest.mark.parametrize("pre_buffer", [False, True])
def test_parquet_downloads_only_its_footer_and_the_selected_column(pre_buffer):
    generator = random.Random(0)
    texts, images = ([generator.randbytes(size) for _ in range(1_000)] for size in (KB, 20 * KB))
    pq.write_table(pa.table({"text": texts, "image": images}), buffer := io.BytesIO(), row_group_size=100)
    file, request_sizes = open_bytes(buffer.getvalue())
    parquet_file = pq.ParquetFile(file, pre_buffer=pre_buffer)
    assert sum(request_sizes) < 200 * KB
    assert parquet_file.read(["text"])["text"].to_pylist() == texts
    assert sum(request_sizes) < 1.3 * MB


def test_a_file_that_shrinks_raises_and_does_not_end_early():
    file = ReadAheadFile(lambda offset, byte_count: b"short", 100, lambda: None)
    with pytest.raises(OSError, match="read 5 of 100 bytes"):
        file.read()
    with pytest.raises(OSError, match="negative offset"):
        file.seek(-101, os.SEEK_END)
