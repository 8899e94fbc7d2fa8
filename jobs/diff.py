"""spark-submit [OPTIONS] jobs/diff.py OLD NEW [--warehouse DIR]"""

import sys

from ocraudit.cli import main

if __name__ == "__main__":
    sys.exit(main(["diff", *sys.argv[1:]]))
