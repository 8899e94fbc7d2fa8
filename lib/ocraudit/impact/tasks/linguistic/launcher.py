"""Running the Spark NLP applications with the `spark-submit` that the settings name."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ocraudit.core.errors import SettingsError
from ocraudit.impact.tasks.linguistic.settings import LinguisticOptions
from ocraudit.runtime.failures import create_spark_error

DEFAULT_SPARK_SUBMIT = Path(sys.prefix, "spark-nlp", "spark-submit")
"""Where `make spark-nlp` builds it."""

_APPLICATION_DIRECTORY = Path(__file__).parent / "applications"
# These describe the calling process's Spark and Python, which the application must not inherit.
_INHERITED_PREFIXES = ("SPARK_", "_SPARK_", "PYSPARK_", "_PYSPARK_", "OLD_PYTHON", "PYTHONPATH", "PYTHONHOME")


def build_submit_command(options: LinguisticOptions) -> list[str]:
    """`spark-submit` and its options. Raises `SettingsError` if it or a local JAR does not exist."""
    executable = shutil.which(os.path.expanduser(options.spark_submit or DEFAULT_SPARK_SUBMIT))
    if not executable and options.spark_submit:
        raise SettingsError(f"spark_submit is {options.spark_submit}, which is not an executable file")
    if not executable:
        raise SettingsError(
            "Spark NLP needs an environment of its own; in ocraudit's clone, run: make spark-nlp\n"
            "Outside the clone's .venv, name that environment's spark-submit, or another, with --spark-submit"
        )
    for jar in options.jars.split(",") if options.jars else ():
        if ":" not in jar and "*" not in jar and not os.path.isfile(jar):
            raise SettingsError(f"jars lists {jar}, which is not a file")
    # In client mode the driver runs here, and so can write the status file.
    flags = ["--deploy-mode", "client", *(["--jars", options.jars] if options.jars else [])]
    return [os.path.abspath(executable), *flags]


def run_application(submit_command: Sequence[str], name: str, arguments: Sequence[str]) -> dict[str, Any]:
    """Run the application `name` to its end, and return the status that it reports."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith(_INHERITED_PREFIXES)}
    # A spark-submit that pip installed finds its Spark through the first Python on PATH.
    environment["PATH"] = os.pathsep.join([os.path.dirname(submit_command[0]), *os.get_exec_path()])
    with (
        tempfile.TemporaryDirectory(prefix="ocraudit-spark-nlp-") as directory,
        tempfile.NamedTemporaryFile(prefix="ocraudit-spark-nlp-") as log,
    ):
        status_file = Path(directory, "status.json")
        script = f"{_APPLICATION_DIRECTORY}/{name}.py"
        command = [*submit_command, script, f"--status={status_file}", *arguments]
        result = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        status = json.loads(status_file.read_text()) if status_file.exists() else None
        if status and "error" in status:
            raise SettingsError(f"Spark NLP: {status['error']}")
        if result.returncode or status is None:
            output = Path(log.name).read_text(errors="replace")
            raise create_spark_error("Spark NLP", output or f"exit code {result.returncode}", log.name)
        return status
