"""From the metrics of every round to one row per cell of the grid, with the test against the first level."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import fmean, stdev

from ocraudit.experiment.tables import ExperimentFoldRow, ExperimentSummaryRow
from ocraudit.topics.evaluation import HIGHER_IS_BETTER
from ocraudit.topics.significance import effect_size, lowest_worse_wer, permutation_p


def summarize_folds(
    folds: Iterable[ExperimentFoldRow], level_wers: Mapping[str, float | None], seed: int
) -> list[ExperimentSummaryRow]:
    """The summary of one run's `folds`. The first level in `level_wers` is the reference."""
    series: dict[tuple[str, str, str], dict[str, dict[int, float]]] = defaultdict(lambda: defaultdict(dict))
    for fold in folds:
        if fold["metric"] and fold["value"] is not None:
            by_level = series[fold["model"], fold["selector"], fold["metric"]]
            by_level[fold["level"]][fold["round"]] = fold["value"]
    reference_level = next(iter(level_wers))
    summary: list[ExperimentSummaryRow] = []
    for (model, selector, metric), by_level in sorted(series.items()):
        cells, tests = [], []
        for level, wer in level_wers.items():
            if not (values := by_level[level]):
                continue
            cell = ExperimentSummaryRow(level=level, wer=wer, model=model, selector=selector, metric=metric)
            error = stdev(values.values()) / math.sqrt(len(values)) if len(values) > 1 else None
            cell |= {"mean": fmean(values.values()), "standard_error": error, "rounds": len(values)}
            reference = by_level[reference_level]
            if level != reference_level and (rounds := sorted(reference.keys() & values.keys())):
                clean, noisy = [reference[index] for index in rounds], [values[index] for index in rounds]
                p_value = permutation_p(clean, noisy, HIGHER_IS_BETTER[metric], seed)
                cell |= {"p_value": p_value, "effect_size": effect_size(clean, noisy)}
                if wer is not None:
                    tests.append((wer, p_value))
            cells.append(cell)
        summary += [cell | {"lowest_worse_wer": lowest_worse_wer(tests)} for cell in cells]
    return summary
