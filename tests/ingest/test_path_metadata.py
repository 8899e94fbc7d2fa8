"""Metadata from `--path-pattern`, from `--metadata`, and from a date in the path."""

import random
import zipfile
from datetime import date, timedelta

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from issues import build_issue

import ocraudit
from ocraudit.ingest.metadata.path_dates import infer_path_date
from ocraudit.ingest.metadata.paths import SourcePath, match_path_pattern
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.settings import Settings

PATTERN = "{publication}/{date:%Y%m%d}_{edition}"
DAY = date(1900, 1, 2)


def write_files(directory, files):
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(content)


def read_metadata(path, **options):
    articles = ocraudit.read(path, **options)
    return {article.text: (article.publication, article.date, article.edition) for article in articles}


@pytest.mark.parametrize(
    ("pattern", "source", "expected"),
    [
        (PATTERN, "/in/Post/19000102_01/alto/1.xml", ("Post", "01", None, DAY, 1900)),
        (PATTERN, "/in/Post/19000102_01/19000102_01-METS.xml", ("Post", "01", None, DAY, 1900)),
        (PATTERN, "/in/Post/19000102_01/alto/19000102_0004.xml", ("Post", "01", None, DAY, 1900)),
        (PATTERN, "/scans/20240101_1/Post/19000102_b.xml.gz", ("Post", "b", None, DAY, 1900)),
        (PATTERN, "s3://bucket/Post.tar.gz!19000102_2/1.xml", ("Post", "2", None, DAY, 1900)),
        (PATTERN, "/Oi! St. Ives/19000102_2.zip!19000102_2/1.xml", ("Oi! St. Ives", "2", None, DAY, 1900)),
        (PATTERN, "/in/Post/19001302_01/1.xml", (None,) * 5),
        (PATTERN, "/in/Post/1900012_01/1.xml", (None,) * 5),
        ("{publication}/{date:%Y/%m/%d}", "/Le\u0301man/1900/1/2/7/1.xml", ("Léman", None, None, DAY, 1900)),
        ("{publication}_{date}", "/in/The_Post_1900-01-02_p1.txt", ("The_Post", None, None, DAY, 1900)),
        ("{date:%d %b %Y} {publication}", "/2 Jan 1900 The Post.txt", ("The Post", None, None, DAY, 1900)),
        ("{publication}/{year}/{date}", "/Post/1900/19000102/1.txt", ("Post", None, None, DAY, 1900)),
        ("{publication}/{date:%Y-%m}", "/Post/1900-01/1.txt", ("Post", None, None, None, 1900)),
        ("{language}/{publication}/txt", "/in/ger/Post/txt/1.txt", ("Post", None, "de", None, None)),
        ("{publication}/{language}", "/in/Post/fr/txt/1.txt", ("Post", None, "fr", None, None)),
        ("{publication}/*.txt", "/in/Post/1.txt", ("Post", None, None, None, None)),
    ],
)
def test_a_pattern_gives_the_fields_of_a_path(pattern, source, expected):
    assert match_path_pattern(SourcePath.from_source(source), pattern)[:5] == expected


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("{title}/{date}", "unknown field '{title}'"),
        ("{date:%y%m%d}", "'%y' is not supported"),
        ("{date:%m%d}", "a month without a year"),
        ("{publication", "expected '}'"),
        ("{publication:s}", "takes no format"),
        ("{publication}/**/{date}", r"'\*\*' is not supported"),
        ("Post", "has no field"),
    ],
)
def test_a_malformed_pattern_is_a_settings_error(pattern, message, tmp_path):
    with pytest.raises(ocraudit.SettingsError, match=f"reading.path_pattern: .*{message}"):
        ocraudit.read(tmp_path, path_pattern=pattern)


