import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

import pysim
from pysim.compiling import disk_cache, flags, model_cache
from pysim.toolchain import processes


def entries(cache):
    return [each for each in (cache / "models").iterdir() if each.is_dir()]


@pytest.fixture
def programs(monkeypatch):
    """The command line of each program that is started."""
    started, start = [], processes.start
    monkeypatch.setattr(
        processes,
        "start",
        lambda command, **options: started.append(list(map(str, command))) or start(command, **options),
    )
    return started


def test_an_edit_is_picked_up_even_with_the_same_size_and_time(model_file):
    model = model_file()
    assert pysim.simulate(model).final["y"] == 2
    before = model.stat()
    model.write_text(model.read_text().replace("k = 2", "k = 3"))
    os.utime(model, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert pysim.simulate(model).final["y"] == 3


def test_a_cached_model_starts_no_program(model_file, programs):
    first = pysim.build(model_file())
    programs.clear()
    model_cache._models.clear()
    model_cache._outlines.clear()
    assert pysim.build(model_file()) == first
    assert programs == []


def test_unchanged_equations_are_not_compiled_again(own_cache, model_file, programs):
    pysim.build(model_file())
    programs.clear()
    unseen = time.time_ns() // 1000 % 10**9
    edited = model_file(f"model M parameter Real k = {unseen}; Real y = k * time; end M;")
    assert pysim.simulate(edited).final["y"] == unseen
    assert [command[command.index("-c") + 1] for command in programs if "-c" in command] == ["variables.c"]


def test_flags_are_in_the_key(own_cache, model_file, monkeypatch):
    first = pysim.build(model_file())
    monkeypatch.setattr(flags, "OMC", (*flags.OMC, "--maxSizeLinearTearing=100"))
    monkeypatch.setattr(model_cache, "_models", {})
    assert pysim.build(model_file()) != first


def test_two_processes_may_build_at_once_and_a_damaged_entry_is_rebuilt(own_cache, model_file, pysim_command):
    model = model_file()

    def final_value(_=None):
        return json.loads(pysim_command("run", model, "--json").stdout)["final"]["y"]

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(final_value, range(2))) == [2, 2]
    (entry,) = entries(own_cache)
    binary = next(entry.rglob("*.so"))
    binary.write_bytes(binary.read_bytes()[:5000])
    next(own_cache.glob("outlines/*/outline.json")).write_text("{")
    assert final_value() == 2


def test_an_interrupted_entry_is_never_used(own_cache):
    def interrupted(folder):
        (folder / "half").write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        disk_cache.entry("models", "key", interrupted)
    assert entries(own_cache) == []
    folder = disk_cache.entry("models", "key", lambda folder: (folder / "whole").write_text("whole"))
    assert (folder / "whole").exists() and not (folder / "half").exists()


def test_pruning_removes_the_stale_and_the_least_recently_used(tmp_path, monkeypatch):
    monkeypatch.setenv("PYSIM_CACHE", str(tmp_path))
    for name, hours in {"recent": 0, "older": 2, "oldest": 3, "stale": 24 * 40}.items():
        folder = disk_cache.entry("models", name, lambda folder: (folder / "file").write_bytes(bytes(1000)))
        os.utime(folder, (time.time() - 3600 * hours,) * 2)
    disk_cache.prune()
    assert {each.name for each in entries(tmp_path)} == {"recent", "older", "oldest"}
    disk_cache.prune(2500)
    assert {each.name for each in entries(tmp_path)} == {"recent", "older"}
    disk_cache.prune(0)
    assert {each.name for each in entries(tmp_path)} == {"recent"}


def test_a_cache_that_cannot_be_made_is_explained(model_file, monkeypatch):
    monkeypatch.setenv("PYSIM_CACHE", str(model_file() / "cache"))
    with pytest.raises(pysim.Error, match="Set PYSIM_CACHE"):
        pysim.build(model_file())


def test_what_a_killed_build_leaves_is_removed_by_the_next(own_cache, model_file, monkeypatch):
    with tempfile.TemporaryDirectory() as temporary:
        os.chmod(temporary, 0o777)  # noqa: PTH101
        monkeypatch.setattr(tempfile, "tempdir", temporary)
        code = """import os, sys, pysim
from pysim.compiling import fmu_packing
fmu_packing.build_by_best_route = lambda *_: os.kill(os.getpid(), 9)
pysim.build(sys.argv[1])"""
        command = [sys.executable, "-c", code, model_file()]
        assert subprocess.run(command, env=os.environ | {"TMPDIR": temporary}, check=False).returncode == -9
        assert len(entries(own_cache)) == len(list(Path(temporary).iterdir())) == 1
        assert entries(own_cache) != [pysim.build(model_file()).parent] == entries(own_cache)
        assert list(Path(temporary).iterdir()) == []


def test_a_full_disk_is_not_blamed_on_the_model(own_cache, model_file, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(pysim.Error, match=r"^There is no room left on the disk that holds /") as refusal:
        pysim.build(model_file())
    assert refusal.value.exit_status == 1


def test_all_the_code_that_shapes_a_binary_is_in_the_key(checkout, tmp_path, monkeypatch):
    copy = shutil.copytree(checkout / "pysim", tmp_path / "pysim")
    monkeypatch.setattr(disk_cache, "__file__", str(copy / "compiling/disk_cache.py"))
    digests = {disk_cache.code_digest.__wrapped__()}
    names = [
        "binary_builder.py",
        "fmu_packing.py",
        *(f"omc_internals/{name}" for name in ("c_tables.py", "equations.h")),
    ]
    for name in names:
        with (copy / "compiling" / name).open("a") as file:
            file.write("\n")
        digests.add(disk_cache.code_digest.__wrapped__())
    assert len(digests) == 1 + len(names)
