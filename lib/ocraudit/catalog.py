"""Every table and view of a warehouse. `python -m ocraudit.catalog DIRECTORY` writes each table's DDL there."""

import sys
from pathlib import Path

from ocraudit.features import load_components
from ocraudit.warehouse.declaration import Catalog
from ocraudit.warehouse.tables import SHARED_CATALOG

CATALOG = Catalog.merge([SHARED_CATALOG, *load_components("tables", "CATALOG")])

if __name__ == "__main__":
    for table in CATALOG.tables:
        Path(sys.argv[1], f"{table.name}.sql").write_text(table.format_ddl(), encoding="utf-8")
