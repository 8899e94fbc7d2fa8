"""Annotate texts with Spark NLP: spark-submit jobs/annotate.py --input DIR --output DIR [--model PIPELINE]

A Spark application of its own, because Spark NLP is built for other Spark and Python versions than ocraudit.
It needs only pyspark and spark-nlp, and must run on Python 3.12 and Spark 3.5.

The input is Parquet with a `text` column. The output is Parquet with the input's columns, and a column for
each layer of the pipeline: `tokens`, `sentences`, `lemmas`, `tags`, `entities`, `heads` and `relations`. Each is
an array of (begin, end, result, head), where offsets are inclusive UTF-16 units and `head` is the head's `begin`.
"""

import argparse
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from py4j.protocol import Py4JError
from pyspark.errors import PySparkException
from pyspark.ml import PipelineModel
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.types import StructType

# Each layer's annotator type, and the index among that type's columns: the first document is the whole text.
_LAYER_TYPES = {
    "tokens": ("token", 0),
    "sentences": ("document", 1),
    "tags": ("pos", 0),
    "entities": ("named_entity", 0),
    "heads": ("dependency", 0),
    "relations": ("labeled_dependency", 0),
}
_MAX_INT = 2**31 - 1
_PARTITIONS_PER_CORE = 4


class UsageError(Exception):
    """The environment or the pipeline cannot be used. Reported without a traceback, with exit code 2."""


def start_session() -> SparkSession:
    """Start the session, and verify that it has Spark NLP's Python package and JAR."""
    # Spark already runs one task on each core.
    properties: dict[str, Any] = {"spark.jsl.settings.onnx.intraOpNumThreads": "1"}
    try:
        import sparknlp
        from sparknlp.base import DocumentAssembler
    except ImportError as error:
        raise UsageError(f"{sys.executable} cannot import Spark NLP: {error}") from None
    spark = SparkSession.builder.appName("ocraudit-spark-nlp").config(map=properties).getOrCreate()
    spark.sparkContext.setLogLevel("WARN")
    try:
        DocumentAssembler()
    except (TypeError, Py4JError):
        # Py4J treats a class that it cannot find as a package, which is not callable.
        raise UsageError(
            f"Spark {spark.version} has no usable JAR of Spark NLP {sparknlp.version()}; give it by --jars"
        ) from None
    return spark


def create_empty_texts(spark: SparkSession) -> DataFrame:
    """One empty `text`, for the estimators that fit on a schema alone."""
    return spark.sql("SELECT '' AS text")


def create_segmenters(
    documents: DataFrame, sentence_column: str, token_column: str, split_length: int | None = None
) -> list[Any]:
    """A sentence detector and a tokenizer. Sentences longer than `split_length` characters are split."""
    from sparknlp.annotator import SentenceDetector, Tokenizer

    # By default the detector drops very long sentences, and keeps the empty ones that a forced split leaves.
    detector = SentenceDetector().setInputCols(["document"]).setOutputCol(sentence_column)
    detector.setMaxLength(_MAX_INT).setMinLength(1)
    if split_length:
        detector.setSplitLength(split_length)
    tokenizer = Tokenizer().setInputCols([sentence_column]).setOutputCol(token_column)
    return [detector, tokenizer.fit(detector.transform(documents))]


def create_default_stages(spark: SparkSession) -> list[Any]:
    """The stages that give the columns `document`, `sentence` and `token`."""
    from sparknlp.base import DocumentAssembler

    assembler = DocumentAssembler().setInputCol("text").setOutputCol("document")
    return [
        assembler,
        *create_segmenters(assembler.transform(create_empty_texts(spark)), "sentence", "token"),
    ]


def load_stages(spark: SparkSession, model: str | None, language: str) -> list[Any]:
    """The stages of `model`: a saved pipeline if it contains a slash, else a name on Spark NLP's hub."""
    if not model:
        return create_default_stages(spark)
    pipeline = PipelineModel.load(model) if "/" in model else _download_pipeline(model, language)
    # A finisher would drop the annotations.
    stages: list[Any] = [stage for stage in pipeline.stages if not type(stage).__name__.endswith("Finisher")]
    if not stages or type(stages[0]).__name__ != "DocumentAssembler":
        raise UsageError("the pipeline does not start with a DocumentAssembler")
    stages[0].setInputCol("text")
    for stage in stages:
        # One row for each sentence would give many partial annotations of one text.
        if hasattr(stage, "setExplodeSentences"):
            stage.setExplodeSentences(False)
    return stages


