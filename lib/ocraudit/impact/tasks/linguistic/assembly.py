"""`ocraudit assemble`: prepare the inputs of the assembly application, run it, and evaluate its parser."""

import tempfile
from pathlib import Path

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.impact.tasks.linguistic.evaluation import ParserEvaluation, evaluate_parser, write_evaluation
from ocraudit.impact.tasks.linguistic.launcher import build_submit_command, run_application
from ocraudit.impact.tasks.linguistic.onnx_export import export_tagger
from ocraudit.impact.tasks.linguistic.pipeline_directory import publish_pipeline, validate_output_directory
from ocraudit.impact.tasks.linguistic.settings import LinguisticOptions
from ocraudit.impact.tasks.linguistic.treebank import Treebank, format_conllu, format_sentences, load_treebank
from ocraudit.warehouse.runs import ProgressCallback


def assemble_pipeline(
    output: str,
    options: LinguisticOptions,
    progress: ProgressCallback,
    *,
    ner: str | None,
    treebank_path: str | None,
    test_treebank_path: str | None,
    iterations: int,
) -> ParserEvaluation | None:
    """Save a pipeline in the new or empty directory `output`. Returns its evaluation, if it has a parser."""
    output_directory = storage.resolve_location(output)
    validate_output_directory(output_directory)
    if iterations < 1:
        raise SettingsError(f"--iterations is {iterations}, but must be 1 or more")
    if test_treebank_path and not treebank_path:
        raise SettingsError("--test-treebank needs --treebank")
    treebank = load_treebank(treebank_path, test_treebank_path) if treebank_path else None
    # Some trainers open the treebank through Hadoop and others directly, so its path can have no scheme.
    submit_command = [*build_submit_command(options), "--master", "local[*]"]
    submit_command += ["--conf", "spark.hadoop.fs.defaultFS=file:///"]
    with tempfile.TemporaryDirectory(prefix="ocraudit-assemble-") as directory:
        pipeline_directory = f"{directory}/pipeline"
        arguments = [pipeline_directory]
        if treebank:
            arguments += [*_write_treebank(treebank, Path(directory)), f"--iterations={iterations}"]
        if ner:
            progress("Exporting the entity tagger")
            arguments += _export_tagger(ner, Path(directory, "ner"))
        progress("Assembling")
        status = run_application(submit_command, "assemble", arguments)
        evaluation = evaluate_parser(treebank, status["test_annotations"]) if treebank else None
        if evaluation:
            write_evaluation(pipeline_directory, evaluation)
        publish_pipeline(pipeline_directory, output_directory)
    return evaluation


def _write_treebank(treebank: Treebank, directory: Path) -> list[str]:
    """Returns the application's arguments that name the files."""
    (directory / "train.conllu").write_text(format_conllu(treebank.train), encoding="utf-8")
    (directory / "test.txt").write_text(format_sentences(treebank.test), encoding="utf-8")
    return [f"--treebank={directory}/train.conllu", f"--test-sentences={directory}/test.txt"]


def _export_tagger(name: str, directory: Path) -> list[str]:
    """Returns the application's arguments that describe the exported model."""
    model = export_tagger(name, directory)
    arguments = [f"--ner={directory}", f"--ner-class={model.annotator_class}"]
    arguments += [f"--ner-max-length={model.max_length}"]
    return arguments + (["--ner-case-sensitive"] if model.case_sensitive else [])
