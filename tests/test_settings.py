import pytest

from ocraudit import SettingsError
from ocraudit.settings import Settings


def load_settings(tmp_path, text, **flags):
    (tmp_path / "s.toml").write_text(text)
    return Settings.from_toml(tmp_path / "s.toml", flags)


def test_the_example_file_states_the_defaults(root):
    assert Settings.from_toml(root / "conf/ocraudit.toml", {}) == Settings()


def test_flags_override_the_file(tmp_path):
    text = 'collection = "a"\n[scoring]\nprofile = "paper"\nlanguage = "de"'
    settings = load_settings(tmp_path, text, **{"scoring.profile": "historical", "collection": None})
    assert settings.collection == "a"
    assert (settings.scoring.profile, settings.scoring.language) == ("historical", "de")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[reading.limits]\nfile_mbs = 1", "reading.limits: unknown key 'file_mbs'; did you mean 'file_mb'"),
        ("[batching]\ntask_mb = 0", "batching.task_mb: .*greater than 0"),
        ("warehouse = ", "cannot read the settings"),
    ],
)
def test_the_error_for_an_invalid_file_names_the_key(tmp_path, text, message):
    with pytest.raises(SettingsError, match=message):
        load_settings(tmp_path, text)
