"""Make a cache entry from what omc generates."""

import json
import re
import uuid
import zipfile
from pathlib import Path

from lxml import etree

from pysim.compiling.fmu_description import FMU, NOTES, UNPACKED, notes_on, write_facts
from pysim.compiling.omc_compiler import Compiler
from pysim.compiling.routes import DIRECT, build_by_best_route
from pysim.model.outline import Outline
from pysim.model.variant import Variant

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def pack(compiler: Compiler, variant: Variant, outline: Outline, key: str, entry: Path) -> list[str]:
    """Fill the entry, and return omc's warnings."""
    generated, warnings = compiler.generate(variant, outline)
    folder = entry / UNPACKED
    guid = f"{{{uuid.UUID(key)}}}"
    route = build_by_best_route(compiler, generated, guid, folder)

    description = etree.parse(folder / "modelDescription.xml")
    etree.strip_elements(description, "SourceFiles")
    root = description.getroot()
    root.set("modelName", outline.class_name)
    if outline.description:
        root.set("description", _NOT_IN_XML.sub(" ", outline.description))
    if route.name == DIRECT:
        root.set("guid", guid)
    (folder / "modelDescription.xml").write_bytes(
        etree.tostring(root, encoding="UTF-8", xml_declaration=True)
    )
    notes = notes_on(outline, variant) | {"route": route.name, "fallback": route.reason}
    (folder / "resources").mkdir(exist_ok=True)
    (folder / "resources" / NOTES).write_text(json.dumps(notes))

    with zipfile.ZipFile(entry / FMU, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    write_facts(entry, warnings)
    return warnings