def _download_pipeline(name: str, language: str) -> PipelineModel:
    from sparknlp.pretrained import ResourceDownloader

    try:
        pipeline = ResourceDownloader.downloadPipeline(name, language)
    except (Py4JError, PySparkException):
        pipeline = None
    if pipeline is None:
        raise UsageError(f"cannot download the pipeline '{name}' for '{language}' from Spark NLP's hub")
    return pipeline


def find_layer_columns(schema: StructType) -> dict[str, str]:
    """The column that holds each layer, by the annotator type in the column's metadata."""
    columns_by_type: dict[str | None, list[str]] = {}
    for field in schema:
        columns_by_type.setdefault(field.metadata.get("annotatorType"), []).append(field.name)
    if "token" not in columns_by_type:
        raise UsageError("the pipeline has no tokenizer")
    layer_columns = {
        layer: columns_by_type[annotator_type][index]
        for layer, (annotator_type, index) in _LAYER_TYPES.items()
        if len(columns_by_type.get(annotator_type, ())) > index
    }
    # Lemmas have the type `token`, as do stems and corrected spellings.
    lemma_columns = [name for name in columns_by_type["token"] if name.startswith("lem")]
    return layer_columns | ({"lemmas": lemma_columns[0]} if lemma_columns else {})


def annotate_texts(texts: DataFrame, stages: list[Any]) -> DataFrame:
    """The columns of `texts`, and one for each layer."""

    def select_fields(annotation: Column) -> Column:
        fields = [annotation[name].alias(name) for name in ("begin", "end", "result")]
        return F.struct(*fields, annotation["metadata"]["head.begin"].cast("int").alias("head"))

    annotated = PipelineModel(stages).transform(texts)
    layer_columns = find_layer_columns(annotated.schema)
    layers = [F.transform(column, select_fields).alias(layer) for layer, column in layer_columns.items()]
    return annotated.select(*texts.columns, *layers)


def run_annotation(spark: SparkSession, arguments: argparse.Namespace) -> dict[str, Any]:
    """Annotate `arguments.input`, if given. Returns what identifies the environment and a hub pipeline."""
    import sparknlp

    stages = load_stages(spark, arguments.model, arguments.language)
    if arguments.input:
        texts = spark.read.parquet(re.sub(r"[\\*?\[\]{}]", r"\\\g<0>", arguments.input))
        # Spark would give a few megabytes of text, which is minutes of work, to one task.
        texts = texts.repartition(_PARTITIONS_PER_CORE * spark.sparkContext.defaultParallelism)
        annotate_texts(texts, stages).write.parquet(arguments.output)
    return {
        "version": sparknlp.version(),
        "master": spark.sparkContext.master,
        "stage_ids": [stage.uid for stage in stages],
    }


def run_application(
    arguments: argparse.Namespace, action: Callable[[SparkSession, argparse.Namespace], dict[str, Any]]
) -> int:
    """Run `action`, write its result or error as JSON to `arguments.status`, and return the exit code."""
    try:
        status = action(start_session(), arguments)
    except UsageError as error:
        print(error, file=sys.stderr)
        status = {"error": str(error)}
    if arguments.status:
        arguments.status.write_text(json.dumps(status))
    return 2 if "error" in status else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--input", metavar="DIR", help="without it, the pipeline is only loaded")
    parser.add_argument("--output", metavar="DIR", help="a new directory")
    parser.add_argument("--model", metavar="PATH|NAME", help="default: sentences and tokens")
    parser.add_argument("--language", default="en", metavar="CODE", help="of a hub pipeline")
    parser.add_argument(
        "--status", type=Path, metavar="FILE", help="receives the versions or the error, as JSON"
    )
    arguments = parser.parse_args()
    if bool(arguments.input) != bool(arguments.output):
        parser.error("--input and --output must be given together")
    return run_application(arguments, run_annotation)


if __name__ == "__main__":
    sys.exit(main())
