"""`impact embeddings` on Spark."""

import shutil

import pytest

from ocraudit.core.errors import InputError
from ocraudit.impact.job import validate_task


def test_error_free_ocr_has_no_effect_with_a_base_from_a_file(error_free_workspace, assert_no_effect):
    result = error_free_workspace.run_impact(
        "embeddings", base=str(error_free_workspace.directory / "base.txt"), repeats=2
    )
    assert_no_effect("embeddings", "1-2")
    assert "Each sample has 30 articles, and the base 120 words" in result.advice


def test_a_missing_base_is_rejected_without_spark(error_free_workspace):
    with pytest.raises(InputError, match="is not a file"):
        validate_task(
            "embeddings",
            error_free_workspace.create_settings(
                impact={"embeddings": {"base": str(error_free_workspace.directory / "no")}}
            ),
        )


def test_poor_ocr_reduces_neighbor_overlap_more_than_good_ocr(demo, work):
    shutil.copytree(demo.warehouse, work.warehouse)
    result = work.run_impact("embeddings", repeats=3)
    good, bad = (measure for measure in result.measures if measure.key == ("jaccard_effect", "10"))
    assert bad.ocr.value < good.ocr.value < 0
    # The groups have 147 and 53 articles, of which the base takes 44 and 16.
    assert (good.bands, good.n, bad.bands, bad.n) == ((1, 2), 37, (3, 4), 37)
    assert "a base from 60 articles' truth" in result.model
