"""The declaration of `impact retrieval`."""

from ocraudit.impact.common.task import ImpactTask, Use, import_lazily
from ocraudit.impact.tasks.retrieval.settings import RetrievalOptions
from ocraudit.impact.tasks.retrieval.tables import TABLES

_PAPER_H_DIFF = (0.040, 0.075, 0.129, 0.197)
# h_diff is truth / (truth + OCR) - 0.5 in hits, which gives the OCR's hits as a share of the truth's.
_PAPER_RECALL = tuple(round((0.5 - h_diff) / (0.5 + h_diff), 3) for h_diff in _PAPER_H_DIFF)

TASK = ImpactTask(
    name="retrieval",
    subject="search by BM25",
    title="Search",
    options_type=RetrievalOptions,
    measure=import_lazily("ocraudit.impact.tasks.retrieval.job:measure_impact"),
    uses=[
        Use(
            "search",
            "recall",
            None,
            "search hits still found",
            "Keyword search",
            "hits missed",
            _PAPER_RECALL,
        )
    ],
    report_rows=(
        ("Hits still found", "recall", None),
        ("Hits that are false", "false_hits", None),
        ("Shortfall in hits (h_diff)", "h_diff", None),
        ("Surplus hits (fp)", "fp", None),
        ("Overlap of the first 5 results", "overlap", "5"),
        ("Overlap of the first 25 results", "overlap", "25"),
    ),
    validate=import_lazily("ocraudit.impact.tasks.retrieval.job:validate_options"),
    shared_settings=["reading.encoding"],
    tables=TABLES,
    build_figures=import_lazily("ocraudit.impact.tasks.retrieval.figures:build_figures"),
    paper_by_band={("h_diff", None): _PAPER_H_DIFF, ("fp", None): (0.011, 0.017, 0.029, 0.046)},
    paper_overall={("overlap", "5"): 0.57, ("overlap", "25"): 0.63}
    | {("gini_ocr", "5"): 0.718, ("gini_ocr", "10"): 0.592, ("gini_ocr", "25"): 0.432}
    | {("gini_truth", "5"): 0.711, ("gini_truth", "10"): 0.579, ("gini_truth", "25"): 0.413},
)
