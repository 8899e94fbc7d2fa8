import io
import tarfile

import jiwer
import pytest
from rapidfuzz.distance import Levenshtein

import ocraudit


def build_tar_gz(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def test_the_audit_stores_what_read_yields(demo, root):
    articles = ocraudit.read(root / "examples/delivery", root / "examples/truth")
    columns = ("article_id", "source", "text", "truth", "date", "publication", "pages", "words", "status")
    expected = sorted(tuple(getattr(article, name) for name in columns) for article in articles)
    assert len(expected) == 300
    assert sorted(demo.run_query(f"SELECT {', '.join(columns)} FROM articles")) == expected


def test_stored_scores_agree_with_other_libraries(demo):
    rows = demo.run_query(
        "SELECT text, truth, similarity, cer FROM articles JOIN scores USING (article_id) WHERE truth != ''"
    )
    assert len(rows) > 100
    for text, truth, similarity, cer in rows:
        assert similarity == pytest.approx(Levenshtein.normalized_similarity(text.lower(), truth.lower()))
        assert cer == pytest.approx(jiwer.cer(truth, text))


def test_the_demo_covers_every_band_and_pairs_all_its_truth(demo):
    bands = demo.run_query("SELECT DISTINCT band FROM scores WHERE band IS NOT NULL ORDER BY 1")
    assert bands == [(1,), (2,), (3,), (4,)]
    assert demo.run_query("FROM rejects") == []


def test_stored_links_concatenate_to_both_texts(demo):
    mismatches = demo.run_query("""
        SELECT article_id FROM alignments JOIN articles USING (article_id) GROUP BY article_id, text, truth
        HAVING string_agg(nullif(text[ocr_start + 1:ocr_end], ''), ' ' ORDER BY ocr_start) != text
            OR string_agg(nullif(truth_token, ''), ' ' ORDER BY truth_start) != truth""")
    assert mismatches == []
    [(article_count,)] = demo.run_query("SELECT count(DISTINCT article_id) FROM alignments")
    assert article_count == demo.run["articles_with_truth"] > 100


def test_each_level_of_the_summary_agrees_with_plain_sql(demo):
    levels = {"collection": "1 = 1", "publication": "publication", "decade": "year // 10", "kind": "kind"}
    for level, group in levels.items():
        expected = demo.run_query(f"""
            SELECT count(*), sum(words), avg(similarity), sum(char_errors) / sum(truth_chars),
                avg((band = 2)::INT)
            FROM scores GROUP BY {group} ORDER BY 1, 2""")
        stored = demo.run_query(f"""
            SELECT articles, words, similarity, cer_micro, band_2 FROM quality_summary
            WHERE level = '{level}' ORDER BY 1, 2""")
        assert stored
        assert stored == [pytest.approx(row) for row in expected]


def test_every_file_is_counted_and_edge_cases_get_a_status(work):
    work.write_files(
        {
            "in/good.txt": "The ship has corne home",
            "in/blank.txt": "",
            "in/untranscribed.txt": "Nobody typed this",
            "in/README.txt": "About this delivery",
            "in/scan.tif": b"II*\0" + bytes(100),
            "in/cut.xml": "<alto><Layout><Page><String CONTENT='half",
            "in/more.tar.gz": build_tar_gz({"a.txt": "Packed words", "b.xml": "<alto><Layout>"}),
            "in/truth/good.gt.txt": "The ship has come home",
            "in/truth/blank.txt": "Words that were lost",
            "in/truth/untranscribed.txt": "\n",
            "in/truth/orphan.txt": "No page for this",
        }
    )
    run = work.run_audit("in", truth="in/truth")

    counts = [run[f"files_{name}"] for name in ("found", "read", "rejected", "not_text")]
    assert (counts, run["archives"], run["truth_unpaired"]) == ([8, 4, 2, 2], 1, 1)
    assert work.run_query("SELECT parse_filename(source), kind, side FROM rejects ORDER BY 1") == [
        ("cut.xml", "file", "ocr"),
        ("more.tar.gz!b.xml", "file", "ocr"),
        ("orphan.txt", "unpaired", "truth"),
    ]
    assert work.run_query("SELECT article_id, status, similarity, cer FROM scores ORDER BY 1") == [
        ("blank", "blank", 0, 1),
        ("good", "ok", pytest.approx(21 / 23), pytest.approx(2 / 22)),
        ("more/a", "ok", None, None),
        ("untranscribed", "empty_truth", None, None),
    ]
    assert work.run_query("SELECT truth, ocr, count FROM commonest_confusions") == [("m", "rn", 1)]


def test_articles_with_colliding_ids_are_all_stored_and_copies_are_counted_once(work):
    work.write_files(
        {"in/t.csv": "id,text,truth\na,first,first one\na,second,second one\na,first,first one\nb,third,x\n"}
    )
    run = work.run_audit("in")
    assert work.run_query(
        "SELECT article_id, text, truth, flags FROM articles JOIN scores USING (article_id) ORDER BY 1"
    ) == [
        ("a", "first", "first one", []),
        ("a~dup2", "second", "second one", ["duplicate_id"]),
        ("b", "third", "x", []),
    ]
    assert (run["copies"], work.run_query("SELECT kind FROM rejects")) == (1, [("copy",)])


def test_an_ambiguous_pairing_names_both_candidates_and_stores_nothing(work):
    work.write_files({"in/p.txt": "text", "gt/p.gt.txt": "one", "gt/p.truth.txt": "two"})
    with pytest.raises(ocraudit.AmbiguousInputError, match=r"p\.gt\.txt.* and .*p\.truth\.txt"):
        work.run_audit("in", truth="gt")
    assert work.run_query("SELECT count(*) FROM articles") == [(0,)]
    assert work.run_query("SELECT state FROM runs") == [("refused",)]
    assert not list(work.warehouse.glob("[a-z]*/collection=*/*/*.parquet"))


def test_an_error_in_a_task_is_raised_with_its_own_type(work):
    work.write_files({"t.csv": "id,date,text\n1,01/02/1900,words\n"})
    with pytest.raises(ocraudit.AmbiguousInputError, match=r"reading\.date_order"):
        work.run_audit("t.csv")


def test_a_custom_word_list_gives_a_language_its_dictionary_rate(work):
    work.write_files(
        {
            "t.csv": "id,language,text\n1,mi,kia ora koutou katoa\n2,cy,bore da pawb\n",
            "mi.txt": "Kia\nora\nkatoa\n",
        }
    )
    work.run_audit("t.csv", scoring={"lexicons": {"mi": str(work.directory / "mi.txt")}})
    assert work.run_query("SELECT language, dictionary_rate FROM scores ORDER BY 1") == [
        ("cy", None),
        ("mi", 0.75),
    ]


def test_a_large_table_is_scored_by_several_tasks(work):
    work.write_files(
        {"t.csv": "id,language,text\n" + "".join(f"{n},cy,{'gair ' * 20_000}\n" for n in range(100))}
    )
    run = work.run_audit("t.csv")
    assert (run["articles"], run["words"]) == (100, 2_000_000)
    assert len(list(work.warehouse.glob("scores/*/*/*.parquet"))) == 2
