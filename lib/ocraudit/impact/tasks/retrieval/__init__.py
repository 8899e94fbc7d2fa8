"""What OCR does to search (van Strien et al. 2020, §4.2): BM25 over both sides, a shard of articles at a time."""
