import json
from statistics import mean

import pytest
from rapidfuzz.distance import Levenshtein

from ocraudit.cli import main
from ocraudit.core.errors import InputError
from ocraudit.core.settings import ColumnSettings, ReaderSettings
from ocraudit.diff.job import diff
from ocraudit.formats import overproof

CLEAN = "The council met on Monday evening, when the Mayor read a letter from the railway company."
POOR = "Tbe couucil met ou Mondav eveuing, wheu tlie Mayor rcad a lettcr from tbe railwav compauy."


def audit_rows(work, name, rows, **settings):
    work.write_files({f"{name}.jsonl": "\n".join(map(json.dumps, rows))})
    work.run_audit(f"{name}.jsonl", collection=name, **settings)


def test_both_sides_are_scored_against_one_truth_from_either_side(work, capsys):
    sides = {
        "both": (
            {"text": "abcdefghiX", "truth": "abcdefghij"},
            {"text": "abcdefghij", "truth": "abcdefghij"},
        ),
        "old": ({"text": "abcdefghij", "truth": "abcdefghij"}, {"text": "abcdefghXX"}),
        "new": ({"text": "abcdeXXXXX"}, {"text": "abcdefghij", "truth": "abcdefghij"}),
        "differs": (
            {"text": "abcdefghij", "truth": "zzzzzzzzzz"},
            {"text": "abcdefghij", "truth": "abcdefghij"},
        ),
        "repaired": ({"text": POOR}, {"text": CLEAN}),
        "emptied": ({"text": CLEAN}, {"text": ""}),
        "blank": ({"text": ""}, {"text": ""}),
    }
    for index, name in enumerate(("before", "after")):
        rows = [pair[index] | {"id": key, "year": 1880 + 5 * len(key)} for key, pair in sides.items()]
        audit_rows(work, name, [*rows, {"id": f"just {name}\x1b", "text": CLEAN}])

    assert main(["diff", "before", "after", "--warehouse", str(work.warehouse)]) == 0
    output = capsys.readouterr().out
    for expected in (
        "1 better",
        "2 better",
        "fluent invented text",
        "truths differ for 1",
        "only in 'after': just after",
    ):
        assert expected in output
    assert "\x1b" not in output

    query = "SELECT truth_from, article_id, round(change, 9) FROM diff_articles WHERE basis = 'measured' ORDER BY 1"
    assert work.run_query(query) == [
        ("both", "both", 0.1),
        ("differs", "differs", 0),
        ("new", "new", 0.5),
        ("old", "old", -0.2),
    ]
    query = "SELECT article_id, sign(change), new_similarity = 0 FROM diff_articles WHERE basis = 'estimated'"
    assert sorted(work.run_query(query)) == [("emptied", -1, True), ("repaired", 1, False)]
    query = "SELECT basis, articles, better, worse FROM diff_summary WHERE level = 'collection' ORDER BY 1"
    assert work.run_query(query) == [
        ("estimated", 2, 0.5, 0.5),
        ("measured", 4, 0.5, 0.25),
        ("only_new", 1, None, None),
        ("only_old", 1, None, None),
        ("unscored", 1, None, None),
    ]
    query = "SELECT change, old_cer, new_cer FROM diff_summary WHERE decade = 1890 AND basis = 'measured'"
    assert work.run_query(query) == [pytest.approx((0.15, 0.25, 0.1))]

    audit_rows(work, "other", [{"id": "elsewhere", "text": CLEAN}])
    with pytest.raises(InputError, match=r"no article id in common.*'elsewhere'"):
        diff(work.spark, "before", "other", work.create_settings())
    assert work.run_query("SELECT DISTINCT old_collection, collection FROM diff_summary") == [
        ("before", "after")
    ]
    for names, message in (
        (["before", "nowhere"], "after, before, other"),
        (["after", "after"], "both sides"),
    ):
        assert main(["diff", *names, "--warehouse", str(work.warehouse)]) == 2
        assert message in capsys.readouterr().err


def test_overproof_correction_improves_the_mean_and_has_regressions(work, data, capsys):
    files = sorted((data / "pairs/overproof").iterdir())
    for name, column in (("raw", None), ("corrected", "correction")):
        reading = ReaderSettings(columns=ColumnSettings(text=column))
        articles = (
            article
            for file in files
            for article in overproof.read_overproof(file.read_text("utf-8"), "", file.stem, reading)
        )
        rows = [
            {"id": article.article_id, "text": article.text, "truth": article.truth} for article in articles
        ]
        audit_rows(work, name, rows, scoring={"profile": "paper"})

    changes = []
    for file in files:
        for article in file.read_text("utf-8-sig").split("*$*OVERPROOF*$*")[1:]:
            lines = [line.split("||@@||") for line in article.split("\n")[1:] if line.strip()]
            ocr, truth, corrected = (
                " ".join(" ".join(column).lower().split()) for column in zip(*lines, strict=True)
            )
            old, new = (Levenshtein.normalized_similarity(text, truth) for text in (ocr, corrected))
            changes.append(new - old)

    assert main(["diff", "raw", "corrected", "--json", "--warehouse", str(work.warehouse)]) == 0
    result = json.loads(capsys.readouterr().out)
    total = result["groups"][0]
    assert (total["level"], total["basis"], total["articles"]) == ("collection", "measured", 208)
    assert 0 < total["low"] < total["change"] == pytest.approx(mean(changes))
    worse = sorted(change for change in changes if change < 0)
    assert 0 < len(worse) == round(208 * total["worse"])
    assert [row["change"] for row in result["regressions"]] == pytest.approx(worse[:10])
