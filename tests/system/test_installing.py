import json
import os
import shutil
import subprocess

import pytest


@pytest.mark.long
@pytest.mark.parametrize("origin", ["wheel", "git"])
@pytest.mark.parametrize("python_version", ["3.14", "3.15"])
def test_an_audit_runs_from_a_new_environment_outside_the_checkout(
    origin, python_version, dist, root, tmp_path
):
    uv = shutil.which("uv") or root / ".tools/bin/uv"
    [package] = dist.glob("*.whl") if origin == "wheel" else [f"git+file://{root}"]
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("PYSPARK", "PYTHON"))
    }

    def run_command(*command):
        return subprocess.run(
            command, cwd=tmp_path, env=environment, check=True, stdout=subprocess.PIPE
        ).stdout

    shutil.copytree(root / "examples", tmp_path / "examples")
    run_command(uv, "venv", "--quiet", "--python", python_version, "venv")
    run_command(uv, "pip", "install", "--quiet", "--python", "venv/bin/python", package)
    assert not [
        *tmp_path.glob("venv/lib/*/site-packages/gensim"),
        *tmp_path.glob("venv/lib/*/site-packages/spacy"),
    ]
    [script] = tmp_path.glob("venv/lib/*/site-packages/ocraudit/**/annotate.py")
    assert script.read_text() == (root / "jobs/annotate.py").read_text()
    summary = json.loads(
        run_command("venv/bin/ocraudit", "audit", "examples/delivery", "--truth", "examples/truth", "--json")
    )
    assert (summary["articles"], summary["articles_with_truth"]) == (300, 200)
    assert (tmp_path / "warehouse/report.html").stat().st_size
