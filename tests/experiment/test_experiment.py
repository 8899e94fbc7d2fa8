import json
import random
import shutil

import pytest

import ocraudit
from ocraudit.cli import main
from ocraudit.experiment.summary import summarize_folds
from ocraudit.spark import Design, experiment
from ocraudit.topics import Corpus
from ocraudit.topics.evaluation import evaluate

THEMES = {
    "sea": ["harbour", "vessel", "cargo", "captain", "voyage", "anchor", "steamer", "wharf"],
    "law": ["court", "prisoner", "jury", "verdict", "witness", "magistrate", "sentence", "trial"],
}
GRID = """
input = "clean.jsonl"
models = ["posthoc", "tot"]
rounds = {rounds}
noise.wer = [0.45]
fitting = {{n_topics = 2, sweeps = {sweeps}}}
"""


def generate_documents():
    """Shipping news in the morning and court news in the evening of one day, so that the dates are equal."""
    rng = random.Random(0)
    for index in range(120):
        label, hour = ("sea", 6) if index % 2 else ("law", 18)
        date = f"1900-01-01T{hour + rng.randrange(3):02}:{rng.randrange(60):02}:00"
        yield {"id": index, "date": date, "label": label, "text": " ".join(rng.choices(THEMES[label], k=30))}


def run_grid(work, text):
    work.write_files({"grid.toml": text})
    forecasts = []
    design = Design.read(work.directory / "grid.toml")
    experiment(
        work.spark, design, work.create_settings(), go_ahead=lambda forecast: not forecasts.append(forecast)
    )
    return forecasts[0]


def forecast_grid(work, **settings):
    forecasts = []
    design = Design.read(work.directory / "grid.toml")
    experiment(work.spark, design, work.create_settings(**settings), go_ahead=forecasts.append)
    return forecasts[0]


def test_a_grid_is_stored_printed_and_extended_by_a_rerun(work, capsys):
    work.write_files({"clean.jsonl": "\n".join(map(json.dumps, generate_documents()))})
    first = run_grid(work, GRID.format(rounds=2, sweeps=30))
    assert (first.fit_count, first.missing_count, first.seconds > 0) == (8, 8, True)
    assert [level.wer for level in first.levels] == [0, pytest.approx(0.45, abs=0.02)]
    values_query = (
        "SELECT level, model, round, metric, value FROM experiment_folds WHERE round < 2 ORDER BY ALL"
    )
    first_values = work.run_query(values_query)

    work.write_files({"grid.toml": GRID.format(rounds=5, sweeps=30)})
    assert main(["experiment", str(work.directory / "grid.toml"), "--warehouse", str(work.warehouse)]) == 0
    output = capsys.readouterr()
    assert "12 of 20 fits to run" in output.err
    assert work.run_query(values_query) == first_values
    assert work.run_query("SELECT count(*) FROM runs WHERE command = 'degrade'") == [(1,)]
    assert work.run_query("SELECT count(*), count(DISTINCT fit) FROM experiment_topics") == [(40, 20)]

    cell_filter = "FROM experiment_summary WHERE model = 'posthoc' AND metric = '{}' AND level = '{}'"
    assert work.run_query("SELECT mean " + cell_filter.format("r2", "clean"))[0][0] > 0.9
    assert work.run_query("SELECT p_value " + cell_filter.format("perplexity", "wer-45")) == [(1 / 32,)]
    assert [line.split()[1:3] for line in output.out.splitlines()[5:7]] == [["TOT", "mean"], ["TOT", "mode"]]
    topics = work.run_query(
        "SELECT words, profile FROM experiment_topics WHERE level = 'clean' AND model = 'tot' AND round = 0"
    )
    peaks = [(words[0] in THEMES["sea"], profile[0] > 0.5) for words, profile in topics]
    assert sorted(peaks) == [(False, False), (True, True)]

    assert run_grid(work, GRID.format(rounds=1, sweeps=10)).missing_count == 4
    assert work.run_query("SELECT count(DISTINCT fit) FROM experiment_folds") == [(4,)]


