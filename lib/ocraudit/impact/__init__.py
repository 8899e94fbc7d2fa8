"""The effect of OCR errors on downstream tasks: the measures of van Strien et al. (2020), by quality band."""
