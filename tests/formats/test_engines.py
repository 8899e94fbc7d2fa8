"""The behaviour that all engine formats share."""

import gzip
import json
import random
import shutil
import subprocess

import numpy as np
import pytest

from ocraudit.core.settings import LimitSettings, ReaderSettings
from ocraudit.core.text import normalize_text
from ocraudit.formats import registry
from ocraudit.formats.entries import open_entry
from ocraudit.noise.typesetting import typeset_column

from . import mutations, samples
from .engine_samples import BUILDERS, CONFIDENCE, build_pdf
from .test_fuzzing import assert_read_invariants, limit_cpu_time

TEXT = 'The "ferry" left the har-\nbour <at> dawn & Zoë’s café.'
TEXT_FORMATS = [name for name in BUILDERS if name != "pdf"]
JSON_FORMATS = ["textract", "google_vision", "azure"]
each_format = pytest.mark.parametrize("name", BUILDERS)


def build_file(name, *pages):
    extension, build_content = BUILDERS[name]
    return {f"scan{extension}": build_content(*pages)}


@each_format
def test_a_file_with_one_page_has_the_id_of_its_name(read_input, name):
    result = read_input(build_file(name, TEXT))
    article, [outcome] = result.article, result.outcomes.values()
    assert (article.article_id, article.text, article.kind, article.pages) == ("scan", TEXT, "page", [1])
    assert (outcome.outcome, outcome.format) == ("read", name)
    assert article.engine_confidence == (None if name == "pdf" else pytest.approx(CONFIDENCE))
    assert article.language == ("en" if name in ("abbyy", "google_vision", "azure", "pdf") else None)


@each_format
def test_each_page_of_a_file_is_a_row_even_if_it_is_blank(read_input, name):
    result = read_input(build_file(name, "", "one", "", "two"))
    assert result.texts == {"scan_page1": "", "scan_page2": "one", "scan_page3": "", "scan_page4": "two"}
    assert sorted(article.pages for article in result.articles) == [[1], [2], [3], [4]]


@each_format
def test_random_pages_keep_every_word_and_line(read_input, name):
    rng = random.Random(name)

    def draw_line():
        return " ".join(
            "".join(rng.choices("abcÉß19.,'<&\\(", k=rng.randint(1, 9))) for _ in range(rng.randint(1, 7))
        )

    pages = ["\n".join(draw_line() for _ in range(rng.randint(1, 15))) for _ in range(12)]
    articles = read_input(build_file(name, *pages)).articles
    assert {article.pages[0]: article.text for article in articles} == dict(enumerate(pages, 1))


@each_format
def test_word_boxes_have_their_origin_at_the_top_left(tmp_path, name):
    [file] = samples.list_files(samples.write_files(tmp_path, build_file(name, "a b\nc fifteen-letters")))
    with open_entry(file, ReaderSettings()) as entry:
        [page] = registry.detect_format(entry).read(entry)
    relative_box = page.word_boxes[3] / np.tile(page.size, 2)
    # A PDF's box has the height of its font, which is 10 points.
    tolerance = 12 if name == "pdf" else 0.01
    assert relative_box * [800, 600, 800, 600] == pytest.approx([100, 30, 190, 50], abs=tolerance)


@each_format
def test_detection_is_independent_of_the_extension_and_the_container(read_input, name):
    content = samples.to_bytes(BUILDERS[name][1](TEXT))
    files = {
        "a": content,
        "b.txt": content,
        "c.gz": gzip.compress(content),
        "d.zip": samples.build_zip({"e.dat": content}),
    }
    assert [article.text for article in read_input(files).articles] == [TEXT] * 4


