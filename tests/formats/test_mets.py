import datetime

import pytest

from ocraudit.core.errors import AmbiguousInputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.mets_references import read_mets_references
from ocraudit.formats.naming import get_grouping_key

from .mets_samples import METS_2
from .samples import (
    ISSUE,
    ISSUE_ID,
    ISSUE_TEXTS,
    build_alto,
    build_alto_page,
    build_block,
    build_div,
    build_dublin_core,
    build_hyp_part,
    build_issue_mods,
    build_mets,
    build_mods,
    build_tar,
    list_files,
    read_path,
    write_files,
)

PAGE = build_alto_page("text")


def index_by_suffix(result):
    return {article.article_id.rpartition("_")[2]: article for article in result.articles}


def get_texts(result):
    return {suffix: " ".join(article.text.split()) for suffix, article in index_by_suffix(result).items()}


def test_articles_span_pages_and_unassigned_words_form_one_article(read_input):
    result = read_input(ISSUE)
    assert result.texts == ISSUE_TEXTS
    assert [article.kind for article in result.articles] == ["article", "advertisement", "unassigned"]
    assert set(result.statuses.values()) == {"read"}
    storm = index_by_suffix(result)["storm"]
    assert (storm.pages, storm.regions, storm.issue_id) == ([1, 2], ["1:b1", "2:b3"], ISSUE_ID)
    assert (storm.publication, storm.language) == ("The Harbour Post", "en")
    assert (storm.date, storm.year, storm.status) == (datetime.date(1871, 3, 4), 1871, "ok")
    assert storm.source.endswith("/mets.xml")


def test_british_library_areas_run_from_a_first_to_a_last_word(read_input):
    areas = "".join(
        f'<div ID="{name}" TYPE="pagearea">'
        f'<fptr><area FILEID="F1" BEGIN="{first}" END="{last}"/></fptr></div>'
        for name, first, last in [("pa1", "b", "c"), ("pa2", "e", "f"), ("pa3", "lost", "lost")]
    )
    locators = "".join(
        f'<smLocatorLink xlink:href="#{name}" xlink:label="{name}"/>' for name in ("art", "pa1", "pa2", "pa3")
    )
    arcs = "".join(f'<smArcLink xlink:from="art" xlink:to="{name}"/>' for name in ("pa2", "pa1", "pa3"))
    record = "<titleInfo><title>COAL.</title></titleInfo><language><languageTerm>cy</languageTerm></language>"
    host = "<relatedItem type='host'><identifier type='NLP'>0001234</identifier></relatedItem>"
    mets_xml = build_mets(
        ["1.xml"],
        build_div("ADVERT", "art", attributes='DMDID="m"'),
        build_issue_mods(extra_elements=host) + build_mods("m", record),
        [areas],
        f"<smLinkGrp>{locators}{arcs}</smLinkGrp>",
    )
    page = build_alto(build_block("b1", "a b", "c d e f"), build_block("pa3", "g"))
    result = read_input({"1.xml": page, "m.xml": mets_xml})
    assert result.texts == {"0001234_1871-03-04_art": "e f b c g", "0001234_1871-03-04_page1": "a d"}
    advert = result.articles[0]
    assert (advert.kind, advert.title, advert.language) == ("advertisement", "COAL.", "cy")


def test_items_are_found_under_sections_and_keep_their_own_pictures(read_input):
    nested = build_div("ILLUSTRATION", "i", "1:b3"), build_div("ARTICLE", "inner", "1:b4")
    article = build_div("ARTICLE", "a", "1:b2", *nested)
    logical = build_div("SECTION", "s", build_div("HEADING", "h", "1:b1"), build_div("BODY", "b", article))
    logical += build_div("DEATH_NOTICE", "d", "1:b5") + build_div("ILLUSTRATION", "bare", "1:picture")
    blocks = (build_block(f"b{number}", f"w{number}") for number in range(1, 6))
    page = build_alto(*blocks, "<Illustration ID='picture'/>")
    result = read_input({"1.xml": page, "mets.xml": build_mets(["1.xml"], logical)})
    assert get_texts(result) == {"a": "w2 w3", "inner": "w4", "d": "w5", "page1": "w1"}
    assert index_by_suffix(result)["d"].kind == "death_notice"


