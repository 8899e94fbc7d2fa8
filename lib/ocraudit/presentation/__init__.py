"""Formatting of numbers, tables and charts, for the terminal and the report."""
