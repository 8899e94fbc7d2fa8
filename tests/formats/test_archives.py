import bz2
import gzip
import itertools
import random
import zipfile

import pytest

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings, ReaderSettings
from ocraudit.formats import decompression
from ocraudit.formats.assembly import spillable_cache
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article

from .samples import (
    ISSUE,
    ISSUE_TEXTS,
    build_alto,
    build_alto_page,
    build_tar,
    build_zip,
    list_files,
    read_path,
    write_files,
)

ARCHIVERS = {
    "zip": build_zip,
    "tar": build_tar,
    "tar.gz": lambda files: build_tar(files, "gz"),
    "tar.bz2": lambda files: build_tar(files, "bz2"),
    "tar.xz": lambda files: build_tar(files, "xz"),
}
RANDOM_TEXT = random.Random(0).randbytes(300_000).hex()


@pytest.fixture
def read_archive(tmp_path):
    return lambda name, data, **settings: read_path(write_files(tmp_path, {name: data}) / name, **settings)


@pytest.mark.parametrize("archive_type", ARCHIVERS)
def test_members_may_come_in_any_order(read_archive, archive_type):
    files = ISSUE | {"1.txt": "Harbour Post A storm rose Buy rope"}
    for order in itertools.permutations(files):
        result = read_archive("delivery", ARCHIVERS[archive_type]({name: files[name] for name in order}))
        assert result.texts == ISSUE_TEXTS
        assert result.statuses == {
            "delivery": "unpacked",
            "delivery!1.txt": "not_text",
            **{f"delivery!{name}": "read" for name in ISSUE},
        }


def test_pending_files_are_restored_after_spilling(read_archive, monkeypatch):
    monkeypatch.setattr(spillable_cache, "MAX_MEMORY_BYTES", 1)
    files = {"a.txt": "alone", "lone.xml": build_alto_page("page")} | ISSUE
    assert read_archive("d.zip", build_zip(files)).texts == ISSUE_TEXTS | {"a": "alone", "lone": "page"}


def test_an_issue_is_yielded_as_soon_as_it_is_complete(tmp_path):
    write_files(tmp_path, {"d.tar": build_tar(ISSUE | {"later.xml": build_alto()})})
    events = parse_files(list_files(tmp_path), ReaderSettings())
    earlier_events = itertools.takewhile(lambda event: not event.source.endswith("later.xml"), events)
    assert sum(isinstance(event, Article) for event in earlier_events) == len(ISSUE_TEXTS)


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress])
def test_single_compressed_files_are_read_as_their_content(tmp_path, compress):
    suffix = "gz" if compress is gzip.compress else "bz2"
    files = {f"{name}.{suffix}": compress(text.encode()) for name, text in (ISSUE | {"a.txt": "x"}).items()}
    assert read_path(write_files(tmp_path, files)).texts == ISSUE_TEXTS | {"a": "x"}


@pytest.mark.parametrize("prefix", ["", "box/", "./"])
def test_ids_equal_those_of_the_extracted_directory(tmp_path, prefix):
    write_files(tmp_path, {"in/box.tar.gz": build_tar({f"{prefix}y/a.txt": "text"}, "gz")})
    assert read_path(tmp_path / "in/box.tar.gz").article.article_id == "y/a"
    assert read_path(tmp_path).article.article_id == "in/box/y/a"


def test_archives_nest_up_to_the_limit(read_archive):
    nested = build_tar({"mid.zip": build_zip({"in.zip": build_zip({"a.txt": "deep"})})}, "gz")
    article = read_archive("out.tgz", nested).article
    assert (article.article_id, article.text) == ("mid/in/a", "deep")
    assert article.source.endswith("out.tgz!mid.zip!in.zip!a.txt")
    result = read_archive("out.tgz", nested, limits={"archive_depth": 2})
    assert "reading.limits.archive_depth" in result.reason


def test_compression_nested_past_the_limit_is_rejected(read_archive):
    content = b"text"
    for _ in range(6):
        content = gzip.compress(content)
    assert "reading.limits.archive_depth" in read_archive("a.txt.gz", content).reason