def test_a_block_referenced_twice_is_assigned_to_the_first_item(read_input):
    logical = build_div("ARTICLE", "a", "1:b1", "1:b1") + build_div("ARTICLE", "b", "1:both")
    blocks = build_block("b1", "one") + build_block("b2", "two")
    page = build_alto(f"<ComposedBlock ID='both'>{blocks}</ComposedBlock>")
    result = read_input({"1.xml": page, "mets.xml": build_mets(["1.xml"], logical)})
    assert get_texts(result) == {"a": "one", "b": "two"}


@pytest.mark.parametrize(
    ("logical", "expected"),
    [
        (build_div("ARTICLE", "a", "1:b1", "2:b2"), {"a": "example"}),
        (build_div("ARTICLE", "a", "1:b1") + build_div("ARTICLE", "b", "2:b2"), {"a": "ex-", "b": "ample"}),
    ],
)
def test_hyphenated_parts_on_two_pages_are_joined_only_within_one_article(read_input, logical, expected):
    pages = {
        f"{number}.xml": build_alto(build_block(f"b{number}", build_hyp_part(text, number, "example")))
        for number, text in [(1, "ex"), (2, "ample")]
    }
    assert get_texts(read_input(pages | {"mets.xml": build_mets(list(pages), logical)})) == expected


@pytest.mark.parametrize(
    "second_page", [{}, {"2.xml": "<alto><Lay"}, {"2.xml": build_alto(build_block("other", ""))}]
)
def test_a_missing_page_or_block_marks_only_the_articles_on_it(read_input, second_page):
    files = {name: ISSUE[name] for name in ("1.xml", "mets.xml")}
    articles = index_by_suffix(read_input(files | second_page))
    statuses = {suffix: article.status for suffix, article in articles.items()}
    assert statuses == {"storm": "incomplete", "rope": "ok", "page1": "ok"}
    assert (articles["storm"].text, articles["storm"].pages) == ("A storm rose", [1, 2])


def test_blank_and_missing_pages_without_items_get_an_article(read_input):
    mets_xml = build_mets(["1.xml", "2.xml", "3.xml"], build_div("ARTICLE", "a", "1:b"))
    articles = index_by_suffix(read_input({"1.xml": PAGE, "2.xml": build_alto(), "mets.xml": mets_xml}))
    assert (articles["page2"].text, articles["page2"].status) == ("", "ok")
    assert (articles["page3"].text, articles["page3"].status) == ("", "incomplete")


def test_items_that_share_a_whole_page_give_one_page_article(read_input):
    links = "".join(f'<smLink xlink:from="{item}" xlink:to="phys1"/>' for item in "ab")
    mets_xml = build_mets(["1.xml"], build_div("article", "a") + build_div("article", "b"), links=links)
    assert read_input({"1.xml": PAGE, "mets.xml": mets_xml}).article.kind == "page"


def build_ndnp_mets(edition=1):
    host = (
        "<relatedItem type='host'><identifier type='lccn'>sn00000001</identifier>"
        f"<part><detail type='edition'><number>{edition}</number></detail></part></relatedItem>"
    )
    record = build_mods("issue", f"{host}<originInfo><dateIssued>1901-05-06</dateIssued></originInfo>")
    return build_mets(["./0007.xml"], records=record, attributes='LABEL="The Prairie Lamp, 1901-05-06"')


