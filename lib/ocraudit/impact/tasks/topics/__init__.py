"""What OCR does to LDA's topics (van Strien et al. 2020, §4.3)."""
