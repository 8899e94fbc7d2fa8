"""One example for each rule of the planner."""

import pytest

from ocraudit import SettingsError
from ocraudit.audit.planner import (
    BatchOverlap,
    FileCount,
    ListingSummary,
    PlanConfig,
    TruthCount,
    find_overlapping_batches,
    get_stored_fingerprint,
    plan_audit,
)
from ocraudit.ingest.inputs import Inputs

CONFIG = PlanConfig(Inputs(frozenset({"/in"})), "current")
PRUNE_CONFIG = CONFIG._replace(prune=True)
LAST_RUN = {"run_id": "2", "inputs": ["/in"], "truth": "/gt", "truth_fingerprint": "abc"}
TRUTH_CONFIG = PlanConfig(Inputs(frozenset({"/in"}), "/gt"), "current", last_run=LAST_RUN)


def make_batch(**columns):
    return {"input": "/in", "run_id": "1", "fingerprint": "current", "articles": 10, "copies": 0} | columns


def count_stored(batch, change="unchanged", file_count=10, **fields):
    defaults = {"root": "/in/", "was_read": True}
    return FileCount(batch, change, file_count, **defaults | fields)


def make_plan(*extra_counts, config=CONFIG, tied=(), truth_fingerprint="abc", **batches):
    """`a` and `b` have 10 unchanged files each under the input, and `other` is outside it."""
    manifest = {"a": make_batch(), "b": make_batch(), "other": make_batch(input="/other")} | batches
    counts = [count_stored("a"), count_stored("b"), *extra_counts]
    return plan_audit(ListingSummary(counts, frozenset(tied), truth_fingerprint), manifest, config)


def test_an_unchanged_listing_needs_no_work():
    plan = make_plan()
    assert (plan.batches_in_scope, plan.unchanged_batches) == ({"a", "b"}, {"a", "b"})
    assert plan.is_up_to_date


def test_batches_overlap_a_root_that_is_above_or_below_their_input():
    roots = {"same": "/in/x", "above": "/in", "below": "/in/x/y", "sibling": "/in/y", "prefix": "/in/xy"}
    manifest = {batch: make_batch(input=root) for batch, root in roots.items()}
    assert find_overlapping_batches(manifest, frozenset({"/in/x"})) == ["same", "above", "below"]


def test_new_files_rebuild_no_batch():
    plan = make_plan(FileCount(None, "modified", 3), b=make_batch(copies=1))
    assert (plan.batches_to_rebuild, plan.modified_file_count, plan.is_up_to_date) == (set(), 3, False)


@pytest.mark.parametrize("change", ["modified", "removed"])
def test_a_changed_file_rebuilds_only_its_batch(change):
    plan = make_plan(count_stored("a", change, 1))
    assert (plan.batches_to_rebuild, plan.unchanged_batches, plan.is_up_to_date) == ({"a"}, {"b"}, False)


@pytest.mark.parametrize("fingerprint", ["older", None])
def test_another_fingerprint_rebuilds_a_batch_only_in_scope(fingerprint):
    stale = make_batch(fingerprint=fingerprint)
    assert make_plan(count_stored("other", in_scope=False), a=stale, other=stale).batches_to_rebuild == {"a"}


def test_a_tied_batch_is_rebuilt_even_out_of_scope():
    plan = make_plan(FileCount(None, "modified", 1), count_stored("other", in_scope=False), tied=["other"])
    assert (plan.batches_to_rebuild, plan.batches_in_scope, plan.move_candidates) == (
        {"other"},
        {"a", "b"},
        set(),
    )


def test_any_rebuild_includes_the_batches_in_scope_that_have_copies():
    with_copies = make_batch(copies=1)
    assert make_plan(
        count_stored("a", "modified", 1), b=with_copies, other=with_copies
    ).batches_to_rebuild == {"a", "b"}


def test_truth_is_not_read_again_if_nothing_changed():
    assert make_plan(config=TRUTH_CONFIG, a=make_batch(run_id="2")).is_up_to_date


@pytest.mark.parametrize(
    "arguments",
    [
        {"truth_fingerprint": "def"},
        {"config": TRUTH_CONFIG._replace(last_run=None)},
        {"config": TRUTH_CONFIG._replace(last_run=LAST_RUN | {"truth": "/old"})},
        {"config": TRUTH_CONFIG._replace(last_run=LAST_RUN | {"inputs": ["/in/x"]})},
        {"config": TRUTH_CONFIG._replace(last_run=LAST_RUN | {"truth_fingerprint": None})},
        {"a": make_batch(run_id="3")},
        {"a": make_batch(fingerprint="older")},
    ],
)
def test_truth_is_read_again_if_the_last_audit_does_not_cover_it(arguments):
    plan = make_plan(**{"config": TRUTH_CONFIG} | arguments)
    assert (plan.must_read_truth, plan.is_up_to_date) == (True, False)


def test_new_files_need_truth_only_if_it_is_given():
    new_files = FileCount(None, "modified", 1)
    assert make_plan(new_files, config=TRUTH_CONFIG).must_read_truth
    assert not make_plan(new_files).must_read_truth