def test_ndnp_gives_page_articles_and_skips_a_duplicate_mets(read_input):
    reel = build_mets(["0001.xml"], attributes='TYPE="urn:library-of-congress:ndnp:mets:microfilmReel"')
    mets_xml = build_ndnp_mets()
    files = {"r/i/0007.xml": PAGE, "r/i/a.xml": mets_xml, "r/i/a_1.xml": mets_xml, "r/reel.xml": reel}
    result = read_input(files | {"batch.xml": "<batch/>"})
    article = result.article
    assert (article.article_id, article.name) == ("sn00000001_1901-05-06_ed1_page1", "r/i/0007")
    assert (article.kind, article.status, article.publication) == ("page", "ok", "Prairie Lamp (sn00000001)")
    assert result.outcomes["r/i/a_1.xml"].reason.startswith("second copy of")
    assert [result.statuses[name] for name in ("r/i/a_1.xml", "r/reel.xml", "batch.xml")] == ["not_text"] * 3


def test_spellings_of_one_ndnp_title_are_one_publication(read_input):
    respelled = build_ndnp_mets(2).replace("The Prairie Lamp", "Prairie Lamp. (Salina, Kan.)")
    articles = read_input({"a/m": build_ndnp_mets(), "b/m": respelled}).articles
    assert len({article.publication for article in articles}) == 1


def test_editions_of_one_day_have_different_ids(read_input):
    mets_files = {f"{number}/m": build_ndnp_mets(number) for number in (1, 2)}
    assert len(read_input(mets_files | {"1/0007.xml": build_alto(), "2/0007.xml": build_alto()}).texts) == 2


def test_a_mets_that_partly_overlaps_another_is_rejected(read_input):
    result = read_input(ISSUE | {"other.xml": build_mets(["1.xml"])})
    assert "already belong to" in result.reason
    assert result.texts == ISSUE_TEXTS


@pytest.mark.parametrize(
    ("date_text", "date", "year", "issue_id"),
    [
        ("04.03.1871", datetime.date(1871, 3, 4), 1871, ISSUE_ID),
        ("1871", None, 1871, "box-1_mets"),
        ("unknown date", None, None, "box-1_mets"),
    ],
)
def test_without_a_full_date_the_id_comes_from_the_relative_name(read_input, date_text, date, year, issue_id):
    mets_xml = build_mets(["1.xml"], records=build_issue_mods(date_text))
    article = read_input({"box 1/1.xml": build_alto(), "box 1/mets.xml": mets_xml}).article
    assert (article.date, article.year, article.issue_id) == (date, year, issue_id)


@pytest.mark.parametrize(
    ("href", "name"),
    [
        ("file://./text/a%20b.xml", "i/text/a b.xml"),
        ("file:///./text/1.xml", "i/text/1.xml"),
        ("ALTO\\1.XML", "i/alto/1.xml"),
        ("../ocr/1.xml", "ocr/1.xml"),
        ("file:///D:/scans/1.xml", "i/1.xml"),
        ("urn:scans/1.xml", "i/1.xml"),
        ("file:///D:/scans/i/pages/1.xml", "i/pages/1.xml"),
        ("D:\\scans\\i\\work\\pages\\1.xml", "i/work/pages/1.xml"),
        ("https://library.example/i/pages/1.xml?download=1", "i/pages/1.xml"),
        ("1.xml#P1", "i/1.xml"),
        ("no#1.xml", "i/no#1.xml"),
        ("é.xml", "i/e\u0301.xml"),
    ],
)
def test_reader_and_reference_scan_resolve_every_href_form(read_input, tmp_path, href, name):
    article = read_input({name: PAGE, "i/mets.xml": build_mets([href])}).article
    assert (article.issue_id, article.text) == (ISSUE_ID, "text")
    references = {file.name: read_mets_references(file, ReaderSettings()) for file in list_files(tmp_path)}
    assert get_grouping_key(str(tmp_path / name)) in references["i/mets.xml"]
    assert references[name] == []


