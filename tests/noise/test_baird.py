import numpy as np
import pytest
from PIL import Image
from scipy.stats import norm

from ocraudit.core.errors import SettingsError
from ocraudit.noise.baird import ScanDefects, degrade_image
from ocraudit.noise.typesetting import typeset_column


def scan_to_ink_mask(image, shift=(0, 0), skew=0, blur=0, sensitivity=0, threshold=0.5):
    defects = ScanDefects(shift, skew, blur, sensitivity, threshold)
    return ~np.asarray(defects.apply_to_image(image, np.random.default_rng(0)))


def test_noise_blackens_the_share_of_white_that_the_normal_distribution_predicts():
    share = scan_to_ink_mask(Image.new("L", (500, 500), 255), sensitivity=0.25).mean()
    assert share == pytest.approx(norm.sf(2), rel=0.05)


def test_blur_erases_a_hairline_and_a_shift_moves_it():
    image = Image.new("L", (21, 21), 255)
    image.paste(0, (10, 0, 11, 21))
    assert scan_to_ink_mask(image, shift=(0.75, 0))[10].nonzero()[0].tolist() == [11]
    assert not scan_to_ink_mask(image, blur=2).any()


def test_skew_does_not_crop_a_long_column():
    assert scan_to_ink_mask(Image.new("L", (20, 4000), 0), skew=0.6).sum() == pytest.approx(
        20 * 4000, rel=0.01
    )


def test_a_scan_is_deterministic_for_a_seed():
    image = typeset_column("The same words").render_image()
    first, repeated, other = (degrade_image(image, 0.5, seed).tobytes() for seed in (1, 1, 2))
    assert first == repeated != other


@pytest.mark.parametrize("severity", [-0.1, 1.1, float("nan")])
def test_a_severity_out_of_range_is_rejected(severity):
    with pytest.raises(SettingsError, match="from 0 to 1"):
        degrade_image(Image.new("L", (9, 9)), severity, 0)
