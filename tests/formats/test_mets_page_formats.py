"""A METS whose pages are in formats other than ALTO."""

from .mets_samples import build_workspace
from .samples import ISSUE_ID, build_div, build_mets, get_reasons

MULTI_PAGE_ABBYY = (
    '<document xmlns="http://www.abbyy.com/FineReader_xml/FineReader10-schema-v1.xml">'
    + "".join(
        f'<page width="9" height="9"><block blockType="Text"><text><par><line><formatting>{text}</formatting>'
        "</line></par></text></block></page>"
        for text in ("one", "two")
    )
    + "</document>"
)


def test_each_page_of_a_multi_page_file_is_a_row_of_the_issue(read_input):
    files = {
        "a.xml": MULTI_PAGE_ABBYY,
        "b.xml": MULTI_PAGE_ABBYY.replace("one", "three").replace("two", "four"),
    }
    result = read_input(files | {"m.xml": build_mets(["a.xml", "b.xml"])})
    assert result.texts == {
        f"{ISSUE_ID}_page{number}": text for number, text in enumerate(["one", "two", "three", "four"], 1)
    }
    assert set(result.statuses.values()) == {"read"}


def test_an_article_that_is_a_whole_multi_page_file_has_all_its_pages(read_input):
    mets_xml = build_mets(["z.xml"], build_div("article", "x", '<fptr FILEID="F1"/>'))
    article = read_input({"m.xml": mets_xml, "z.xml": MULTI_PAGE_ABBYY}).article
    assert (article.text.split(), article.pages, article.status) == (["one", "two"], [1, 2], "ok")


def test_an_html_file_is_a_page_of_its_issue(read_input):
    result = read_input(
        {"1.html": "<html><body><p>A storm</p></body></html>", "m.xml": build_mets(["1.html"])}
    )
    assert (result.texts, get_reasons(result)) == ({f"{ISSUE_ID}_page1": "A storm"}, [])


def test_an_html_report_in_a_workspace_is_not_text(read_input):
    files = build_workspace({"OCR-D-OCR": ["tbe sea"], "OCR-D-EVAL": [""]})
    name = "OCR-D-EVAL/OCR-D-EVAL_0001"
    del files[f"{name}.xml"]
    files["mets.xml"] = files["mets.xml"].replace(f"{name}.xml", f"{name}.html")
    result = read_input(files | {f"{name}.html": "<html><body><p>CER: 0.14</p></body></html>"})
    assert (result.article.text, result.statuses[f"{name}.html"]) == ("tbe sea", "not_text")