@pytest.mark.parametrize("step", [1, -1])
def test_absolute_hrefs_distinguish_equal_file_names_by_directory(read_input, step):
    files = {"seq-1/ocr.xml": build_alto_page("one"), "seq-2/ocr.xml": build_alto_page("two")}
    files["mets.xml"] = build_mets([f"/mnt/batch/issue/seq-{number}/ocr.xml" for number in (1, 2)])
    result = read_input({"d.tar": build_tar(dict(list(files.items())[::step]))})
    assert result.texts == {f"{ISSUE_ID}_page1": "one", f"{ISSUE_ID}_page2": "two"}


@pytest.mark.parametrize("hrefs", [("1.xml", "/mnt/issue/1.xml"), ("/mnt/issue/1.xml", "1.xml")])
def test_a_duplicate_mets_is_detected_with_absolute_or_relative_hrefs(read_input, hrefs):
    result = read_input({"1.xml": PAGE, "a.xml": build_mets(hrefs[:1]), "b.xml": build_mets(hrefs[1:])})
    assert (result.article.text, result.statuses["b.xml"]) == ("text", "not_text")


def test_fragments_of_one_file_give_its_words_once(read_input):
    files = {"all.xml": PAGE, "m.xml": build_mets(["all.xml#P1", "all.xml#P2"])}
    assert read_input(files).texts == {f"{ISSUE_ID}_page1": "text"}


def test_a_structural_link_may_name_the_mets_itself(read_input):
    links = '<smLink xlink:from="m.xml#x" xlink:to="m.xml#phys1"/>'
    files = {"1.xml": PAGE, "m.xml": build_mets(["1.xml"], build_div("article", "x"), links=links)}
    assert read_input(files).texts == {f"{ISSUE_ID}_x": "text"}


@pytest.mark.parametrize(
    "fields",
    [
        "<dc:title>The Harbour Post</dc:title><dc:date>1871-03-04</dc:date><dc:date>2012-05-06</dc:date>",
        "<dc:date>2012-05-06</dc:date><t:issued>04.03.1871</t:issued><t:title>The Harbour Post</t:title>",
        "<dc:title>The Harbour Post, 1871-03-04</dc:title>",
    ],
)
def test_dublin_core_describes_an_issue_and_its_articles(read_input, fields):
    records = build_dublin_core("issue", f"{fields}<dc:language>fre</dc:language>")
    records += build_dublin_core("a", "<dc:title>Storm</dc:title>")
    logical = build_div("article", "x", "1:b", attributes="DMDID='a'")
    article = read_input({"1.xml": PAGE, "m.xml": build_mets(["1.xml"], logical, records)}).article
    assert (article.issue_id, article.publication) == (ISSUE_ID, "The Harbour Post")
    assert (article.date, article.title, article.language) == (datetime.date(1871, 3, 4), "Storm", "fr")


def test_mods_takes_precedence_over_dublin_core(read_input):
    dublin_core = build_dublin_core("dc", "<dc:title>Scan 7</dc:title><dc:date>2012-05-06</dc:date>")
    records = dublin_core + build_issue_mods()
    mets_xml = build_mets(["1.xml"], records=records).replace('DMDID="issue"', 'DMDID="dc issue dc"')
    assert read_input({"1.xml": build_alto(), "m.xml": mets_xml}).article.issue_id == ISSUE_ID


def test_an_ambiguous_date_requires_the_date_order_setting(tmp_path):
    mets_xml = build_mets(["1.xml"], records=build_issue_mods("04/03/1871"))
    write_files(tmp_path, {"1.xml": build_alto(), "mets.xml": mets_xml})
    with pytest.raises(AmbiguousInputError, match=r"mets\.xml: .*reading\.date_order"):
        read_path(tmp_path)
    assert read_path(tmp_path, date_order="day-first").article.issue_id == ISSUE_ID


def test_the_reference_scan_ignores_malformed_content(tmp_path):
    write_files(tmp_path, {"cut.xml": ISSUE["mets.xml"][:-9], "cut.gz": b"\x1f\x8b\x08junk", "empty": ""})
    assert [read_mets_references(file, ReaderSettings()) for file in list_files(tmp_path)] == [[], [], []]


