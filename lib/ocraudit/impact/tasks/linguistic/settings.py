"""The settings of `impact linguistic`."""

from typing import Annotated, Literal

from pydantic import Field

from ocraudit.core.settings_section import SettingsSection, define_setting

_Text = Annotated[str, Field(min_length=1)]


class LinguisticOptions(SettingsSection):
    """Which articles are annotated, and by what."""

    engine: Literal["spacy", "spark-nlp"] = define_setting("spacy", "the library that annotates")
    model: _Text | None = define_setting(
        None,
        "a spaCy package, a Spark NLP hub pipeline, or a directory (default: the best that is installed)",
        "NAME|DIR",
    )
    language: _Text | None = define_setting(
        None, "the articles to measure (default: the model's language, else the commonest)", "CODE"
    )
    # The driver collects about 20 kB of counts for each article.
    per_band: int = define_setting(950, "articles to draw from each band", ge=1, le=5_000)
    min_articles: int = define_setting(3, "a band with fewer articles is not measured", ge=1)
    spark_submit: _Text | None = define_setting(
        None, "of the Spark that has Spark NLP (default: the one that `make spark-nlp` builds)", "PATH"
    )
    jars: _Text | None = define_setting(None, "Spark NLP's JARs, in place of that Spark's own", "JAR,...")
