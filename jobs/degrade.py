"""spark-submit [OPTIONS] jobs/degrade.py INPUT... [--output DIR] [--wer RATE...]"""

import sys

from ocraudit.cli import main

if __name__ == "__main__":
    sys.exit(main(["degrade", *sys.argv[1:]]))
