"""Table declarations, storage, the write lock, run records and SQL."""
