"""Fencing, locks by scope, and the retention of replaced files. tests/system/test_interleavings.py tries schedules."""

import os
import time
from contextlib import ExitStack

import pytest

from ocraudit import OcrauditError
from ocraudit.catalog import CATALOG
from ocraudit.settings import Settings
from ocraudit.warehouse import layout, lock, transactions
from ocraudit.warehouse.runs import start_run
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ARTICLES, BATCHES, REJECTS, RUNS


def open_run(directory, command="audit", collection="default"):
    return start_run(command, Settings(warehouse=str(directory), collection=collection), print)


def replace_articles(run, article_id):
    directory = layout.get_batch_directory(ARTICLES, run.collection, article_id)
    path = run.warehouse.write_data_file(directory, ARTICLES.build([{"article_id": article_id}]))
    run.batch_manifest.clear()
    run.batch_manifest[article_id] = {"collection": run.collection, "batch": article_id, "parts": [path]}
    run.replace_on_commit(
        REJECTS, REJECTS.build([{"collection": run.collection, "source": article_id}]).to_reader()
    )


def commit_article(directory, article_id, collection="default"):
    with open_run(directory, collection=collection) as run:
        replace_articles(run, article_id)


def read_state(directory):
    query = "SELECT (SELECT list(article_id) FROM articles), (SELECT list(source) FROM rejects)"
    return open_connection(Warehouse.open(directory), CATALOG).sql(query).fetchall()[0]


def list_published(directory):
    return sorted(path.parent.name for path in directory.glob("articles/*/*/*"))


def test_a_writer_that_believes_it_has_the_lock_cannot_overwrite_its_successor(tmp_path, monkeypatch):
    monkeypatch.setattr(lock.Lease, "validate_ownership", lambda lease: None)
    suspended = ExitStack()
    run = suspended.enter_context(open_run(tmp_path))
    os.remove(run.lease.location)
    commit_article(tmp_path, "successor")
    replace_articles(run, "late")
    with pytest.raises(OcrauditError, match="another run changed the collection 'default'"):
        suspended.close()
    assert read_state(tmp_path) == (["successor"], ["successor"])
    assert list_published(tmp_path) == ["batch=successor"]
    assert sorted(row["state"] for row in Warehouse.open(tmp_path).read_rows(RUNS)) == ["done", "interrupted"]


def test_a_run_that_was_marked_interrupted_cannot_make_its_results_current(tmp_path, monkeypatch):
    monkeypatch.setattr(lock.Lease, "validate_ownership", lambda lease: None)
    suspended = ExitStack()
    os.remove(suspended.enter_context(open_run(tmp_path, "trend")).lease.location)
    commit_article(tmp_path, "a")
    with pytest.raises(OcrauditError, match="marked it interrupted"):
        suspended.close()


def test_only_runs_that_write_the_same_thing_exclude_each_other(tmp_path):
    with open_run(tmp_path, "experiment"), open_run(tmp_path, "trend"), open_run(tmp_path) as run:
        commit_article(tmp_path, "other", collection="other")
        replace_articles(run, "own")
        for command in ("audit", "remove", "trend"):
            with pytest.raises(OcrauditError, match="another run is writing the"):
                open_run(tmp_path, command).__enter__()
    assert sorted(read_state(tmp_path)[0]) == ["other", "own"]
    assert [row["state"] for row in Warehouse.open(tmp_path).read_rows(RUNS)] == ["done"] * 4


def test_a_reader_that_cannot_write_sees_the_whole_of_a_commit_that_was_cut_short(tmp_path, monkeypatch):
    commit_article(tmp_path, "old")

    def deny_writing(*arguments):
        raise PermissionError("read-only")

    with monkeypatch.context() as patch:
        patch.setattr(transactions, "complete_transaction", deny_writing)
        patch.setattr("ocraudit.warehouse.snapshots.complete_transaction", deny_writing)
        with pytest.raises(PermissionError):
            commit_article(tmp_path, "new")
        assert read_state(tmp_path) == (["new"], ["new"])
        assert list_published(tmp_path) == ["batch=old"]
    assert read_state(tmp_path) == (["new"], ["new"])
    assert list_published(tmp_path) == ["batch=new"]
    assert [row["source"] for row in Warehouse.open(tmp_path).read_rows(REJECTS)] == ["new"]


def test_a_replaced_file_is_kept_for_a_day_and_then_deleted(tmp_path):
    commit_article(tmp_path, "first")
    connection = open_connection(Warehouse.open(tmp_path), CATALOG)
    commit_article(tmp_path, "second")
    commit_article(tmp_path, "third")
    assert connection.sql("SELECT article_id FROM articles").fetchall() == [("first",)]
    for tombstone in tmp_path.glob("_tombstones/*/*"):
        os.utime(tombstone, (time.time() - 25 * 3600,) * 2)
    commit_article(tmp_path, "fourth")
    assert sorted(path.parent.name for path in tmp_path.glob("_data/articles/*/*/*")) == [
        "batch=fourth",
        "batch=third",
    ]


def test_files_are_published_by_copying_where_there_are_no_hard_links(tmp_path, monkeypatch):
    def refuse_link(source, target):
        raise PermissionError("Operation not permitted")

    monkeypatch.setattr(os, "link", refuse_link)
    commit_article(tmp_path, "a")
    [batch] = Warehouse.open(tmp_path).read_rows(BATCHES)
    [path] = batch["parts"]
    assert (tmp_path / path).read_bytes() == (tmp_path / "_data" / path).read_bytes()


def test_run_ids_increase_although_an_earlier_host_s_clock_was_ahead(tmp_path):
    row = {"run_id": "29990101T000000.000000-ab", "collection": "default", "state": "done"}
    Warehouse.create(tmp_path).append_rows(RUNS, RUNS.build([row]))
    with open_run(tmp_path) as run:
        assert run.id > row["run_id"]