@pytest.mark.parametrize("archive_type", ["tar", "tar.gz"])
def test_members_before_a_truncation_are_kept(read_archive, archive_type):
    content = ARCHIVERS[archive_type]({"a.txt": "kept", "b.txt": RANDOM_TEXT, "c.txt": "lost"})
    result = read_archive("d", content[: len(content) * 3 // 4])
    assert result.texts == {"a": "kept"}
    assert result.statuses == {"d!a.txt": "read", "d!b.txt": "rejected", "d": "rejected"}
    assert result.outcomes["d"].reason.startswith("corrupt archive")


def test_a_small_truncated_archive_keeps_its_last_complete_members(read_archive):
    content = build_tar(ISSUE | {"b.txt": RANDOM_TEXT[:4000]}, "gz")
    assert read_archive("d", content[:-1000]).texts == ISSUE_TEXTS


TAR = build_tar({"a.txt": "kept", "b.txt": "lost"})


@pytest.mark.parametrize(
    "content",
    [TAR[:1024], TAR[:1100], TAR[:1024] + b"x" * 512 + TAR[1536:], TAR[:1024] + bytes(512) + TAR[1536:]],
    ids=["truncated between members", "truncated header", "corrupt header", "zeroed header"],
)
def test_a_corrupt_tar_header_is_not_treated_as_the_end(read_archive, content):
    result = read_archive("d.tar", content)
    assert result.texts == {"a": "kept"}
    assert result.reason.startswith("corrupt archive")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.zip", build_zip(ISSUE)[:-30]),
        ("d.zip", "not an archive"),
        ("d.tar.gz", "not an archive"),
        ("d", gzip.compress(RANDOM_TEXT[:999].encode())[:-50]),
        ("d.txt.gz", gzip.compress(b"text")[:-6]),
        ("d.tar.gz", gzip.compress(TAR)[:-8] + bytes(8)),
    ],
    ids=["truncated zip", "not zip", "not gzip", "truncated unnamed gzip", "truncated gzip", "bad checksum"],
)
def test_a_corrupt_archive_is_rejected(read_archive, name, content):
    assert read_archive(name, content).reason.startswith("corrupt archive")


def test_a_corrupt_zip_member_does_not_reject_the_others(read_archive):
    content = build_zip({"a.txt": "first", "b.txt": "second"}, zipfile.ZIP_STORED).replace(b"first", b"fir5t")
    result = read_archive("d.zip", content)
    assert result.texts == {"b": "second"}
    assert "CRC" in result.reason


def test_the_size_limit_applies_to_members_and_not_to_their_archive(read_archive):
    big = RANDOM_TEXT.encode() * 2
    files = {"big.txt": big, "a.txt": RANDOM_TEXT, "big.txt.gz": gzip.compress(big)}
    result = read_archive("d.tar", build_tar(files), limits={"file_mb": 1})
    assert list(result.texts) == ["a"]
    assert all(
        "reading.limits.file_mb" in result.outcomes[f"d.tar!big.txt{suffix}"].reason for suffix in ("", ".gz")
    )


@pytest.mark.parametrize("archive_type", ["zip", "tar.gz"])
def test_an_archive_that_unpacks_past_the_limit_is_rejected(read_archive, monkeypatch, archive_type):
    monkeypatch.setattr(decompression, "GB", 100_000)
    content = ARCHIVERS[archive_type](dict.fromkeys(["a.txt", "b.txt"], RANDOM_TEXT[:70_000]))
    result = read_archive("d", content, limits={"unpacked_gb": 1})
    assert "reading.limits.unpacked_gb" in result.outcomes["d"].reason
    assert "b" not in result.texts
    assert result.outcomes["d"].unread_share == 1


def test_the_decompression_budget_is_in_gigabytes():
    budget = decompression.DecompressionBudget(LimitSettings(unpacked_gb=2))
    budget.consume_bytes(2 * 2**30)
    with pytest.raises(InputError, match="more than 2 GB"):
        budget.consume_bytes(1)
