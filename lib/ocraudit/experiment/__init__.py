"""`ocraudit experiment`: supervised topic models over levels of noise."""
