"""The rules of the gates: a ceiling on rejects and a floor on similarity. Each yields a message per failure."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ocraudit.core.plural import format_count

MAX_UNRATED_SHARE = 0.25
"""The share of articles that may be blank, incomplete or without an estimate, for the others' mean to count."""


def check_similarity(mean: float, rated_count: int, article_count: int, floor: float) -> Iterator[str]:
    if (unrated_count := article_count - rated_count) > MAX_UNRATED_SHARE * article_count:
        yield f"{unrated_count:,} of {article_count:,} articles are blank, incomplete or have no estimate"
    elif rated_count and mean < floor:
        yield f"the mean similarity of {mean:.4f} is under the floor of {floor}"


class ByteCount(NamedTuple):
    """Sums over the input files of one format that were read or rejected."""

    format: str | None
    is_unknown: bool
    """Whether they are archives or tables whose loss is total or cannot be known."""
    file_count: int
    total_bytes: int
    unread_bytes: float


def estimate_unread_share(counts: Sequence[ByteCount]) -> float:
    """The share of the inputs that was lost in archives and tables.

    A truncated file is smaller than what it held, so one of unknown loss weighs at least the mean of its format.
    """
    mean_bytes = {
        count.format: count.total_bytes / count.file_count for count in counts if not count.is_unknown
    }
    read_bytes = sum(count.total_bytes - count.unread_bytes for count in counts)
    unread_bytes = sum(
        max(count.unread_bytes, count.is_unknown * count.file_count * mean_bytes.get(count.format, 0))
        for count in counts
    )
    return unread_bytes / (read_bytes + unread_bytes) if unread_bytes else 0


def check_rejects(
    counts: Mapping[str, tuple[int, int]], unread_shares: Mapping[str, tuple[float, int]], ceiling: int | str
) -> Iterator[str]:
    """`ceiling` is a total, or a percentage of each kind.

    `counts` has the rejected and the used of each kind. `unread_shares` has, for the inputs and for the truth,
    the share that was never read and the number of texts that were.
    """
    losses = {kind: (share, used) for kind, (share, used) in unread_shares.items() if share}
    messages = {
        kind: f"up to {share:.2%} of the {kind} was lost in sources that were not read whole"
        for kind, (share, _) in losses.items()
    }
    if isinstance(ceiling, int):
        total = sum(rejected for rejected, _ in counts.values())
        lost_count = sum(
            used * share / (1 - share) if share < 1 else math.inf for share, used in losses.values()
        )
        if total > ceiling:
            yield f"the rejects number {total:,}, over the ceiling of {ceiling:,}"
        elif total + lost_count > ceiling:
            yield f"{' and '.join(messages.values())}, which amounts to over the ceiling of {ceiling:,} rejects"
        return
    max_share = float(ceiling.removesuffix("%")) / 100
    for kind, (rejected, used) in counts.items():
        if 100 * rejected > float(ceiling.removesuffix("%")) * (rejected + used):
            yield f"{rejected / (rejected + used):.2%} of {kind} were rejected, over the ceiling of {ceiling}"
    for kind, (share, _) in losses.items():
        if share > max_share:
            yield f"{messages[kind]}, over the ceiling of {ceiling}"


def check_availability(file_count: int, example: str | None, truth_text_count: int) -> Iterator[str]:
    """This gate is always on: a disk that is not mounted looks like an empty directory."""
    advice = "to remove them from the tables, add --prune"
    if file_count:
        yield (
            f"{format_count(file_count, 'audited file')}, such as {example}, had a directory that is now empty or a "
            f"link that is now broken; the articles are kept, and other changes to their batches wait; {advice}"
        )
    if truth_text_count:
        yield f"{format_count(truth_text_count, 'truth text')} had a directory that is now empty, and stay; {advice}"
