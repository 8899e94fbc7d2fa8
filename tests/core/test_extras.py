"""The default install needs no extra, and a command that lacks one names the install command."""

import subprocess
import sys
import tomllib

import pytest

from ocraudit.core.extras import EXTRA_MODULES
from ocraudit.features import FEATURES

HIDE_EXTRAS = f"""
import sys
from importlib.machinery import PathFinder

class FinderWithoutExtras(PathFinder):
    @classmethod
    def find_spec(cls, name, *arguments):
        is_hidden = name in {[module for modules in EXTRA_MODULES.values() for module in modules]}
        return None if is_hidden else super().find_spec(name, *arguments)

sys.meta_path[sys.meta_path.index(PathFinder)] = FinderWithoutExtras
"""


def run_without_extras(code, *arguments):
    return subprocess.run(
        [sys.executable, "-c", HIDE_EXTRAS + code, *arguments], capture_output=True, text=True
    )


def test_each_extra_declares_the_modules_that_are_checked(root):
    project = tomllib.loads((root / "pyproject.toml").read_text())["project"]
    for extra, modules in EXTRA_MODULES.items():
        assert {spec.partition(">")[0] for spec in project["optional-dependencies"][extra]} == set(modules)


def test_the_default_commands_and_the_api_import_no_extra():
    modules = [
        "spark",
        "topics",
        "noise",
        "cli.report",
        "cli.sql",
        "cli.compare",
        "impact.tasks.retrieval.job",
    ]
    modules += [f"{feature}.cli" for feature in FEATURES]
    result = run_without_extras("".join(f"import ocraudit.{module}\n" for module in modules))
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("impact linguistic", "pip install '.[spacy]'"),
        ("impact topics", "make wheels && pip install --find-links build/wheels '.[gensim]'"),
        ("impact embeddings", "make wheels && pip install --find-links build/wheels '.[gensim]'"),
        ("assemble {output} --ner name --spark-submit /bin/false", "pip install '.[assemble]'"),
    ],
)
def test_a_missing_extra_is_named_with_its_install_command(demo, tmp_path, arguments, expected):
    arguments = [argument.format(output=tmp_path) for argument in arguments.split()]
    code = "from ocraudit.cli import main\nsys.exit(main())"
    result = run_without_extras(code, *arguments, "--warehouse", demo.warehouse)
    [line] = [line for line in result.stderr.splitlines() if not line.startswith("[0:")]  # Not progress.
    assert result.returncode == 2
    assert line.endswith(expected)
