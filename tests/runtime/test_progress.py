import io

from ocraudit.runtime.progress import ProgressLog, show_progress


def test_a_redirected_stream_gets_plain_lines_unless_progress_is_off(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    for is_enabled, expected in ((True, ["Listing", "Reading"]), (False, [])):
        with show_progress(is_enabled) as display:
            display.show_step("Listing")
            display.show_step("Reading")
        output = capsys.readouterr()
        assert ([line.partition("] ")[2] for line in output.err.splitlines()], output.out) == (expected, "")


def test_task_counts_are_logged_every_thirty_seconds():
    stream, times = io.StringIO(), [0]
    log = ProgressLog(stream, lambda: times[-1])
    log.show_step("Reading")
    for seconds in range(10, 80, 10):
        times.append(seconds)
        log.update_task_counts(seconds, 1000)
    assert stream.getvalue().splitlines() == [
        "[0:00:00] Reading",
        "[0:00:30] Reading: 30 of 1,000 tasks",
        "[0:01:00] Reading: 60 of 1,000 tasks",
    ]
