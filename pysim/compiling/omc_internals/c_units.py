"""Arrange the C that omc writes into few translation units, most of which many models can share."""

import re
from dataclasses import dataclass
from pathlib import Path

from pysim.compiling import disk_cache, flags
from pysim.compiling.flags import IDENTIFIER
from pysim.compiling.omc_internals import c_inlining, c_speedups
from pysim.compiling.omc_internals.c_tables import tabulated
from pysim.model.variant import CLASS_NAME

_RUNTIME_FOLDERS = ("external_solvers", "fmi-export", "gc", "math-support", "meta", "simulation", "util")
_FOR_CO_SIMULATION = ("cvode_solver.c", "sundials_error.c")
# Initial equations and bound parameters, and what is never called.
_STARTING = re.compile(r"_(01exo|06inz|08bnd|10asr|13opt|14lnz|records)")
_SETTINGS = "omc_simulation_settings.h"
_HELPERS = "simulation/solver/model_help.c"
_SIZES = f"{IDENTIFIER}_FMU.h"
_GUID = "pysim_guid"
# It differs for every model, so it is in no unit.
GUID_FILE = "guid.c"
_OURS = Path(__file__).parent
_OUR_HEADER = '#include "equations.h"'
_PLACE = re.compile(r"data->simulationInfo->(?:real|integer|boolean)(?:Vars|Params)Index\[(\d+)\]")


@dataclass(frozen=True)
class Unit:
    file: str
    options: tuple[str, ...]
    # Stands for everything that the compiler will read.
    content: str


def units_of(sources: Path, guid: str) -> list[Unit]:
    """Rewrite the sources in place, and return the units, slowest first."""
    own = {path.name: _tidied(path) for path in sorted(sources.glob(f"{IDENTIFIER}*.[ch]"))}
    access, variables = f"{IDENTIFIER}_FMU.c", f"{IDENTIFIER}_init_fmu.c"
    if "dimension" not in re.sub(r'".*"', "", own[variables]):
        # With no arrays left, each variable's place is its number, and need not be looked up.
        own = {name: _PLACE.sub(r"\1", text) for name, text in own.items()}
    own.update({name: tabulated(own[name]) for name in (access, variables)})
    _write(sources / GUID_FILE, f'const char {_GUID}[] = "{guid}";\n')
    definitions: list[str] = []
    interface = sources / "fmi-export/fmu2_model_interface.c"
    # The runtime asks only whether there are systems of each kind.
    settings = re.sub(r"(#define OMC_NUM_\w+) [1-9]\d*", r"\1 1", _read(sources / _SETTINGS))
    _write(sources / _SETTINGS, settings)
    _write(interface, c_speedups.tuned_interface(_read(interface)))
    helpers, preamble = c_speedups.tuned_helpers(_read(sources / _HELPERS))
    _write(sources / _HELPERS, helpers)
    code = {
        name: text for name, text in own.items() if name.endswith(".c") and name not in (access, variables)
    }
    own |= c_inlining.inlined({name: c_speedups.tuned_equations(text) for name, text in code.items()})
    own[_SIZES] = _sizes_as_variables(own[_SIZES], interface, definitions)
    for name, text in own.items():
        _write(sources / name, f"#pragma once\n{text}" if name.endswith(".h") else text)

    library = [_read(path) for path in sorted(sources.rglob("*.h")) if path.name not in (*own, _SETTINGS)]
    common = disk_cache.key_of(*(text.encode("latin-1") for text in library))
    our_headers = {path.name: _read(path) for path in sorted(_OURS.glob("*.h"))}
    for name, text in our_headers.items():
        _write(sources / name, text)
    headers = disk_cache.key_of(
        common, our_headers, settings, [text for name, text in own.items() if name.endswith(".h")]
    )
    compiled = [name for name in own if name.endswith(".c") and not name.endswith("_info.c")]

    def joined(file: str, names: list[str], options: tuple[str, ...], more: list[str]) -> Unit:
        _write(sources / file, "\n".join([*more, *(f'#include "{name}"' for name in names), ""]))
        return Unit(file, options, disk_cache.key_of(headers, more, [own[name] for name in names]))

    def runtime(path: Path) -> Unit:
        text = _read(path)
        depends = [own[_SIZES]] if _SIZES in text else []
        depends += [settings] if "OMC_NUM_" in text else []
        depends += list(our_headers.values()) if path.parent == _OURS else []
        file = str(path.relative_to(sources) if path.is_relative_to(sources) else path)
        return Unit(file, flags.C_RUNTIME, disk_cache.key_of(common, path.name, text, depends))

    starting = [name for name in compiled if _STARTING.search(name)]
    equations = [name for name in compiled if name not in (*starting, access, variables)]
    shared = [path for folder in _RUNTIME_FOLDERS for path in sorted((sources / folder).rglob("*.c"))]
    return [
        joined(
            "equations.c",
            equations,
            flags.C_EQUATIONS,
            [_OUR_HEADER, preamble, f"extern const char {_GUID}[];"],
        ),
        joined("starting.c", starting, flags.C_STARTING, [_OUR_HEADER]),
        joined("variables.c", [access, variables], flags.C_STARTING, definitions),
        *(runtime(path) for path in shared if path.name not in _FOR_CO_SIMULATION),
        *(runtime(_OURS / name) for name in flags.EXTRA_SOURCES),
    ]


