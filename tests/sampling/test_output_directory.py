import hashlib
import json
import os
import random
import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

import ocraudit
from ocraudit.core import storage
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article
from ocraudit.sampling.output_directory import write_files

OCR_TEXT = "\n".join(f"Tbe café ship nr. {number} sailed" for number in range(400))
ID_FRAGMENTS = [
    *"aAiIıİkK\u212aßẞσςΣéÉ字한𠀀😀 .-_~/\\:*?\"<>|#'\t\r\n\x01\x0b\x0c\x1c\x7f\x85\xa0\xad\u2028\u2029\u202e\ufeff",
    *(
        "e\u0301",
        "CON",
        "nul",
        "Com1",
        "LPT0",
        "COM¹",
        "README",
        "LICENSE",
        "..",
        "x" * 119,
        "𠀀" * 70,
        "한" * 70,
    ),
]


def create_article(article_id, text=OCR_TEXT):
    return Article(article_id, "page.xml", text)


def format_released_file(article_id, text=OCR_TEXT):
    """The content that the first release writes."""
    quoted_id = " ".join(json.dumps(article_id, ensure_ascii=False).splitlines())
    return (
        f"# ocraudit transcription\n# article: {quoted_id}\n# source: page.xml\n"
        "# Correct the text below until it matches the page, keeping its lines and spelling.\n"
        "# If it needs no change, say so by changing 'no' to 'yes' on the next line.\n# checked: no\n"
        f"# issued: {hashlib.sha1(' '.join(text.split()).encode()).hexdigest()[:12]}\n\n{text}\n"
    ).encode()


def read_truths(directory):
    """The (id, text) of each truth with any text that the readers find in `directory`."""
    events = parse_files(storage.list_directory(str(directory), str(directory)), ReaderSettings())
    articles = (event for event in events if isinstance(event, Article))
    return sorted((row.article_id, text) for row in articles if (text := row.truth or row.text))


