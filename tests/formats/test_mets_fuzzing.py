"""Seeded mutations of the METS files that refer to other METS files, or to several files for a page."""

import random

import pytest

from ocraudit.core.settings import ReaderSettings

from .mets_samples import METS_2, build_bnf_delivery, build_workspace
from .mutations import mutate_tokens, mutate_xml
from .samples import write_files
from .test_fuzzing import assert_read_invariants, limit_cpu_time

WORKSPACE = build_workspace({"OCR-D-GT": ["a", None], "OCR-D-SEG": ["", ""], "OCR-D-OCR": ["b", "c"]})
CASES = {
    "manifest": (build_bnf_delivery(), "manifest.xml"),
    "article map": (build_bnf_delivery(), "toc/M.xml"),
    "workspace": (WORKSPACE, "mets.xml"),
    "mets 2": (METS_2, "mets.xml"),
}


@pytest.mark.parametrize("seed_count", [60, pytest.param(3000, marks=pytest.mark.long)])
@pytest.mark.parametrize("case", CASES)
def test_a_mutated_mets_keeps_the_read_invariants(tmp_path, case, seed_count):
    files, name = CASES[case]
    write_files(tmp_path, files)
    for seed in range(seed_count):
        rng = random.Random(f"{case} {seed}")
        content = rng.choice([mutate_xml, mutate_xml, mutate_tokens])(files[name].encode(), rng)
        try:
            with limit_cpu_time():
                assert_read_invariants(write_files(tmp_path, {name: content}), ReaderSettings())
        except BaseException as error:
            error.add_note(f"seed {seed} of {case}: {content!r}")
            raise
