"""spark-submit [OPTIONS] jobs/experiment.py FILE.toml [--warehouse DIR]"""

import sys

from ocraudit.cli import main

if __name__ == "__main__":
    sys.exit(main(["experiment", *sys.argv[1:]]))
