"""An experiment's TOML file: its noise levels, and the grid to run on each."""

import os
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator, model_validator

from ocraudit.core import storage
from ocraudit.core.settings_section import DirectoryName, SettingsSection
from ocraudit.noise.settings import NoiseSettings
from ocraudit.topics import TOT
from ocraudit.topics.selection import parse_selector


class CorpusLevel(SettingsSection):
    """One version of the corpus, or one real subset of it."""

    name: str
    input: str
    side: Literal["ocr", "truth"] = "ocr"
    years: tuple[int, int] | None = None
    publications: tuple[str, ...] = ()


class FitSettings(SettingsSection):
    """The arguments of every fit."""

    n_topics: PositiveInt = 100
    alpha: PositiveFloat = 0.1
    beta: PositiveFloat = 0.01
    sweeps: PositiveInt = 500
    test_share: float = Field(default=0.1, gt=0, lt=1)
    time_weight: PositiveFloat | Literal["1/N"] = 1.0


class Design(SettingsSection):
    """Give either `input`, clean text that is degraded as `noise` says, or `levels`, the best one first."""

    name: DirectoryName
    input: str | None = None
    noise: NoiseSettings = NoiseSettings()
    levels: tuple[CorpusLevel, ...] = ()
    time: str = "date"
    models: tuple[Literal["posthoc", "slda", "tot", "tonpt"], ...] = Field(
        ("posthoc", "slda", "tot", "tonpt"), min_length=1
    )
    selectors: tuple[str, ...] = Field(("none",), min_length=1)
    rounds: PositiveInt = 20
    seed: NonNegativeInt = 0
    max_documents: int = Field(50_000, ge=2)
    fitting: FitSettings = FitSettings()

    @field_validator("selectors")
    @classmethod
    def _validate_selectors(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            parse_selector(name)
        return names

    @model_validator(mode="after")
    def _validate_design(self) -> Self:
        if bool(self.input) == bool(self.levels):
            raise ValueError("give either `input`, a clean corpus to degrade, or some `[[levels]]`")
        if "output" in self.noise.model_fields_set:
            raise ValueError("noise.output cannot be set: an experiment's levels are stored in the warehouse")
        TOT(**self.fitting.model_dump(exclude={"test_share"})).check_parameters()
        for names in ([level.name for level in self.levels], self.models, self.selectors):
            if len(set(names)) < len(names):
                raise ValueError(f"level names, models and selectors must be unique: {', '.join(names)}")
        return self

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """Read a file. Relative paths resolve against its directory, and its stem is the default `name`."""
        design, directory = cls.from_toml(path, {}, defaults={"name": Path(path).stem}), Path(path).parent

        def to_absolute(location: str) -> str:
            is_uri = storage.is_uri(location)
            return storage.resolve_location(location if is_uri else directory / Path(location).expanduser())

        def resolve_fields[Section: SettingsSection](section: Section, *names: str) -> Section:
            paths = {name: to_absolute(value) for name in names if (value := getattr(section, name))}
            return section.model_copy(update=paths)

        levels = tuple(
            level.model_copy(update={"input": to_absolute(level.input)}) for level in design.levels
        )
        noise = resolve_fields(design.noise, "channel", "font")
        return resolve_fields(design, "input").model_copy(update={"noise": noise, "levels": levels})
