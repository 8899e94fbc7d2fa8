"""Compile and cache the numba kernels that an audit runs: `python -m ocraudit.warm`.

Where the installed package will be read-only or copied to many nodes, this saves each process the compilation time.
"""

import ocraudit
from ocraudit.quality.estimator.vocabulary import load_vocabulary
from ocraudit.quality.links import build_links_table

if __name__ == "__main__":
    comparison = ocraudit.compare("Tbe ship has corne home to-day", "The ship has come home today")
    comparison.confusions()
    build_links_table(["ship"], [comparison])
    ocraudit.estimate(comparison.ocr)
    load_vocabulary("en").get_zipfs(["ship"])
