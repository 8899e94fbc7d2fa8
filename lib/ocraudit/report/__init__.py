"""One offline HTML file from the warehouse."""

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.report.page import render_page
from ocraudit.warehouse.store import Warehouse

__all__ = ["write_report"]

_FILE_NAME = "report.html"


def write_report(warehouse: Warehouse, collection: str | None = None, output: str | None = None) -> str:
    """Write the report, and return its location. This only reads tables, so it can run beside a writer.

    The warehouse's own `report.html` always holds every collection, with `collection` first. A report
    that is written anywhere else holds only `collection`, if one is given.
    """
    default_location = f"{warehouse.root}/{_FILE_NAME}"
    location = default_location if output is None else _resolve_output(output)
    is_exclusive = collection is not None and location != default_location
    page = render_page(warehouse, collection, is_exclusive)
    try:
        storage.write_bytes_atomically(location, page.encode(errors="replace"))
    except OSError as error:
        raise storage.create_storage_error(f"cannot write {location}", error) from None
    return location


def _resolve_output(output: str) -> str:
    location = storage.resolve_location(output)
    if output.endswith("/") or (storage.is_present(location) and storage.stat_input_file(location) is None):
        return f"{location}/{_FILE_NAME}"
    # Browsers depend on the extension, and a mistaken tab completion must not overwrite a data file.
    if not location.lower().endswith((".html", ".htm")):
        raise SettingsError(f"--output {output} is neither a directory nor a file name that ends in .html")
    return location
