import sys

from ocraudit.cli import main

sys.exit(main())
