"""The Spark NLP application behind `ocraudit assemble`: train, import and save a pipeline on one machine.

Like `annotate.py` beside it, which links to the script in jobs/, it must run on Python 3.12 and Spark 3.5.
"""

import argparse
import sys
from pathlib import Path
from typing import Any

from annotate import (
    annotate_texts,
    create_default_stages,
    create_empty_texts,
    create_segmenters,
    run_application,
)
from pyspark.ml import PipelineModel
from pyspark.sql import DataFrame, SparkSession

_MAX_WORD_PIECES = 512
"""Spark NLP's limit on a BERT's input."""
_LABELER_ITERATIONS = 1
"""An iteration of the labeler costs more than all the other training, and further ones do not improve it."""


def train_syntax_stages(
    spark: SparkSession, treebank: str, iterations: int, tokenized: DataFrame
) -> list[Any]:
    """A lemmatizer, a tagger, a parser and a labeler. The last two read `treebank`, and rows only for a schema."""
    from sparknlp import annotator
    from sparknlp.training import CoNLLU

    rows = CoNLLU(formCol="token", lemmaCol="gold_lemma").readDataset(spark, treebank)
    lemmatizer = annotator.Lemmatizer().setInputCols(["token"]).setOutputCol("lemma")
    lemmatizer = lemmatizer.setFormCol("token").setLemmaCol("gold_lemma").fit(rows)
    tagger = annotator.PerceptronApproach().setInputCols(["sentence", "token"]).setOutputCol("pos")
    tagger = tagger.setPosColumn("upos").setIterations(iterations).fit(rows)

    tagged = tagger.transform(tokenized)
    parser = annotator.DependencyParserApproach().setInputCols(["sentence", "pos", "token"])
    parser = (
        parser.setOutputCol("dependency").setConllU(treebank).setNumberOfIterations(iterations).fit(tagged)
    )
    labeler = annotator.TypedDependencyParserApproach().setInputCols(["token", "pos", "dependency"])
    labeler.setOutputCol("relation").setConllU(treebank).setNumberOfIterations(_LABELER_ITERATIONS)
    return [lemmatizer, tagger, parser, labeler.fit(parser.transform(tagged))]


def import_entity_stages(
    spark: SparkSession, arguments: argparse.Namespace, documents: DataFrame
) -> list[Any]:
    """The ONNX tagger, which truncates long sentences, after segmenters whose output always fits it.

    A word piece has at least one character, and [CLS] and [SEP] take two positions.
    """
    from sparknlp import annotator

    max_length = min(arguments.ner_max_length, _MAX_WORD_PIECES)
    tagger = getattr(annotator, arguments.ner_class).loadSavedModel(arguments.ner, spark)
    tagger.setInputCols(["segment", "segment_token"]).setOutputCol("ner")
    tagger.setCaseSensitive(arguments.ner_case_sensitive).setMaxSentenceLength(max_length)
    # A batch is padded to its longest sentence, which on a CPU costs more than batching saves.
    tagger.setBatchSize(1)
    return [*create_segmenters(documents, "segment", "segment_token", max_length - 2), tagger]


def annotate_test_sentences(spark: SparkSession, syntax_stages: list[Any], path: str) -> list[dict[str, Any]]:
    """Annotate each line of `path`, in order, as one sentence whose tokens are separated by tabs."""
    from sparknlp.annotator import RegexTokenizer
    from sparknlp.base import DocumentAssembler

    lines = Path(path).read_text(encoding="utf-8").split("\n")
    stages = [
        DocumentAssembler().setInputCol("text").setOutputCol("sentence"),
        RegexTokenizer().setInputCols(["sentence"]).setOutputCol("token").setPattern("\t"),
        *syntax_stages,
    ]
    rows = annotate_texts(
        spark.createDataFrame(list(enumerate(lines)), "index int, text string"), stages
    ).collect()
    return [row.asDict(recursive=True) for row in sorted(rows, key=lambda row: row["index"])]


def run_assembly(spark: SparkSession, arguments: argparse.Namespace) -> dict[str, Any]:
    """Save the pipeline. Returns the saved pipeline's annotations of the test sentences."""
    stages = create_default_stages(spark)
    segmented = PipelineModel(stages).transform(create_empty_texts(spark))
    syntax_start = len(stages)
    if arguments.treebank:
        stages += train_syntax_stages(spark, arguments.treebank, arguments.iterations, segmented)
    syntax_end = len(stages)
    if arguments.ner:
        stages += import_entity_stages(spark, arguments, segmented)
    PipelineModel(stages).save(arguments.output)
    if not arguments.treebank:
        return {}
    # Evaluated after reloading, so that weights lost in saving would show.
    syntax_stages = PipelineModel.load(arguments.output).stages[syntax_start:syntax_end]
    return {"test_annotations": annotate_test_sentences(spark, syntax_stages, arguments.test_sentences)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output")
    parser.add_argument("--status", type=Path)
    parser.add_argument("--treebank")
    parser.add_argument("--test-sentences")
    parser.add_argument("--iterations", type=int)
    parser.add_argument("--ner")
    parser.add_argument("--ner-class")
    parser.add_argument("--ner-max-length", type=int)
    parser.add_argument("--ner-case-sensitive", action="store_true")
    return run_application(parser.parse_args(), run_assembly)


if __name__ == "__main__":
    sys.exit(main())
