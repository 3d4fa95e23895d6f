"""Outlines and compiled models of one source: from memory, else from the cache, else from omc."""

import json
import os
import platform
import sys
import threading
import warnings
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pysim.compiling import flags, store
from pysim.compiling.description import read_facts
from pysim.model.compiled import CompiledModel
from pysim.model.outline import Outline
from pysim.model.variant import Variant
from pysim.notices import show_progress
from pysim.scenario.sources import Source
from pysim.toolchain import c_compiler

if TYPE_CHECKING:
    from pysim.compiling.compiler import Compiler

_REMEMBERED = 400
_SETTINGS = ("PYSIM_CACHE", "PYSIM_OPENMODELICA", "OPENMODELICAHOME")
_lock = threading.Lock()
_outlines: dict[object, Outline] = {}
_models: dict[object, CompiledModel] = {}
_by_folder: dict[Path, CompiledModel] = {}


class ModelWarning(UserWarning):
    """The Modelica compiler has a doubt about the model."""


class ModelCache:
    """Starts omc only if it must, and ends it on leaving the `with` block."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._settings = tuple(map(os.environ.get, _SETTINGS))
        self._compiler: Compiler | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._compiler:
            self._compiler.close()
            self._compiler = None

    def outline(self, variant: Variant) -> Outline:
        identity = (self._source, variant, self._settings)
        if known := _outlines.get(identity):
            return known

        def fill(folder: Path) -> None:
            outline = self.compiler_for(variant).outline(variant)
            (folder / "outline.json").write_text(json.dumps(outline.as_json()))

        folder = store.entry("outlines", self._key(variant), fill)
        outline = Outline.from_json(json.loads((folder / "outline.json").read_bytes()))
        with _lock:
            _forget_oldest(_outlines)
            return _outlines.setdefault(identity, outline)

    def model(self, variant: Variant, outline: Outline) -> CompiledModel:
        identity = (self._source, variant, self._settings)
        if (known := _models.get(identity)) and known.fmu.exists():
            return known
        key = self._key(variant)

        def fill(folder: Path) -> None:
            from pysim.compiling.fmu_packing import pack

            show_progress(f"Compiling {self._source.name} …")
            pack(self.compiler_for(variant), variant, outline, key, folder)
            store.prune_now_and_then()

        folder = store.entry("models", key, fill)
        with _lock:
            _forget_oldest(_models)
            _forget_oldest(_by_folder)
            # An entry that was rebuilt may have another GUID.
            is_new = folder not in _by_folder or _by_folder[folder] is known
            if is_new:
                _by_folder[folder] = read_facts(folder)[0]
            model = _models[identity] = _by_folder[folder]
        for text in model.warnings if is_new else ():
            warnings.warn(f"OpenModelica warns of {self._source.name}: {text}", ModelWarning, stacklevel=2)
        return model

    def compiler_for(self, variant: Variant) -> "Compiler":
        from pysim.compiling.compiler import Compiler

        if self._compiler and not set(self._compiler.edits) <= set(variant.edits):
            self.__exit__()
        self._compiler = self._compiler or Compiler(self._source)
        return self._compiler

    def _key(self, variant: Variant) -> str:
        machine = (sys.platform, platform.machine(), c_compiler().identity)
        return store.key_of(store.FORMAT, self._source.digest, variant, machine, _flags())


@cache
def _flags() -> str:
    settings = {name: value for name, value in vars(flags).items() if name.isupper()}
    own_code = [
        path.read_bytes()
        for path in (*flags.EXTRA_SOURCES, Path(__file__).parent / "omc_internals/c_speedups.py")
    ]
    return store.key_of(settings | {"EXTRA_SOURCES": own_code})


def _forget_oldest(memory: dict[Any, Any]) -> None:
    if len(memory) > _REMEMBERED:
        del memory[next(iter(memory))]
