import json
import random
import shutil
from contextlib import contextmanager

import lxml.html
import pytest

from ocraudit.diff.tables import DIFF_SUMMARY
from ocraudit.experiment.tables import EXPERIMENT_FOLDS, EXPERIMENT_SUMMARY
from ocraudit.impact.common.tables import IMPACT_METRICS
from ocraudit.impact.tasks.linguistic.tables import IMPACT_ARTICLES
from ocraudit.impact.tasks.retrieval.tables import IMPACT_QUERIES
from ocraudit.impact.tasks.topics.tables import IMPACT_TOPICS
from ocraudit.report import write_report
from ocraudit.settings import Settings
from ocraudit.trend.tables import TREND_MISREADINGS, TREND_SERIES, TREND_TERMS
from ocraudit.warehouse.runs import start_run
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import QUALITY_SUMMARY

MARKUP = "<img src=//x.invalid onerror=alert(1)></td></svg><script>document.title='run'</script>{{7*7}}&lt;"
PROSE = (
    "The council met on Monday evening when the Mayor read a letter from the railway company about the new "
    "bridge over the river and it was agreed that the work should begin in the spring"
)


def _generate_articles(article_count, title_count):
    """Articles in every band and 12 decades. Those with an odd index have truth."""
    rng = random.Random(0)
    for index in range(article_count):
        error_rate = rng.choice((0.03, 0.18, 0.31, 0.5))
        text = "".join("x" if letter != " " and rng.random() < error_rate else letter for letter in PROSE)
        metadata = {"publication": f"Title {index % title_count}", "date": f"{1800 + index % 120}-05-01"}
        yield {"id": f"a{index}", **metadata, "text": text} | ({"truth": PROSE} if index % 2 else {})


COLLECTIONS = {
    "small": list(_generate_articles(600, 200)),
    "large": list(_generate_articles(6_000, 2_000)),
    # All have truth: 8 of 10 have no error and 2 are unreadable. Every text field has markup.
    "marked": [
        {
            "id": f"{index}{MARKUP}",
            "title": MARKUP,
            "publication": f"{index // 8}{MARKUP}\u202e",
            "kind": f"{index % 2}{MARKUP}",
            "date": f"{1850 + 10 * (index % 2)}-01-01",
            "truth": f"{MARKUP} {PROSE}",
            "text": f"{MARKUP} {PROSE if index < 8 else 'x' * 150}",
        }
        for index in range(10)
    ],
    # One article, with no truth, date or publication, in a language that has no estimator.
    "bare": [
        {"id": "only", "language": "nl", "text": "De raad kwam maandagavond bijeen om een brief te lezen."}
    ],
}


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def shared_warehouse(spark, tmp_path_factory):
    """A warehouse of the `COLLECTIONS`, audited in that order. Tests only read it."""
    from ocraudit.spark import audit

    directory = tmp_path_factory.mktemp("report") / "it's <b>"
    for name, articles in COLLECTIONS.items():
        (directory / name).mkdir(parents=True)
        (directory / name / "articles.jsonl").write_text("".join(json.dumps(row) + "\n" for row in articles))
        if name == "marked":
            (directory / name / "<script>.xml").write_text("<alto><Layout>")
        audit(
            spark, [directory / name], None, Settings(warehouse=str(directory / "warehouse"), collection=name)
        )
    return Warehouse.open(directory / "warehouse")


@pytest.fixture
def warehouse(shared_warehouse, tmp_path):
    """A writable copy of `shared_warehouse`."""
    return Warehouse.open(shutil.copytree(shared_warehouse.root, tmp_path / "warehouse"))


class Page:
    def __init__(self, location):
        self.location, self.root = location, lxml.html.parse(location).getroot()

    def find_texts(self, xpath):
        return [" ".join(element.text_content().split()) for element in self.root.xpath(xpath)]

    def get_text(self, anchor):
        [text] = self.find_texts(f"//*[@id='{anchor}']")
        return text

    def find_cells(self, anchor, heading):
        """The cells of the first table row whose heading starts with `heading`."""
        row = f"//*[@id='{anchor}']//tr[th[starts-with(normalize-space(), '{heading}')]][td]"
        return self.find_texts(f"({row})[1]/td")


@pytest.fixture(scope="session")
def render_report(tmp_path_factory):
    def render_page(warehouse, collection=None):
        return Page(write_report(warehouse, collection, str(tmp_path_factory.mktemp("page"))))

    return render_page


@pytest.fixture(scope="session")
def pages(shared_warehouse, render_report):
    return {name: render_report(shared_warehouse, name) for name in COLLECTIONS}


@contextmanager
def _start_fake_run(warehouse, command, collection, **values):
    """Record a run of `command`, and yield a function that stores rows as its results."""
    settings = Settings(warehouse=warehouse.root, collection=collection)
    with start_run(command, settings, lambda step: None, **values) as run:

        def store_rows(table, rows):
            keys = table.select_columns({"run_id": run.id, "collection": collection})
            warehouse.append_rows(table, table.build(keys | row for row in rows))

        yield store_rows


