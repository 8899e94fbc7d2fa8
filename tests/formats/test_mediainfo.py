import datetime
import json
import random

import pytest

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import naming
from ocraudit.formats.mets_references import read_mets_references

from .engine_samples import build_abbyy_page
from .mutations import mutate_tokens, mutate_xml
from .samples import build_zip, list_files, write_files
from .test_engines import mutate_json
from .test_fuzzing import assert_read_invariants

PAGES = {"7/a.xml": build_abbyy_page("two"), "7/b.xml": build_abbyy_page("one")}
XML_TICKET = (
    "<ticket type='Abbyy'><meta><date>18710304</date><dateMask>DD.MM.YYYY</dateMask><title>Le Port</title>"
    "<language>fr</language></meta><images><image xml='/server/b.xml'/><image xml='/server/a.xml'/></images></ticket>"
)
JSON_TICKET = {
    "data": {
        "fields": {"title_fr": ["Le Port"], "language": [{"value": "fre"}]},
        "date_to": 18710304,
        "date_mask_fields": {"year": True, "month": True, "day": True},
    }
}
SIDECARS = {
    "xml": {"7/LP_mit.xml": XML_TICKET},
    "json": {
        "7/LP_mit.json": json.dumps(JSON_TICKET),
        "7/a_exif.json": json.dumps([{"SourceFile": "/server/LP_0002.jp2", "MediaINFO": {}}]),
        "7/b_exif.json": json.dumps([{"SourceFile": "/server/LP_0001.jp2", "MediaINFO": {}}]),
    },
}
each_syntax = pytest.mark.parametrize("syntax", SIDECARS)


@each_syntax
@pytest.mark.parametrize("is_zipped", [False, True])
def test_sidecars_describe_the_pages_of_their_directory_only(read_input, syntax, is_zipped):
    files = PAGES | SIDECARS[syntax] | {"8/c.xml": build_abbyy_page("other")}
    articles = {
        article.text: article
        for article in read_input({"d.zip": build_zip(files)} if is_zipped else files).articles
    }
    for text, number in (("one", 1), ("two", 2)):
        article = articles[text]
        assert (article.publication, article.date, article.language) == (
            "Le Port",
            datetime.date(1871, 3, 4),
            "fr",
        )
        assert (article.issue_id, article.pages, article.regions) == (
            "le-port_1871-03-04",
            [number],
            [f"{number}:block_1"],
        )
    assert (articles["other"].publication, articles["other"].date) == (None, None)


@each_syntax
def test_a_date_whose_day_is_masked_gives_only_the_year(read_input, syntax):
    sidecars = {
        name: text.replace("DD.", "").replace('"day": true', '"day": false')
        for name, text in SIDECARS[syntax].items()
    }
    assert {(article.date, article.year) for article in read_input(PAGES | sidecars).articles} == {
        (None, 1871)
    }


def test_tickets_that_disagree_give_no_metadata(read_input):
    files = PAGES | SIDECARS["xml"] | {"7/other_mit.xml": XML_TICKET.replace("1871", "1872")}
    assert {article.year for article in read_input(files).articles} == {None}


@each_syntax
def test_sidecars_claim_their_pages_and_a_common_key_for_partitioning(tmp_path, syntax):
    files = list_files(write_files(tmp_path, SIDECARS[syntax]))
    claims = [set(read_mets_references(file, ReaderSettings())) for file in files]
    assert set.intersection(*claims)
    assert {naming.get_grouping_key(str(tmp_path / name)) for name in PAGES} <= set.union(*claims)


@each_syntax
def test_mutated_sidecars_are_read_or_cleanly_rejected(tmp_path, syntax):
    for seed in range(100):
        rng = random.Random(seed)
        name, text = rng.choice(list(SIDECARS[syntax].items()))
        mutate = rng.choice([mutate_tokens, mutate_xml if syntax == "xml" else mutate_json])
        write_files(tmp_path, PAGES | SIDECARS[syntax] | {name: mutate(text.encode(), rng)})
        assert_read_invariants(tmp_path, ReaderSettings())
