"""The context of a job that reads input files, and an SQL condition on its roots."""

from collections.abc import Collection
from dataclasses import dataclass

from pyspark.sql import Column
from pyspark.sql import functions as F

from ocraudit.ingest.inputs import Inputs, build_root_pattern
from ocraudit.runtime.context import JobContext


@dataclass(frozen=True)
class IngestContext(JobContext):
    inputs: Inputs


def is_under_roots(roots: Collection[str], column: str = "source") -> Column:
    return F.col(column).rlike(build_root_pattern(roots)) if roots else F.lit(False)
