"""Annotation through Spark against bare `nlp.pipe`, on the same texts and the same number of cores.

    python bench/annotation.py [INPUT...] [--model NAME|DIR] [--cores N] [--per-band N]

INPUT is anything with truth that `audit` reads. Each side's time includes importing spaCy and loading the model,
so give it a minute's work or more. The bare side only parses. Spark's side is the step `Annotating`,
which also hashes the model and the texts, and stores the annotations in Delta.
"""

import argparse
import json
import os
import tempfile
import time
from multiprocessing import get_context

from measuring import DATA, print_header, print_row

from ocraudit.catalog import CATALOG
from ocraudit.impact.tasks.linguistic import spacy_models

BATCH_SIZES = (8, 32, 256)
"""The bare side gets the best of these. The last is the default of spaCy's models."""


def parse_texts(directory: str, texts: list[str], batch_size: int) -> None:
    import spacy

    for _ in spacy.load(directory).pipe(texts, batch_size=batch_size):
        pass


def time_bare_spacy(directory: str, texts: list[str], cores: int, batch_size: int) -> float:
    """Seconds for a process on each core to parse an even share."""
    texts = sorted(texts, key=len)
    start = time.perf_counter()
    with get_context("spawn").Pool(cores) as pool:
        pool.starmap(parse_texts, [(directory, texts[core::cores], batch_size) for core in range(cores)])
    return time.perf_counter() - start


def time_spark_annotation(arguments: argparse.Namespace) -> tuple[float, list[str]]:
    """The seconds that annotating took, and the texts that it annotated."""
    # Imported here, since the bare side's processes load this file too.
    from ocraudit.spark import Settings, audit, impact, start
    from ocraudit.warehouse.sql import open_connection
    from ocraudit.warehouse.store import Warehouse

    spark = start({"spark.master": f"local[{arguments.cores}]"})
    with tempfile.TemporaryDirectory() as directory:
        linguistic = {"model": arguments.model, "per_band": arguments.per_band}
        settings = Settings(warehouse=directory, impact={"linguistic": linguistic})
        audit(spark, arguments.inputs, settings=settings)
        impact(spark, "linguistic", settings)
        spark.stop()
        connection = open_connection(Warehouse.open(directory), CATALOG)
        [(timings,)] = connection.sql("SELECT timings FROM runs WHERE command = 'impact'").fetchall()
        texts = connection.sql("""
            SELECT DISTINCT unnest([text, truth]) FROM articles SEMI JOIN impact_articles USING (article_id)""")
        return json.loads(timings)["Annotating"], [text for (text,) in texts.fetchall()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("inputs", nargs="*", default=[DATA / "pairs/overproof"], metavar="INPUT")
    parser.add_argument("--model", default="en_core_web_sm")
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    parser.add_argument("--per-band", type=int, default=950)
    arguments = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    model = spacy_models.resolve_model(arguments.model)

    seconds, texts = time_spark_annotation(arguments)
    baseline_seconds = {
        f"nlp.pipe, batches of {size}": time_bare_spacy(model.directory, texts, arguments.cores, size)
        for size in BATCH_SIZES
    }
    words, fastest = sum(len(text.split()) for text in texts), min(baseline_seconds.values())
    print(f"{model.name}, {len(texts):,} texts, {words:,} words, {arguments.cores} cores\n")
    print_header("", ">seconds", ">words/s a core", ">% of the best bare speed")
    for name, duration in (baseline_seconds | {"through Spark": seconds}).items():
        print_row(name, duration, words / duration / arguments.cores, round(100 * fastest / duration))


if __name__ == "__main__":
    main()