@pytest.mark.parametrize("seed", range(3))
def test_a_formatted_path_matches_its_own_pattern(seed):
    rng = random.Random(seed)
    for _ in range(200):
        date_format = rng.choice(["%Y%m%d", "%Y/%m/%d", "%d.%m.%Y", "%m-%d-%Y", "%Y/%m%d", "%Y/%B/%d"])
        pattern = rng.choice("/_-").join(["{publication}", f"{{date:{date_format}}}", "{edition}"])
        values = {
            "publication": rng.choice(["Post", "Le Temps", "a_b-c", "0002647", "St. Ives (1850)"]),
            "date": date(1700, 1, 1) + timedelta(rng.randrange(115_000)),
            "edition": rng.choice(["1", "02", "evening"]),
        }
        source = f"/in/{pattern.format(**values)}{rng.choice(['.txt', '/1.xml', '.zip!ocr/1.xml'])}"
        metadata = match_path_pattern(SourcePath.from_source(source), pattern)
        assert {name: getattr(metadata, name) for name in values} == values, source


@pytest.mark.parametrize(
    "source",
    [
        "/Post/1900/01/02/257179/4479035.xml",
        "/Post/1900-01-02/1.xml",
        "/Post/1900_01_02.txt",
        "/Post/02.01.1900/1.txt",
        "/Post/19000102/1.xml",
        "/Post/1900/19000102.txt",
        "/post_19000102_0_a1.xml",
        "/Post/19000102_01.zip!19000102_01-METS.xml",
        "/scans/2024-03-01/Post/1900-01-02/1.xml",
    ],
)
def test_an_unambiguous_date_is_inferred(source):
    assert infer_path_date(SourcePath.from_source(source)).date == DAY


@pytest.mark.parametrize(
    "source",
    [
        "/articles/18370512.txt",
        "/articles/18370512.gt.txt",
        "/id_18370512/1.xml",
        "/news-article18370512/1.xml",
        "/018370512/1.xml",
        "/183705121/1.xml",
        "/18370512-1a2b-4c3d-8e9f-0123456789ab/1.xml",
        "/Post/19001302/1.xml",
        "/Post/01-02-1900/1.xml",
        "/Post/1900/01/02.txt",
        "/Post/1900/1.xml",
        "/1900-01-02_1900-12-31/1.xml",
        "/deliveries/2024-03-01/1.xml",
    ],
)
def test_an_id_a_range_or_a_delivery_date_is_not_inferred(source):
    assert infer_path_date(SourcePath.from_source(source)).year is None


@pytest.mark.parametrize("pattern", [None, PATTERN])
def test_a_path_has_the_same_metadata_alone_as_inside_its_parents(pattern, tmp_path):
    write_files(tmp_path, {"in/Post/19000102_2/text/1.txt": "ship"})
    path, expected = (
        tmp_path / "in/Post/19000102_2/text/1.txt",
        ("Post", DAY, "2") if pattern else (None, DAY, None),
    )
    for root in (path, *path.parents[:4]):
        assert read_metadata(root, path_pattern=pattern) == {"ship": expected}


def test_a_file_overrides_an_inferred_date_and_a_pattern_overrides_the_file(tmp_path):
    write_files(tmp_path, build_issue("Post/19000102_2", ["ship"], title="Untitled", date="1888-03-04"))
    [article] = ocraudit.read(tmp_path)
    assert (article.article_id, article.date) == ("untitled_1888-03-04_a0", date(1888, 3, 4))
    [article] = ocraudit.read(tmp_path, path_pattern=PATTERN)
    assert (article.article_id, article.issue_id) == ("post_1900-01-02_ed2_a0", "post_1900-01-02_ed2")


def test_the_rows_of_a_table_keep_their_dates_under_a_year(tmp_path):
    write_files(tmp_path, {"Post/1900.csv": "id,date,text\n1,1900-01-02,a\n2,,b\n"})
    articles = ocraudit.read(tmp_path, path_pattern="{publication}/{year}")
    assert [(article.publication, article.date, article.year, article.issue_id) for article in articles] == [
        ("Post", DAY, 1900, None),
        ("Post", None, 1900, None),
    ]


