"""The refitted estimators that `calibrate` stores and `audit` uses."""

from ocraudit.quality.estimator import EstimatorModel
from ocraudit.warehouse.history import list_finished_runs
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import CALIBRATIONS


def load_calibrated_models(warehouse: Warehouse, collection: str) -> dict[str, EstimatorModel]:
    """The newest refit of each language that was better than the shipped model."""
    run_ids = {run["run_id"] for run in list_finished_runs(warehouse, collection, "calibrate")}
    rows = sorted(warehouse.read_rows(CALIBRATIONS, collection=collection), key=lambda row: row["run_id"])
    models = {str(row["language"]): row["model"] for row in rows if row["kept"] and row["run_id"] in run_ids}
    return {language: EstimatorModel.from_json(model) for language, model in models.items() if model}