@pytest.fixture(scope="session")
def start_fake_run():
    return _start_fake_run


@pytest.fixture(scope="session")
def results_page(shared_warehouse, render_report, tmp_path_factory):
    """The page of the collection `marked`, with fixed results of every other command."""
    directory = tmp_path_factory.mktemp("results") / "warehouse"
    warehouse = Warehouse.open(shutil.copytree(shared_warehouse.root, directory))
    _store_impact(warehouse)
    _store_experiments(warehouse)
    _store_trend(warehouse)
    _store_diff(warehouse)
    return render_report(warehouse, "marked")


def _store_impact(warehouse):
    [summary] = warehouse.read_rows(QUALITY_SUMMARY, collection="marked", level="collection")

    def build_metric(task, bands, metric, detail, value, **overrides):
        row = {"task": task, "engine": "tool", "model": MARKUP, "pairs": summary["pairs"], "bands": bands}
        row |= {"metric": metric, "detail": detail, "value": value}
        return row | ({"low": value - 0.02, "high": value + 0.02} if value else {}) | overrides

    with _start_fake_run(warehouse, "impact", "marked") as store_rows:
        store_rows(
            IMPACT_METRICS, [build_metric("linguistic", "1", "entity_f1", "PERSON", 0.5, paper=0.87, pairs=0)]
        )
        store_rows(IMPACT_ARTICLES, [{"article_id": "a", "similarity": 0.95, "las": 0.8}])
    with _start_fake_run(warehouse, "impact", "marked") as store_rows:
        recalls = {"1": 0.9, "4": 0.4}
        rows = [build_metric("retrieval", band, "recall", None, value) for band, value in recalls.items()]
        rows += [build_metric("retrieval", "2", "recall", None, None, note="band 2 has no articles")]
        store_rows(IMPACT_METRICS, [*rows, build_metric("retrieval", "all", "overlap", "5", 0.6)])
        store_rows(
            IMPACT_QUERIES, [{"bands": "all", "query": MARKUP, "overlap_5": share} for share in (0.2, 1.0)]
        )
    with _start_fake_run(warehouse, "impact", "marked") as store_rows:
        store_rows(IMPACT_METRICS, [build_metric("topics", "1", "cluster_agreement", None, 0.3, control=0.6)])
        words = {"truth_words": ["ship"], "ocr_words": ["ship", "<b>"], "control_words": ["ship"]}
        store_rows(IMPACT_TOPICS, [{"band": 1, "topic": 1} | words])
    with _start_fake_run(warehouse, "impact", "marked") as store_rows:
        rows = [build_metric("embeddings", "1-2", "jaccard", k, 0.5, control=0.7) for k in ("1", "10")]
        store_rows(IMPACT_METRICS, rows)


def _store_experiments(warehouse):
    defaults = {"model": "tot", "selector": "none", "metric": "r2", "standard_error": 0.01, "rounds": 10}
    grids = {
        "noise": [
            {"level": "clean", "wer": 0.0, "mean": 0.3, "lowest_worse_wer": 0.25},
            {"level": "noisy", "wer": 0.25, "mean": 0.1, "lowest_worse_wer": 0.25, "p_value": 0.0009},
        ],
        MARKUP: [{"level": "z first", "mean": 0.3}, {"level": "<script>", "mean": 0.1, "p_value": 0.5}],
    }
    for name, cells in grids.items():
        with _start_fake_run(warehouse, "experiment", "default") as store_rows:
            store_rows(EXPERIMENT_FOLDS, [{"experiment": name}])
            store_rows(EXPERIMENT_SUMMARY, [defaults | {"experiment": name} | cell for cell in cells])


def _store_trend(warehouse):
    with _start_fake_run(warehouse, "trend", "marked") as store_rows:
        key = {"term": "<i>ship"}
        ratios = {"raw_ratio": 2.0, "ratio": 1.0, "ratio_low": 0.8, "ratio_high": 1.25, "later_from": 1860}
        store_rows(TREND_TERMS, [key | ratios | {"hits": 9, "period_years": 10, "verdict": "artefact"}])
        periods = [{"period": 1850, "raw": 5.0}, {"period": 1860, "raw": 10.0}]
        store_rows(TREND_SERIES, [key | row | {"corrected": 11.0, "basis": "estimated"} for row in periods])
        store_rows(TREND_MISREADINGS, [key | {"form": "slip", "count": 3, "share": 0.5, "real_word": True}])


def _store_diff(warehouse):
    with _start_fake_run(warehouse, "diff", "marked") as store_rows:
        key = {"old_collection": "earlier", "level": "collection"}
        change = {"old_similarity": 0.8, "new_similarity": 0.9, "change": 0.1, "better": 0.75, "worse": 0.25}
        rows = [{"basis": "measured", "articles": 8} | change, {"basis": "only_old", "articles": 2}]
        store_rows(DIFF_SUMMARY, [key | row for row in rows])
    # A later audit of the old collection makes the comparison stale.
    with _start_fake_run(warehouse, "audit", "earlier", batches_written=1):
        pass
