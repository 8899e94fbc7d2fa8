"""Text, languages, statistics, storage, errors, the shared settings and JIT compilation."""
