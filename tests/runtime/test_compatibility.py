"""An unsupported Java or Spark is rejected with a one-line error, before anything is read or written."""

import os
import subprocess
import sys

import pyspark
import pytest

from ocraudit.core.errors import SettingsError
from ocraudit.spark import audit, start


def run_audit(directory, variables):
    (directory / "page.txt").write_text("The ship has come home")
    command = [sys.executable, "-m", "ocraudit", "audit", "page.txt"]
    result = subprocess.run(
        command, cwd=directory, env=os.environ | variables, capture_output=True, text=True
    )
    assert result.returncode == 2
    assert not (directory / "warehouse").exists()
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("version", ["1.8.0_402", "17.0.18", "26-ea", "250"])
def test_an_unsupported_java_is_rejected(tmp_path, version):
    java = tmp_path / "bin/java"
    java.parent.mkdir()
    java.write_text(
        f"#!/bin/sh\necho 'Picked up JAVA_TOOL_OPTIONS: -Xss4m\nopenjdk version \"{version}\"' >&2"
    )
    java.chmod(0o755)
    assert f"found Java {version}, but ocraudit needs Java 25" in run_audit(
        tmp_path, {"JAVA_HOME": str(tmp_path)}
    )


def test_a_java_home_without_java_is_reported(tmp_path):
    line = run_audit(tmp_path, {"JAVA_HOME": str(tmp_path)})
    assert f"cannot run {tmp_path}/bin/java" in line
    assert "Java 25" in line


def test_spark_connect_is_rejected(tmp_path):
    line = run_audit(tmp_path, {"SPARK_REMOTE": "local"})
    assert "SPARK_REMOTE selects Spark Connect" in line
    assert "Spark 4.3" in line


@pytest.mark.parametrize("properties", [{"spark.remote": "local"}, {"spark.api.mode": "connect"}])
def test_properties_that_select_spark_connect_are_rejected(properties):
    with pytest.raises(SettingsError, match="selects Spark Connect"):
        start(properties)


@pytest.mark.parametrize("version", ["3.5.10", "4.1.2", "4.30.0"])
def test_an_unsupported_pyspark_is_rejected(monkeypatch, version):
    monkeypatch.setattr(pyspark, "__version__", version)
    with pytest.raises(SettingsError, match=f"^found Spark {version}, but ocraudit needs Spark 4.3$"):
        start()


def test_a_caller_supplied_session_is_validated(work, monkeypatch):
    monkeypatch.setattr("ocraudit.runtime.compatibility.JAVA_VERSION", "29")
    with pytest.raises(SettingsError, match=r"found Java 25\S*, but ocraudit needs Java 29"):
        audit(work.spark, work.directory, settings=work.create_settings())
    assert not work.warehouse.exists()
