"""The audit's invalidation and removal rules, as pure functions of aggregates that Spark computes per batch."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from ocraudit.core.errors import SettingsError
from ocraudit.core.storage import is_under_root
from ocraudit.ingest.inputs import Inputs
from ocraudit.warehouse.tables.metadata import BatchRow, RunRow

type Manifest = Mapping[str, BatchRow]


class FileCount(NamedTuple):
    """The number of listed or stored files that have the same values. A new file is modified, with no batch."""

    batch: str | None
    change: Literal["modified", "removed", "unavailable", "unchanged"]
    """A file is unavailable if it was read before, and its directory is now empty or its link is now broken."""
    file_count: int
    root: str = ""
    in_scope: bool = True
    was_read: bool = False


class ListingSummary(NamedTuple):
    file_counts: Sequence[FileCount]
    tied_batches: frozenset[str] = frozenset()
    """Those with an unchanged file that shares a grouping key or a METS reference with a modified file."""
    truth_fingerprint: str | None = None


class TruthCount(NamedTuple):
    """`stored` counts a batch's texts that came from under this run's `--truth`, and includes the `withdrawn`."""

    batch: str
    kind: Literal["added", "withdrawn", "unavailable", "stored"]
    text_count: int


class BatchOverlap(NamedTuple):
    """How many of a stored batch's articles this run read: with the same id, and with the same digest too."""

    batch: str
    same_id_count: int
    same_digest_count: int
    sources: Sequence[str]
    """The first and the last source of those articles, as stored."""


class PlanConfig(NamedTuple):
    inputs: Inputs
    fingerprint: str
    prune: bool = False
    last_run: RunRow | None = None


@dataclass(frozen=True)
class AuditPlan:
    """What an audit does with each stored batch. The `apply_*` methods add facts that only reading reveals."""

    manifest: Manifest
    config: PlanConfig
    batches_in_scope: frozenset[str]
    """Those with a file under the inputs. A tied batch can be rebuilt without being one of them."""
    batches_to_rebuild: frozenset[str]
    modified_file_count: int
    must_read_truth: bool
    frozen_batches: frozenset[str] = frozenset()
    """Those with an unavailable file. They cannot be rebuilt without losing its articles, so their changes wait."""
    moved_batches: frozenset[str] = frozenset()

    @property
    def unchanged_batches(self) -> frozenset[str]:
        return self.batches_in_scope - self.batches_to_rebuild

    @property
    def replaced_batches(self) -> frozenset[str]:
        return self.batches_to_rebuild | self.moved_batches

    @property
    def move_candidates(self) -> set[str]:
        return self.manifest.keys() - self.batches_in_scope - self.batches_to_rebuild

    @property
    def retained_batches_with_copies(self) -> set[str]:
        return {
            batch for batch, row in self.manifest.items() if _count_duplicates(row)
        } - self.replaced_batches

    @property
    def is_up_to_date(self) -> bool:
        return not (self.batches_to_rebuild or self.modified_file_count or self.must_read_truth)

    def apply_truth_changes(self, counts: Sequence[TruthCount]) -> Self:
        """Also rebuild the batches whose truth changes. Withdrawing most of the stored texts needs `prune`."""
        withdrawn, stored = count_truth_texts(counts, "withdrawn"), count_truth_texts(counts, "stored")
        subject = f"truth texts from {self.config.inputs.truth} are missing"
        _validate_removal(withdrawn, stored, subject, self.config.prune)
        changed_batches = {count.batch for count in counts if count.kind in ("added", "withdrawn")}
        return replace(
            self, batches_to_rebuild=self.batches_to_rebuild | (changed_batches - self.frozen_batches)
        )

    def apply_moves(self, overlaps: Iterable[BatchOverlap], is_missing: Callable[[str], bool]) -> Self:
        """Also replace the `move_candidates` whose files are missing and whose articles this run read.

        Most articles must be unchanged. Without `prune` all must be present, so a move never loses an article.
        """
        moved_batches = frozenset(
            overlap.batch
            for overlap in overlaps
            if 2 * overlap.same_digest_count > (article_count := self.manifest[overlap.batch]["articles"])
            and (overlap.same_id_count == article_count or self.config.prune)
            and all(map(is_missing, overlap.sources))
        )
        return replace(self, moved_batches=moved_batches)

    def apply_splits(self, splits: Sequence[tuple[BatchRow, BatchRow]]) -> Self:
        """Each split is a batch without some of its articles, and a temporary batch of them, which is replaced."""
        manifest = {**self.manifest, **{row["batch"]: row for rows in splits for row in rows}}
        removed_batches = {removed["batch"] for _, removed in splits}
        return replace(self, manifest=manifest, moved_batches=self.moved_batches | removed_batches)

    def validate_article_removal(self, new_batches: Manifest, first_reject: str | None = None) -> None:
        """Losing most of the articles needs `prune`: a file can be present but truncated."""
        replaced, unchanged = self.replaced_batches, self.unchanged_batches
        replaced_count = _count_articles(self.manifest[batch] for batch in replaced)
        total_count = replaced_count + _count_articles(self.manifest[batch] for batch in unchanged)
        removed_count = replaced_count - _count_articles(new_batches.values())
        example = f" ({first_reject})" if first_reject else ""
        subject = f"articles under these inputs are missing or unreadable{example}"
        _validate_removal(removed_count, total_count, subject, self.config.prune)

    def build_next_manifest(self, new_batches: Manifest, removes_articles: bool) -> dict[str, BatchRow]:
        """A removed article may be the original of a copy, so it invalidates every batch that has copies."""
        replaced = self.replaced_batches
        manifest = {batch: row for batch, row in self.manifest.items() if batch not in replaced}
        for batch in self.retained_batches_with_copies if removes_articles else ():
            manifest[batch] = manifest[batch] | {"fingerprint": None}
        assert manifest.keys().isdisjoint(new_batches), "a new batch has the name of a retained one"
        return {**manifest, **new_batches}


