"""Tracks how much of an archive or table was read, and builds its outcome."""

from dataclasses import dataclass
from typing import Literal

from ocraudit.core.errors import InputError
from ocraudit.formats.entries import AccessError
from ocraudit.formats.records import Article, FileOutcome, ReadEvent, RejectedRecord

STOP_SEPARATOR = "; reading stopped "
"""Separates the cause from the location in the reason of a file that was read in part."""


class PartialReadError(InputError):
    """A table was read in part because of `cause`. Its readable rows were yielded.

    `location` is where reading stopped, as in `at line 12`, or None if it reached the end.
    """

    def __init__(self, cause: InputError, location: str | None, unread_share: float | None = None) -> None:
        super().__init__(f"{cause}{STOP_SEPARATOR}{location}" if location else str(cause))
        self.cause, self.location, self.unread_share = cause, location, unread_share


@dataclass(slots=True)
class ReadProgress:
    """The state of one file or archive member from which `FileOutcome.unread_share` is computed."""

    is_container: bool
    """Whether the file is an archive or a table. Other files have no unread share."""
    location: str | None = None
    """The position that reading has reached, as in `at member 1.xml`."""
    remaining_share: float | None = None
    """The share of the content that follows `location`, or None if the total size is unknown."""
    _has_articles: bool = False
    _first_reject: str | None = None
    _member_bytes: int = 0
    _unread_member_bytes: float = 0
    _unread_record_share: float = 0
    _first_loss: str | None = None

    def add_event(self, event: ReadEvent) -> None:
        """Record an event of this file, or of a member at any depth."""
        if isinstance(event, Article):
            self._has_articles = True
        elif isinstance(event, RejectedRecord) or event.outcome == "rejected":
            self._first_reject = self._first_reject or event.reason

    def add_unread_records(self, share: float, reason: str) -> None:
        self._unread_record_share += share
        self._first_loss = self._first_loss or reason

    def add_member(self, path: str, size: int, unread_share: float | None) -> None:
        size = max(size, 1)
        self._member_bytes += size
        if unread_share:
            self._unread_member_bytes += size * unread_share
            self._first_loss = self._first_loss or f"member {path} was not read in full"

    def build_outcome(
        self, source: str, outcome: Literal["read", "unpacked"], format_name: str
    ) -> FileOutcome:
        """The outcome of a file that was read to its end."""
        if self.is_container and self._first_reject and not self._has_articles:
            reason = f"none of its content could be read ({self._first_reject})"
            return FileOutcome(source, "rejected" if outcome == "read" else outcome, format_name, reason, 1.0)
        if share := self._compute_unread_share(0):
            return FileOutcome(
                source, outcome, format_name, f"{self._first_loss}; {_describe_loss(share)}", share
            )
        return FileOutcome(source, outcome, format_name)

    def build_rejection(self, source: str, format_name: str | None, error: InputError) -> FileOutcome:
        """The outcome of a file whose reader raised `error`."""
        cause = error.cause if isinstance(error, PartialReadError) else error
        reason, share = str(cause), 1.0 if self.is_container else None
        loss = "the amount lost is unknown"
        if self.remaining_share is not None:
            share = self._compute_unread_share(self.remaining_share) if self._has_articles else 1.0
            loss = _describe_loss(share)
        if self.location:
            reason += f"{STOP_SEPARATOR}{self.location}, and {loss}"
        elif self.remaining_share is not None:
            reason += f"; {loss}"
        access_error = cause.kind if isinstance(cause, AccessError) else None
        return FileOutcome(source, "rejected", format_name, reason, share, access_error)

    def _compute_unread_share(self, remaining_share: float) -> float:
        member_share = self._unread_member_bytes / (self._member_bytes or 1)
        return min(remaining_share + (1 - remaining_share) * member_share + self._unread_record_share, 1.0)


def _describe_loss(share: float) -> str:
    return f"{100 * share:.3g}% of the content is unread"
