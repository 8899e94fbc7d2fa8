"""Input that would take unbounded memory or time is rejected at a stated limit."""

import gzip
import io
import tarfile
import tracemalloc
import zipfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import ocraudit
from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.delivery import parse_files

from . import samples
from .samples import ISSUE, build_tar, build_zip

GB = 2**30
FIRST_MEMBER = build_tar({"a.txt": "kept"})[:1024]


def build_header(name, size, member_type=tarfile.REGTYPE, pax_headers=None):
    info = tarfile.TarInfo(name)
    info.size, info.type, info.pax_headers = size, member_type, pax_headers or {}
    return info.tobuf(tarfile.PAX_FORMAT)


OVERSIZED_HEADERS = {
    "pax": build_header("x", 2 * GB, tarfile.XHDTYPE),
    "global pax": build_header("x", 2 * GB, tarfile.XGLTYPE),
    "long name": build_header("x", 2 * GB, tarfile.GNUTYPE_LONGNAME),
    "long link": build_header("x", 2 * GB, tarfile.GNUTYPE_LONGLINK),
    "chain": (build_header("x", 2**19, tarfile.GNUTYPE_LONGNAME) + bytes(2**19)) * 3,
    "sparse map": build_header("x", GB, pax_headers={"GNU.sparse.major": "1", "GNU.sparse.minor": "0"})
    + b"999999999\n"
    + b"1\n" * 2**20,
}


@pytest.mark.parametrize("header", OVERSIZED_HEADERS)
def test_an_oversized_tar_header_is_rejected(read_input, header):
    result = read_input({"d.tgz": gzip.compress(FIRST_MEMBER + OVERSIZED_HEADERS[header] + bytes(2**21))})
    assert result.texts == {"d/a": "kept"}
    assert "a tar header is larger than the limit of 1 MB" in result.reason


def test_global_pax_records_cannot_accumulate(read_input):
    headers = (tarfile.TarInfo.create_pax_global_header({f"key{index}": "x"}) for index in range(99))
    content = b"".join(header + build_header(f"{index}.txt", 0) for index, header in enumerate(headers))
    assert "more than 64 global PAX records" in read_input({"d.tar": content + bytes(1024)}).reason


def test_a_tar_member_that_declares_600_gb_is_rejected_at_its_header(read_input):
    result = read_input(
        {"d.tgz": gzip.compress(FIRST_MEMBER + build_header("t.csv", 600 * GB) + bytes(2**20))}
    )
    assert result.statuses == {"d.tgz!a.txt": "read", "d.tgz": "rejected"}
    assert all(phrase in result.reason for phrase in ("600.0 GB", "500 GB", "unpacked_gb", "member t.csv"))


@pytest.mark.parametrize("size", [GB, 600 * GB])
def test_a_sparse_member_is_rejected_alone(read_input, size):
    header = build_header("t.csv", 8, pax_headers={"GNU.sparse.map": "0,8", "GNU.sparse.realsize": str(size)})
    result = read_input({"d.tar": header + b"id,text\n".ljust(512, b"\0") + FIRST_MEMBER + bytes(1024)})
    assert result.texts == {"d/a": "kept"}
    assert f"declares {size:,} bytes" in result.outcomes["d.tar!t.csv"].reason


def test_a_zip_member_that_declares_600_gb_is_rejected_alone(read_input):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("t.csv", "id,text\n")
        archive.writestr("a.txt", "kept")
        archive.getinfo("t.csv").file_size = 600 * GB
    result = read_input({"d.zip": buffer.getvalue()})
    assert result.texts == {"d/a": "kept"}
    assert "declares 600.0 GB" in result.reason


def test_a_zip_index_is_limited(read_input):
    content = build_zip({f"{index}{'x' * 4000}.txt": "" for index in range(300)})
    assert "zip index is larger than 1 MB" in read_input({"d.zip": content}, limits={"file_mb": 1}).reason


def test_a_long_member_path_is_rejected_alone(read_input):
    result = read_input({"d.tar": build_tar({"x" * 5000: "lost", "a.txt": "kept"})})
    assert result.texts == {"d/a": "kept"}
    assert "5,000 characters" in result.reason


@pytest.mark.parametrize(
    "document",
    [
        samples.build_hocr("<span class='ocr_line'>" + "<b></b>" * 60 + "</span>"),
        '<?xml version="1.0"?>' + samples.build_hocr("<b></b>" * 60),
        samples.build_hocr("<span class='ocr_line'>" + "word " * 101 + "</span>"),
        samples.build_alto_page("word " * 101),
        samples.build_page_xml(samples.build_region("r", *["line"] * 30)),
        samples.build_page_xml(samples.build_region("r", "word " * 101)),
        ISSUE["mets.xml"].replace("</mets>", "<a/>" * 101 + "</mets>"),
        '<?xml version="1.0"?><other>' + "<a/>" * 101 + "</other>",
    ],
    ids=["html", "xhtml", "hocr words", "alto", "page", "page words", "mets", "unknown"],
)
def test_markup_is_limited_by_its_node_count(read_input, document):
    assert (
        "reading.limits.markup_nodes" in read_input({"1.xml": document}, limits={"markup_nodes": 100}).reason
    )


@pytest.mark.parametrize("template", ["<TextLine>{}</TextLine>", "{}"], ids=["one line", "no line"])
def test_hyphenated_words_are_joined_in_a_long_line_or_outside_lines(read_input, template):
    word = samples.build_hyp_part("ex", 1, "example") + samples.build_hyp_part("ample", 2, "example")
    page = samples.build_alto(f'<TextBlock ID="b">{template.format(word * 20_000)}</TextBlock>')
    assert read_input({"1.xml": page}).article.text.split() == ["example"] * 20_000


def test_a_repeated_dictionary_value_is_decoded_in_small_batches(tmp_path):
    texts = pa.DictionaryArray.from_arrays([0] * 256, ["x" * 4_000_000])
    pq.write_table(pa.table({"text": texts}), tmp_path / "t.parquet", store_schema=False)
    allocated_bytes = pa.total_allocated_bytes()
    events = parse_files(samples.list_files(tmp_path), ReaderSettings())
    assert len(next(events).text) == 4_000_000
    assert pa.total_allocated_bytes() - allocated_bytes < 256 * 2**20


def test_read_does_not_accumulate_rejects(tmp_path):
    (tmp_path / "t.csv").write_text("id,text\n1,a\n" + "2,b,c\n" * 30_000)
    articles = ocraudit.read(tmp_path)
    next(articles)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"line 3: .*\(and 29999 more\)"):
            list(articles)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
