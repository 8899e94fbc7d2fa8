"""spaCy as an engine: each Python worker loads the model once."""

from collections.abc import Iterable
from importlib.metadata import version

from pyspark.sql import DataFrame

from ocraudit.core.extras import require_extra
from ocraudit.core.settings import BaseSettings
from ocraudit.impact.tasks.linguistic.annotation import Annotation
from ocraudit.impact.tasks.linguistic.job.annotations import Annotator, stage_annotations
from ocraudit.impact.tasks.linguistic.model_files import compute_model_id, copy_directory
from ocraudit.impact.tasks.linguistic.settings import LinguisticOptions
from ocraudit.impact.tasks.linguistic.spacy_models import (
    ANY_LANGUAGE,
    SpacyModel,
    find_best_model,
    format_install_hint,
    resolve_model,
)
from ocraudit.runtime.context import JobContext
from ocraudit.runtime.masters import is_local_master


def validate_options(settings: BaseSettings, options: LinguisticOptions) -> None:
    require_extra("spacy", "impact linguistic")
    get_model_language(options)


def get_model_language(options: LinguisticOptions) -> str | None:
    """The language of `options.model`, or None if it is not set or is multilingual."""
    language = resolve_model(options.model).language if options.model else None
    return None if language == ANY_LANGUAGE else language


def create_annotator(job: JobContext, options: LinguisticOptions, language: str) -> Annotator:
    model = resolve_model(options.model) if options.model else find_best_model(language)
    identifiers = "spacy", version("spacy"), version("ocraudit"), model.name
    model_id = compute_model_id(*identifiers, directory=model.directory)

    def annotate_rows(texts: DataFrame) -> list[str]:
        shared_model = _distribute_model(job, model)

        def annotate_batch(batch: list[str]) -> Iterable[Annotation]:
            # Imported here, so that only workers load spaCy.
            from ocraudit.impact.tasks.linguistic import spacy_engine

            return spacy_engine.annotate_texts(spacy_engine.load_pipeline(shared_model, model_id), batch)

        return stage_annotations(job, texts, annotate_batch)

    install_hint = format_install_hint(language) + (" (and leave out --model)" if options.model else "")
    return Annotator("spacy", model.name, model_id, install_hint, annotate_rows)


def _distribute_model(job: JobContext, model: SpacyModel) -> SpacyModel:
    """`model` at a location that executors can read. On a cluster, a local one is copied into the warehouse."""
    if not model.directory or "://" in model.directory or is_local_master(str(job.spark.sparkContext.master)):
        return model
    copy = f"{job.warehouse.root}/{job.warehouse.staging_directory}/model"
    copy_directory(model.directory, copy)
    return model._replace(directory=copy)
