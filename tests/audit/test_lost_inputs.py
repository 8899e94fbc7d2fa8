"""Inputs that disappear, or are read only in part, must not pass with exit code 0."""

import io
import random
import shutil
import tarfile

import pytest

from ocraudit import InputError
from ocraudit.audit.gates import ByteCount, check_rejects, estimate_unread_share
from ocraudit.cli import main
from ocraudit.spark import audit


def run_command(work, *flags):
    return main(["audit", str(work.directory / "in"), "--warehouse", str(work.warehouse), *flags])


def read_texts(work):
    return sorted(text for (text,) in work.run_query("SELECT text FROM articles"))


def empty_directory(path):
    shutil.move(path, path.parent.parent / "unmounted")
    path.mkdir()


def test_an_empty_directory_keeps_its_articles_and_fails_until_it_returns_or_is_pruned(work, capsys):
    work.write_files({"in/disk/year/a.txt": "a", "in/b.txt": "b", "in/c.txt": "c", "in/d.txt": "d"})
    work.run_audit("in")
    empty_directory(work.directory / "in/disk")
    work.write_files({"in/b.txt": "edited", "in/e.txt": "e"})
    assert run_command(work) == 3
    assert "in/disk/year/a.txt" in capsys.readouterr().err
    assert read_texts(work) == ["a", "b", "c", "d", "e"]

    shutil.move(work.directory / "unmounted/year", work.directory / "in/disk")
    assert work.run_audit("in")["gates_failed"] == []
    assert read_texts(work) == ["a", "c", "d", "e", "edited"]
    shutil.rmtree(work.directory / "in/disk/year")
    assert work.run_audit("in", prune=True)["gates_failed"] == []
    assert read_texts(work) == ["c", "d", "e", "edited"]


def test_an_empty_input_broken_links_and_an_empty_truth_directory_lose_nothing(work):
    work.write_files({"disk/a.txt": "a", "in/b.txt": "b", "in/c.txt": "c", "truth/part/b.txt": "-"})
    work.write_files({"truth/part/rows.csv": "id,truth\nb,B\n", "truth/c.txt": "C", "truth/a.txt": "A"})
    (work.directory / "in/a.txt").symlink_to(work.directory / "disk/a.txt")
    work.run_audit("in", truth="truth")
    (work.directory / "disk/a.txt").unlink()
    empty_directory(work.directory / "truth/part")
    files_failure, truth_failure = work.run_audit("in", truth="truth")["gates_failed"]
    assert "1 audited file, such as" in files_failure
    assert "1 truth text" in truth_failure
    for path in (work.directory / "in").iterdir():
        path.unlink()
    assert run_command(work) == 3
    assert work.run_query("SELECT text, truth FROM articles ORDER BY 1") == [
        ("a", "A"),
        ("b", "B"),
        ("c", "C"),
    ]
    work.run_audit("in", prune=True)
    assert (read_texts(work), list(work.warehouse.glob("articles/*/*"))) == ([], [])


def test_a_file_that_vanishes_after_listing_is_a_reject_unless_it_is_outside_the_inputs(work):
    work.write_files({f"in/{name}.txt": name for name in ("a", "b", "c", "sub/d")})

    def delete_file(step):
        if step == "Reading":
            (work.directory / "in/a.txt").unlink()

    run = audit(work.spark, work.directory / "in", settings=work.create_settings(), progress=delete_file)
    assert (run["articles"], run["files_rejected"]) == (3, 1)
    assert work.run_query("SELECT source FROM rejects") == [(str(work.directory / "in/a.txt"),)]
    assert work.run_audit("in")["files_rejected"] == 0

    (work.directory / "in/b.txt").unlink()
    work.write_files({"in/sub/d.txt": "edited"})
    with pytest.raises(InputError, match=r"b\.txt is missing, and its batch must be rebuilt"):
        work.run_audit("in/sub")
    assert read_texts(work) == ["b", "c", "sub/d"]


def test_a_truncated_archive_fails_the_gate_and_a_failed_report_does_not_hide_that(work, capsys):
    buffer, rng = io.BytesIO(), random.Random(0)
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for index in range(1500):
            text = f"page {rng.randbytes(100).hex()}".encode()
            member = tarfile.TarInfo(f"{index}.txt")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text))
    work.write_files({"in/pages.tar.gz": buffer.getvalue()[: buffer.tell() // 5]})
    run = work.run_audit("in", gates={"max_rejects": "1%"})
    assert 100 < run["articles"] <= 300
    [failure] = run["gates_failed"]
    assert "was lost in sources that were not read whole" in failure
    (work.warehouse / "report.html").mkdir()
    assert run_command(work, "--max-rejects", "10") == 3
    assert "the report was not written" in capsys.readouterr().err
    assert run_command(work) in (1, 2)


def test_a_source_weighs_by_its_unread_share_and_an_unknown_loss_by_the_mean_of_its_format():
    assert (
        estimate_unread_share([ByteCount("csv", False, 4, 1000, 100), ByteCount("alto", False, 9, 1000, 0)])
        == 0.05
    )
    assert estimate_unread_share([ByteCount("tar", False, 9, 900, 0), ByteCount("tar", True, 1, 2, 2)]) == 0.1
    assert estimate_unread_share([]) == 0


@pytest.mark.parametrize(("ceiling", "fails"), [("19%", True), ("20%", False), (200, True), (201, False)])
def test_unread_content_counts_against_a_percentage_and_against_a_count(ceiling, fails):
    # 800 articles are four fifths, so 200 were lost, beside the one rejected file.
    assert bool(list(check_rejects({"files": (1, 799)}, {"input": (0.2, 800)}, ceiling))) == fails
