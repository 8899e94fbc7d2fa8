"""The report in a real browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

PHONE_WIDTH, LAPTOP_WIDTH = 390, 1280


@pytest.fixture(scope="module")
def browser():
    executable = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if executable is None:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def open_report(browser):
    """A function that opens a report. The test fails on any console message, dialog, error or other request."""
    # Without the page's own policy, to test that the escaping is sufficient.
    tab, events = browser.new_page(bypass_csp=True), []
    for event in ("console", "pageerror", "dialog"):
        tab.on(event, events.append)
    tab.on("request", lambda request: request.is_navigation_request() or events.append(request.url))
    tab.route("http*://**", lambda route: route.abort())

    def open_in_tab(page, width):
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto(Path(page.location).as_uri())
        tab.evaluate("document.querySelectorAll('details').forEach(element => element.open = true)")
        return tab

    yield open_in_tab
    tab.close()
    assert events == []


@pytest.mark.parametrize("width", [PHONE_WIDTH, LAPTOP_WIDTH])
def test_page_loads_offline_without_errors_or_horizontal_overflow(open_report, pages, results_page, width):
    for page in (pages["large"], pages["bare"], results_page):
        assert open_report(page, width).evaluate("document.documentElement.scrollWidth") <= width


def test_markup_in_titles_articles_paths_and_charts_is_escaped(open_report, results_page, markup):
    tab = open_report(results_page, LAPTOP_WIDTH)
    assert tab.locator("script, img").count() == 0
    assert tab.title() == "OCR quality report: marked"
    for selector in (
        "#c1-quality tbody th",
        ".sample .note",
        ".diff td",
        "#c1-impact .note",
        "#experiments h3",
    ):
        assert markup[:20] in tab.locator(selector).first.inner_text()
    assert "<script>" in tab.locator("#experiments svg").first.text_content()
    assert "\u202e" not in tab.content()
