"""Synthetic OCR of a whole corpus on Spark, which `degrade` and `experiment` share."""
