"""Reads listed files into articles, and reports an outcome for every file."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter

from ocraudit.core.errors import AmbiguousInputError, InputError
from ocraudit.core.settings import LimitSettings, ReaderSettings
from ocraudit.core.storage import ListedFile
from ocraudit.formats import archives, decompression, naming, registry
from ocraudit.formats.assembly.assembler import Assembler, ParsedContent, is_outcome_deferred
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import (
    MB,
    AccessError,
    Entry,
    NotTextError,
    StorageError,
    open_entry,
    wrap_parse_errors,
)
from ocraudit.formats.progress import STOP_SEPARATOR, PartialReadError, ReadProgress
from ocraudit.formats.records import NUL_REASON, Article, FileOutcome, ReadEvent, RejectedRecord

_get_strings = attrgetter("article_id", "text", "truth", "publication", "language", "kind", "label", "title")


def parse_files(
    files: Iterable[ListedFile], settings: ReaderSettings, require_ocr: bool = False
) -> Iterator[ReadEvent]:
    """Stream the articles in `files`, and one FileOutcome for each file and archive member.

    Related files, such as a METS and its pages, must be passed in the same call.
    With `require_ocr`, rows that have no OCR column are rejected, so that they are not scored as blank.
    Raises AmbiguousInputError if a setting must resolve an ambiguity, and OSError if storage fails.
    """
    try:
        for event in _read_listing(files, settings, require_ocr):
            yield _validate_article(event, settings.limits) if isinstance(event, Article) else event
    except StorageError as error:
        raise error.os_error from None


@dataclass(frozen=True, slots=True)
class _ContainerState:
    """The state for reading the files of one container: the listing, or an archive at nesting level `depth`."""

    assembler: Assembler
    budget: decompression.DecompressionBudget
    require_ocr: bool
    depth: int = 0
    is_input: bool = False


def _read_listing(
    files: Iterable[ListedFile], settings: ReaderSettings, require_ocr: bool
) -> Iterator[ReadEvent]:
    assembler = Assembler(settings, require_ocr=require_ocr)
    # PDFs are last, so that those which copy another file are not opened.
    for file in sorted(files, key=lambda file: naming.is_pdf(file.name)):
        budget = decompression.DecompressionBudget(settings.limits)
        state = _ContainerState(assembler, budget, require_ocr, is_input=file.is_input)
        opener = partial(open_entry, file, settings)
        if outcome := (yield from _read_file(file.source, file.name, file.source, opener, state)):
            yield outcome
    yield from assembler.flush_pending()


def _read_file(
    source: str,
    name: str,
    path: str,
    opener: Callable[[], AbstractContextManager[Entry]],
    state: _ContainerState,
) -> Generator[ReadEvent, None, FileOutcome | None]:
    """Yield the events of one file or archive member. Returns its outcome, or None if the assembler yields that."""
    format_name, progress = None, ReadProgress(is_container=False)
    try:
        state.assembler.validate_not_copy(path)
        registry.validate_file_name(name)
        with opener() as raw_entry:
            entry = decompression.decompress_entry(raw_entry, state.budget)
            if format_name := decompression.detect_archive_type(entry):
                progress.is_container = True
                for event in _read_archive(format_name, entry, state, progress):
                    progress.add_event(event)
                    yield event
                return progress.build_outcome(source, "unpacked", format_name)
            with wrap_parse_errors():
                file_format = registry.detect_format(entry)
            format_name, progress.is_container = file_format.name, file_format.is_table
            is_deferred = yield from _read_content(file_format, entry, state, progress)
            return None if is_deferred else progress.build_outcome(source, "read", format_name)
    except AmbiguousInputError as error:
        if source in str(error):
            raise
        raise AmbiguousInputError(f"{source}: {error}") from None
    except InputError as error:
        progress.is_container |= format_name is None and naming.is_container(name)
        return state.assembler.add_rejected_file(path, progress.build_rejection(source, format_name, error))
    except NotTextError as error:
        return FileOutcome(source, "not_text", format_name, str(error))


def _read_content(
    file_format: Format[ParsedContent], entry: Entry, state: _ContainerState, progress: ReadProgress
) -> Generator[ReadEvent, None, bool]:
    """Yield the events of a file that is not an archive. Returns whether the assembler yields its outcome."""
    is_deferred, truncation = False, None
    contents = _parse_entry(file_format, entry)
    try:
        for content in _reject_rows_without_ocr(contents, entry) if state.require_ocr else contents:
            is_deferred |= is_outcome_deferred(content, file_format.name)
            if isinstance(content, Article) and not is_deferred:
                progress.add_event(content)
                yield content
                continue
            if isinstance(content, RejectedRecord):
                progress.add_event(content)
                truncation = content if content.is_truncation else truncation
                if content.unread_share:
                    progress.add_unread_records(content.unread_share, content.reason)
            yield from state.assembler.add_content(content, entry, file_format.name)
    except PartialReadError as error:
        progress.location = error.location
        progress.remaining_share = error.unread_share or entry.compute_remaining_share()
        raise
    if truncation:
        progress.location = f"at {truncation.reason.partition(':')[0]}"
        raise InputError("truncated: the file ends inside a row")
    return is_deferred


def _parse_entry(file_format: Format[ParsedContent], entry: Entry) -> Iterator[ParsedContent]:
    with wrap_parse_errors():
        yield from file_format.read(entry)


def _reject_rows_without_ocr(contents: Iterable[ParsedContent], entry: Entry) -> Iterator[ParsedContent]:
    row_count = rejected_count = 0
    for content in contents:
        row_count += isinstance(content, Article)
        if isinstance(content, Article) and not content.holds_ocr:
            rejected_count += 1
        else:
            yield content
    if rejected_count:
        column = f"'{entry.settings.columns.text}'" if entry.settings.columns.text else "OCR"
        reason = f"no {column} column; name the OCR's in reading.columns.text, or give this file as --truth"
        if rejected_count == row_count:
            raise InputError(reason)
        yield RejectedRecord(entry.source, f"{rejected_count} rows: {reason}", rejected_count / row_count)


def _read_archive(
    archive_type: str, archive: Entry, parent: _ContainerState, progress: ReadProgress
) -> Iterator[ReadEvent]:
    if parent.depth >= archive.settings.limits.archive_depth:
        raise decompression.create_depth_error(archive.settings.limits)
    assembler = Assembler(archive.settings, parent.assembler, require_ocr=parent.require_ocr)
    state = replace(parent, assembler=assembler, depth=parent.depth + 1, is_input=False)
    try:
        for member in archives.iter_members(archive_type, archive, state.budget, progress):
            name = naming.get_member_name(archive.name, member.path, parent.is_input)
            yield from _read_member(member, name, archive, state, progress)
    except AmbiguousInputError:
        raise
    except InputError:
        # Keep the members that were read before the corruption.
        yield from assembler.flush_pending()
        raise
    yield from assembler.flush_pending()


def _read_member(
    member: archives.ArchiveMember, name: str, archive: Entry, state: _ContainerState, progress: ReadProgress
) -> Iterator[ReadEvent]:
    source = f"{archive.source}!{member.path}"
    opener = partial(_open_member, member, source, name, archive)
    outcome = yield from _read_file(source, name, member.path, opener, state)
    if outcome is None:
        progress.add_member(member.path, member.size, None)
        return
    if outcome.outcome == "rejected" and outcome.unread_share is None:
        # The declared size of a rejected page may be false, and must not dilute the shares of other members.
        progress.add_member(member.path, min(member.size, archive.settings.limits.file_mb * MB), None)
    elif outcome.outcome != "not_text":
        progress.add_member(member.path, member.size, outcome.unread_share)
    if outcome.access_error:
        # The error is the listed file's, so no later member can be read.
        yield replace(outcome, access_error=None)
        raise AccessError(outcome.access_error, (outcome.reason or "").partition(STOP_SEPARATOR)[0])
    yield outcome


@contextmanager
def _open_member(member: archives.ArchiveMember, source: str, name: str, archive: Entry) -> Iterator[Entry]:
    with member.open() as stream:
        yield Entry(source, name, member.path, member.size, stream, archive.settings)


def _validate_article(article: Article, limits: LimitSettings) -> Article | RejectedRecord:
    if max(len(article.text), len(article.truth or "")) > limits.text_chars:
        reason = f"longer than {limits.text_chars:,} characters; raise reading.limits.text_chars to read it"
    elif any("\0" in value for value in _get_strings(article) if value):
        reason = NUL_REASON
    else:
        return article
    printable_id = article.article_id.replace("\0", "\\0")
    return RejectedRecord(article.source, f"article {printable_id}: {reason}")
