"""Listing, partitioning, reading, deduplication and truth matching, for every command that takes files."""
