"""The checks of `ocraudit diff` that run before Spark starts."""

from ocraudit.core.errors import SettingsError
from ocraudit.core.settings import BaseSettings, ScoringSettings
from ocraudit.diff.comparison import merge_scoring_settings
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES, RUNS


def validate_collections(old: str, new: str, settings: BaseSettings) -> ScoringSettings | None:
    """Raise if `old` and `new` cannot be compared. Returns the settings to rescore with, if their audits' differ."""
    warehouse = Warehouse.open(settings.warehouse)
    audited = sorted({run["collection"] for run in warehouse.read_rows(RUNS, command="audit", state="done")})
    for name in (old, new):
        if name not in audited:
            raise SettingsError(
                f"{name!r} is not a collection of this warehouse, which has: {', '.join(audited) or 'none'}\n"
                "Audit each side with its own --collection NAME, then give diff the two names"
            )
    if old == new:
        raise SettingsError(f"both sides are '{old}'; audit the new OCR with another --collection")
    batches = [*warehouse.read_rows(BATCHES, collection=old), *warehouse.read_rows(BATCHES, collection=new)]
    configs = map(ProcessingConfig.model_validate_json, sorted({batch["settings"] for batch in batches}))
    return merge_scoring_settings([config.scoring for config in configs])
