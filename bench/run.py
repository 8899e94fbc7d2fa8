"""Run benchmarks one after another, and write the output of each into docs/evaluation/benchmarks.md.

python bench/run.py commands compare
"""

import subprocess
import sys

from measuring import ROOT

BENCHMARKS_PAGE = ROOT / "docs/evaluation/benchmarks.md"


def main() -> None:
    for name in sys.argv[1:]:
        with subprocess.Popen(
            [sys.executable, ROOT / f"bench/{name}.py"], stdout=subprocess.PIPE, text=True
        ) as process:
            lines = []
            for line in process.stdout or ():
                print(line, end="", flush=True)
                lines.append(line)
        if process.returncode:
            sys.exit(process.returncode)
        start_marker, end_marker = f"<!-- bench/{name}.py -->\n", "<!-- end -->"
        prefix, remainder = BENCHMARKS_PAGE.read_text(encoding="utf-8").split(start_marker)
        suffix = remainder[remainder.index(end_marker) :]
        BENCHMARKS_PAGE.write_text("".join([prefix, start_marker, *lines, suffix]), encoding="utf-8")


if __name__ == "__main__":
    main()
