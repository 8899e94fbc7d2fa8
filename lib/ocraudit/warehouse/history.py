"""What `runs` says about a collection's earlier runs."""

import json

from ocraudit.core.errors import SettingsError
from ocraudit.core.settings import ScoringSettings
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import RUNS
from ocraudit.warehouse.tables.metadata import COMMITTING_COMMANDS, RunRow


def describe_unfinished_run(warehouse: Warehouse, collection: str | None = None) -> str | None:
    """A warning if a collection's last audit is running, failed or was interrupted."""
    filters = {"collection": collection} if collection else {}
    runs = sorted(warehouse.read_rows(RUNS, command="audit", **filters), key=lambda run: run["run_id"])
    for run in {run["collection"]: run for run in runs if run["state"] != "refused"}.values():
        if run["state"] != "done":
            status = "is running or was killed" if run["state"] == "running" else "did not finish"
            return (
                f"The warehouse is mid-run: the audit of '{run['collection']}' that began at "
                f"{run['started']:%Y-%m-%d %H:%M} UTC {status}, so these results are from before it."
            )
    return None


def list_finished_runs(warehouse: Warehouse, collection: str, *commands: str) -> list[RunRow]:
    """The successful runs of `commands` on `collection`, oldest first."""
    runs = warehouse.read_rows(RUNS, collection=collection, state="done")
    return sorted((run for run in runs if run["command"] in commands), key=lambda run: run["run_id"])


def get_last_commit_id(warehouse: Warehouse, collection: str) -> str:
    """The id of the run that an audited collection's current articles and summaries come from."""
    return list_finished_runs(warehouse, collection, *COMMITTING_COMMANDS)[-1]["run_id"]


def get_last_audit(warehouse: Warehouse, collection: str) -> RunRow:
    """A collection's last finished audit. Raises `SettingsError` if it has had none."""
    if audits := list_finished_runs(warehouse, collection, "audit"):
        return audits[-1]
    audited = sorted({run["collection"] for run in warehouse.read_rows(RUNS, command="audit", state="done")})
    hint = f"give --collection one of: {', '.join(audited)}" if audited else "run `ocraudit audit` first"
    raise SettingsError(f"collection '{collection}' has not been audited; {hint}")


def read_scoring_settings(run: RunRow) -> ScoringSettings:
    """The `scoring` settings that a stored run was given."""
    return ScoringSettings.model_validate(json.loads(run["settings"])["scoring"])
