import pytest

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.decoding import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
@pytest.mark.parametrize("text", ["café\nau lait", "\ufeffcafé\r\nau lait", "café\rau lait"])
def test_a_bom_is_removed_and_newlines_are_normalized(text, encoding):
    assert decode_text(text.encode(encoding), ReaderSettings(encoding=encoding)) == "café\nau lait"


def test_a_decoding_error_names_the_encoding_flag():
    with pytest.raises(InputError, match=r"not utf-8 text.*--encoding"):
        decode_text(b"caf\xe9 au lait", ReaderSettings())
    assert decode_text(b"caf\xe9", ReaderSettings(encoding="cp1252")) == "café"
