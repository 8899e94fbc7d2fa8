"""An audit reads the files of an Olive or KB issue in one task, and `remove` withdraws them together."""

from ocraudit.spark import remove

from . import didl_samples, olive_samples
from .olive_samples import add_prefix
from .samples import to_bytes


def test_issues_stay_whole_when_every_group_of_files_is_a_batch(work):
    def pad_files(files, old, new):
        """Each file has the weight of a whole task, and each delivery its own ids."""
        return {name: to_bytes(data).replace(old, new) + b"\n" * 2**20 for name, data in files.items()}

    entities = {name: data for name, data in olive_samples.DOCUMENT.items() if name.endswith(".xml")}
    without_didl = didl_samples.PAGES | didl_samples.ARTICLE_TEXTS
    work.write_files(
        add_prefix("in/shipped/", olive_samples.SHIPPED | pad_files({"TOC.xml": olive_samples.TOC}, b"", b""))
        | add_prefix("in/entities/", pad_files(entities, b'"HP"', b'"XY"'))
        | add_prefix("in/kb/", pad_files(didl_samples.DELIVERY, b"", b""))
        | add_prefix("in/pages/", pad_files(without_didl, b"", b""))
    )
    work.run_audit("in", batching={"task_mb": 1, "tasks_per_batch": 1})
    expected = olive_samples.TEXTS | didl_samples.TEXTS
    expected |= {name.replace("hp_", "xy_"): text for name, text in olive_samples.TEXTS.items()}
    expected |= {
        "pages/DDD_7_001_alto": "Havenpost van de haven Touw te koop",
        "pages/DDD_7_002_alto": "Het einde",
    }
    assert dict(work.run_query("SELECT article_id, text FROM articles")) == expected
    assert work.run_query("SELECT count(*) FROM rejects") == [(0,)]

    removal = remove(work.spark, [], work.create_settings(), publication="HP")
    assert removal.article_counts == {"HP": 3}
    assert work.run_query("SELECT source FROM sources WHERE source LIKE '%/shipped/%'") == []
