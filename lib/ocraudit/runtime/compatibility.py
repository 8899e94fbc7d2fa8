"""The supported versions of Java and Spark, and the checks that reject others with a one-line error."""

import os
import re
import subprocess
from collections.abc import Mapping

import pyspark
from pyspark.sql import SparkSession

from ocraudit.core.errors import SettingsError

JAVA_VERSION = "25"
SPARK_VERSION = "4.3"

_CONNECT_VARIABLES = ("SPARK_REMOTE", "SPARK_CONNECT_MODE_ENABLED")


def validate_launch(properties: Mapping[str, object]) -> None:
    """Check the pyspark and the Java that a new session with these `properties` would use."""
    _validate_spark_version(pyspark.__version__)
    triggers = [name for name in _CONNECT_VARIABLES if name in os.environ]
    triggers += ["spark.remote"] if "spark.remote" in properties else []
    triggers += ["spark.api.mode"] if str(properties.get("spark.api.mode")).lower() == "connect" else []
    if triggers:
        raise _create_connect_error(f"{triggers[0]} selects Spark Connect")
    if not SparkSession.getActiveSession():
        _validate_java_version(_read_java_version())


def validate_session(spark: SparkSession) -> None:
    """Check a running session, which may be the caller's own."""
    if type(spark).__module__.startswith("pyspark.sql.connect"):
        raise _create_connect_error("this session uses Spark Connect")
    _validate_spark_version(spark.version)
    jvm = spark.sparkContext._jvm
    assert jvm is not None
    _validate_java_version(jvm.java.lang.System.getProperty("java.version"))


def _create_connect_error(cause: str) -> SettingsError:
    return SettingsError(
        f"{cause} (pyspark {pyspark.__version__}), but ocraudit needs a classic session of Spark {SPARK_VERSION}"
    )


def _validate_spark_version(version: str) -> None:
    if not version.startswith(f"{SPARK_VERSION}."):
        raise SettingsError(f"found Spark {version}, but ocraudit needs Spark {SPARK_VERSION}")


def _validate_java_version(version: str) -> None:
    if re.split(r"\D", version)[0] != JAVA_VERSION:
        raise SettingsError(
            f"found Java {version}, but ocraudit needs Java {JAVA_VERSION}; install it, or set JAVA_HOME to it"
        )


def _read_java_version() -> str:
    """The version of the `java` that Spark's launcher runs: JAVA_HOME's, else the one on PATH."""
    java_home = os.environ.get("JAVA_HOME")
    executable = f"{java_home}/bin/java" if java_home else "java"
    try:
        output = subprocess.run([executable, "-version"], capture_output=True, text=True).stderr
    except OSError as error:
        output = str(error.strerror)
    if match := re.search(r' version "([^"]+)"', output):
        return match[1]
    raise SettingsError(
        f"cannot run {executable} ({' '.join(output.split())}); "
        f"ocraudit needs Java {JAVA_VERSION}: install it, or set JAVA_HOME to it"
    )
