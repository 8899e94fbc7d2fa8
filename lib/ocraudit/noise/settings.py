"""The settings of `degrade`."""

from typing import Any, Literal

from pydantic import field_validator

from ocraudit.core.settings_section import SettingsSection, define_setting


class NoiseSettings(SettingsSection):
    """The levels, engine and output directory of `degrade`."""

    output: str = define_setting("degraded", "receives a directory for each level", "DIR")
    wer: tuple[float, ...] = define_setting(
        (0.05, 0.1, 0.2, 0.3, 0.45), "the target word error rates", "RATE"
    )
    engine: Literal["channel", "tesseract"] = define_setting(
        "channel", "a fast character channel, or real OCR"
    )
    seed: int = define_setting(0, "the same seed gives the same noise")
    from_collection: str | None = define_setting(
        None, "learn the channel from this collection's alignments", "NAME"
    )
    channel: str | None = define_setting(None, "use the _channel.json of an earlier run", "FILE")
    font: str | None = define_setting(None, "for Tesseract (default: a serif font of the system)", "FILE")

    @field_validator("wer", mode="before")
    @classmethod
    def _split_targets(cls, value: Any) -> Any:
        targets: list[object] = []
        for item in value if isinstance(value, list | tuple) else [value]:
            targets += item.replace(",", " ").split() if isinstance(item, str) else [item]
        return targets

    @field_validator("wer")
    @classmethod
    def _validate_targets(cls, targets: tuple[float, ...]) -> tuple[float, ...]:
        if not targets or not all(0 <= target <= 1 for target in targets):
            raise ValueError("give word error rates from 0 to 1, such as 0.05 for 5%")
        return tuple(sorted({round(target, 3) for target in targets}))
