import pytest

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings, ScoringSettings
from ocraudit.impact.tasks.retrieval.queries import read_queries

QUERY_FILE_TEXT = "# Places\r\nPort Macquarie \r\n\r\n---\r\nport  MACQUARIE\r\nCafé\r\n"


@pytest.fixture
def read_query_file(tmp_path):
    def read_query_file(content, encoding="utf-8", name="list.txt", **scoring):
        (tmp_path / name).write_bytes(content)
        return read_queries(
            str(tmp_path / name), ReaderSettings(encoding=encoding), ScoringSettings(**scoring)
        )

    return read_query_file


@pytest.mark.parametrize(
    ("file_encoding", "configured_encoding"),
    [
        ("utf-8", "utf-8"),
        ("utf-8-sig", "cp1252"),
        ("utf-8", "cp1252"),
        ("utf-16", "utf-8"),
        ("utf-32", "utf-8"),
        ("cp1252", "cp1252"),
        ("utf-16-le", "utf-16-le"),
    ],
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\n"])
def test_any_encoding_and_line_ending_is_read(read_query_file, file_encoding, configured_encoding, line_end):
    content = QUERY_FILE_TEXT.replace("\r\n", line_end).encode(file_encoding)
    assert read_query_file(content, configured_encoding) == {
        "Port Macquarie": ("port", "macquarie"),
        "Café": ("café",),
    }


def test_queries_are_normalized_like_the_articles(read_query_file):
    queries = read_query_file("Congreſs\nﬁre\nCafe\u0301".encode(), profile="historical")
    assert list(queries.values()) == [("congress",), ("fire",), ("café",)]


def test_a_table_with_one_column_is_accepted(read_query_file):
    assert list(read_query_file(b'"Perth, WA",,\nDubbo;\n', name="list.csv").values()) == [
        ("perth", "wa"),
        ("dubbo",),
    ]
    assert list(read_query_file(b"\tPerth, WA\t\n").values()) == [("perth", "wa")]


@pytest.mark.parametrize(
    ("name", "line"),
    [("list.txt", b"301\tDubbo"), ("list.csv", b'"Dubbo",-32.2'), ("list.CSV", b"Dubbo;NSW")],
)
def test_a_table_with_several_columns_is_rejected(read_query_file, name, line):
    with pytest.raises(InputError, match=r"line 2 of .* has several columns"):
        read_query_file(b"Perth\n" + line, name=name)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "holds no query"),
        (b"\xef\xbb\xbf\r\n# none\n", "holds no query"),
        (QUERY_FILE_TEXT.encode("cp1252"), r"list.txt is not utf-8 text .* give --encoding"),
        (b"PK\x03\x04\x14\x00\x9d", "give a plain text file"),
        (b"{\\rtf1\\ansi Sydney}", "give a plain text file"),
        (b"wool\n" + b"Sydney, " * 60, "line 2 of .* has 60 words"),
        (b"".join(b"w%d\n" % number for number in range(50_001)), "50,001 queries"),
    ],
    ids=["empty", "comments", "cp1252", "spreadsheet", "rtf", "one line", "too many"],
)
def test_an_invalid_query_file_is_rejected_with_the_cause(read_query_file, content, message):
    with pytest.raises(InputError, match=message):
        read_query_file(content)


@pytest.mark.parametrize(("name", "message"), [("absent.txt", "does not exist"), (".", "cannot be read")])
def test_a_path_that_is_not_a_file_is_rejected(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        read_queries(str(tmp_path / name), ReaderSettings(), ScoringSettings())
