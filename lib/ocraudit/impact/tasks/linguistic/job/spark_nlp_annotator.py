"""Spark NLP as an engine: jobs/annotate.py runs as a second Spark application, and tasks convert its output."""

import re
import tempfile
from collections.abc import Sequence
from importlib.metadata import version

import pyarrow as pa
import pyarrow.fs as pafs
from pyspark.sql import DataFrame

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.core.settings import BaseSettings
from ocraudit.impact.tasks.linguistic.evaluation import describe_labels, read_evaluation
from ocraudit.impact.tasks.linguistic.job.annotations import Annotator, write_annotations
from ocraudit.impact.tasks.linguistic.launcher import build_submit_command, run_application
from ocraudit.impact.tasks.linguistic.model_files import compute_model_id, copy_directory
from ocraudit.impact.tasks.linguistic.pipeline_directory import is_saved_pipeline
from ocraudit.impact.tasks.linguistic.settings import LinguisticOptions
from ocraudit.impact.tasks.linguistic.spark_nlp_output import to_annotation
from ocraudit.runtime.context import JobContext
from ocraudit.runtime.masters import is_local_master
from ocraudit.runtime.tasks import map_items

_INSTALL_HINT = (
    "run: ocraudit assemble pipeline --ner dslim/bert-base-NER --treebank FILE.conllu, "
    "and give --model pipeline"
)
_INPUT_DIRECTORY = "texts"
_OUTPUT_DIRECTORY = "spark-nlp"
_TEXTS_PER_FILE = 200


def validate_options(settings: BaseSettings, options: LinguisticOptions) -> None:
    _find_pipeline_directory(options.model)
    build_submit_command(options)


def get_model_language(options: LinguisticOptions) -> None:
    """A pipeline does not record its language."""


def create_annotator(job: JobContext, options: LinguisticOptions, language: str) -> Annotator:
    submit_command = build_submit_command(options)
    directory = _find_pipeline_directory(options.model)
    hub_arguments = (
        [f"--model={options.model}", f"--language={language}"] if options.model and not directory else []
    )
    # A first launch, with no input, gives what the annotations are cached by.
    status = run_application(submit_command, "annotate", hub_arguments)
    hub_identity = [*hub_arguments, *status["stage_ids"]] if hub_arguments else []
    identifiers = "spark-nlp", status["version"], version("ocraudit"), *hub_identity
    model_id = compute_model_id(*identifiers, directory=directory)
    evaluation = read_evaluation(directory) if directory else None
    has_valid_labels = evaluation is not None and evaluation.has_valid_labels

    def annotate_rows(texts: DataFrame) -> list[str]:
        job.stage_rows(texts, f"{job.warehouse.staging_directory}/{_INPUT_DIRECTORY}")
        locations = {"input": f"{job.warehouse.root}/{job.warehouse.staging_directory}/{_INPUT_DIRECTORY}"}
        locations |= {"model": directory} if directory else {}
        submit = _submit_locally if is_local_master(status["master"]) else _submit_to_cluster
        submit(
            submit_command,
            hub_arguments,
            locations,
            f"{job.warehouse.root}/{job.warehouse.staging_directory}/{_OUTPUT_DIRECTORY}",
        )
        return _convert_output(job, has_valid_labels)

    name = directory.rpartition("/")[2] if directory else options.model or "sentences"
    notes = [describe_labels(evaluation)] if options.model else []
    model = f"{name}-{status['version']}"
    return Annotator("spark-nlp", model, model_id, _INSTALL_HINT, annotate_rows, notes)


def _submit_to_cluster(
    submit_command: Sequence[str], arguments: Sequence[str], locations: dict[str, str], output: str
) -> None:
    """Annotate with the application reading `locations`, by flag name, and writing `output` where they are."""
    flags = [f"--{flag}={_to_hadoop_uri(path)}" for flag, path in (locations | {"output": output}).items()]
    run_application(submit_command, "annotate", [*arguments, *flags])


def _submit_locally(
    submit_command: Sequence[str], arguments: Sequence[str], locations: dict[str, str], output: str
) -> None:
    """Annotate through a temporary directory, so that the application needs no connector to object storage.

    Spark also takes a comma or a brace in a pipeline's path for a pattern.
    """
    with tempfile.TemporaryDirectory(prefix="ocraudit-annotate-") as directory:
        copies = {flag: f"{directory}/{flag}" for flag in locations}
        for flag, location in locations.items():
            copy_directory(location, copies[flag])
        _submit_to_cluster(submit_command, arguments, copies, f"{directory}/output")
        copy_directory(f"{directory}/output", output)


def _to_hadoop_uri(location: str) -> str:
    return re.sub("^s3://", "s3a://", location) if "://" in location else f"file://{location}"


def _convert_output(job: JobContext, has_valid_labels: bool) -> list[str]:
    """Convert each file of the application's output in a task. Returns the staged files of `annotations`."""
    warehouse = job.warehouse
    filesystem, directory = storage.open_filesystem(
        f"{warehouse.root}/{warehouse.staging_directory}/{_OUTPUT_DIRECTORY}"
    )
    names = [info.base_name for info in filesystem.get_file_info(pafs.FileSelector(directory))]

    def convert_batch(batch: pa.RecordBatch) -> str:
        rows = batch.to_pylist()
        layers = {*batch.schema.names} - {"text", "text_hash", *(() if has_valid_labels else ["relations"])}
        annotations = (
            to_annotation(row["text"], {layer: row[layer] or () for layer in layers}) for row in rows
        )
        return write_annotations(warehouse, batch["text_hash"].to_pylist(), annotations)

    def convert_file(name: str) -> list[str]:
        batches = warehouse.read_data_file(
            f"{warehouse.staging_directory}/{_OUTPUT_DIRECTORY}/{name}"
        ).to_batches(_TEXTS_PER_FILE)
        return [convert_batch(batch) for batch in batches]

    staged = map_items(job.spark, sorted(name for name in names if name.endswith(".parquet")), convert_file)
    return [path for paths in staged for path in paths]


def _find_pipeline_directory(model: str | None) -> str | None:
    """The directory of a saved pipeline, or None if `model` is a name on the hub or is not given."""
    if not model:
        return None
    directory = storage.resolve_location(model)
    if is_saved_pipeline(directory):
        return directory
    if re.fullmatch(r"[\w.-]+", model) and not storage.is_present(directory):
        return None
    raise SettingsError(f"{model} is not a saved Spark NLP pipeline; make one with `ocraudit assemble`")
