"""What OCR does to fine-tuned word vectors (van Strien et al. 2020, §4.4)."""
