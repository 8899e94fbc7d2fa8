"""Each command and Python call as a user runs it, from a new process, beside its peer or a baseline."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import workloads
from measuring import BIN, DATA, OCRAUDIT, ROOT, Measurement, measure_command, print_header, print_row

EXAMPLES = ROOT / "examples"
DEMO = EXAMPLES / "delivery", "--truth", EXAMPLES / "truth"
PAIR = EXAMPLES / "pair/ocr.txt", EXAMPLES / "pair/truth.txt"
SMALL_PAGE_COUNT, LARGE_PAGE_COUNT, PAIR_COUNT = 200, 2_000, 30_000

_EMPTY_SPARK = """
from pyspark.sql import SparkSession
SparkSession.builder.getOrCreate().range(1).mapInArrow(lambda batches: batches, "id long").collect()"""
_JIWER_ON_TWO_CORES = """
import glob, json, multiprocessing, jiwer
def score_pair(line):
    row = json.loads(line)
    return jiwer.cer(row["truth"], row["text"]), jiwer.wer(row["truth"], row["text"])
multiprocessing.Pool(2).map(score_pair, [line for file in glob.glob("pairs/*") for line in open(file)])"""
_CALLS = {
    "`read`": "for _ in ocraudit.read({source!r}): pass",
    "`compare`": "for article in ocraudit.read({source!r}): ocraudit.compare(article.text, article.truth)",
    "`estimate`": "for article in ocraudit.read({source!r}): ocraudit.estimate(article.text)",
    "`noise.degrade`": "from ocraudit import noise; noise.degrade({truths}, 0.2)",
    "`topics.LDA(100).fit`": "from ocraudit import topics; topics.LDA(100).fit([*map(str.split, {truths})])",
}

type Baseline = tuple[str, Measurement]


def build_python_command(code: str) -> list[object]:
    return [sys.executable, "-c", code]


class Benchmark:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.python_baseline = self.measure_baseline("starting Python", build_python_command(""))
        self.spark_baseline = self.measure_baseline(
            "an empty PySpark job", build_python_command(_EMPTY_SPARK)
        )

    def measure_baseline(self, name: str, command: Sequence[object]) -> Baseline:
        return name, measure_command(command, self.directory)

    def measure_row(self, name: str, command: Sequence[object], baseline: Baseline) -> Measurement:
        measurement, (peer, peer_measurement) = measure_command(command, self.directory), baseline
        print_row(name, *measurement, peer, peer_measurement.seconds)
        return measurement

    def measure_cli(self, name: str, *arguments: object, baseline: Baseline | None = None) -> Measurement:
        return self.measure_row(name, [OCRAUDIT, *arguments], baseline or self.spark_baseline)

    def run_demo(self) -> None:
        self.measure_cli("`--help`", "--help", baseline=self.python_baseline)
        measure_command([OCRAUDIT, "compare", *PAIR], self.directory)
        dinglehopper = self.measure_baseline("dinglehopper", [BIN / "dinglehopper", *reversed(PAIR)])
        self.measure_cli("`compare`, one article", "compare", *PAIR, baseline=dinglehopper)
        self.measure_cli("`audit`, the demo", "audit", *DEMO)
        profile = "--properties-file", ROOT / "conf/spark/local.conf"
        submit = BIN / "spark-submit", *profile, ROOT / "jobs/audit.py"
        submit_command = [*submit, *DEMO, "--warehouse", "submitted"]
        self.measure_row("the same by `spark-submit`", submit_command, self.spark_baseline)
        make_command = ["make", "-C", ROOT, "demo", f"WAREHOUSE={self.directory}/demo"]
        self.measure_row("`make demo`", make_command, self.spark_baseline)
        self.measure_cli("`experiment`, the demo", "experiment", ROOT / "conf/experiments/demo.toml")
        self.run_collection_commands("the demo", EXAMPLES / "truth", "warehouse")
        self.run_impact_tasks("the demo", "warehouse")

    def run_collection_commands(self, size: str, clean_text: Path, warehouse: str) -> None:
        flags = "--warehouse", warehouse
        for name, *arguments in (
            ("`sql`, a view", "sql", "FROM worst_titles"),
            ("`report`", "report"),
            ("`sample`", "sample", "--output", f"{warehouse}.sample"),
            ("`calibrate`", "calibrate"),
        ):
            self.measure_cli(f"{name}, {size}", *arguments, *flags, baseline=self.python_baseline)
        self.measure_cli(f"`trend`, three terms, {size}", "trend", "government", "war", "public", *flags)
        options = "--wer", 0.2, "--output", f"{warehouse}.new"
        self.measure_cli(f"`degrade`, one level, {size}", "degrade", clean_text, *options, *flags)
        degraded = f"{warehouse}.new/wer-20", "--id-column", "document"
        measure_command([OCRAUDIT, "audit", *degraded, "--collection", "new", *flags], self.directory)
        self.measure_cli(f"`diff`, {size}", "diff", "default", "new", *flags)

    def run_impact_tasks(self, size: str, warehouse: str) -> None:
        """With the minimum seeds and repeats; the time of the fits grows in proportion to them."""
        for task in ("linguistic", "retrieval", "topics --seeds 3", "embeddings --repeats 2"):
            self.measure_cli(f"`impact {task}`, {size}", "impact", *task.split(), "--warehouse", warehouse)

    def run_page_audits(self) -> None:
        seconds = {}
        for count in (SMALL_PAGE_COUNT, LARGE_PAGE_COUNT):
            source = workloads.create_british_library_pages(self.directory / f"{count}", count)
            extract = sys.executable, "-m", "alto2txt.extract_publications_text", source, f"{count}.txt"
            peer = self.measure_baseline("alto2txt on two processes", extract)
            name = f"`audit`, {count:,} British Library pages"
            measurement = self.measure_cli(
                name, "audit", source, "--warehouse", f"{count}.tables", baseline=peer
            )
            seconds[count] = measurement.seconds, peer[1].seconds
        marginal_seconds = [
            1000 * (large - small) / (LARGE_PAGE_COUNT - SMALL_PAGE_COUNT)
            for small, large in zip(*seconds.values(), strict=True)
        ]
        print_row("each 1,000 pages more", marginal_seconds[0], "", peer[0], marginal_seconds[1])

    def run_large_inputs(self) -> None:
        self.measure_cli(
            "`audit`, Papers Past's 388 pages", "audit", DATA / "collections/papers-past", "--warehouse", "nz"
        )
        source = workloads.create_pairs(self.directory / "pairs", PAIR_COUNT)
        jiwer = self.measure_baseline("jiwer on two processes", build_python_command(_JIWER_ON_TWO_CORES))
        self.measure_cli(
            f"`audit`, {PAIR_COUNT:,} pairs", "audit", source, "--warehouse", "large", baseline=jiwer
        )
        self.run_collection_commands(f"{PAIR_COUNT:,} pairs", source, "large")
        for script, *arguments, output in (
            ("reuters.py", "reuters.jsonl"),
            ("bands.py", "reuters.jsonl", "bands.jsonl"),
        ):
            with (self.directory / output).open("w") as file:
                command = [sys.executable, ROOT / "bench" / script, *arguments]
                subprocess.run(command, cwd=self.directory, stdout=file, check=True)
        measure_command([OCRAUDIT, "audit", "bands.jsonl", "--warehouse", "bands"], self.directory)
        self.run_impact_tasks("10,377 degraded stories", "bands")

    def run_python_calls(self) -> None:
        self.measure_row("`import ocraudit`", build_python_command("import ocraudit"), self.python_baseline)
        overproof = str(DATA / "pairs/overproof")
        sizes = {"208 articles": overproof, "10,377 stories": "bands.jsonl"}
        for name, code in _CALLS.items():
            for size, source in sizes.items():
                truths = f"[article.truth for article in ocraudit.read({source!r})]"
                command = build_python_command(
                    f"import ocraudit\n{code.format(source=source, truths=truths)}"
                )
                self.measure_row(f"{name}, {size}", command, self.python_baseline)


def main() -> None:
    print_header("command or call", ">seconds", ">peak MB", "beside", ">its seconds")
    with tempfile.TemporaryDirectory() as temporary_directory:
        benchmark = Benchmark(Path(temporary_directory))
        benchmark.run_demo()
        benchmark.run_page_audits()
        benchmark.run_large_inputs()
        benchmark.run_python_calls()


if __name__ == "__main__":
    main()
