import os
import signal
import subprocess
import sys

import pytest

from ocraudit.core.errors import SettingsError
from ocraudit.impact.tasks.linguistic.pipeline_directory import is_saved_pipeline, publish_pipeline

FILES = {"metadata/part-00000": b"{}", "stages/0_tagger/weights": b"w" * 100_000, "evaluation.json": b"{}"}
# A write past RLIMIT_FSIZE kills the process if SIGXFSZ has its default action, and fails if it is ignored.
PROGRAM = """
import resource, signal, sys
from ocraudit.impact.tasks.linguistic.pipeline_directory import publish_pipeline
signal.signal(signal.SIGXFSZ, getattr(signal, sys.argv[1]))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
publish_pipeline(*sys.argv[2:])
"""


@pytest.fixture
def source(tmp_path):
    for name, content in FILES.items():
        (path := tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return str(tmp_path / "source")


def publish_with_size_limit(source, output, signal_action):
    command = [sys.executable, "-c", PROGRAM, signal_action, source, output]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("signal_action", "exit_code", "remaining_names"),
    [("SIG_IGN", 1, []), ("SIG_DFL", -signal.SIGXFSZ, [".ocraudit-staging", ".ocraudit-unfinished"])],
)
def test_an_interrupted_copy_is_no_pipeline_and_the_retry_succeeds(
    source, tmp_path, signal_action, exit_code, remaining_names
):
    output = tmp_path / "output"
    assert publish_with_size_limit(source, output, signal_action).returncode == exit_code
    assert sorted(os.listdir(output)) == remaining_names
    assert not is_saved_pipeline(str(output))
    publish_pipeline(source, str(output))
    assert is_saved_pipeline(str(output))
    assert {
        str(path.relative_to(output)): path.read_bytes() for path in output.rglob("*") if path.is_file()
    } == FILES


def test_the_retry_deletes_no_file_of_the_user(source, tmp_path):
    output = tmp_path / "output"
    publish_with_size_limit(source, output, "SIG_DFL")
    (output / "notes.txt").touch()
    with pytest.raises(SettingsError, match="is in use"):
        publish_pipeline(source, str(output))
    assert (output / "notes.txt").exists()


def test_a_finished_pipeline_is_not_replaced(source, tmp_path):
    publish_pipeline(source, str(tmp_path / "output"))
    with pytest.raises(SettingsError, match="is in use"):
        publish_pipeline(source, str(tmp_path / "output"))
