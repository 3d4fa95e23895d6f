"""The native loop with SUNDIALS 7, which OpenModelica is moving to from 5.4."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

import pysim
from pysim.folders import cache_folder
from pysim.running.native import building
from pysim.toolchain import c_compiler
from pysim.toolchain.installing import fetched

RUNS = """
import json, sys, pysim
from pysim.running.native.library import loop_library, use_library
use_library(sys.argv[1])
assert loop_library() is not None
speed = pysim.simulate("ice-limited-slip").final["body.speed"]
assert "libsundials_core.so.7" in open("/proc/self/maps").read()
try:
    pysim.simulate(sys.argv[2], {"growth": 1})
except pysim.RunError as error:
    print(json.dumps([speed, str(error)]))
"""


def test_it_compiles_without_warnings_gives_the_same_answer_and_fails_quietly(tmp_path, monkeypatch, probe):
    home = fetched("sundials=7", cache_folder() / "sundials-7")
    # conda-forge has only shared libraries, which the linker takes under any name.
    for name in ("cvode", "core"):
        (tmp_path / f"libsundials_{name}.a").symlink_to(home / f"lib/libsundials_{name}.so")
    folders = {"sundials_include": home / "include", "sundials_libraries": tmp_path}
    monkeypatch.setattr(building, "c_compiler", lambda: replace(c_compiler(), **folders))
    monkeypatch.setattr(building, "FLAGS", (*building.FLAGS, "-Werror", f"-Wl,-rpath,{home / 'lib'}"))
    library = building.shared_library("loop", building.LOOP_SOURCES)
    for scenario in ("ice-limited-slip", probe):
        pysim.build(scenario)
    command = [sys.executable, "-c", RUNS, os.fspath(library), os.fspath(probe)]
    reply = subprocess.run(command, capture_output=True, text=True, check=False)
    assert reply.stderr == ""
    speed, failure = json.loads(reply.stdout)
    assert speed == pytest.approx(pysim.simulate("ice-limited-slip").final["body.speed"], rel=1e-6)
    assert "runaway changes too abruptly" in failure
