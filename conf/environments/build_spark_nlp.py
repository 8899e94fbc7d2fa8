"""Build the environment that runs Spark NLP: python build_spark_nlp.py DIRECTORY

It has its own Python, Java, Spark and JARs. `DIRECTORY/spark-submit` is its entry point, and is written last.
"""

import argparse
import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pyspark
from rattler import VirtualPackage, install, solve

SPARK_NLP_VERSION = "5.5.3"
CONDA_PACKAGES = ["python 3.12.*", "openjdk 17.*", "pip"]
# pyspark.ml imports numpy, and on Python 3.12 the distutils that setuptools provides.
PYPI_PACKAGES = ["pyspark==3.5.10", f"spark-nlp=={SPARK_NLP_VERSION}", "numpy", "setuptools"]
MAVEN_PACKAGE = f"com.johnsnowlabs.nlp:spark-nlp_2.12:{SPARK_NLP_VERSION}"
# Native runtimes that assembled pipelines do not use: their transformers run on ONNX Runtime.
EXCLUDED_ARTIFACTS = ["tensorflow-cpu_2.12", "jsl-llamacpp-cpu_2.12", "jsl-openvino-cpu_2.12"]
# The BERT annotators' method signatures name TensorFlow's classes, which Java serialization loads even for ONNX.
TENSORFLOW_API_PACKAGE = "org.tensorflow:tensorflow-core-api:0.4.2"

LAUNCHER = """\
#!/bin/sh
# spark-submit for Spark NLP, with this environment's Python, Java, Spark and JARs.
root=$(dirname "$(realpath "$0")")
export JAVA_HOME="$root/lib/jvm" SPARK_HOME="$root/lib/python3.12/site-packages/pyspark"
export PYSPARK_PYTHON="$root/bin/python" PYSPARK_DRIVER_PYTHON="$root/bin/python" PYTHONNOUSERSITE=1
export SPARK_CONF_DIR="$root/conf" SPARK_LOCAL_IP="${SPARK_LOCAL_IP:-127.0.0.1}"
exec "$SPARK_HOME/bin/spark-submit" "$@"
"""
# The serializer's properties are those that `sparknlp.start` sets.
SPARK_DEFAULTS = """\
spark.jars                       {directory}/jars/*.jar
spark.serializer                 org.apache.spark.serializer.KryoSerializer
spark.kryoserializer.buffer.max  2000M
spark.driver.maxResultSize       0
spark.driver.memory              8g
spark.ui.enabled                 false
"""


async def install_runtimes(directory: Path) -> None:
    records = await solve(["conda-forge"], CONDA_PACKAGES, virtual_packages=VirtualPackage.detect())
    await install(records, directory, show_progress=False, execute_link_scripts=False)


def download_jars(output_directory: Path) -> None:
    """Resolve `MAVEN_PACKAGE` by submitting an empty job.

    It runs on the machine's Java, which trusts the machine's certificate authorities.
    """
    excluded = ",".join(f"com.johnsnowlabs.nlp:{artifact}" for artifact in EXCLUDED_ARTIFACTS)
    with tempfile.TemporaryDirectory() as ivy_directory:
        empty_job = Path(ivy_directory, "empty.py")
        empty_job.touch()
        command = [str(Path(pyspark.__file__).parent / "bin/spark-submit"), "--packages"]
        command += [f"{MAVEN_PACKAGE},{TENSORFLOW_API_PACKAGE}"]
        command += [
            "--exclude-packages",
            excluded,
            "--conf",
            f"spark.jars.ivy={ivy_directory}",
            str(empty_job),
        ]
        environment = os.environ | {"PYSPARK_PYTHON": sys.executable}
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
        if result.returncode:
            sys.exit(f"{result.stderr[-3000:]}\ncannot download {MAVEN_PACKAGE}")
        shutil.copytree(Path(ivy_directory, "jars"), output_directory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    directory = parser.parse_args().directory.resolve()
    shutil.rmtree(directory / "jars", ignore_errors=True)
    asyncio.run(install_runtimes(directory))
    subprocess.run(
        [directory / "bin/python", "-I", "-m", "pip", "install", "-qq", *PYPI_PACKAGES], check=True
    )
    download_jars(directory / "jars")
    (directory / "conf").mkdir(exist_ok=True)
    (directory / "conf/spark-defaults.conf").write_text(SPARK_DEFAULTS.format(directory=directory))
    (directory / "spark-submit").write_text(LAUNCHER)
    (directory / "spark-submit").chmod(0o755)


if __name__ == "__main__":
    main()
