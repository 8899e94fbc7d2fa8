"""What OCR does to sentences, entities and dependencies (van Strien et al. 2020, §4.1)."""
