"""Changing stored rows directly, to set up a state that a test needs."""

from ocraudit.warehouse import delta


def overwrite_rows(warehouse, table, rows, **filters):
    delta.replace_rows_if(warehouse.locate_table(table), table, filters, lambda: rows, lambda handle: True)
