import os
import shutil
import subprocess
import sys
from pathlib import Path

import ocraudit

from .samples import write_files

TOY_MODULE = """
from ocraudit.formats.declaration import Format
from ocraudit.formats.records import Article

def read_toy(entry):
    for number, line in enumerate(entry.read_text().splitlines()[1:], 1):
        yield Article(f"{entry.stem}_{number}", entry.source, line)

def is_toy(entry):
    return entry.head.startswith((b"TOY", b"GIF89a"))

FORMAT = Format("toy", is_toy, read_toy, image_extensions=(".gif",))
"""
SCRIPT = "import ocraudit; print({article.article_id: article.text for article in ocraudit.read('input')})"


def test_one_module_and_one_registry_line_add_a_format(tmp_path):
    package = shutil.copytree(Path(ocraudit.__file__).parent, tmp_path / "lib/ocraudit")
    (package / "formats/toy.py").write_text(TOY_MODULE)
    registry = package / "formats/registry.py"
    # The line goes last, where it has the lowest priority.
    registry.write_text(registry.read_text().replace('",\n)\n', '",\n"ocraudit.formats.toy:FORMAT",\n)\n', 1))
    # A registered format takes precedence over plain text, tables and the skipping of images.
    files = {"a.toy": "TOY\none\ntwo", "b.txt": "TOY\nthree", "c.csv": "TOY\nfour", "d.gif": "GIF89a\nfive"}
    write_files(tmp_path / "input", files | {"e.txt": "plain"})

    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path, env=environment, text=True)

    expected = {"a_1": "one", "a_2": "two", "b_1": "three", "c_1": "four", "d_1": "five", "e": "plain"}
    assert output.strip() == str(expected)
