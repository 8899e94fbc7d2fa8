import os
import shlex
from pathlib import Path

import lxml.html
import pytest
from table_edits import overwrite_rows

from ocraudit.audit.report.chunks import MAX_CHUNKS
from ocraudit.cli import main
from ocraudit.cli.parser import SUMMARIES, build_parser
from ocraudit.diff import report as diff_report
from ocraudit.report import page, write_report
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES, QUALITY_SUMMARY, RUNS


def test_verdict_is_measured_if_every_article_has_truth(pages):
    verdict = pages["marked"].get_text("c1-verdict")
    assert verdict.startswith("Verdict, measured Good")
    assert "Of the articles, 80% are good and 20% are poor or very poor" in verdict


def test_verdict_is_estimated_if_only_some_articles_have_truth(pages):
    verdict = pages["small"].get_text("c1-verdict")
    assert verdict.startswith("Verdict, estimated")
    assert "Estimated for 600 articles" in verdict
    assert "Measured on 300 articles" in verdict


def test_estimates_and_measurements_differ_without_color(pages):
    estimated, measured = (
        pages["small"].find_texts(f"//span[@class='{basis}']") for basis in ("estimated", "measured")
    )
    assert {text[0] for text in estimated} == {"≈"}
    assert measured
    assert not any("≈" in text for text in measured)


def test_rejected_files_are_counted_and_listed(pages):
    verdict = pages["marked"].get_text("c1-verdict")
    assert "1 file could not be used" in verdict
    assert "marked/<script>.xml" in verdict
    assert "Nothing was left out" in pages["small"].get_text("c1-verdict")


def test_most_frequent_confusion_is_the_injected_one(pages):
    # Letters were replaced by x at random, and e is the most frequent letter.
    assert pages["small"].find_texts("//ol[@class='confusions']/li[1]//kbd") == ["e", "x"]


def test_each_band_has_an_excerpt_with_ocr_and_truth(pages):
    small = pages["small"]
    headings = small.find_texts("//div[@class='sample']/h3")
    assert [heading.partition(",")[0] for heading in headings] == ["Good", "Fair", "Poor", "Very poor"]
    truth = " ".join(small.find_texts("(//table[@class='diff'])[2]//td[2]"))
    assert truth.startswith("The council met on Monday evening when the Mayor")
    assert truth.endswith("begin in the spring")
    assert all("x" in word for word in small.find_texts("(//table[@class='diff'])[1]//del"))


def test_worst_publication_ranks_first_in_each_table(pages, markup):
    marked = pages["marked"]
    for anchor, rank in (("c1-quality", ""), ("c1-fitness", ""), ("c1-reocr", "1. ")):
        names = marked.find_texts(f"//*[@id='{anchor}']//th[@scope='row'][bdi]")
        assert names[0].startswith(f"{rank}1{markup}")
    assert marked.find_cells("c1-filter", "Whole collection") == ["80%"] * 6
    # The paper's F1 for people is 0.87 in band 1 and 0.63 in band 4: 0.8 × 0.13 + 0.2 × 0.37.
    assert marked.find_cells("c1-fitness", "Finding people")[0] == "≈18%†"


def test_sections_without_data_show_commands(pages):
    bare = pages["bare"]
    assert "there is no estimator for the language (nl)" in bare.get_text("c1-verdict")
    assert "De raad kwam maandagavond" in bare.get_text("c1-samples")
    for anchor in ("quality", "confusions", "fitness", "reocr", "filter", "impact", "trend", "checks"):
        commands = bare.find_texts(f"//*[@id='c1-{anchor}']//div[@class='empty']/code")
        assert commands[0].startswith("ocraudit ")
        assert "--collection bare" in commands[0]
    assert "ocraudit diff OLD bare" in bare.get_text("c1-diff")
    assert "None" not in bare.find_texts("//main")[0]


def test_every_suggested_command_parses(pages, shared_warehouse):
    xpath, parser = "//code[starts-with(., 'ocraudit ')]", build_parser(SUMMARIES)
    commands = {
        command for collection_page in pages.values() for command in collection_page.find_texts(xpath)
    }
    assert len(commands) > 10
    for command in commands:
        assert vars(parser.parse_args(shlex.split(command)[1:]))["set:warehouse"] == shared_warehouse.root


def test_page_size_is_independent_of_article_and_title_counts(pages):
    small, large = (os.path.getsize(pages[name].location) for name in ("small", "large"))
    assert large < 1.1 * small
    assert "1,980 more publications not shown" in pages["large"].get_text("c1-quality")