def read_directory(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


@pytest.mark.parametrize("seed", range(3))
def test_every_id_gets_a_portable_distinct_name_and_survives_the_header(tmp_path, seed):
    rng = random.Random(seed)
    random_ids = ("".join(rng.choices(ID_FRAGMENTS, k=rng.randint(2, 4))) for _ in range(200))
    ids = sorted({*ID_FRAGMENTS, *random_ids})
    articles = [create_article(article_id, "Tbe end") for article_id in ids]
    # The second call must also avoid the names of the first.
    write_files(rng.sample(articles, 100), str(tmp_path))
    paths = write_files(articles, str(tmp_path)).paths
    names = os.listdir(tmp_path)
    for change_case in (str.upper, str.casefold):
        assert len({unicodedata.normalize("NFD", change_case(name)) for name in names}) == len(ids)
    for name in names:
        assert not re.search(r'(?i)^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *\.|[\0-\x1f<>:"/\\|?*]|[. ]$', name)
        assert len(unicodedata.normalize("NFD", name).encode()) <= 127
    for path in map(Path, paths.values()):
        # As saved by an editor that recomposes characters and converts line separators.
        corrected = unicodedata.normalize("NFC", path.read_text().replace("Tbe", "The"))
        path.write_text("\r\n".join(corrected.splitlines()))
    assert read_truths(tmp_path) == [(article_id, "The end") for article_id in ids]
    assert write_files(articles, str(tmp_path)) == (paths, 0)


def test_an_ordinary_id_is_the_file_name(tmp_path):
    write_files([create_article("CHP_1890-01")], str(tmp_path))
    assert os.listdir(tmp_path) == ["CHP_1890-01.gt.txt"]


@pytest.mark.parametrize(
    ("article_id", "name"),
    [("CON", "CON.gt.txt"), ("a", "A.gt.txt"), ("a", "done/renamed.txt"), ("é", "e\u0301-bf15be71.gt.txt")],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_released_correction_is_kept_and_gets_no_second_file(tmp_path, article_id, name, encoding):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(format_released_file(article_id).decode().replace("Tbe", "The"), encoding)
    before = read_directory(tmp_path)
    assert write_files([create_article(article_id)], str(tmp_path)) == ({article_id: str(tmp_path / name)}, 0)
    assert read_directory(tmp_path) == before


def test_a_released_file_that_lost_a_line_separator_regains_its_id_and_keeps_its_correction(tmp_path):
    article_id = "a\u2028b"
    path = tmp_path / f"a-b-{hashlib.sha1(article_id.encode()).hexdigest()[:8]}.gt.txt"
    path.write_bytes(format_released_file(article_id, "Tbe end").replace(b"Tbe", b"The"))
    write_files([create_article(article_id, "Tbe end")], str(tmp_path))
    assert os.listdir(tmp_path) == [path.name]
    assert read_truths(tmp_path) == [(article_id, "The end")]


def test_a_file_for_another_text_is_an_error_before_any_write(tmp_path):
    (tmp_path / "b.gt.txt").write_bytes(format_released_file("b", "another text"))
    with pytest.raises(ocraudit.SettingsError, match="was written for another text"):
        write_files([create_article("a"), create_article("b")], str(tmp_path))
    assert os.listdir(tmp_path) == ["b.gt.txt"]


@pytest.mark.parametrize("is_released", [True, False])
def test_a_truncated_file_is_never_truth_and_the_rerun_restores_it(tmp_path, is_released):
    path = Path(write_files([create_article("a")], str(tmp_path)).paths["a"])
    complete = path.read_bytes()
    original = format_released_file("a") if is_released else complete
    body_start = original.index(b"\n\n") + 2
    mid_line_sizes = [size for size in range(body_start, len(original), 97) if original[size - 1] != 10]
    for size in [*range(body_start + 40), 4096, 8192, *mid_line_sizes]:
        if size > body_start and size % 4096 and original[size - 1] == 10:
            continue
        path.write_bytes(original[:size])
        assert read_truths(tmp_path) == [], size
        assert write_files([create_article("a")], str(tmp_path)).written_count == 1, size
        assert read_directory(tmp_path) == {path: complete}


def test_a_file_truncated_at_both_a_line_end_and_a_block_boundary_is_not_truth(tmp_path):
    header_size = len(format_released_file("a", "")) - 1
    content = format_released_file("a", f"{'x' * (4095 - header_size)}\nsecond line")[:4096]
    assert content.endswith(b"x\n")
    (tmp_path / "a.gt.txt").write_bytes(content)
    assert read_truths(tmp_path) == []


@pytest.mark.parametrize(
    ("is_released", "edit"),
    [
        (True, lambda content: content.replace(b"Tbe", b"The")),
        (True, lambda content: content[: content.rindex(b"Tbe")]),
        (True, lambda content: content.replace(b"Tbe", b"The").strip().replace(b"\n", b"\r\n")),
        (True, lambda content: content.replace(b"checked: no", b"checked: yes")[:4096]),
        (False, lambda content: content.replace(b"Tbe", b"The").strip()),
        (False, lambda content: content.replace(b"Tbe", b"The")[:4096]),
        (False, lambda content: content + b"a line that the OCR lost"),
    ],
)
def test_an_edited_file_is_truth_and_is_kept(tmp_path, is_released, edit):
    path = Path(write_files([create_article("a")], str(tmp_path)).paths["a"])
    path.write_bytes(edited := edit(format_released_file("a") if is_released else path.read_bytes()))
    assert [article_id for article_id, _ in read_truths(tmp_path)] == ["a"]
    write_files([create_article("a")], str(tmp_path))
    assert read_directory(tmp_path) == {path: edited}


def test_a_correction_that_seems_truncated_is_not_overwritten(tmp_path):
    (path := tmp_path / "a.gt.txt").write_bytes(
        edited := format_released_file("a").replace(b"Tbe", b"The")[:-1]
    )
    write_files([create_article("a")], str(tmp_path))
    assert read_directory(tmp_path) == {path: edited}


def test_a_full_disk_leaves_only_complete_files(tmp_path):
    program = (
        "from ocraudit.formats.records import Article\n"
        "from ocraudit.sampling.output_directory import write_files\n"
        "import os; write_files([Article(name, 'page.xml', 'word ' * 2000) for name in 'abc'], os.path.abspath('disk'))"
    )
    script = 'mkdir disk; mount -t tmpfs -o size=32k none disk || exit 99; "$@"; cp -a disk copy'
    command = ["unshare", "-rm", "sh", "-c", script, "sh", sys.executable, "-c", program]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    if result.returncode == 99 or result.stderr.startswith("unshare"):
        pytest.skip("this system allows no mount namespace, in which to make a small disk")
    assert re.search(r"cannot write \S+/c.gt.txt: .*No space left", result.stderr)
    word_counts = {path.name: data.count(b"word") for path, data in read_directory(tmp_path / "copy").items()}
    assert word_counts == {"a.gt.txt": 2000, "b.gt.txt": 2000}
