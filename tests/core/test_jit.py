"""The effect of each override in `ocraudit.core.jit`, with numba's own `cache=True` as the control.

A failing control means that numba has changed, and that the override may no longer be needed.
"""

import json
import os
import subprocess
import sys

import pytest

KERNELS = """
import numba
import numpy as np
from ocraudit.core.jit import compile_kernel

@compile_kernel
def kernel(length):
    return len(np.empty(length))

@numba.njit(cache=True)
def control(length):
    return len(np.empty(length))
"""
# An audit hook makes the installation read-only, because file permissions do not restrict root.
RUN_KERNELS = """
import json, os, sys

def reject_writes(event, arguments):
    if event == "open" and "install" in str(arguments[0]).split("/") and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        raise PermissionError(13, "read-only installation")

if sys.argv[1] == "read-only":
    sys.addaudithook(reject_writes)
import kernels

states = {}
for name in sys.argv[2:]:
    function = getattr(kernels, name)
    states[name] = {
        "result": function(3),
        "is_cache_hit": bool(function.stats.cache_hits),
        "has_code_generators": "numba.np.linalg" in sys.modules,
    }
print(json.dumps(states))
"""


def run_kernels(directory, mode, *names):
    """Call the kernels `names` in a new process, in order, and return the state after each call."""
    environment = os.environ | {"XDG_CACHE_HOME": str(directory.parent / "user-cache"), "NUMBA_CACHE_DIR": ""}
    command = [sys.executable, "-c", RUN_KERNELS, mode, *names]
    states = json.loads(subprocess.check_output(command, cwd=directory, env=environment))
    assert [state["result"] for state in states.values()] == [3] * len(names)
    return states


@pytest.fixture(scope="module")
def warmed_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("jit") / "install"
    directory.mkdir()
    (directory / "kernels.py").write_text(KERNELS)
    run_kernels(directory, "writable", "kernel", "control")
    return directory


def test_a_cached_kernel_loads_without_the_code_generators(warmed_directory):
    states = run_kernels(warmed_directory, "writable", "kernel", "control")
    assert states["kernel"] == {"result": 3, "is_cache_hit": True, "has_code_generators": False}
    assert states["control"] == {"result": 3, "is_cache_hit": True, "has_code_generators": True}


def test_a_read_only_installation_loads_its_warmed_cache(warmed_directory):
    states = run_kernels(warmed_directory, "read-only", "kernel", "control")
    assert states["kernel"]["is_cache_hit"]
    assert not states["control"]["is_cache_hit"]


def test_a_kernel_missing_from_a_read_only_cache_is_compiled_without_an_error(tmp_path):
    directory = tmp_path / "install"
    (directory / "__pycache__").mkdir(parents=True)
    (directory / "__pycache__/other.nbi").touch()
    (directory / "kernels.py").write_text(KERNELS)
    assert not run_kernels(directory, "read-only", "kernel")["kernel"]["is_cache_hit"]
    assert not list(directory.glob("__pycache__/*.nbc"))