def test_real_subsets_need_no_truth_or_labels_and_match_a_direct_evaluation(work):
    rows = [
        f"{row['id']},{1900 + row['id']},{row['id'] % 2 * 1.5},{row['text']}" for row in generate_documents()
    ]
    work.write_files({"t.csv": "\n".join(["id,year,price,text", *rows])})
    levels = "".join(
        f'[[levels]]\nname = "{year}"\ninput = "t.csv"\nyears = [{year}, {year + 59}]\n'
        for year in (1960, 1900)
    )
    header = 'time = "price"\nmodels = ["slda"]\nrounds = 1\nmax_documents = 50\n'
    header += "fitting = {n_topics = 2, sweeps = 20}\n"
    forecast = run_grid(work, header + levels)

    corpus = forecast.levels[1].corpus
    assert isinstance(corpus, Corpus)
    assert (len(corpus), set(corpus.times)) == (50, {0, 1.5})
    expected = evaluate(corpus, "slda", "none", 0, seed=0, n_topics=2, sweeps=20).metrics
    assert (
        dict(
            work.run_query("SELECT metric, value FROM experiment_folds WHERE level = '1900' AND wer IS NULL")
        )
        == expected
    )
    assert "cv_accuracy" not in expected


def test_mapped_columns_months_and_a_rejected_row_are_handled_when_degrading(work):
    rows = [
        json.dumps({"document": row["text"], "published": f"1914-0{1 + row['id'] % 3}"})
        for row in generate_documents()
    ]
    work.write_files(
        {"clean.jsonl": "\n".join([*rows, '{"document": "cut']), "grid.toml": GRID.format(rounds=1, sweeps=1)}
    )
    forecast = forecast_grid(work, reading={"columns": {"text": "document", "date": "published"}})
    clean = forecast.levels[0].corpus
    assert (len(clean), clean.tokens, len(set(clean.times))) == (120, 120 * 30, 3)
    assert "records rejected: 1" in forecast.synthesis.notes


@pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
def test_a_grid_on_tesseract_is_forecast_before_any_page_is_printed(work):
    grid = GRID.format(rounds=1, sweeps=1) + 'noise.engine = "tesseract"'
    work.write_files({"clean.jsonl": "\n".join(map(json.dumps, generate_documents())), "grid.toml": grid})
    assert forecast_grid(work).degrading_seconds > 0
    assert not (work.warehouse / "_degraded/grid").exists()
    assert work.run_query("FROM experiment_folds") == []


def test_a_selector_that_keeps_no_word_is_stored_once_and_reported(work, capsys):
    grid = GRID.format(rounds=1, sweeps=1) + 'selectors = ["none", "tfcf.99999"]'
    work.write_files({"clean.jsonl": "\n".join(map(json.dumps, generate_documents())), "grid.toml": grid})
    assert main(["experiment", str(work.directory / "grid.toml"), "--warehouse", str(work.warehouse)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "The selector tfcf.99999 kept no word." in lines
    assert [line.split()[1:4] for line in lines if line.startswith("none") and "TOT" in line] == [
        ["TOT", method, level] for method in ("mean", "mode") for level in ("clean", "wer-45")
    ]
    assert (
        work.run_query("SELECT metric, tokens FROM experiment_folds WHERE selector != 'none'")
        == [(None, 0)] * 4
    )
    assert forecast_grid(work).missing_count == 0


def test_the_lowest_worse_level_follows_the_paper_s_rule():
    losses = {"clean": [0] * 5, "a": [1] * 5, "b": [1, -1, 1, -1, 0], "c": [1] * 5, "d": [2] * 5}
    wers = dict(zip(losses, (0, 0.1, 0.2, 0.3, 0.4), strict=True))
    cell = {"model": "slda", "selector": "none", "metric": "r2"}
    folds = [
        cell | {"level": level, "round": index, "value": index - loss}
        for level, rounds in losses.items()
        for index, loss in enumerate(rounds)
    ]
    cells = summarize_folds(folds, wers, seed=0)
    assert {cell["lowest_worse_wer"] for cell in cells} == {0.3}
    assert (cells[-1]["mean"], cells[-1]["standard_error"]) == pytest.approx((0, 0.5**0.5))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rounds = 3", "give either `input`"),
        ('input = "x"\nsweep = 3', "did you mean 'fitting.sweeps'"),
        ('input = "x"\nselectors = ["tfidf"]', "tfidf"),
    ],
)
def test_an_invalid_file_raises_an_error_with_the_cause(tmp_path, text, message):
    (tmp_path / "grid.toml").write_text(text)
    with pytest.raises(ocraudit.SettingsError, match=message):
        Design.read(tmp_path / "grid.toml")


def test_the_shipped_grids_are_valid_and_the_paper_s_is_complete(root):
    designs = {path.stem: Design.read(path) for path in (root / "conf/experiments").glob("*.toml")}
    paper = designs["walker-2013"]
    assert (len(paper.noise.wer), len(paper.models), paper.rounds, paper.fitting.n_topics) == (5, 4, 20, 100)
    assert {"none", "tfcf.5", "proportion", "tc.10000", "tc.50000", "tnpd.1"} <= set(paper.selectors)
