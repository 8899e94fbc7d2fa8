"""An experiment's synthetic levels: its input, clean and degraded, cached in the warehouse."""

import hashlib
import json
from dataclasses import dataclass, field

from pyspark.sql import SparkSession

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.experiment.design import CorpusLevel, Design
from ocraudit.ingest.inputs import Inputs
from ocraudit.noise import Channel
from ocraudit.noise.levels import format_level_name
from ocraudit.synthesis.engines import create_engine
from ocraudit.synthesis.job import degrade, list_run_notes
from ocraudit.synthesis.settings import SynthesisSettings
from ocraudit.warehouse.layout import list_batch_files
from ocraudit.warehouse.runs import ProgressCallback, get_package_versions
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ALIGNMENTS, BATCHES


@dataclass(frozen=True)
class SynthesisSummary:
    """The notes of the `degrade` run, and the number of words that it read."""

    notes: list[str] = field(default_factory=list)
    words: int = 0


def get_levels_directory(warehouse: Warehouse, design: Design) -> str:
    return f"{warehouse.root}/_degraded/{design.name}"


class SyntheticLevels:
    def __init__(self, design: Design, clean_input: str, settings: SynthesisSettings) -> None:
        warehouse = Warehouse.create(settings.warehouse)
        if storage.is_under_root(warehouse.root, clean_input):
            raise SettingsError(
                f"the warehouse lies within the input {clean_input}; give --warehouse one outside it"
            )
        output, targets = get_levels_directory(warehouse, design), tuple(sorted({0.0, *design.noise.wer}))
        noise = design.noise.model_copy(update={"output": output, "wer": targets})
        self.settings = settings.model_copy(update={"noise": noise})
        names = {wer: format_level_name(wer) for wer in targets}
        self.levels = tuple(
            CorpusLevel(name=name if wer else "clean", input=f"{output}/{name}")
            for wer, name in names.items()
        )
        self._clean_input, self._stamp_path = clean_input, f"{output}.json"
        self._fingerprint = self._compute_fingerprint(warehouse)

    def load_summary(self) -> SynthesisSummary | None:
        """The cached levels' summary, or None if a level is missing or the fingerprint has changed."""
        if not all(map(storage.is_present, (self._stamp_path, *(level.input for level in self.levels)))):
            return None
        try:
            stamp = json.loads(storage.read_bytes(self._stamp_path))
        except ValueError:
            # The stamp is empty while the levels are generated.
            return None
        is_current = stamp.get("made_from") == self._fingerprint
        return SynthesisSummary(stamp["notes"], stamp["words"]) if is_current else None

    def generate_levels(self, spark: SparkSession, progress: ProgressCallback) -> SynthesisSummary:
        storage.write_bytes_atomically(self._stamp_path, b"")
        run_row = degrade(spark, self._clean_input, self.settings, progress)
        summary = SynthesisSummary(list_run_notes(run_row), run_row["words"] or 0)
        stamp = vars(summary) | {"made_from": self._fingerprint}
        storage.write_bytes_atomically(self._stamp_path, json.dumps(stamp).encode())
        return summary

    def _compute_fingerprint(self, warehouse: Warehouse) -> str:
        settings, noise = self.settings, self.settings.noise
        engine = create_engine(settings)
        source: object = noise.font and storage.stat_input_file(noise.font)
        if isinstance(engine, Channel):
            source = engine.model.to_json()
        elif noise.from_collection:
            batches = warehouse.read_rows(BATCHES, collection=noise.from_collection)
            source = list_batch_files(ALIGNMENTS, batches)
        files = sorted(map(repr, Inputs.from_locations([self._clean_input]).walk_files("ocr")))
        inputs = files, source, noise, settings.reading, settings.scoring, get_package_versions()
        return hashlib.sha1(repr(inputs).encode()).hexdigest()
