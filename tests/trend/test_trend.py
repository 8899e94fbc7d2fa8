import json
import re
from collections import Counter

import pytest

from ocraudit.cli import main
from ocraudit.trend.chart import describe_verdict
from ocraudit.trend.job import trend

CLEAN = (
    "The Government should remember that people in New York have built a modern railway between the harbour "
    "and the market, because nothing could be carried through the country before it was opened to the public."
)
POOR = (
    "Tbe Govemment sbould rememher tbat pcople in New Yorlc have buiit a modem raiiway betweon the harbour "
    "aud the markot, becanse nothing could be carried throngh the country before it was opeued to the public."
)
UNREADABLE = POOR.replace("Govemment", "Cxmwrnmt").replace("New Yorlc", "Nvvi Tml")


def test_rise_caused_by_ocr_is_removed_without_truth(work, capsys):
    dated = (
        [(1851, POOR)] * 28
        + [(1851, UNREADABLE)] * 12
        + [(1859, CLEAN)] * 40
        + [(1903, CLEAN)] * 80
        + [(None, CLEAN)] * 3
    )
    rows = ({"id": index, "year": year, "text": text} for index, (year, text) in enumerate(dated))
    work.write_files({"in.jsonl": "\n".join(map(json.dumps, rows))})
    work.run_audit("in.jsonl", collection="it.s")
    flags = ["--warehouse", str(work.warehouse), "--collection", "it.s"]

    terms = ["GOVERNMENT", "government", "new  York", "modern", "<script>x.*</script>"]
    assert main(["trend", *terms, "--json", *flags]) == 0
    result = json.loads(capsys.readouterr().out)
    government, new_york, modern, absent = result["terms"]
    assert result["notes"][0] == "3 articles with no date left out, with 9 hits"
    for term in (government, new_york):
        assert [(row["period"], row["hits"]) for row in term["series"]] == [(1850, 40), (1900, 80)]
        assert (term["raw_ratio"], term["verdict"]) == (2, "artefact")
        assert [row["printed"] for row in term["series"]] == pytest.approx([80, 80], rel=0.15)
    forms = [
        (row["form"], row["count"], row["real_word"])
        for term in result["terms"]
        for row in term["misreadings"]
    ]
    assert forms == [("govemment", 28, False), ("new yorlc", 28, False), ("modem", 40, True)]
    assert modern["series"][0]["misread"] == 0
    assert (absent["term"], absent["hits"], absent["ratio"]) == ("script x script", 0, None)
    page = (work.warehouse / "trend.html").read_text()
    assert page.count("<svg") == 4
    assert "<script" not in page
    assert page.count(": not found<") == 1

    assert main(["trend", "modern", "--by", "year", *flags]) == 0
    assert re.search(r"Real words +modem \(40\)", capsys.readouterr().out)
    current = work.run_query(
        "SELECT term, count(*) FROM trend_series WHERE term IN ('modern', 'new york') GROUP BY 1"
    )
    assert dict(current) == {"modern": 3, "new york": 2}

    for arguments, message in (
        (["&"], "cannot search for '&'"),
        (["a", "--chart", "in.jsonl"], "ends in .html"),
    ):
        assert main(["trend", *arguments, *flags]) == 2
        assert message in capsys.readouterr().err


def test_truth_is_counted_and_used_to_fit_the_confusions(work, root):
    work.run_audit(root / "examples/delivery/articles.csv", truth=root / "examples/truth")
    states, thee = trend(work.spark, ["states", "thee"], work.create_settings()).terms
    assert states.summary["misreading_of"] is None
    assert work.run_query("SELECT count(*) FROM alignments WHERE truth_token = 'thee'") == [(0,)]
    assert thee.summary["hits"] > 0
    assert thee.summary["misreading_of"] is not None
    assert thee.summary["verdict"] == "unclear"
    assert states.summary["confusions"] == "own"

    printed, hits, with_truth = Counter(), Counter(), Counter()
    for decade, text, truth in work.run_query("SELECT year // 10 * 10, text, truth FROM articles"):
        hits[decade] += len(re.findall(r"(?<![\w])(?<!\w['’])states\b(?!['’]\w)", text.lower()))
        printed[decade] += len(re.findall(r"\bstates\b", (truth or "").lower()))
        with_truth[decade] += truth is not None
    assert {row["period"]: row["hits"] for row in states.series} == hits
    for row in states.series:
        assert row["printed"] >= printed[row["period"]]
        assert (row["basis"] == "estimated") == (not with_truth[row["period"]])


def test_custom_word_list_is_used_and_required(work, capsys):
    text = "ko te whenua me te whenu o nga tangata katoa"
    texts = [text] * 18 + [text.replace("whenua", "whonua")] * 2
    rows = ({"id": index, "year": 1860, "text": article} for index, article in enumerate(texts))
    work.write_files({"in.jsonl": "\n".join(map(json.dumps, rows)), "mi.txt": text})
    work.run_audit("in.jsonl", scoring={"language": "mi", "lexicons": {"mi": str(work.directory / "mi.txt")}})
    [whenua] = trend(work.spark, ["whenua"], work.create_settings()).terms
    assert whenua.series[0]["misread"] == pytest.approx(2, abs=0.1)
    assert "fewer than two" in describe_verdict(whenua)

    (work.directory / "mi.txt").unlink()
    assert main(["trend", "whenua", "--warehouse", str(work.warehouse)]) == 2
    assert "mi.txt" in capsys.readouterr().err


def test_undated_collection_is_rejected(work, capsys):
    work.write_files({"a.txt": CLEAN})
    work.run_audit("a.txt")
    assert main(["trend", "railway", "--warehouse", str(work.warehouse)]) == 2
    assert "date or year column" in capsys.readouterr().err
