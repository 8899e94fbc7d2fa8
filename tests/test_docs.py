"""The manual: its generated pages match the code, and its links resolve."""

import re
import runpy
from pathlib import Path

import pytest

import ocraudit
import ocraudit.noise
import ocraudit.topics

ROOT = Path(__file__).parents[1]
DOCS_PAGES = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "examples/README.md", *DOCS_PAGES]


def read_without_code_blocks(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def find_anchors(page: Path) -> set[str]:
    """Return the anchors that GitHub derives from the headings of `page`."""
    headings = re.findall(r"^#+ (.*)", read_without_code_blocks(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def find_relative_links(page: Path) -> list[tuple[Path, str]]:
    """Return the target file and the anchor, which may be empty, of each relative link in `page`."""
    links = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", read_without_code_blocks(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]


def find_broken_links(page: Path) -> list[tuple[Path, str]]:
    return [
        (target, anchor)
        for target, anchor in find_relative_links(page)
        if not target.exists() or (anchor and anchor not in find_anchors(target))
    ]


@pytest.fixture(scope="module")
def generator():
    return runpy.run_path(str(ROOT / "docs/generate_reference.py"))


@pytest.mark.parametrize("environment", [{"NO_COLOR": "1"}, {"FORCE_COLOR": "1", "COLUMNS": "40"}])
def test_the_generated_reference_matches_the_code_in_any_terminal(generator, environment, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    for file_name, expected in generator["generate_pages"]().items():
        actual = (ROOT / "docs/reference" / file_name).read_text(encoding="utf-8")
        assert actual == expected, f"docs/reference/{file_name} is out of date; run `make reference`"


@pytest.mark.parametrize("package", [ocraudit, ocraudit.noise, ocraudit.topics], ids=lambda p: p.__name__)
def test_the_api_reference_lists_every_exported_name(generator, package):
    assert set(generator["PUBLIC_API"][package.__name__].split()) == set(package.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_resolves(page):
    assert find_broken_links(page) == []


def test_a_missing_file_and_a_missing_anchor_are_reported(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# Is it `fit`?\n[a](#is-it-fit) [b](#absent) [c](absent.md) [d](https://example.org)\n")
    assert find_broken_links(page) == [(page, "absent"), (tmp_path / "absent.md", "")]


def test_the_readme_links_to_every_page():
    targets = {target for target, _ in find_relative_links(ROOT / "README.md")}
    assert set(DOCS_PAGES) - targets == set()
