"""Finding and installing OpenModelica."""

import shutil
import sys
from types import SimpleNamespace

import pytest
import rattler

import pysim
from pysim.toolchain import installing
from pysim.toolchain.openmodelica import COMPLETE_MARK, FOLDER_NAME, find_openmodelica

finding = sys.modules["pysim.toolchain.openmodelica"]


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    for name in ("PYSIM_OPENMODELICA", "OPENMODELICAHOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.setenv("PYSIM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(finding, "SYSTEM_CACHE", tmp_path / "nothing")
    monkeypatch.setattr(finding, "default_cache_folder", lambda: tmp_path / "nothing")


def stand_in(home, version):
    (home / "bin").mkdir(parents=True)
    (home / "bin/omc").write_text(f"#!/bin/sh\necho OpenModelica {version}\n")
    (home / "bin/omc").chmod(0o755)
    return home


def test_the_setting_comes_before_the_home_and_the_path(tmp_path, monkeypatch):
    assert find_openmodelica() is None
    for name, version in {
        "PATH": "1.26.0",
        "OPENMODELICAHOME": "1.26.3",
        "PYSIM_OPENMODELICA": "2.0.0",
    }.items():
        home = stand_in(tmp_path / name, version)
        monkeypatch.setenv(name, str(home / "bin" if name == "PATH" else home))
        assert (pysim.setup(), find_openmodelica().version) == (home, version)


def test_a_tested_one_comes_before_a_newer_one_unless_that_was_chosen(tmp_path, monkeypatch):
    installed = stand_in(tmp_path / "cache" / FOLDER_NAME, "1.27.1")
    (installed / COMPLETE_MARK).touch()
    for version in ("1.26.7", "1.28.0", "1.27.1~dev-12-gabc"):
        newer = stand_in(tmp_path / version, version)
        monkeypatch.setenv("PATH", str(newer / "bin"))
        monkeypatch.setenv("OPENMODELICAHOME", str(newer))
        assert find_openmodelica().home == installed
    monkeypatch.setenv("PYSIM_OPENMODELICA", str(newer))
    assert find_openmodelica().home == newer


def test_an_old_one_is_passed_over_aloud_unless_it_was_chosen(tmp_path, monkeypatch, capsys):
    home = stand_in(tmp_path / "old", "1.25.7")
    monkeypatch.setenv("OPENMODELICAHOME", str(home))
    assert find_openmodelica() is None
    assert "1.25.7" in capsys.readouterr().err
    monkeypatch.setenv("PYSIM_OPENMODELICA", str(home))
    with pytest.raises(pysim.InputError, match=r"1\.26 or later"):
        pysim.setup()


def test_an_installation_says_its_size_first_and_counts_only_once_it_is_whole(tmp_path, monkeypatch, capsys):
    async def solve(*_, **__):
        assert "740 MB" in capsys.readouterr().err
        return []

    async def install(_records, home, **_):
        if not home.exists():
            stand_in(home, "1.27.1")
            raise OSError("connection lost")

    monkeypatch.setattr(rattler, "solve", solve)
    monkeypatch.setattr(rattler, "install", install)
    monkeypatch.setattr(installing, "_BYTES_NEEDED", 0)
    with pytest.raises(pysim.Error, match="connection lost"):
        pysim.setup()
    assert find_openmodelica() is None
    assert (pysim.setup() / COMPLETE_MARK).exists()
    assert find_openmodelica().home == tmp_path / "cache" / FOLDER_NAME


def test_a_platform_with_no_package_is_told_where_to_get_one(monkeypatch):
    async def solve(*_, **__):
        raise rattler.exceptions.SolverError("no candidates")

    monkeypatch.setattr(rattler, "solve", solve)
    monkeypatch.setattr(installing, "_BYTES_NEEDED", 0)
    with pytest.raises(pysim.Error, match=r"openmodelica\.org/download"):
        pysim.setup()


def test_a_full_disk_is_refused_before_the_download(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**9))
    with pytest.raises(pysim.Error, match=r"1\.0 GB free"):
        pysim.setup()


def test_a_space_in_the_folder_is_escaped_for_the_linker(tmp_path):
    home = tmp_path / "Jürgen M"
    specs = home / "lib/gcc/machine/15/specs"
    specs.parent.mkdir(parents=True)
    specs.write_text(f"-rpath {home}/lib -shared", encoding="utf-8")
    for _ in range(2):
        installing.escape_spaces_for_gcc(home)
    assert specs.read_text(encoding="utf-8") == f"-rpath {tmp_path}/Jürgen\\ M/lib -shared"
