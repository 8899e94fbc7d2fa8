"""The commands in the documentation, run in a shell."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

BIN = Path(sys.executable).parent


@pytest.fixture
def run_shell(root, tmp_path):
    shutil.copytree(root / "examples", tmp_path / "examples")

    def run_command(command):
        environment = os.environ | {"PATH": f"{BIN}:{os.environ['PATH']}"}
        return subprocess.run(
            command, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run_command


@pytest.mark.long
@pytest.mark.parametrize("page", ["tutorials/librarians.md", "tutorials/researchers.md"])
def test_every_command_of_a_tutorial_runs_as_documented(page, root, demo, run_shell, tmp_path):
    shutil.copytree(demo.warehouse, tmp_path / "warehouse")
    commands = re.findall(r"^    (ocraudit .*)", (root / "docs" / page).read_text(), re.MULTILINE)
    assert commands
    for command in commands:
        result = run_shell(command)
        print(f"$ {command}\n{result.stdout}{result.stderr}")
        assert result.returncode == (3 if "--min-similarity" in command else 0)


@pytest.mark.long
def test_the_crontab_command_prints_nothing_on_success_and_appends_each_summary(root, run_shell, tmp_path):
    *_, command = (root / "conf/schedules/crontab").read_text().splitlines()[-1].split(maxsplit=5)
    replacements = {"/opt/ocraudit/.venv/bin/": "", "/data/deliveries": "examples/delivery"}
    for documented, replacement in replacements.items():
        command = command.replace(documented, replacement)
    for _ in range(2):
        result = run_shell(command.replace("/data/", "").replace(r"\%", "%"))
        assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    summaries = map(json.loads, (tmp_path / "audits.jsonl").read_text().splitlines())
    assert [summary["batches_written"] > 0 for summary in summaries] == [True, False]