def test_number_of_data_files_read_is_bounded(warehouse, render_report, monkeypatch):
    [batch] = warehouse.read_rows(BATCHES, collection="small")
    overwrite_rows(
        warehouse, BATCHES, BATCHES.build([batch | {"parts": batch["parts"] * 50}]), collection="small"
    )
    calls, read_data_file = [], Warehouse.read_data_file
    monkeypatch.setattr(
        Warehouse, "read_data_file", lambda *arguments: calls.append(arguments) or read_data_file(*arguments)
    )
    render_report(warehouse, "small")
    assert len(calls) == MAX_CHUNKS


def test_default_report_lists_every_collection(warehouse, monkeypatch):
    monkeypatch.setattr(page, "MAX_CHAPTERS", 2)
    location = write_report(warehouse, "marked")
    assert location == f"{warehouse.root}/report.html"
    root = lxml.html.parse(location).getroot()
    listed = [cell.text_content() for cell in root.xpath("//*[@id='collections']//th[@scope='row']")]
    assert listed == ["marked", "bare", "large", "small"]
    assert root.xpath("//h2[@class='chapter']/bdi/text()") == ["marked", "bare"]


def test_single_collection_report_omits_other_collections(pages):
    assert "marked" not in pages["bare"].find_texts("//main")[0]


def test_report_warns_of_a_concurrent_run(warehouse, render_report, start_fake_run):
    with start_fake_run(warehouse, "audit", "bare"):
        assert "mid-run" in render_report(warehouse, "bare").find_texts("//main/p[@class='alert']")[0]


def test_empty_warehouse_suggests_an_audit(tmp_path, render_report):
    empty = render_report(Warehouse.create(tmp_path / "new"))
    assert empty.find_texts("//div[@class='empty']/code")[0].startswith("ocraudit audit INPUT")


def test_demo_verdict_has_counts_and_worst_publication(demo, render_report):
    verdict = render_report(Warehouse.open(demo.warehouse)).get_text("c1-verdict")
    assert "The audit read 300 articles" in verdict
    assert "Worst publication: Synthetic Star" in verdict


def test_command_prints_the_report_location(shared_warehouse, tmp_path, capsys):
    flags = ["--warehouse", shared_warehouse.root, "--collection", "bare", "--output", f"{tmp_path}/new/"]
    assert main(["report", *flags]) == 0
    assert capsys.readouterr().out.split() == ["Report", f"{tmp_path}/new/report.html"]
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["report.html"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--collection", "absent"], "one of: bare, large, marked, small"),
        (["--output", "data.csv"], "ends in .html"),
        (["--collection", "bare", "--output", "data.csv/report.html"], "cannot write"),
    ],
)
def test_invalid_arguments_exit_with_2_and_overwrite_nothing(
    shared_warehouse, tmp_path, monkeypatch, capsys, flags, message
):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text("kept")
    assert main(["report", "--warehouse", shared_warehouse.root, *flags]) == 2
    assert message in capsys.readouterr().err
    assert Path("data.csv").read_text() == "kept"


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ({"estimated_by": "sample", "sampled": 40}, "for 600 articles, corrected by a sample of 40"),
        ({"estimated_by": None, "rated": 300}, "in the part that could be judged"),
        ({"estimated_by": None, "with_truth": 0, "wrong_language": 600}, "not in its stated language"),
        (None, "No verdict: no complete article was read"),
    ],
)
def test_verdict_states_its_basis(warehouse, render_report, overrides, expected):
    rows = [row | overrides for row in warehouse.read_rows(QUALITY_SUMMARY, collection="small") if overrides]
    overwrite_rows(warehouse, QUALITY_SUMMARY, QUALITY_SUMMARY.build(rows), collection="small")
    assert expected in render_report(warehouse, "small").get_text("c1-verdict")


def test_failed_gate_precedes_the_verdict(warehouse, render_report):
    [audit] = warehouse.read_rows(RUNS, collection="bare")
    overwrite_rows(
        warehouse, RUNS, RUNS.build([audit | {"gates_failed": ["too many rejects"]}]), collection="bare"
    )
    assert render_report(warehouse, "bare").find_texts("//article/*[1]") == [
        "The last audit did not pass: too many rejects."
    ]


def test_declared_section_is_rendered_at_its_position(warehouse, render_report, monkeypatch):
    sections = [section._replace(position=5) for section in diff_report.SECTIONS]
    monkeypatch.setattr(diff_report, "SECTIONS", sections)
    root = render_report(warehouse, "bare").root
    assert root.xpath("//section/@id")[:3] == ["c1-verdict", "c1-diff", "c1-quality"]
    assert root.xpath("//nav//a/@href")[0] == "#c1-diff"