def plan_audit(listing: ListingSummary, manifest: Manifest, config: PlanConfig) -> AuditPlan:
    """The plan as far as the listing determines it. Raises `SettingsError` if it needs `config.prune`."""
    validate_file_removal(listing.file_counts, config.prune)
    in_scope = frozenset(count.batch for count in listing.file_counts if count.batch and count.in_scope)
    frozen = find_frozen_batches(listing.file_counts)
    changed_counts = [count for count in listing.file_counts if count.change != "unchanged"]
    to_rebuild = listing.tied_batches | {count.batch for count in changed_counts if count.batch}
    to_rebuild |= {batch for batch in in_scope if manifest[batch]["fingerprint"] != config.fingerprint}
    if to_rebuild - frozen:
        # A rebuilt batch may drop the original of a copy.
        to_rebuild |= {batch for batch in in_scope if _count_duplicates(manifest[batch])}
    to_rebuild -= frozen
    modified_count = count_files(listing.file_counts, "modified")
    is_truth_current = _is_truth_current(listing, [manifest[batch] for batch in in_scope], config)
    must_read_truth = bool(config.inputs.truth and (to_rebuild or modified_count or not is_truth_current))
    return AuditPlan(dict(manifest), config, in_scope, to_rebuild, modified_count, must_read_truth, frozen)


def find_frozen_batches(file_counts: Iterable[FileCount]) -> frozenset[str]:
    return frozenset(count.batch for count in file_counts if count.batch and count.change == "unavailable")


def find_overlapping_batches(manifest: Manifest, roots: frozenset[str]) -> list[str]:
    """The batches whose files must be compared with the listing of `roots`."""
    return [
        batch
        for batch, row in manifest.items()
        if any(is_under_root(row["input"], root) or is_under_root(root, row["input"]) for root in roots)
    ]


def validate_file_removal(file_counts: Iterable[FileCount], prune: bool) -> None:
    """Removing most of the files, or all of one input, needs `prune`: a copy of a delivery may have been cut short."""
    counts = [count for count in file_counts if count.in_scope and count.was_read]
    missing_count = sum(count.file_count for count in counts if count.change == "removed")
    total_count = sum(count.file_count for count in counts)
    _validate_removal(missing_count, total_count, "files audited under these inputs are missing", prune)
    empty_roots = {count.root for count in counts} - {
        count.root for count in counts if count.change != "removed"
    }
    if empty_roots and not prune:
        raise _create_prune_error(f"every file audited under {min(empty_roots)} is missing")


def get_stored_fingerprint(fingerprint: str | None, unreadable_file_count: int) -> str | None:
    """None forces the next run to read again: making a file readable changes neither its size nor its mtime."""
    return None if unreadable_file_count else fingerprint


def count_files(counts: Sequence[FileCount], change: str) -> int:
    """The changes that wait in a frozen batch are not counted."""
    waiting = frozenset() if change == "unavailable" else find_frozen_batches(counts)
    return sum(count.file_count for count in counts if count.change == change and count.batch not in waiting)


def count_truth_texts(counts: Iterable[TruthCount], kind: str) -> int:
    return sum(count.text_count for count in counts if count.kind == kind)


def _count_articles(batches: Iterable[BatchRow]) -> int:
    return sum(row["articles"] + _count_duplicates(row) for row in batches)


def _count_duplicates(batch: BatchRow) -> int:
    """The articles that were left out in favor of others, and must return if those are removed."""
    return batch["copies"] + (batch.get("superseded") or 0)


def _is_truth_current(listing: ListingSummary, batches: Iterable[BatchRow], config: PlanConfig) -> bool:
    """Whether the last finished audit matched the same truth files with the same `batches`."""
    run, inputs = config.last_run, config.inputs
    return (
        run is not None
        and (run["inputs"], run["truth"]) == (inputs.get_roots("ocr"), inputs.truth)
        and run["truth_fingerprint"] == listing.truth_fingerprint
        and all(row["run_id"] <= run["run_id"] for row in batches)
    )


def _validate_removal(removed_count: int, total_count: int, subject: str, prune: bool) -> None:
    if 2 * removed_count > total_count and not prune:
        raise _create_prune_error(f"{removed_count:,} of the {total_count:,} {subject}")


def _create_prune_error(cause: str) -> SettingsError:
    return SettingsError(f"{cause}, so nothing was changed; to remove them from the tables, add --prune")
