import pytest

from pysim.folders import cache_folder
from pysim.toolchain import openmodelica


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """An empty cache of models, which still shares the toolchain and the compiled runtime."""
    cache = tmp_path / "cache Ü"
    cache.mkdir()
    for shared in ("objects", "native"):
        (cache / shared).symlink_to(cache_folder(shared))
    (cache / "pruned").touch()
    monkeypatch.setenv("PYSIM_OPENMODELICA", str(openmodelica().home))
    monkeypatch.setenv("PYSIM_CACHE", str(cache))
    return cache


@pytest.fixture
def model_file(tmp_path):
    def write(text="model M parameter Real k = 2; Real y = k * time; end M;"):
        (tmp_path / "M.mo").write_text(text)
        return tmp_path / "M.mo"

    return write
