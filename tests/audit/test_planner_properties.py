"""After any sequence of changes and partial audits, the planner leads to the state of a fresh audit.

`Simulation` does in memory what the Spark job does: it gathers facts and executes the plan, and decides nothing.
The expected state is computed from the simulated disk alone.
"""

import itertools
import random
from collections import Counter, defaultdict
from typing import NamedTuple

import pytest

from ocraudit import SettingsError
from ocraudit.audit import planner
from ocraudit.ingest.inputs import Inputs

# `t1.xml` overrides its twin `t1.txt`, and `i1.mets` joins the pages `i1-1.xml` and `i1-2.xml` into one article.
PLAIN_NAMES = ["a.txt", "b.txt", "c.txt"]
NAMES = [*PLAIN_NAMES, "t1.txt", "t1.xml", "i1.mets", "i1-1.xml", "i1-2.xml"]
TRUTH_IDS = ["a", "b", "t1", "i1"]


class Path(NamedTuple):
    root: str
    directory: str
    name: str

    @property
    def stem(self):
        return self.name.partition(".")[0]

    @property
    def keys(self):
        """Its grouping key, and those that it refers to."""
        suffixes = ["", "-1", "-2"] if self.name.endswith(".mets") else [""]
        return {(self.root, self.directory, self.stem + suffix) for suffix in suffixes}


class File(NamedTuple):
    content: str
    mtime: int
    is_readable: bool = True


class Article(NamedTuple):
    article_id: str
    content: str
    path: Path
    settings: str
    truth: str | None


class Batch(NamedTuple):
    mtimes: dict[Path, int]
    articles: list[Article]


def parse_files(files):
    """The id, content and path of each article in files that are read together."""
    for path, file in sorted(files.items()):
        if path.name.endswith(".mets"):
            pages = [files.get(path._replace(name=f"{path.stem}-{number}.xml")) for number in (1, 2)]
            yield path.stem, "+".join(page.content if page else "?" for page in pages), path
        elif file.is_readable:
            has_twin = path.name.endswith(".txt") and path._replace(name=f"{path.stem}.xml") in files
            if not has_twin and path._replace(name=f"{path.stem.partition('-')[0]}.mets") not in files:
                yield path.stem, file.content, path


