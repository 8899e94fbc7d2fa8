"""spark-submit [OPTIONS] jobs/remove.py PATH... | --publication NAME [--warehouse DIR]"""

import sys

from ocraudit.cli import main

if __name__ == "__main__":
    sys.exit(main(["remove", *sys.argv[1:]]))
