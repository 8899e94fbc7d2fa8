"""Python types that stand for SQL types in the declaration of a row."""

type Int32 = int
"""The type of an INT column. A plain `int` is a BIGINT."""
