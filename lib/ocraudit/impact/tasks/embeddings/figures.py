"""The report's figures for `impact embeddings`, after van Strien et al. (2020)."""

from collections.abc import Iterator

from ocraudit.impact.common.figures import TaskRun, build_size_figure
from ocraudit.presentation.charts import Figure, build_share_axis


def build_figures(run: TaskRun) -> Iterator[Figure]:
    y = build_share_axis("Overlap (Jaccard)")
    for bands in run.get_rows_by_bands("jaccard", "10"):
        title, rows = f"Neighbours kept in bands {bands}", run.get_rows_by_size("jaccard", bands)
        yield from build_size_figure(title, "After figure 13.", rows, "Nearest neighbours", y)
