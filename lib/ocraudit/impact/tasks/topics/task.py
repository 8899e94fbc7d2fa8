"""The declaration of `impact topics`."""

from ocraudit.impact.common.task import ImpactTask, Use, import_lazily
from ocraudit.impact.tasks.topics.settings import TopicsOptions
from ocraudit.impact.tasks.topics.tables import TABLES

TASK = ImpactTask(
    name="topics",
    subject="LDA topic models",
    title="Topic models",
    options_type=TopicsOptions,
    measure=import_lazily("ocraudit.impact.tasks.topics.job:measure_impact"),
    uses=[
        Use(
            "topics",
            "cluster_agreement",
            None,
            "articles that keep their main topic",
            "Topic models",
            "fall in articles that keep their topic",
        )
    ],
    report_rows=(
        ("Articles that keep their main topic", "cluster_agreement", None),
        ("The OCR’s own effect on that", "cluster_agreement_effect", None),
        ("Perplexity", "perplexity", None),
        ("Coherence", "coherence", None),
    ),
    extra="gensim",
    tables=TABLES,
    build_figures=import_lazily("ocraudit.impact.tasks.topics.figures:build_figures"),
    report_template="impact_topics.html",
    paper_by_band={("cluster_agreement", None): (0.42, None, None, 0.20)},
)