def test_truth_without_the_metadata_is_still_paired(tmp_path):
    write_files(tmp_path, build_issue("ocr/Post/19000102_2", ["tbe"], title="Untitled"))
    write_files(tmp_path, build_issue("truth/1", ["the"], title="Untitled"))
    [article] = ocraudit.read(tmp_path / "ocr", tmp_path / "truth", path_pattern=PATTERN)
    assert (article.publication, article.truth) == ("Post", "the")


def test_a_pattern_that_matches_no_path_gives_a_warning(tmp_path):
    write_files(tmp_path, {"1.txt": "ship"})
    with pytest.warns(match="1.txt matches neither"):
        assert read_metadata(tmp_path, path_pattern=PATTERN) == {"ship": (None, None, None)}


@pytest.mark.parametrize("table_name", ["in/issues.csv", "issues.csv", "elsewhere/issues.csv"])
def test_a_longer_prefix_overrides_a_shorter_one(table_name, tmp_path):
    table = "Path;Title;Date;Edition\np;Post;;\n./p/1/;;02.01.1900;\np\\2;Late\xa0 Post;;2\np/a.zip;;;3\np/x;;;4\n"
    files = {"p/1/2.txt": "one", "p/2/1.txt": "two", "p/10/1.txt": "ten", "p/x_1.txt": "x", "p/xy.txt": "xy"}
    write_files(tmp_path / "in", files)
    write_files(tmp_path, {table_name: table})
    with zipfile.ZipFile(tmp_path / "in/p/a.zip", "w") as archive:
        archive.writestr("1.txt", "zip")
    expected = {
        "one": ("Post", DAY, None),
        "two": ("Late Post", None, "2"),
        "ten": ("Post", None, None),
        "zip": ("Post", None, "3"),
        "x": ("Post", None, "4"),
        "xy": ("Post", None, None),
    }
    assert read_metadata(tmp_path / "in", metadata=tmp_path / table_name) == expected
    assert read_metadata(tmp_path / "in/p/1", metadata=tmp_path / table_name) == {"one": expected["one"]}


def test_a_table_may_be_parquet_with_absolute_paths_and_overrides_the_pattern(tmp_path):
    write_files(tmp_path, {"in/P/19000102_2/1.txt": "Schiff"})
    columns = {"prefix": [str(tmp_path / "in/P")], "publication": ["Post"], "language": ["ger"]}
    pq.write_table(pa.table(columns), tmp_path / "t.parquet")
    [article] = ocraudit.read(tmp_path / "in", metadata=tmp_path / "t.parquet", path_pattern=PATTERN)
    assert (article.publication, article.language, article.issue_id) == ("Post", "de", "post_1900-01-02_ed2")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("name,date\na,1900\n", "no 'path' column"),
        ("text,date\na,1900\n", "no 'path' column"),
        ("path,notes\na,b\n", "no row has a publication"),
        ("path,date\na,1900\na/,1901\n", "two rows give different values for the path 'a/'"),
        ("path,date\na,soon\n", "line 2: unreadable date 'soon'"),
        ("path,date\na,01/02/1900\n", "reading.date_order"),
        ("path,publication\n,Post\n", "'Post' has no path"),
        ("path,publication\na,Post\0\n", "contains NUL"),
        (None, "t.csv"),
    ],
)
def test_an_unusable_table_is_a_settings_error(table, message, tmp_path):
    write_files(tmp_path, {"t.csv": table} if table else {})
    with pytest.raises(ocraudit.SettingsError, match=f"reading.metadata: .*{message}"):
        list(ocraudit.read(tmp_path, metadata=tmp_path / "t.csv"))


def test_the_pattern_and_the_content_of_the_table_change_the_fingerprint(tmp_path):
    def compute_fingerprint(year, **reading):
        write_files(tmp_path, {"t.csv": f"path,year\na,{year}\n"})
        settings = Settings(reading={"metadata": str(tmp_path / "t.csv"), **reading})
        return ProcessingConfig.from_settings(settings).compute_fingerprint({})

    original = compute_fingerprint(1900)
    assert compute_fingerprint(1900) == original
    assert original not in (compute_fingerprint(1901), compute_fingerprint(1900, path_pattern=PATTERN))
