"""The context of the audit's stages."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pyspark.sql import DataFrame

from ocraudit.ingest.context import IngestContext, is_under_roots
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.quality.estimator import EstimatorModel
from ocraudit.warehouse.tables import ARTICLES

KEY_COLUMNS = ("article_id", "name", "source")


@dataclass(frozen=True)
class AuditContext(IngestContext):
    config: ProcessingConfig
    models: Mapping[str, EstimatorModel]
    """The estimators that were refitted on this collection, by language."""

    def read_article_keys(self, batches: Collection[str]) -> DataFrame:
        """`KEY_COLUMNS` and `batch` of the stored articles of `batches` that are under the inputs."""
        return self.read_table(ARTICLES, batches, KEY_COLUMNS).where(is_under_roots(self.inputs.ocr))
