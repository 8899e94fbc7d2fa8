"""The settings of `impact topics`."""

from ocraudit.core.settings_section import SettingsSection, define_setting


class TopicsOptions(SettingsSection):
    """How LDA is fitted to each band and side."""

    topics: int = define_setting(15, "topics in each model", ge=2, le=200)
    passes: int = define_setting(10, "passes over the articles", ge=1)
    # The jackknife leaves one seed out, and needs two others to compare.
    seeds: int = define_setting(10, "fits for each band and side", ge=3, le=50)
    max_words: int = define_setting(10_000_000, "a band with more words is sampled", ge=1_000, le=50_000_000)
    language: str | None = define_setting(
        None, "the articles to take, or 'all' (default: the commonest language)", "CODE"
    )
