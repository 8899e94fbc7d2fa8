"""spark-submit [OPTIONS] jobs/impact.py TASK [--warehouse DIR]"""

import sys

from ocraudit.cli import main

if __name__ == "__main__":
    sys.exit(main(["impact", *sys.argv[1:]]))
