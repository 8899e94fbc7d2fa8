"""The settings of `audit`."""

import re

from pydantic import field_validator

from ocraudit.core.settings import BaseSettings, Share
from ocraudit.core.settings_section import SettingsSection, define_setting


class Gates(SettingsSection):
    """What a finished audit must meet, or it ends with exit code 3."""

    max_rejects: int | str | None = define_setting(None, "exit with code 3 if more is rejected", "N|P%")
    min_similarity: Share | None = define_setting(None, "exit with code 3 if the inputs score lower", "MEAN")

    @field_validator("max_rejects", mode="before")
    @classmethod
    def _parse_count_or_percentage(cls, value: object) -> int | str | None:
        if value is None or re.fullmatch(r"(100|[0-9]{1,2}(\.[0-9]+)?)%", str(value)):
            return None if value is None else str(value)
        if re.fullmatch("[0-9]+", str(value)):
            return int(str(value))
        raise ValueError("give a count such as 10, or a percentage such as '0.5%'")


class AuditSettings(BaseSettings):
    gates: Gates = Gates()
    supersede: bool = define_setting(
        False, "an issue under these inputs replaces the same issue stored earlier"
    )


SETTINGS = AuditSettings
