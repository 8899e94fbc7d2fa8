"""The report's figures for `impact topics`, after van Strien et al. (2020)."""

from collections.abc import Iterator

from ocraudit.impact.common.figures import BAND_LABELS, TaskRun, build_band_figure, build_size_figure
from ocraudit.presentation.charts import Figure, build_linear_axis, build_share_axis

_PAPER_TOP_WORD_COUNT = 500


def build_figures(run: TaskRun) -> Iterator[Figure]:
    rows, y = run.get_rows_by_bands("cluster_agreement"), build_share_axis("Articles")
    yield from build_band_figure("Articles that keep their main topic", "Higher is better.", rows, y)

    # The paper's number of top words, or the largest that every band's vocabulary allows.
    limits = [max(sizes) for band in BAND_LABELS if (sizes := run.get_rows_by_size("kl", band))]
    word_count = str(min([*limits, _PAPER_TOP_WORD_COUNT]))
    for title, figure_number, metric, y in (
        ("How far topics drift", 9, "kl", build_linear_axis("KL divergence", ".2~f", zero=True)),
        ("Top words kept", 10, "top_word_overlap", build_share_axis("Overlap")),
    ):
        note = f"Over the top {word_count} words. After figure {figure_number}."
        yield from build_band_figure(title, note, run.get_rows_by_bands(metric, word_count), y)

    measured_bands = [band for band in BAND_LABELS if run.get_rows_by_size("entropy", band)]
    y = build_linear_axis("Entropy", ".2~f")
    for band in dict.fromkeys(measured_bands[:1] + measured_bands[-1:]):
        title, entropies = f"Topics’ entropy in band {band}", run.get_rows_by_size("entropy", band)
        yield from build_size_figure(title, "After figures 11 and 12.", entropies, "Top words", y)
