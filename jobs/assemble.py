"""spark-submit jobs/assemble.py DIR [--ner NAME] [--treebank FILE]"""

import sys

from ocraudit.cli import main

if __name__ == "__main__":
    sys.exit(main(["assemble", *sys.argv[1:]]))
