"""Finds the files that a METS references, so that partitioning keeps them in one task."""

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.core.storage import ListedFile
from ocraudit.formats import decompression, didl, mediainfo, naming, unsupported
from ocraudit.formats.entries import NotTextError, StorageError, open_entry, wrap_parse_errors
from ocraudit.formats.mets import reader as mets
from ocraudit.formats.olive import reader as olive


def read_mets_references(file: ListedFile, settings: ReaderSettings) -> list[str]:
    """The grouping keys of the files that `file` references if it is a METS, or a file of Olive, KB or MediaINFO.

    Of any other file only the head is read.
    Images, archives and tables are recognised by name, and not opened. Content and access errors are ignored here,
    because `parse_files` reports them.
    """
    if naming.is_container(file.name):
        return []
    addresses: list[str] = []
    try:
        unsupported.validate_file_name(file.name)
        with open_entry(file, settings) as raw_entry, wrap_parse_errors():
            entry = decompression.decompress_entry(
                raw_entry, decompression.DecompressionBudget(settings.limits)
            )
            for reader in (mets, olive, didl, mediainfo):
                if reader.FORMAT.detect(entry):
                    addresses = reader.list_referenced_addresses(entry)
    except InputError, NotTextError:
        pass
    except StorageError as error:
        raise error.os_error from None
    return list(dict.fromkeys(map(naming.get_grouping_key, addresses)))