@pytest.mark.parametrize("kind", ["added", "withdrawn"])
def test_changed_truth_rebuilds_its_batch(kind):
    counts = [TruthCount("a", kind, 1), TruthCount("a", "stored", 1), TruthCount("b", "stored", 1)]
    assert make_plan(config=TRUTH_CONFIG).apply_truth_changes(counts).batches_to_rebuild == {"a"}


def test_withdrawing_most_truth_needs_prune():
    counts = [TruthCount("a", "withdrawn", 2), TruthCount("a", "stored", 3)]
    with pytest.raises(SettingsError, match=r"2 of the 3 truth texts from /gt .*--prune"):
        make_plan(config=TRUTH_CONFIG).apply_truth_changes(counts)
    plan = make_plan(config=TRUTH_CONFIG._replace(prune=True))
    assert plan.apply_truth_changes(counts).batches_to_rebuild == {"a"}


def test_a_batch_with_an_unavailable_file_is_not_rebuilt_for_any_reason():
    counts = (
        count_stored("a", "unavailable", 100),
        count_stored("a", "modified", 1),
        count_stored("b", "modified", 2),
    )
    plan = make_plan(*counts, config=TRUTH_CONFIG, tied=["a"], a=make_batch(fingerprint=None, copies=1))
    plan = plan.apply_truth_changes([TruthCount("a", "added", 1)])
    assert (plan.batches_to_rebuild, plan.unchanged_batches, plan.modified_file_count) == ({"b"}, {"a"}, 2)


def test_losing_most_files_needs_prune():
    assert make_plan(count_stored("a", "removed", 20)).batches_to_rebuild == {"a"}
    majority = count_stored("a", "removed", 21)
    with pytest.raises(SettingsError, match=r"21 of the 41 files.*--prune"):
        make_plan(majority)
    assert make_plan(majority, config=PRUNE_CONFIG).batches_to_rebuild == {"a"}


def test_files_that_were_not_read_or_are_out_of_scope_do_not_count_as_lost():
    images = count_stored("a", "removed", 100, was_read=False)
    unlisted = count_stored("other", file_count=100, in_scope=False)
    assert make_plan(images, unlisted).batches_to_rebuild == {"a"}


def test_losing_every_file_of_one_root_needs_prune():
    emptied = count_stored("other", "removed", 1, root="/other/")
    with pytest.raises(SettingsError, match=r"every file audited under /other/ .*--prune"):
        make_plan(emptied)
    assert make_plan(emptied, config=PRUNE_CONFIG).batches_to_rebuild == {"other"}


def test_losing_most_articles_needs_prune_and_copies_count_as_articles():
    edit, large = count_stored("a", "modified", 1), make_batch(articles=30)
    plan = make_plan(edit, a=large)
    plan.validate_article_removal({"a": make_batch(articles=4, copies=6)})
    with pytest.raises(SettingsError, match=r"21 of the 40 articles.*\(a\.csv: truncated\).*--prune"):
        plan.validate_article_removal({"a": make_batch(articles=9)}, "a.csv: truncated")
    make_plan(edit, a=large, config=PRUNE_CONFIG).validate_article_removal({})


@pytest.mark.parametrize(
    ("same_id_count", "same_digest_count", "sources", "config", "expected"),
    [
        (10, 6, ["missing", "missing"], CONFIG, {"other"}),
        (10, 5, ["missing", "missing"], CONFIG, set()),
        (10, 10, ["missing", "present"], CONFIG, set()),
        (9, 9, ["missing", "missing"], CONFIG, set()),
        (9, 9, ["missing", "missing"], PRUNE_CONFIG, {"other"}),
    ],
)
def test_a_move_needs_missing_files_all_ids_and_most_digests(
    same_id_count, same_digest_count, sources, config, expected
):
    plan = make_plan(config=config)
    assert plan.move_candidates == {"other"}
    overlap = BatchOverlap("other", same_id_count, same_digest_count, sources)
    assert plan.apply_moves([overlap], lambda source: source == "missing").replaced_batches == expected


def test_the_next_manifest_has_the_new_batches_instead_of_the_replaced():
    plan = make_plan(count_stored("a", "modified", 1))
    plan = plan.apply_moves([BatchOverlap("other", 10, 10, [])], lambda source: True)
    new_batches = {"c": make_batch(run_id="2")}
    assert plan.build_next_manifest(new_batches, False) == {"b": make_batch(), "c": make_batch(run_id="2")}


@pytest.mark.parametrize(("removes_articles", "expected"), [(True, None), (False, "current")])
def test_a_removed_article_invalidates_the_retained_batches_that_have_copies(removes_articles, expected):
    plan = make_plan(count_stored("a", "removed", 1), other=make_batch(copies=1))
    manifest = plan.build_next_manifest({"a": make_batch(copies=1)}, removes_articles)
    fingerprints = {batch: row["fingerprint"] for batch, row in manifest.items()}
    assert fingerprints == {"a": "current", "b": "current", "other": expected}
    assert plan.manifest["other"]["fingerprint"] == "current"


def test_an_unreadable_file_leaves_no_fingerprint():
    assert (get_stored_fingerprint("abc", 0), get_stored_fingerprint("abc", 1)) == ("abc", None)
