"""Take in an FMU that is compiled already. This needs no OpenModelica."""

import re
import shutil
import zipfile
from collections import defaultdict
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from pysim.compiling import disk_cache
from pysim.compiling.fmu_description import FMU, UNPACKED, read_facts, read_notes, write_facts
from pysim.errors import InputError
from pysim.model.compiled import CompiledModel, Variable
from pysim.model.outline import Outline, Parameter, Part
from pysim.model.variant import Variant

_UNPACKED_BYTES = 4_000_000_000
_DESCRIPTION = "modelDescription.xml"
# FMI 1.0 marks co-simulation with the last of these, and model exchange with nothing.
_KINDS = {
    "ModelExchange": "model exchange",
    "CoSimulation": "co-simulation",
    "ScheduledExecution": "scheduled execution",
    "Implementation": "co-simulation",
}


class ReadyFmuCache(AbstractContextManager["ReadyFmuCache"]):
    """Stands in for a ModelCache, with the one variant that there is."""

    def __init__(self, path: Path) -> None:
        try:
            key = disk_cache.key_of(disk_cache.code_digest(), path.read_bytes())
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from None
        self._model, self._outline = _loaded(
            disk_cache.entry("models", key, lambda entry: _unpack(path, entry))
        )

    def __exit__(self, *_: object) -> None:
        """Nothing was started."""

    def outline(self, _structure: Variant) -> Outline:
        return self._outline

    def model(self, _structure: Variant, _outline: Outline) -> CompiledModel:
        return self._model


def _unpack(path: Path, entry: Path) -> None:
    shutil.copyfile(path, entry / FMU)
    try:
        with zipfile.ZipFile(entry / FMU) as archive:
            members = archive.infolist()
            for each in members:
                # Some Windows tools write their own separator, or a leading "./".
                each.filename = each.filename.replace("\\", "/").removeprefix("./")
            needed = [each for each in members if each.filename and not each.filename.startswith("sources/")]
            if sum(each.file_size for each in needed) > _UNPACKED_BYTES:
                raise InputError(f"{path} unpacks to more than the limit of {_UNPACKED_BYTES / 1e9:.0f} GB.")
            _check_runnable(path, archive, {each.filename: each for each in members})
            archive.extractall(entry / UNPACKED, needed)
        write_facts(entry)
    except (InputError, OSError):
        raise
    except Exception as error:  # zipfile, zlib, lxml and FMPy each have their own kinds
        raise InputError(f"{path} is not a usable FMU: {error}") from None


def _check_runnable(path: Path, archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo]) -> None:
    import fmpy
    from lxml import etree

    if _DESCRIPTION not in members:
        deeper = next((name for name in members if name.endswith(f"/{_DESCRIPTION}")), None)
        remedy = f" It has {deeper}: zip that folder's contents, and not the folder." if deeper else ""
        raise InputError(f"{path} is not a usable FMU: it has no {_DESCRIPTION} at its top.{remedy}")
    root = etree.fromstring(archive.read(members[_DESCRIPTION]), etree.XMLParser(resolve_entities=False))
    version, exchange = root.get("fmiVersion", "unknown"), root.find("ModelExchange")
    kinds = [words for tag, words in _KINDS.items() if root.find(tag) is not None] or ["model exchange"]
    folders = (name.split("/") for name in members if not name.endswith("/"))
    platforms = sorted({each[1] for each in folders if each[0] == "binaries" and len(each) > 2})
    has = (
        f"It is FMI {version}, for {' and '.join(kinds)}, with "
        f"{'binaries for ' + ', '.join(platforms) if platforms else 'no binaries'}."
    )
    if not version.startswith("2.") or exchange is None:
        raise InputError(
            f"{path} does not offer FMI 2.0 model exchange, which pysim needs to locate events. {has} "
            "Export it again as FMI 2.0 with model exchange."
        )
    binary = f"binaries/{fmpy.platform}/{exchange.get('modelIdentifier')}{fmpy.sharedLibraryExtension}"
    if binary not in members:
        raise InputError(
            f"{path} cannot run here, because it has no {binary}. {has} Export it again for {fmpy.platform}."
        )


@lru_cache(maxsize=64)
def _loaded(entry: Path) -> tuple[CompiledModel, Outline]:
    model, experiment = read_facts(entry)
    outline = Outline(model.class_name, model.description, experiment)
    vectors: dict[str, list[Variable]] = defaultdict(list)
    for name, variable in model.variables.items():
        if variable.role == "variable":
            outline.variables[name] = None
        elif element := re.fullmatch(r"(.*)\[(\d+)\]", name):
            vectors[element[1]].append(variable)
        else:
            outline.parameters[name] = _parameter(name, [variable], [])
    for name, elements in vectors.items():
        elements.sort(key=lambda each: (len(each.name), each.name))
        if elements[-1].name == f"{name}[{len(elements)}]":
            outline.parameters[name] = _parameter(name, elements, [len(elements)])
            # A holder of nothing but vectors is a table.
            if holder := name.rpartition(".")[0]:
                outline.parts[holder] = Part(holder, "", is_record=True)
        else:
            outline.parameters.update({each.name: _parameter(each.name, [each], []) for each in elements})
    notes = read_notes(entry)
    for name, each in outline.parameters.items():
        outline.parameters[name] = replace(
            each,
            default=notes["flags"].get(name, each.default),
            locked=notes["locked"].get(name, each.locked),
            enabled_by=notes["enabled_by"].get(name, []),
        )
    return model, outline


def _parameter(name: str, elements: list[Variable], shape: list[int]) -> Parameter:
    first, starts = elements[0], [each.start for each in elements]
    return Parameter(
        name,
        first.type,
        first.description,
        first.unit,
        shape,
        is_input=first.role == "input",
        default=None if None in starts else starts if shape else starts[0],
        locked="compiled" if first.role == "calculated" else "",
        modifiable=False,
        choices=list(first.choices),
    )