@pytest.mark.parametrize("name", TEXT_FORMATS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bom_and_crlf_change_nothing(read_input, name, encoding):
    content = BUILDERS[name][1](TEXT).replace("\n", "\r\n").encode(encoding)
    assert read_input({"scan": content}).article.text == TEXT


@pytest.mark.parametrize("name", JSON_FORMATS)
def test_json_may_be_indented_sorted_in_an_array_or_in_lines(read_input, name):
    first, second = (json.loads(BUILDERS[name][1](text)) for text in ("one", "two"))
    files = {
        "sorted.json": json.dumps(first, indent=2, sort_keys=True),
        "padded.json": json.dumps([first, None, None]),
        "array.json": json.dumps([first, second]),
        "lines.jsonl": f"{json.dumps(first)}\n{json.dumps(second)}\n",
    }
    expected = {"sorted": "one", "padded": "one"}
    expected |= {
        f"{stem}_page{number}": text
        for stem in ("array", "lines")
        for number, text in ((1, "one"), (2, "two"))
    }
    assert read_input(files).texts == expected


@pytest.mark.parametrize("name", JSON_FORMATS)
def test_a_table_that_embeds_a_response_remains_a_table(read_input, name):
    row = {"id": "7", "text": "corrected", "raw": json.loads(BUILDERS[name][1]("one"))}
    assert read_input({"rows.jsonl": json.dumps(row)}).texts == {"7": "corrected"}


@each_format
def test_a_truncated_file_is_rejected_without_any_page(read_input, name):
    [(file_name, content)] = build_file(name, TEXT, TEXT).items()
    result = read_input({file_name: content[:-18]})
    assert not result.articles
    assert "truncated" in result.reason or "malformed" in result.reason


@each_format
@pytest.mark.parametrize("pages", [["word " * 300], ["word"] * 300], ids=["words", "pages"])
def test_markup_nodes_bounds_the_whole_file(read_input, name, pages):
    result = read_input(build_file(name, *pages), limits=LimitSettings(markup_nodes=200))
    assert "markup_nodes" in result.reason


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_file_mb_bounds_the_whole_file(read_input, name):
    content = BUILDERS[name][1](TEXT) + "\n" * 2**20
    assert "file_mb" in read_input({"scan": content}, limits=LimitSettings(file_mb=1)).reason


@pytest.mark.skipif(not shutil.which("tesseract"), reason="tesseract is not installed")
def test_tesseract_gives_the_same_words_in_five_formats(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_THREAD_LIMIT", "1")
    text = (
        "The harbour board met on Tuesday evening and resolved, after considerable discussion, to deepen the "
        '"northern" channel before the winter.\nSeveral well-known members of Smith & Sons objected that the '
        "estimates were incomplete, and the office was fined 25 shillings."
    )
    typeset_column(text).render_image().save(tmp_path / "scan.png")
    command = ["tesseract", "scan.png", "scan", "--dpi", "300", "alto", "hocr", "tsv", "pdf", "txt"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    printed = (tmp_path / "scan.txt").read_text()
    assert "-\n" in printed
    articles = {
        extension: samples.read_path(tmp_path / f"scan.{extension}").article
        for extension in ("xml", "hocr", "tsv", "pdf", "txt")
    }
    for extension, article in articles.items():
        assert (article.article_id, article.text.split()) == ("scan", printed.split()), extension
        assert normalize_text(article.text) == normalize_text(printed), extension
    # hOCR and ALTO truncate each confidence to an integer percentage.
    for extension in ("xml", "hocr"):
        assert articles[extension].engine_confidence == pytest.approx(
            articles["tsv"].engine_confidence, abs=0.01
        )


def mutate_json(data, rng):
    """Replace, remove or repeat values at any depth, and keep the document valid."""
    root, slots = json.loads(data), []
    containers = [root]
    for container in containers:
        for key in container if isinstance(container, dict) else range(len(container)):
            slots.append((container, key))
            containers += [container[key]] if isinstance(container[key], dict | list) else []
    (container, key), (other, other_key) = rng.choice(slots), rng.choice(slots)
    if rng.random() < 0.25:
        del container[key]
    else:
        candidates = [rng.choice(mutations.EDGE_JSON), rng.choice(mutations.EDGE_STRINGS), other[other_key]]
        container[key] = json.loads(json.dumps(rng.choice(candidates)))
    return json.dumps(root).encode()


def run_fuzz_cases(name, seeds, directory):
    extension, build_content = BUILDERS[name]
    contents = [samples.to_bytes(build_content("Zoë har-\nbour", "two"))]
    contents += [build_pdf("one", "two", is_compressed=True)] if name == "pdf" else []
    mutate_structure = {".xml": mutations.mutate_xml, ".json": mutate_json}.get(
        extension, mutations.mutate_tokens
    )
    outcomes = set()
    for seed in seeds:
        rng = random.Random(f"{name} {seed}")
        content = mutate_structure(rng.choice(contents), rng)
        for _ in range(rng.choice([0, 0, 1, 3])):
            content = rng.choice([mutations.mutate_bytes, mutations.mutate_tokens])(content, rng)
        try:
            with limit_cpu_time():
                samples.write_files(directory, {f"scan{extension}": content})
                outcomes.update(assert_read_invariants(directory, ReaderSettings()))
        except BaseException as error:
            error.add_note(f"seed {seed} of {name}: {content!r:.600}")
            raise
    return outcomes


@each_format
def test_mutated_files_are_read_or_cleanly_rejected(name, tmp_path):
    assert {"read", "rejected"} <= run_fuzz_cases(name, range(100), tmp_path)


@pytest.mark.long
@each_format
def test_3000_mutated_files_are_read_or_cleanly_rejected(name, tmp_path):
    run_fuzz_cases(name, range(100, 3100), tmp_path)
