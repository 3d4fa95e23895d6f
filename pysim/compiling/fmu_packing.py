"""Make a cache entry from what omc generates."""

import json
import platform
import re
import shutil
import sys
import uuid
import zipfile
from pathlib import Path
from xml.sax.saxutils import quoteattr

from pysim.compiling.binary import CompileFailure, compile_binary
from pysim.compiling.compiler import Compiler
from pysim.compiling.description import FMU, NOTES, UNPACKED, notes_on, write_facts
from pysim.compiling.flags import IDENTIFIER
from pysim.model.outline import Outline
from pysim.model.variant import Variant

# omc puts the Include annotations of external functions into one header.
_OWN_FILE = re.compile(r'#\s*include\s*"(?!ModelicaUtilities\.h|openmodelica\.h)')
_TABLE_CODE = "drivetrain_tables.h"


def pack(compiler: Compiler, variant: Variant, outline: Outline, key: str, entry: Path) -> list[str]:
    """Fill the entry, and return omc's warnings."""
    generated, warnings = compiler.generate(variant, outline)
    folder = entry / UNPACKED
    guid = f"{{{uuid.UUID(key)}}}"
    if not _compile_directly(generated, guid, folder):
        guid = ""
        with zipfile.ZipFile(compiler.build()) as archive:
            archive.extractall(
                folder, [name for name in archive.namelist() if not name.startswith("sources/")]
            )

    description = folder / "modelDescription.xml"
    text = re.sub(r"\s*<SourceFiles>.*?</SourceFiles>", "", description.read_text("utf-8"), flags=re.DOTALL)
    for attribute, value in {
        "modelName": outline.class_name,
        "description": outline.description,
        "guid": guid,
    }.items():
        if value:
            before, _, after = re.split(rf'(\b{attribute}="[^"]*")', text, maxsplit=1)
            text = f"{before}{attribute}={quoteattr(value)}{after}"
    description.write_text(text, "utf-8")
    (folder / "resources").mkdir(exist_ok=True)
    (folder / "resources" / NOTES).write_text(json.dumps(notes_on(outline, variant)))

    with zipfile.ZipFile(entry / FMU, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    write_facts(entry, warnings)
    return warnings


def _compile_directly(generated: Path, guid: str, folder: Path) -> bool:
    """Build without omc's CMake project, unless the model brings C files, libraries or data of its own."""
    sources, resources = generated / "sources", generated / "resources"
    if sys.platform != "linux" or platform.architecture()[0] != "64bit":
        return False
    try:
        includes = _with_table_code(sources / f"{IDENTIFIER}_includes.h")
        has_data = any(not each.name.startswith(IDENTIFIER) for each in resources.glob("*"))
        if has_data or _OWN_FILE.search(includes):
            return False
        compile_binary(sources, guid, folder / "binaries/linux64" / f"{IDENTIFIER}.so")
    except (CompileFailure, FileNotFoundError, KeyError):
        # The model needs a library, or this OpenModelica lays its sources out in another way.
        shutil.rmtree(folder, ignore_errors=True)
        return False
    if resources.exists():
        shutil.copytree(resources, folder / "resources")
    shutil.copyfile(generated / "modelDescription.xml", folder / "modelDescription.xml")
    return True


def _with_table_code(header: Path) -> str:
    """Paste the library's own C into the header that includes it, and return the header's text."""
    text, line = header.read_text("latin-1"), f'#include "{_TABLE_CODE}"'
    # The copy that omc has loaded, which is the one that the cache key stands for.
    code = next(header.parents[2].glob(f"libraries/*/Drivetrain/Resources/Include/{_TABLE_CODE}"), None)
    if code and line in text:
        header.write_text(text := text.replace(line, code.read_text("latin-1")), "latin-1")
    return text
