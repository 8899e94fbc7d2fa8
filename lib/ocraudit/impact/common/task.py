"""The declaration of an impact task, from which the command line, settings, job, tables and report are built."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from ocraudit.core.settings import BaseSettings
from ocraudit.core.settings_section import SettingsSection
from ocraudit.impact.common.measures import ImpactResult, Measure, MetricKey
from ocraudit.presentation.command import Command
from ocraudit.quality.bands import BANDS
from ocraudit.warehouse.declaration import Table

if TYPE_CHECKING:
    from ocraudit.impact.common.figures import TaskRun
    from ocraudit.impact.common.job.context import ImpactContext
    from ocraudit.presentation.charts import Figure


class Use(NamedTuple):
    """The measure that represents one use of the text, in the command's summary and in `fitness_for_use`."""

    name: str
    """Unique among all tasks' uses."""
    metric: str
    detail: str | None
    meaning: str
    """What the measure is a share of. Error-free OCR scores 1, or the control's value if there is one."""
    title: str
    loss_meaning: str
    """What 1 minus the measure is a share of."""
    paper: tuple[float, ...] = ()
    """The closest measure in van Strien et al. (2020), if it has all four bands. Used for unmeasured bands."""


@dataclass(frozen=True, kw_only=True)
class ImpactTask[Options: SettingsSection]:
    name: str
    """The subcommand, the table under `[impact]` in the settings, and `impact_metrics.task`."""
    subject: str
    """Completes "what the OCR does to", in the help."""
    title: str
    """The heading in the report."""
    options_type: type[Options]
    """Its settings. Each field needs a default, and is also a flag."""
    measure: Callable[[ImpactContext[Options]], ImpactResult]
    uses: Sequence[Use]
    report_rows: Sequence[tuple[str, str, str | None]]
    """The label, metric and detail of each row of the report's table. The first, a share, is also the headline."""
    validate: Callable[[BaseSettings, Options], None] = lambda settings, options: None
    """Called before Spark starts. Raises `SettingsError` or `InputError` for options that cannot work."""
    extra: str | None = None
    """The package extra that it requires."""
    shared_settings: Sequence[str] = ()
    """The dotted keys of other settings that it has flags for."""
    tables: Sequence[Table[Any]] = ()
    build_figures: Callable[[TaskRun], Iterable[Figure]] = lambda run: ()
    report_template: str | None = None
    """A file in impact/templates that is rendered after the table, with the `TaskRun` as `run`."""
    paper_by_band: Mapping[MetricKey, tuple[float | None, ...]] = field(default_factory=dict)
    """The values that van Strien et al. (2020) report for each band, for `impact_metrics.paper`."""
    paper_overall: Mapping[MetricKey, float] = field(default_factory=dict)
    commands: Mapping[str, Command] = field(default_factory=dict)
    """Further top-level commands. `features.FEATURES` must list their names."""

    def get_paper_value(self, measure: Measure) -> float | None:
        if measure.bands == BANDS:
            return self.paper_overall.get(measure.key)
        values = self.paper_by_band.get(measure.key)
        return values[BANDS.index(measure.bands[0])] if values and len(measure.bands) == 1 else None


def import_lazily(name: str) -> Callable[..., Any]:
    """The function `module:function`, imported at its first call: every command loads the task declarations."""
    return lambda *arguments: resolve_name(name)(*arguments)
