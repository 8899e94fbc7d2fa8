"""The settings of `impact`: a seed, and a table for each task."""

from typing import Any

from pydantic import NonNegativeInt, create_model

from ocraudit.core.settings import BaseSettings
from ocraudit.core.settings_section import SettingsSection, define_setting
from ocraudit.impact.registry import TASKS


class _SharedOptions(SettingsSection):
    seed: NonNegativeInt = define_setting(0, "the seed of samples, fits and intervals")


_TASK_FIELDS: dict[str, Any] = {
    name: (task.options_type, task.options_type()) for name, task in TASKS.items()
}
ImpactOptions = create_model(
    "ImpactOptions",
    __base__=_SharedOptions,
    __module__=__name__,
    __doc__="How each task is measured.",
    **_TASK_FIELDS,
)


class ImpactSettings(BaseSettings):
    impact: ImpactOptions = ImpactOptions()  # type: ignore[valid-type]


SETTINGS = ImpactSettings
