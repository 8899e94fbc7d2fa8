"""spark-submit [OPTIONS] jobs/audit.py INPUT... [--truth PATH] [--warehouse DIR]"""

import sys

from ocraudit.cli import main

if __name__ == "__main__":
    sys.exit(main(["audit", *sys.argv[1:]]))
