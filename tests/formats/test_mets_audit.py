"""An audit reads a manifest, its article map and its pages in one task, and counts absent pages as rejects."""

from .mets_samples import build_bnf_delivery, build_workspace


def test_issues_stay_whole_in_small_tasks_and_an_absent_page_fails_the_gate(work):
    workspace = build_workspace({"OCR-D-GT": ["the"], "OCR-D-OCR-A": ["tbc"], "OCR-D-OCR-B": ["tbe"]})
    files = {f"in/bnf/{name}": text for name, text in build_bnf_delivery().items() if name != "ocr/X1.xml"}
    files |= {f"in/ocrd/{name}": text for name, text in workspace.items()}
    # Each file has the weight of a whole task.
    work.write_files({name: text + "\n" * 2**20 for name, text in files.items()})
    batching, gates = {"task_mb": 1, "tasks_per_batch": 1}, {"max_rejects": 0}
    run = work.run_audit("in", truth="in/ocrd/OCR-D-GT", batching=batching, gates=gates)
    assert len(run["gates_failed"]) == 1
    assert work.run_query("SELECT kind, text, truth, status FROM articles ORDER BY article_id") == [
        ("advertisement", "savon", None, "ok"),
        ("article", "le fleuve monte", None, "ok"),
        ("unassigned", "", None, "incomplete"),
        ("unassigned", "titre", None, "ok"),
        ("page", "tbe", "the", "ok"),
    ]
    assert work.run_query("SELECT reason FROM rejects") == [("page 1: the file ocr/X1.xml is missing",)]