class Simulation:
    def __init__(self, seed):
        self.rng, self.clock = random.Random(seed), itertools.count(1)
        self.roots, self.disk, self.truth, self.settings = ["/r1", "/r2"], {}, {}, "initial"
        self.manifest, self.batches, self.last_run = {}, {}, None

    def draw_path(self):
        return Path(self.rng.choice(self.roots), self.rng.choice("xy"), self.rng.choice(NAMES))

    def apply_random_change(self):
        """Make one random change. There are few names and contents, so copies and ties are frequent."""
        rng = self.rng
        path = rng.choice(sorted(self.disk)) if self.disk else None
        match rng.choices(
            ["add", "edit", "remove", "rename", "chmod", "settings", "truth"], [8, 3, 4, 2, 2, 1, 2]
        ):
            case ["add"]:
                path = self.draw_path()
                is_readable = path.name not in PLAIN_NAMES or rng.random() < 0.8
                self.disk[path] = File(rng.choice("pq"), next(self.clock), is_readable)
            case ["edit"] if path:
                self.disk[path] = File(rng.choice("pqr"), next(self.clock))
            case ["remove"] if path:
                del self.disk[path]
            case ["rename"] if path:
                self.disk[self.draw_path()._replace(name=path.name)] = self.disk.pop(path)
            case ["chmod"]:
                self.disk = {path: file._replace(is_readable=True) for path, file in self.disk.items()}
            case ["settings"]:
                self.settings = f"settings {rng.randrange(3)}"
            case ["truth"]:
                self.truth[rng.choice(TRUTH_IDS)] = rng.choice([None, "one", "two"])

    def move_root(self):
        old_root, new_root = self.roots.pop(0), f"/moved{next(self.clock)}"
        self.roots.append(new_root)
        for path in [path for path in self.disk if path.root == old_root]:
            self.disk[path._replace(root=new_root)] = self.disk.pop(path)

    def run_audit(self, roots, has_truth=True, is_finished=True):
        """As a user does, add `--prune` only after a refusal."""
        run = {
            "run_id": f"{next(self.clock):06}",
            "inputs": sorted(roots),
            "truth": "/gt" if has_truth else None,
        }
        run["truth_fingerprint"] = repr(self.truth) if has_truth else None
        config = planner.PlanConfig(
            Inputs(frozenset(roots), run["truth"]), self.settings, False, self.last_run
        )
        try:
            plan = self.update_batches(run, config)
        except SettingsError:
            plan = self.update_batches(run, config._replace(prune=True))
        if is_finished:
            self.last_run = run
        return plan

    def update_batches(self, run, config):
        listing, modified_paths = self.summarize_listing(config.inputs.ocr, run["truth_fingerprint"])
        plan = planner.plan_audit(listing, self.manifest, config)
        if plan.must_read_truth:
            plan = plan.apply_truth_changes(list(self.compare_truth(plan.batches_in_scope)))
        if plan.is_up_to_date:
            return plan
        stored_paths = {path for batch in plan.batches_to_rebuild for path in self.batches[batch].mtimes}
        partitions = list(self.partition_files(modified_paths | (stored_paths & self.disk.keys())))
        staged = {
            (article_id, content) for files in partitions for article_id, content, _ in parse_files(files)
        }
        overlaps = [self.measure_overlap(batch, staged) for batch in plan.move_candidates]
        plan = plan.apply_moves(overlaps, lambda path: path not in self.disk)

        replaced = self.list_articles(plan.replaced_batches)
        truth = self.truth if plan.must_read_truth else {row.article_id: row.truth for row in replaced}
        originals = {
            article[:2] for article in self.list_articles(self.manifest.keys() - plan.replaced_batches)
        }
        new_rows = dict(self.write_batch(run, files, truth, originals) for files in partitions)
        plan.validate_article_removal(new_rows)
        self.manifest = plan.build_next_manifest(
            new_rows, any(article[:2] not in staged for article in replaced)
        )
        return plan

    def summarize_listing(self, roots, truth_fingerprint):
        batches = planner.find_overlapping_batches(self.manifest, roots)
        stored = {
            path: (batch, mtime) for batch in batches for path, mtime in self.batches[batch].mtimes.items()
        }
        paths_by_change, counts = defaultdict(set), Counter()
        for path in stored.keys() | {path for path in self.disk if path.root in roots}:
            batch, mtime = stored.get(path, (None, None))
            file = self.disk.get(path)
            change = "removed" if not file else "unchanged" if file.mtime == mtime else "modified"
            paths_by_change[change].add(path)
            counts[batch, change, path.root] += 1
        file_counts = [
            planner.FileCount(batch, change, count, root, True, batch is not None)
            for (batch, change, root), count in counts.items()
        ]
        modified_keys = {key for path in paths_by_change["modified"] for key in path.keys}
        tied = frozenset(
            stored[path][0] for path in paths_by_change["unchanged"] if path.keys & modified_keys
        )
        return planner.ListingSummary(file_counts, tied, truth_fingerprint), paths_by_change["modified"]

    def compare_truth(self, batches):
        for batch in batches:
            for article in self.batches[batch].articles:
                if article.truth:
                    yield planner.TruthCount(batch, "stored", 1)
                if (text := self.truth.get(article.article_id)) != article.truth:
                    yield planner.TruthCount(batch, "added" if text else "withdrawn", 1)

    def partition_files(self, paths):
        """Batches of up to three groups of one root, where a group is an issue or a file with its twin."""
        groups = defaultdict(dict)
        for path in sorted(paths):
            groups[path.root, path.directory, path.stem.partition("-")[0]][path] = self.disk[path]
        for _, keys in itertools.groupby(groups, lambda key: key[0]):
            for batch_keys in itertools.batched(keys, self.rng.randint(1, 3), strict=False):
                yield {path: file for key in batch_keys for path, file in groups[key].items()}

    def measure_overlap(self, batch, staged):
        ids = {article_id for article_id, _ in staged}
        articles = [article for article in self.batches[batch].articles if article.article_id in ids]
        paths = sorted(article.path for article in articles)
        same_digest_count = sum(article[:2] in staged for article in articles)
        return planner.BatchOverlap(batch, len(articles), same_digest_count, paths[:1] + paths[-1:])

    def write_batch(self, run, files, truth, originals):
        name, records, articles = f"b{next(self.clock)}", list(parse_files(files)), []
        for article_id, content, path in records:
            if (article_id, content) not in originals:
                originals.add((article_id, content))
                articles.append(Article(article_id, content, path, self.settings, truth.get(article_id)))
        self.batches[name] = Batch({path: file.mtime for path, file in files.items()}, articles)
        unreadable_count = sum(not file.is_readable for file in files.values())
        return name, {
            "input": min(files).root,
            "run_id": run["run_id"],
            "fingerprint": planner.get_stored_fingerprint(self.settings, unreadable_count),
            "articles": len(articles),
            "copies": len(records) - len(articles),
        }

    def list_articles(self, batches):
        return [article for batch in batches for article in self.batches[batch].articles]


