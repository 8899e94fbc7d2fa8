"""The supported formats. To add one, declare a `Format` in a new module and list it in `FORMAT_REFERENCES`."""

import pkgutil

from ocraudit.formats import naming, plaintext, tabular, unsupported
from ocraudit.formats.assembly.assembler import ParsedContent
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry

FORMAT_REFERENCES = (
    "ocraudit.formats.transcription:FORMAT",
    "ocraudit.formats.pages.alto:FORMAT",
    "ocraudit.formats.pages.pagexml:FORMAT",
    "ocraudit.formats.mets.reader:FORMAT",
    "ocraudit.formats.alto2txt:FORMAT",
    "ocraudit.formats.pages.abbyy:FORMAT",
    "ocraudit.formats.mediainfo:FORMAT",
    "ocraudit.formats.pages.djvu:FORMAT",
    "ocraudit.formats.pages.tesseract_tsv:FORMAT",
    "ocraudit.formats.pages.textract:FORMAT",
    "ocraudit.formats.pages.google_vision:FORMAT",
    "ocraudit.formats.pages.azure:FORMAT",
    "ocraudit.formats.pages.pdf:FORMAT",
    "ocraudit.formats.olive.reader:FORMAT",
    "ocraudit.formats.didl:FORMAT",
    "ocraudit.formats.documents.tei:FORMAT",
    "ocraudit.formats.pages.hocr:FORMAT",
    "ocraudit.formats.overproof:FORMAT",
    "ocraudit.formats.icdar:FORMAT",
    "ocraudit.formats.icdar:METADATA_FORMAT",
    "ocraudit.formats.documents.html:FORMAT",
    "ocraudit.formats.documents.markdown:FORMAT",
)
# Resolved on import, so that a wrong reference is an error at start-up and not a rejection of each file.
_FORMATS: list[Format[ParsedContent]] = [pkgutil.resolve_name(reference) for reference in FORMAT_REFERENCES]
_OPENED_IMAGE_EXTENSIONS = {extension for candidate in _FORMATS for extension in candidate.image_extensions}


def validate_file_name(name: str) -> None:
    """Raise NotTextError or InputError if `name` alone excludes the file, so that it is never opened."""
    unsupported.validate_file_name(name, has_reader=naming.get_extension(name) in _OPENED_IMAGE_EXTENSIONS)


def detect_format(entry: Entry) -> Format[ParsedContent]:
    """The first registered format that matches `entry`, or else a table format or plain text.

    Those two are fallbacks because they have no signature. Raises NotTextError or InputError if nothing matches.
    """
    for candidate in _FORMATS:
        if candidate.detect(entry):
            return candidate
    unsupported.validate_may_be_text(entry)
    # Tables precede plain text, because spreadsheets and databases also export them as .txt.
    if table_format := tabular.find_format(entry):
        return table_format
    if plaintext.FORMAT.detect(entry):
        return plaintext.FORMAT
    raise unsupported.create_unknown_format_error(entry)
