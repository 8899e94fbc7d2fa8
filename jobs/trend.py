"""spark-submit [OPTIONS] jobs/trend.py TERM... [--warehouse DIR]"""

import sys

from ocraudit.cli import main

if __name__ == "__main__":
    sys.exit(main(["trend", *sys.argv[1:]]))