def assert_equals_fresh_audit(simulation):
    """Each distinct article on the disk is stored once. Which of its copies is the original depends on history."""
    records = set(parse_files(simulation.disk))
    expected = {
        (name, content, simulation.settings, simulation.truth.get(name)) for name, content, _ in records
    }
    articles = simulation.list_articles(simulation.manifest)
    assert Counter((*article[:2], *article[3:]) for article in articles) == Counter(expected)
    assert {article[:3] for article in articles} <= records
    batches = [
        simulation.batches[name]
        for name, row in simulation.manifest.items()
        if row["input"] in simulation.roots
    ]
    stored_files = Counter(item for batch in batches for item in batch.mtimes.items())
    assert stored_files == Counter((path, file.mtime) for path, file in simulation.disk.items())


def run_random_history(simulation):
    """Some changes, between which some roots are audited, with or without truth, by runs that may not finish."""
    rng = simulation.rng
    for _ in range(rng.randint(1, 6)):
        simulation.apply_random_change()
        if rng.random() < 0.4:
            roots = rng.sample(simulation.roots, rng.randint(1, 2))
            simulation.run_audit(roots, has_truth=rng.random() < 0.6, is_finished=rng.random() < 0.6)


@pytest.mark.parametrize("seed", range(40))
def test_any_history_ends_in_the_state_of_a_fresh_audit(seed):
    simulation = Simulation(seed)
    for _ in range(30):
        run_random_history(simulation)
        simulation.run_audit(simulation.roots)
        assert_equals_fresh_audit(simulation)
        if simulation.rng.random() < 0.15:
            simulation.move_root()
            simulation.run_audit(simulation.roots)
            assert_equals_fresh_audit(simulation)
    assert simulation.list_articles(simulation.manifest)


@pytest.mark.parametrize("seed", range(10))
def test_a_repeated_audit_does_no_work(seed):
    simulation = Simulation(seed)
    for _ in range(20):
        run_random_history(simulation)
        simulation.disk = {path: file._replace(is_readable=True) for path, file in simulation.disk.items()}
        simulation.run_audit(simulation.roots)
        assert simulation.run_audit(simulation.roots).is_up_to_date


@pytest.mark.parametrize("seed", range(10))
def test_an_audit_of_one_root_stores_its_files_and_keeps_the_intact_batches_of_the_other(seed):
    simulation = Simulation(seed)
    for _ in range(40):
        run_random_history(simulation)
        root, other_root = simulation.rng.sample(simulation.roots, 2)
        intact_batches = {
            name
            for name, row in simulation.manifest.items()
            if row["input"] == other_root and simulation.batches[name].mtimes.keys() <= simulation.disk.keys()
        }
        simulation.run_audit([root], has_truth=False)
        assert intact_batches <= simulation.manifest.keys()
        paths = {
            path
            for name in simulation.manifest
            for path in simulation.batches[name].mtimes
            if path.root == root
        }
        assert paths == {path for path in simulation.disk if path.root == root}
