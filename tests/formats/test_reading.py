import os
import random

import pytest

import ocraudit
from ocraudit.ingest.identity import ArticleKey, assign_unique_ids

from .samples import write_files


def read_pairs(*paths):
    return [(article.text, article.truth) for article in ocraudit.read(*paths)]


def test_one_directory_can_contain_both_ocr_and_truth(tmp_path):
    write_files(tmp_path, {"a.ocr.txt": "tbe", "a.gt.txt": "the", "b.txt": "cat"})
    assert read_pairs(tmp_path, tmp_path) == [("tbe", "the"), ("cat", None)]


def test_two_files_are_a_pair_whatever_their_names(tmp_path):
    write_files(tmp_path, {"scan.txt": "tbe", "typed.txt": "the"})
    assert read_pairs(tmp_path / "scan.txt", tmp_path / "typed.txt") == [("tbe", "the")]


def test_a_row_with_no_truth_never_gives_its_ocr_as_truth(tmp_path):
    write_files(
        tmp_path, {"ocr.csv": "id,text\n1,tbe\n2,cat\n", "gt.csv": "id,text,truth\n1,tbe,the\n2,cat,\n"}
    )
    assert read_pairs(tmp_path / "ocr.csv", tmp_path / "gt.csv") == [("tbe", "the"), ("cat", None)]


def test_unmatched_truth_gives_a_warning(tmp_path):
    write_files(tmp_path, {"ocr/a.txt": "tbe", "gt/b.txt": "the"})
    with pytest.warns(UserWarning, match=r"no partner.*b\.txt"):
        assert read_pairs(tmp_path / "ocr", tmp_path / "gt") == [("tbe", None)]


def test_truth_that_matches_two_articles_raises_an_error_naming_both(tmp_path):
    write_files(tmp_path, {"ocr/a.ocr.txt": "one", "ocr/a.new-ocr.txt": "two", "gt/a.txt": "the"})
    with pytest.raises(ocraudit.AmbiguousInputError, match=r"a\.new-ocr\.txt.* and .*a\.ocr\.txt"):
        read_pairs(tmp_path / "ocr", tmp_path / "gt")


def test_a_rejection_is_raised_after_the_readable_articles(tmp_path):
    write_files(tmp_path, {"a.xml": "<alto><Layout>", "b.txt": "fine"})
    articles = ocraudit.read(tmp_path)
    assert next(articles).text == "fine"
    with pytest.raises(ocraudit.InputError, match=r"a\.xml"):
        next(articles)


def test_a_nested_warehouse_and_a_symlink_cycle_are_skipped(tmp_path):
    write_files(
        tmp_path, {"a.txt": "text", "warehouse/_ocraudit.json": "{}", "warehouse/b.txt": "not an input"}
    )
    (tmp_path / "loop").symlink_to(tmp_path)
    assert read_pairs(tmp_path) == [("text", None)]


@pytest.mark.parametrize("seed", range(20))
def test_colliding_ids_are_stable_when_reread_in_any_order(seed):
    rng = random.Random(seed)
    keys = [
        ArticleKey("x", f"digest {index}", f"file {rng.randrange(3)}") for index in range(rng.randint(2, 8))
    ]
    assigned_ids = dict(zip(keys, assign_unique_ids(keys, [], []), strict=True))
    assert len(set(assigned_ids.values())) == len(keys)

    rng.shuffle(keys)
    stored = [key._replace(article_id=assigned_ids[key]) for key in keys]
    split = rng.randrange(len(keys))
    assert assign_unique_ids(keys[split:], stored[:split], stored[split:]) == [
        assigned_ids[key] for key in keys[split:]
    ]


def test_an_unrecognized_ocr_column_is_rejected_and_not_scored_as_blank(tmp_path):
    write_files(tmp_path, {"t.csv": "id,engine_output,truth\n1,tbe,the\n"})
    with pytest.raises(ocraudit.InputError, match=r"reading\.columns\.text"):
        next(ocraudit.read(tmp_path))


def test_a_table_that_excel_named_txt_is_a_table_and_prose_is_not(tmp_path):
    prose = "Text, date and title\nwere lost, he said\n"
    write_files(
        tmp_path, {"a.txt": "id\ttext\n1\tone\n2\ttwo\n", "b.txt": prose, "c.txt": "TEXT\nof the treaty\n"}
    )
    assert sorted(text for text, _ in read_pairs(tmp_path)) == sorted(
        ["one", "two", " ".join(prose.split()), "TEXT of the treaty"]
    )


def test_a_volume_number_does_not_replace_the_title_in_an_id(tmp_path):
    mets = """<mets xmlns:xlink="http://www.w3.org/1999/xlink"><dmdSec ID="d"><mods>
        <titleInfo><title>{}</title></titleInfo><originInfo><dateIssued>1900-01-02</dateIssued></originInfo>
        <relatedItem type="host"><identifier type="local">18</identifier></relatedItem></mods></dmdSec>
        <fileSec><fileGrp><file ID="f"><FLocat xlink:href="1.xml"/></file></fileGrp></fileSec>
        <structMap TYPE="PHYSICAL"><div DMDID="d"><div TYPE="PAGE"><fptr FILEID="f"/></div></div></structMap></mets>"""
    alto = '<alto><TextBlock><TextLine><String CONTENT="a"/></TextLine></TextBlock></alto>'
    for title in ("Mail", "Times"):
        write_files(tmp_path, {f"{title}/mets.xml": mets.format(title), f"{title}/1.xml": alto})
    issue_ids = [article.issue_id for article in ocraudit.read(tmp_path)]
    assert issue_ids == ["mail_1900-01-02", "times_1900-01-02"]


def test_symlinks_neither_duplicate_a_directory_nor_hide_a_file(tmp_path):
    write_files(tmp_path, {"in/2020/x.txt": "inside", "elsewhere/a/y.txt": "outside"})
    links = {"in/latest": "in/2020", "in/more": "elsewhere/a", "elsewhere/a/again": "elsewhere/a"}
    for link, target in links.items():
        (tmp_path / link).symlink_to(tmp_path / target)
    assert read_pairs(tmp_path / "in") == [("inside", None), ("outside", None)]
    (tmp_path / "in/missing.txt").symlink_to(tmp_path / "nowhere")
    with pytest.raises(ocraudit.InputError, match=r"missing\.txt.*broken link"):
        read_pairs(tmp_path / "in")


def test_a_non_utf8_file_name_rejects_only_that_file(tmp_path):
    write_files(tmp_path, {"a.txt": "fine", os.fsdecode(b"Z\xfcrich.txt"): "lost"})
    articles = ocraudit.read(tmp_path)
    assert next(articles).text == "fine"
    with pytest.raises(ocraudit.InputError, match=r"Z\\xfcrich.*not UTF-8"):
        next(articles)


def test_short_windows_names_are_not_id_collisions(tmp_path):
    write_files(tmp_path, {"PAGE~1.TXT": "same", "PAGE~2.TXT": "same"})
    assert [article.article_id for article in ocraudit.read(tmp_path)] == ["PAGE~1", "PAGE~2"]


def test_one_archive_as_both_ocr_and_truth_is_a_settings_error(tmp_path):
    (tmp_path / "p.zip").touch()
    with pytest.raises(ocraudit.SettingsError, match="unpack"):
        ocraudit.read(tmp_path / "p.zip", tmp_path / "p.zip")
