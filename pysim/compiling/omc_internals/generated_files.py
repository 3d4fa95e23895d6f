"""What the files that omc generates say of a model, and how our patch gets into omc's own build."""

import json
import re
import shutil
from pathlib import Path

from pysim.compiling import flags
from pysim.compiling.flags import IDENTIFIER

BINARY = f"binaries/linux64/{IDENTIFIER}.so"
_OURS = Path(__file__).parent
# omc puts the Include annotations of external functions into one header.
_OWN_FILE = re.compile(r'#\s*include\s*"(?!ModelicaUtilities\.h|openmodelica\.h)')
_JACOBIAN = re.compile(rb"LSJac(\d+)")
_TABLE_CODE = "drivetrain_tables.h"
_PATCH_FOLDER = "pysim_patch"
_CMAKE = """include_guard(GLOBAL)
function(pysim_patch)
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(kind ${{target}} TYPE)
    if(kind STREQUAL "SHARED_LIBRARY")
      # Ours go first, so that a fault in them shows at once.
      get_target_property(theirs ${{target}} SOURCES)
      set_property(TARGET ${{target}} PROPERTY SOURCES {sources} ${{theirs}})
      target_link_options(${{target}} PRIVATE {options})
    endif()
  endforeach()
endfunction()
cmake_language(DEFER CALL pysim_patch)
"""


def needs_own_files(generated: Path) -> bool:
    """Say whether the model brings C files or data. The library's own C is pasted in, and does not count."""
    header = generated / "sources" / f"{IDENTIFIER}_includes.h"
    text, line = header.read_text("latin-1"), f'#include "{_TABLE_CODE}"'
    # The copy that omc has loaded, which is the one that the cache key stands for.
    code = next(generated.parent.glob(f"libraries/*/Drivetrain/Resources/Include/{_TABLE_CODE}"), None)
    if code and line in text:
        header.write_text(text := text.replace(line, code.read_text("latin-1")), "latin-1")
    has_data = any(
        each.is_dir() or not each.name.startswith(IDENTIFIER) for each in generated.glob("resources/*")
    )
    return has_data or bool(_OWN_FILE.search(text))


def renumber_jacobians(generated: Path) -> None:
    """Count them from zero. An omc counts on from its last model, so equal models would get unequal C."""
    paths = [*generated.glob(f"sources/{IDENTIFIER}*.[ch]"), *generated.glob(f"resources/{IDENTIFIER}_*")]
    files = {path: (path.name.encode(), path.read_bytes()) for path in paths}
    numbers = {path: _JACOBIAN.findall(b" ".join(texts)) for path, texts in files.items()}
    first = min((int(number) for each in numbers.values() for number in each), default=0)
    changing = [path for path in paths if first and numbers[path]]
    for path in changing:
        path.unlink()
    for path in changing:
        name, content = (
            _JACOBIAN.sub(lambda found: b"LSJac%d" % (int(found[1]) - first), text) for text in files[path]
        )
        path.with_name(name.decode()).write_bytes(content)


def nonlinear_unknowns(folder: Path) -> str | None:
    """Name the first few unknowns of an FMU's nonlinear systems. Return None only if it surely has none."""
    try:
        notes = next(folder.glob("resources/*_info.json")).read_bytes()
        if b'"non-linear"' not in notes and b'"eqIndex"' in notes:
            return None
        systems = [each for each in json.loads(notes)["equations"] if each.get("display") == "non-linear"]
        return ", ".join(list(dict.fromkeys(name for each in systems for name in each["defines"]))[:6])
    except (StopIteration, ValueError, LookupError):
        return ""


def has_patch(folder: Path) -> bool:
    """Say whether an unpacked FMU checks the solutions of its nonlinear systems."""
    binaries = [*folder.rglob("*.so"), *folder.rglob("*.dll"), *folder.rglob("*.dylib")]
    return any(b"__wrap_solve_nonlinear_system" in path.read_bytes() for path in binaries)


def patch_for_cmake(parent: Path) -> Path:
    """Write a CMake toolchain file that adds our C to the library that omc's project builds."""
    folder = parent / _PATCH_FOLDER
    folder.mkdir(exist_ok=True)
    sources = [_OURS / name for name in flags.EXTRA_SOURCES]
    for path in [*sources, *_OURS.glob("*.h")]:
        shutil.copyfile(path, folder / path.name)
    listed = " ".join(f'"{(folder / path.name).as_posix()}"' for path in sources)
    (folder / "patch.cmake").write_text(_CMAKE.format(sources=listed, options=" ".join(flags.EXTRA_LINKING)))
    return folder / "patch.cmake"


def blames_patch(error: str) -> bool:
    return _PATCH_FOLDER in error or "wrap" in error
