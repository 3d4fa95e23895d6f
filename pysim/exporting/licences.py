"""The notices that must travel with the code in an export, read from the packages that the code came from."""

import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import files
from pathlib import Path, PurePosixPath

from pysim.exporting.binaries import LINUX, WINDOWS
from pysim.model.plan import Plan
from pysim.notices import announce
from pysim.running.interface import interface_of
from pysim.toolchain import windows
from pysim.toolchain.openmodelica import find_openmodelica

FOLDER = "documentation/licenses/"
_NAMED_AS_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_HEADING = """This FMU holds code by others, under the terms in the files listed here.
Keep this folder with the FMU when you pass it on. It sets no terms for the model itself.

"""


def licences(plan: Plan, platforms: list[str]) -> dict[str, bytes]:
    """Return the notices, and the documents that the model came with, by their names in the FMU."""
    entries = dict(_documents_of(plan.model.fmu))
    listed = [
        f"{name.removeprefix(FOLDER)}: came with the model" for name in entries if name.startswith(FOLDER)
    ]

    def add(name: str, text: str) -> str:
        while entries.get(FOLDER + name, text.encode()) != text.encode():
            name = f"wrapper-{name}"
        entries[FOLDER + name] = text.encode()
        return name

    for name, code, texts in _notices(plan, platforms):
        if text := "\n\n".join(filter(None, texts)):
            listed.append(f"{add(f'{name}.txt', text)}: {code}")
        else:
            listed.append(f"MISSING, since no installed package has it: the notice of {code}")
            announce(f"The FMU lacks the notice of {code}: no installed package has it. Add it to {FOLDER}.")
    add("license.txt", _HEADING + "\n".join(listed) + "\n")
    return entries


def _documents_of(fmu: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(fmu) as archive:
        for member in archive.infolist():
            path = PurePosixPath(member.filename.replace("\\", "/"))
            if member.filename.endswith(("/", "\\")) or path.is_absolute() or ".." in path.parts:
                continue
            if str(path).startswith(FOLDER) or str(path) == "model.png":
                yield str(path), archive.read(member)
            elif _NAMED_AS_NOTICE.search(str(path)) and path.suffix not in (".so", ".dll", ".c", ".h"):
                yield f"{FOLDER}model/{path}", archive.read(member)
            if path.parts[0] == "documentation" and not str(path).startswith(FOLDER):
                yield f"documentation/model/{path.relative_to('documentation')}", archive.read(member)


def _notices(plan: Plan, platforms: list[str]) -> Iterator[tuple[str, str, list[str]]]:
    """Yield a file's name, the code that it covers, and its texts."""
    toolchain = find_openmodelica()
    home = toolchain.home if toolchain else Path("no OpenModelica")

    def packaged(pattern: str, word: str) -> str:
        """conda keeps a package's notices beside its download, and Debian in one file for each package."""
        records = (json.loads(path.read_bytes()) for path in home.glob("conda-meta/openmodelica-*.json"))
        folders = [Path(each.get("extracted_package_dir", home), "info/licenses") for each in records]
        found = _first(path for folder in folders for path in folder.rglob(pattern))
        others = (*home.glob("share/doc/*om[ce]*/copyright"), *home.glob("share/omc/runtime/*/licenses/*"))
        return found or _first(path for path in others if word in _first([path]))

    yield "FMI", "the headers of the FMI standard", [_comment(home / "include/omc/c/fmi/fmi2Functions.h")]
    if LINUX in platforms:
        yield "SUNDIALS", "CVODE, from SUNDIALS, on Linux", [packaged("sundials*/LICENSE", "Livermore")]
    if WINDOWS in platforms:
        sundials, zig = windows.windows_sundials() / "include/sundials", windows.zig_folder()
        texts = [_first([sundials / name]) for name in ("LICENSE", "NOTICE")]
        yield "SUNDIALS-Windows", "CVODE, from SUNDIALS, on Windows", texts
        yield "MinGW-w64", "the MinGW-w64 runtime, on Windows", [_first([zig / "lib/libc/mingw/COPYING"])]
        yield "Zig", "Zig's support routines, on Windows", [_first([zig / "LICENSE"])]
        yield (
            "musl",
            "mathematical functions from musl, on Windows",
            [_first([zig / "lib/libc/musl/COPYRIGHT"])],
        )
    if interface_of(plan.model).from_openmodelica:
        runtime = [_comment(home / "include/omc/c/openmodelica.h"), packaged("OSMC-License.txt", "OSMC")]
        yield "OpenModelica", "OpenModelica's runtime", runtime
        yield "MINPACK", "MINPACK", [packaged("CopyrightMINPACK.txt", "University of Chicago")]
        yield "LAPACK", "LAPACK and BLAS", [_lapack()]
        binary = (plan.model.folder / interface_of(plan.model).binary).read_bytes()
        for name in ("ModelicaStandardTables", "ModelicaIO", "ModelicaMatIO"):
            if f"{name}_".encode() in binary:
                header = home / f"include/omc/ModelicaExternalC/{name}.h"
                yield name, f"{name}, from the Modelica Standard Library", [_comment(header)]


def _lapack() -> str:
    """OpenModelica ships LAPACK's code without its notice. NumPy and SciPy ship it too, with the notice."""
    for package in ("numpy", "scipy"):
        for file in files(package) or ():
            text = file.read_text("utf-8") if file.name == "LICENSE.txt" else ""
            if text and "lapack_lite" in file.parts:
                return text
            if section := re.search(r"^Name: LAPACK\n.*?^License: .*?\n(.*?)^Name: ", text, re.M | re.S):
                return section[1]
    return ""


def _comment(source: Path) -> str:
    """Return the comment of a C file that holds its notice."""
    comments = re.findall(r"/\*(.*?)\*/", _first([source]), re.DOTALL)
    notice = next((each for each in comments if "Copyright" in each), "")
    return re.sub(r"^ \* ?", "", notice[notice.rfind("\n", 0, notice.find("Copyright")) + 1 :], flags=re.M)


def _first(paths: Iterable[Path]) -> str:
    return next((path.read_text("utf-8", "replace") for path in paths if path.is_file()), "")
