import pytest

import ocraudit
from ocraudit.cli import main

COLLECTION = "FROM quality_summary WHERE level = 'collection'"
GERMAN = (
    "Die Regierung hat gestern beschlossen, dass die neue Eisenbahn durch das ganze Land gebaut werden soll. "
    * 4
)


def test_the_audit_stores_what_estimate_returns(demo):
    query = """SELECT text, estimated_similarity, estimated_low, estimated_high, estimated_band, dictionary_rate
        FROM articles JOIN scores USING (article_id) ORDER BY article_id LIMIT 20"""
    rows = demo.run_query(query)
    assert len(rows) == 20
    for text, *stored in rows:
        estimate = ocraudit.estimate(text)
        assert stored == pytest.approx(
            [estimate.similarity, estimate.low, estimate.high, estimate.band, estimate.dictionary_rate]
        )


def test_the_paper_s_validations_are_stored(demo):
    query = "SELECT value FROM validations WHERE measure = '{}' AND metric = '{}' ORDER BY band"
    [(correlation,)] = demo.run_query("SELECT corr(dictionary_rate, similarity) FROM scores")
    assert correlation > 0
    assert demo.run_query(query.format("dictionary_rate", "pearson")) == [(pytest.approx(correlation),)]
    medians = demo.run_query(
        "SELECT median(jaccard) FROM scores WHERE band IS NOT NULL GROUP BY band ORDER BY band"
    )
    assert len(medians) == 4
    assert demo.run_query(query.format("jaccard", "median")) == [pytest.approx(row) for row in medians]


def test_no_model_and_the_wrong_language_give_no_estimate_and_a_message(work, capsys):
    work.write_files(
        {"t.csv": f'id,language,text\n1,nl,Het schip is thuis\n2,en,"{GERMAN}"\n3,de,"{GERMAN}"\n'}
    )
    assert main(["audit", str(work.directory / "t.csv"), "--warehouse", str(work.warehouse)]) == 0
    assert work.run_query("SELECT estimated_band, flags, model_id[:2] FROM scores ORDER BY article_id") == [
        (None, [], None),
        (None, ["wrong_language"], None),
        (1, [], "de"),
    ]
    output = capsys.readouterr().out
    assert "no model for language 'nl'" in output
    assert "1 article not in the stated language" in output
