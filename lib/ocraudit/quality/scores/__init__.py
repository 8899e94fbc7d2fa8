"""Registered scores. The warehouse imports these modules, so they import numba or wordfreq only inside functions."""