def test_pages_of_a_malformed_mets_are_still_read(read_input):
    result = read_input(ISSUE | {"mets.xml": ISSUE["mets.xml"][:-9]})
    assert result.reason.startswith("malformed XML")
    assert result.texts == {"1": "Harbour Post A storm rose Buy rope", "2": "and fell"}


def test_a_text_copy_listed_by_the_mets_is_not_read_twice(read_input):
    mets_xml = build_mets(["alto/1.xml"]).replace("1.jp2", "txt/page.txt")
    result = read_input({"alto/1.xml": PAGE, "txt/page.txt": "text", "mets.xml": mets_xml})
    assert (result.article.text, result.statuses["txt/page.txt"]) == ("text", "not_text")


def test_several_ocr_versions_of_a_page_are_read_separately(read_input):
    mets_xml = build_mets(["a/1.xml"]).replace("1.jp2", "b/1.xml")
    result = read_input({"a/1.xml": build_alto_page("x"), "b/1.xml": build_alto_page("y"), "m.xml": mets_xml})
    assert result.texts == {"a/1": "x", "b/1": "y"}


def build_origin(*dates, event="publication"):
    issued = "".join(f"<dateIssued {attributes}>{date}</dateIssued>" for date, attributes in dates)
    return f"<originInfo eventType='{event}'>{issued}</originInfo>"


ISSUE_DATE = ("1871-03-04", "")
TITLE = "<titleInfo><nonSort>Le </nonSort><title>Temps</title></titleInfo>"


@pytest.mark.parametrize(
    "records",
    [
        build_mods(
            "issue", build_origin(("2012-05-06", ""), event="digitization") + build_origin(ISSUE_DATE)
        ),
        build_mods("issue", build_origin(("Samstag, 4. März 1871", ""), ISSUE_DATE)),
        build_mods("issue", build_origin(("03/04/1871", ""), ("1871-03-04", "keyDate='yes'"))),
        build_mods("issue", build_origin(("1817-03-04", "qualifier='questionable'"), ISSUE_DATE)),
        build_mods("issue", build_origin(ISSUE_DATE))
        + build_mods("paper", build_origin(("1850-01-01", "point='start'"))),
        build_mods("issue", "<part><date>1871-03-04</date></part>"),
    ],
    ids=["digitized", "textual", "key date", "misprint", "first issue", "part"],
)
def test_the_date_is_the_day_on_which_the_issue_was_printed(read_input, records):
    article = read_input({"1.xml": build_alto(), "mets.xml": build_mets(["1.xml"], records=records)}).article
    assert article.date == datetime.date(1871, 3, 4)


@pytest.mark.parametrize("wrapper", ["{}", "<relatedItem type='host'>{}</relatedItem>"])
def test_the_publication_is_the_main_title_with_its_article(read_input, wrapper):
    titles = f"<titleInfo type='abbreviated'><title>T.</title></titleInfo>{TITLE}"
    mets_xml = build_mets(["1.xml"], records=build_mods("issue", wrapper.format(titles)))
    assert read_input({"1.xml": build_alto(), "mets.xml": mets_xml}).article.publication == "Le Temps"


def test_calendar_divs_above_an_issue_are_not_items(read_input):
    logical = build_div("table", "prices", "1:b1") + build_div("obituary", "smith", "1:b2")
    for kind in ("issue", "day", "month", "year"):
        logical = build_div(kind, kind[0], logical)
    page = build_alto(build_block("b1", "one"), build_block("b2", "two"))
    result = read_input({"1.xml": page, "m.xml": build_mets(["1.xml"], logical)})
    assert get_texts(result) == {"prices": "one", "smith": "two"}


def test_an_article_whose_category_is_advertising_is_an_advertisement(read_input):
    genres = "<genre>article</genre><genre type='articleCategory'>Advertising</genre>"
    logical = build_div("article", "x", build_div("article-part", "y", "1:b"), attributes="DMDID='a'")
    mets_xml = build_mets(["1.xml"], logical, build_issue_mods() + build_mods("a", genres))
    article = read_input({"1.xml": build_alto_page("Buy rope"), "m.xml": mets_xml}).article
    assert (article.kind, article.text) == ("advertisement", "Buy rope")