def _tidied(path: Path) -> str:
    """Take out what differs between two builds of the same equations."""
    text = _read(path)
    text = re.sub(r'"\{[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\}"', _GUID, text)
    # No file is read at run time, so the folders of the libraries do not matter.
    text = re.sub(r'(#define _OMC_LIT_RESOURCE_\d+_dir_data) "[^"]*"', r'\1 "."', text)
    text = re.sub(r"(MMC_DEFSTRINGLIT\(_OMC_LIT_RESOURCE_\d+_dir),\d+", r"\1,1", text)
    folder = re.escape(str(path.parents[2]))
    text = re.sub(rf'(?<=[{{=,(]) ?"{folder}(/libraries/\d+/)?', '"', text)
    # A message names a part as the user does.
    text = re.sub(
        rf'(MMC_DEFSTRINGLIT\(\w+),(\d+),"{CLASS_NAME}\.',
        lambda literal: f'{literal[1]},{int(literal[2]) - len(CLASS_NAME) - 1},"',
        text,
    )
    # A comment holds the text of an equation, with start values and other things that compile to nothing.
    return re.sub(r"^/\*\nequation index.*?^\*/$", "", text, flags=re.DOTALL | re.MULTILINE)


def _sizes_as_variables(header: str, interface: Path, definitions: list[str]) -> str:
    """Make omc's FMI functions, which are slow to compile, independent of the model's sizes."""
    header = f"extern const char {_GUID}[];\n{header}"
    arrays = re.compile(r"^fmi2ValueReference (\w+)\[NUMBER_OF_STATES\] = (STATES\w*);", re.MULTILINE)
    text = _read(interface)
    if len(arrays.findall(text)) != 2:
        return header
    for name, macro in arrays.findall(text):
        if listed := re.search(rf"^#define {macro} (\{{[^}}]*\d[^}}]*\}})", header, re.MULTILINE):
            definitions.append(f"unsigned int {name}[] = {listed[1]};")
            header = header.replace(listed[0], "")
    _write(interface, arrays.sub(r"extern fmi2ValueReference \1[];", text))

    def variable(size: re.Match[str]) -> str:
        definitions.append(f"const int pysim_{size[1]} = {size[2]};")
        # The preprocessor takes both names for 0, so `#if SIZE > 0` still holds.
        return f"extern const int pysim_{size[1]};\n#define {size[1]} (pysim_{size[1]} + 1 - pysim_one)"

    sizes = re.sub(r"^#define (NUMBER_OF_\w+) ([1-9]\d*)$", variable, header, flags=re.MULTILINE)
    return f"enum {{ pysim_one = 1 }};\n{sizes}"


def _read(path: Path) -> str:
    return path.read_bytes().decode("latin-1")


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode("latin-1"))
