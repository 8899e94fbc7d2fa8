"""The declaration of `impact embeddings`."""

from ocraudit.impact.common.task import ImpactTask, Use, import_lazily
from ocraudit.impact.tasks.embeddings.settings import EmbeddingsOptions

TASK = ImpactTask(
    name="embeddings",
    subject="fine-tuned word2vec",
    title="Word embeddings",
    options_type=EmbeddingsOptions,
    measure=import_lazily("ocraudit.impact.tasks.embeddings.job:measure_impact"),
    uses=[
        Use(
            "embeddings",
            "jaccard",
            "10",
            "overlap of a word's 10 nearest neighbours",
            "Word embeddings",
            "fall in a word’s nearest neighbours kept",
        )
    ],
    report_rows=(
        ("Overlap of a word’s 10 nearest neighbours", "jaccard", "10"),
        ("The OCR’s own effect on that", "jaccard_effect", "10"),
    ),
    validate=import_lazily("ocraudit.impact.tasks.embeddings.job:validate_options"),
    extra="gensim",
    build_figures=import_lazily("ocraudit.impact.tasks.embeddings.figures:build_figures"),
)
