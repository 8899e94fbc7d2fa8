import pytest

from .samples import read_path, write_files


@pytest.fixture
def read_input(tmp_path):
    return lambda files, **settings: read_path(write_files(tmp_path, files), **settings)
