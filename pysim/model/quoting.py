"""Modelica's string literals."""

import re

_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


def quote(text: str) -> str:
    """Return the text as a Modelica string literal."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def strings_in(text: str) -> list[str]:
    """Return the content of each string literal in one of omc's replies."""
    literals = re.findall(r'"((?:[^"\\]|\\.)*)"', text, re.DOTALL)
    return [re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), each) for each in literals]
