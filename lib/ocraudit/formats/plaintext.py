"""Plain text files."""

from dataclasses import dataclass, replace

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import naming
from ocraudit.formats.declaration import Format
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.documents.embedded import strip_markup
from ocraudit.formats.documents.text_builder import validate_no_nul
from ocraudit.formats.records import Article


@dataclass(frozen=True, slots=True)
class TextFile:
    """An undecoded text file. Decoding is deferred, because the file is skipped if it duplicates an XML page."""

    source: str
    stem: str
    data: bytes

    def to_article(self, settings: ReaderSettings, template: Article | None) -> Article:
        text = decode_text(self.data, settings).rstrip("\n")
        validate_no_nul(text)
        text = strip_markup(text, settings.limits)
        template, name = template or Article("", "", ""), naming.get_pairing_name(self.stem)
        return replace(template, article_id=self.stem, source=self.source, text=text, name=name)


FORMAT = Format(
    "text",
    lambda entry: naming.get_extension(entry.name) == ".txt",
    lambda entry: [TextFile(entry.source, entry.stem, entry.read_bytes())],
)
