"""The settings of `impact embeddings`."""

from ocraudit.core.settings_section import SettingsSection, define_setting

MIN_SAMPLE_SIZE = 5


class EmbeddingsOptions(SettingsSection):
    """How word2vec is fine-tuned on each group of bands and side."""

    base: str | None = define_setting(
        None, "word2vec vectors or a gensim model to fine-tune (default: train one on truth)", "FILE"
    )
    trust_base: bool = define_setting(False, "load a gensim model, which is a pickle and can run any code")
    base_share: float = define_setting(
        0.3, "the share of the articles that the base is trained on", "SHARE", gt=0, lt=1
    )
    epochs: int = define_setting(5, "epochs of fine-tuning", ge=1)
    repeats: int = define_setting(5, "samples of each group of bands", ge=2, le=1_000)
    sample_size: int | None = define_setting(
        None, "articles in a sample (default: as many as the smaller group has)", ge=MIN_SAMPLE_SIZE
    )
    max_words: int = define_setting(
        2_000_000, "the most words that a sample should hold", ge=1_000, le=10_000_000
    )
    language: str | None = define_setting(
        None, "the articles to take, or 'all' (default: the commonest language)", "CODE"
    )