def test_mets_2_gives_articles_and_metadata(read_input):
    result = read_input(METS_2)
    assert result.texts == {"post_1871-03-04_x": "A storm", "post_1871-03-04_page4": "rest"}
    assert (result.articles[0].title, result.articles[0].publication) == ("Storm", "Post")


@pytest.mark.parametrize("is_archived", [False, True])
def test_an_absent_page_is_a_reject_and_a_malformed_page_is_rejected_once(read_input, is_archived):
    files = {"m.xml": build_mets(["1.xml", "Text/2.xml", "3.xml"]), "1.xml": PAGE, "3.xml": PAGE[:-9]}
    result = read_input({"d.tar": build_tar(files)} if is_archived else files)
    [record] = result.rejected_records
    assert (record.source[-5:], record.reason) == ("m.xml", "page 2: the file Text/2.xml is missing")
    assert result.reason.startswith("malformed XML")


def test_a_link_to_an_undeclared_area_or_file_makes_the_article_incomplete(read_input):
    area = '<div ID="pa1" TYPE="pagearea"><fptr><area FILEID="F1" BEGIN="text"/></fptr></div>'
    pairs = [("a", "pa1"), ("a", "absent"), ("b", "absent"), ("d", "a")]
    links = "".join(f'<smLink xlink:from="{start}" xlink:to="{end}"/>' for start, end in pairs)
    logical = build_div("article", "a") + build_div("article", "b") + build_div("article", "c", "9:b")
    logical += build_div("article", "d", "1:more")
    mets_xml = build_mets(["1.xml"], logical, areas=[area], links=links)
    articles = read_input({"1.xml": build_alto_page("text more"), "m.xml": mets_xml}).articles
    assert [(article.text, article.status) for article in articles] == [
        ("text", "incomplete"),
        ("", "incomplete"),
        ("", "incomplete"),
        ("more", "ok"),
    ]


def test_a_range_of_start_and_end_points_gives_only_its_first_year(read_input):
    records = build_mods(
        "issue", build_origin(("1871-01-01", "point='start'"), ("1872-12-31", "point='end'"))
    )
    article = read_input({"1.xml": PAGE, "m.xml": build_mets(["1.xml"], records=records)}).article
    assert (article.date, article.year) == (None, 1871)


@pytest.mark.parametrize(
    ("element", "edition", "id_suffix"),
    [
        ("<originInfo><edition>Abend-Ausgabe</edition></originInfo>", "Abend-Ausgabe", "_edAbend-Ausgabe"),
        ("<part><detail type='edition'><number>02</number></detail></part>", "2", "_ed2"),
        ("<originInfo><edition>[Electronic ed.]</edition></originInfo>", None, ""),
        ("<originInfo eventType='digitization'><edition>2</edition></originInfo>", None, ""),
    ],
)
def test_the_printed_edition_is_kept(read_input, element, edition, id_suffix):
    mets_xml = build_mets(["1.xml"], records=build_issue_mods(extra_elements=element))
    article = read_input({"1.xml": PAGE, "m.xml": mets_xml}).article
    assert (article.edition, article.issue_id) == (edition, ISSUE_ID + id_suffix)


@pytest.mark.parametrize(("prefix", "title"), [("L'", "L'Ahram"), ("al-", "al-Ahram"), ("Der ", "Der Ahram")])
def test_a_title_keeps_its_non_sorting_prefix(read_input, prefix, title):
    records = build_mods("issue", f"<titleInfo><nonSort>{prefix}</nonSort><title>Ahram</title></titleInfo>")
    assert (
        read_input({"1.xml": PAGE, "m.xml": build_mets(["1.xml"], records=records)}).article.publication
        == title
    )
