"""Join the page's JavaScript modules into one script, since a mailed file can load no others."""

import re
from pathlib import Path

STATIC = Path(__file__).with_name("static")

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)


def bundle(entry: str) -> str:
    """Return an expression whose value is the entry's exports. Only named imports and exports are known."""
    texts: dict[str, str] = {}

    def add(name: str) -> None:
        if name in texts:
            return
        source = (STATIC / "scripts" / name).read_text(encoding="utf-8")
        for _, needed in _IMPORT.findall(source):
            add(needed)
        exports = ", ".join(each for _, each in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        texts[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    add(entry)
    start = '(() => {\n"use strict";\nconst modules = {};\n'
    return f'{start}{"".join(texts.values())}return modules["{entry}"];\n}})()'
