"""The settings of `trend`."""

from typing import Literal

from pydantic import NonNegativeInt

from ocraudit.core.settings import BaseSettings
from ocraudit.core.settings_section import SettingsSection, define_setting


class TrendOptions(SettingsSection):
    """The period and seed of a term's series, and the location of its chart."""

    by: Literal["year", "decade"] | None = define_setting(
        None, "the period (default: year for up to 30 years)"
    )
    chart: str | None = define_setting(
        None, "the chart's file (default: trend.html in the warehouse)", "FILE.html"
    )
    seed: NonNegativeInt = define_setting(0, "the seed of the intervals")


class TrendSettings(BaseSettings):
    trend: TrendOptions = TrendOptions()


SETTINGS = TrendSettings
