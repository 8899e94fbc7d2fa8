"""The partitioner keeps a page's formats in one task, on the first audit and on reruns."""

import ocraudit

from ..formats.engine_samples import build_pdf
from ..formats.samples import ISSUE, ISSUE_TEXTS, build_alto_page

FERRY, COUNCIL = "The ferry left the harbour at dawn", "The council met on Monday evening"
# Each group of files then has a batch of its own.
BATCHING = {"task_mb": 1, "tasks_per_batch": 1}


def test_copies_give_one_row_whichever_audit_adds_them(work):
    def assert_texts(expected):
        work.run_audit("in", batching=BATCHING)
        assert dict(work.run_query("SELECT article_id, text FROM articles")) == expected
        articles = ocraudit.read(work.directory / "in")
        assert {article.article_id: article.text for article in articles} == expected

    issue = {name: content + " " * 1024 * 1024 for name, content in ISSUE.items()}
    issue_pdf = build_pdf("Harbour Post\nA storm rose\nBuy rope", "and fell")
    work.write_files({f"in/a/{name}": content for name, content in issue.items()})
    work.write_files({"in/b/txt/1.txt": FERRY, "in/b/pdf/1.pdf": build_pdf(FERRY)})
    work.write_files({"in/c/1_djvu.txt": COUNCIL})
    assert_texts(ISSUE_TEXTS | {"b/pdf/1": FERRY, "c/1_djvu": COUNCIL})

    work.write_files({"in/a/complete.pdf": issue_pdf, "in/b/alto/1.xml": build_alto_page(FERRY)})
    assert_texts(ISSUE_TEXTS | {"b/alto/1": FERRY, "c/1_djvu": COUNCIL})
