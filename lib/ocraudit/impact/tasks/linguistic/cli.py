"""`ocraudit assemble`."""

import shlex
from argparse import ArgumentParser, Namespace

from ocraudit.impact.settings import ImpactSettings
from ocraudit.impact.tasks.linguistic.assembly import assemble_pipeline
from ocraudit.impact.tasks.linguistic.evaluation import describe_labels
from ocraudit.presentation.command import add_common_flags, add_setting_flags
from ocraudit.presentation.console import print_summary
from ocraudit.runtime.progress import show_progress


def add_assemble_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("output", metavar="DIR", help="a new directory for the pipeline")
    for flag, metavar, description in (
        ("--ner", "NAME|DIR", "a BERT or DistilBERT model of Hugging Face, for entities"),
        ("--treebank", "FILE", "CoNLL-U, to train lemmas, tagger and parsers"),
        ("--test-treebank", "FILE", "CoNLL-U, to evaluate them on (default: the treebank's last tenth)"),
    ):
        parser.add_argument(flag, metavar=metavar, help=description)
    parser.add_argument("--iterations", type=int, default=10, metavar="N", help="of training (default: 10)")
    add_setting_flags(parser, ImpactSettings, "impact.linguistic.spark_submit", "impact.linguistic.jars")
    add_common_flags(parser)


def run_assemble(arguments: Namespace, settings: ImpactSettings) -> None:
    with show_progress(settings.progress) as display:
        evaluation = assemble_pipeline(
            arguments.output,
            settings.impact.linguistic,  # type: ignore[attr-defined]
            display.show_step,
            ner=arguments.ner,
            treebank_path=arguments.treebank,
            test_treebank_path=arguments.test_treebank,
            iterations=arguments.iterations,
        )

    layers = ["sentences", "tokens"]
    layers += ["lemmas", "tags", "dependencies"] if evaluation else []
    layers += ["entities"] if arguments.ner else []
    lines = [("Layers", ", ".join(layers))]
    if evaluation:
        accuracy = f"{evaluation.tag_accuracy:.0%} of tags and {evaluation.head_accuracy:.0%} of heads"
        lines += [("Accuracy", f"{accuracy} are right, on {evaluation.token_count:,} test tokens")]
        lines += [("", describe_labels(evaluation))]
    usage = f"ocraudit impact linguistic --engine spark-nlp --model {shlex.quote(arguments.output)}"
    print_summary([*lines, ("Pipeline", f"in {arguments.output}; try: {usage}")])
