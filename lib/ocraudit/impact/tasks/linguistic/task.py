"""The declaration of `impact linguistic`."""

from ocraudit.impact.common.measures import MetricKey
from ocraudit.impact.common.task import ImpactTask, Use, import_lazily
from ocraudit.impact.tasks.linguistic.settings import LinguisticOptions
from ocraudit.impact.tasks.linguistic.tables import TABLES
from ocraudit.presentation.command import Command

_PAPER: dict[MetricKey, tuple[float, ...]] = {
    ("entity_f1", "PERSON"): (0.87, 0.79, 0.68, 0.63),
    ("entity_f1", "GPE"): (0.76, 0.68, 0.61, 0.54),
    ("entity_f1", "DATE"): (0.82, 0.74, 0.66, 0.58),
    ("las", None): (0.79, 0.70, 0.60, 0.51),
}


def _declare_entity_use(name: str, label: str, meaning: str, noun: str) -> Use:
    title, loss_meaning = f"Finding {name}", f"{noun} missed or mistaken"
    return Use(name, "entity_f1_all", label, meaning, title, loss_meaning, _PAPER["entity_f1", label])


TASK = ImpactTask(
    name="linguistic",
    subject="sentences, entities and dependencies",
    title="Sentences, names and grammar",
    options_type=LinguisticOptions,
    measure=import_lazily("ocraudit.impact.tasks.linguistic.job:measure_impact"),
    uses=[
        Use(
            "sentences",
            "sentences_all",
            None,
            "sentences split as in the truth",
            "Splitting sentences",
            "sentences split wrongly",
        ),
        _declare_entity_use("people", "PERSON", "names of people (F1)", "names"),
        _declare_entity_use("places", "GPE", "names of places (F1)", "names"),
        _declare_entity_use("dates", "DATE", "dates (F1)", "dates"),
        Use(
            "parsing",
            "las_all",
            None,
            "words parsed as in the truth",
            "Parsing grammar",
            "words parsed wrongly",
            _PAPER["las", None],
        ),
    ],
    report_rows=(
        ("Sentences split as in the truth", "sentences_all", None),
        ("People, F1 on aligned words", "entity_f1", "PERSON"),
        ("Places, F1 on aligned words", "entity_f1", "GPE"),
        ("Dates, F1 on aligned words", "entity_f1", "DATE"),
        ("Entities found unchanged", "entity_survival", None),
        ("Aligned words parsed as in the truth", "las", None),
        ("Words that could be aligned", "aligned_tokens", None),
    ),
    validate=import_lazily("ocraudit.impact.tasks.linguistic.job:validate_options"),
    tables=TABLES,
    build_figures=import_lazily("ocraudit.impact.tasks.linguistic.figures:build_figures"),
    paper_by_band=_PAPER,
    commands={
        "assemble": Command(
            import_lazily("ocraudit.impact.tasks.linguistic.cli:add_assemble_arguments"),
            import_lazily("ocraudit.impact.tasks.linguistic.cli:run_assemble"),
        )
    },
)
