"""Modelica's string literals."""

import re

_ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))


def quote(text: str) -> str:
    """Return the text as a Modelica string literal."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def strings_in(text: str) -> list[str]:
    """Return the content of each string literal in one of omc's replies."""
    literals = re.findall(r'"((?:[^"\\]|\\.)*)"', text, re.DOTALL)
    return [unescaped(each) for each in literals]


def unescaped(content: str) -> str:
    """Return the text that stands between the quotes of a string literal."""
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), content)
