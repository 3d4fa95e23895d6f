"""Split Modelica text into classes, without what cannot change a model: documentation, drawings and layout.

This is no parser. It follows only brackets, class headings and sections, and gives up on text in which
those do not match.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|("(?:[^"\\]+|\\.)*+"|'(?:[^'\\]+|\\.)*+'|\d+\.?\d*(?:[eE][-+]?\d+)?"""
    r"""|\.\d+(?:[eE][-+]?\d+)?|\w+|[<>=:]=|<>|\.[-+*/^]|\S)""",
    re.DOTALL,
)
_KINDS = {"package", "model", "block", "class", "record", "type", "connector", "function", "operator"}
_WITH_EQUATIONS = {"model", "block", "class"}
_OVERRIDING = {"replaceable", "redeclare"}
_PREFIXES = {"partial", "encapsulated", "final", "pure", "impure", "expandable", "operator", *_OVERRIDING}
# Every annotation that is not listed here counts as part of the model.
_ONLY_FOR_PEOPLE = {
    *("Documentation", "DocumentationClass", "preferredView", "defaultComponentName"),
    *("Icon", "Diagram", "IconMap", "DiagramMap", "Placement", "Line", "Text"),
}
_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Unreadable(Exception):
    """The text is not well formed, and it is for omc to say why."""


@dataclass
class ScannedClass:
    """A class at the top of a file or inside a package. One inside any other class is part of that one."""

    path: tuple[str, ...]
    kind: str
    tokens: list[str] = field(default_factory=list)
    # The same without the equations of models and blocks.
    declarations: list[str] = field(default_factory=list)


@dataclass
class _Open:
    """A class whose end has not been reached."""

    name: str
    kind: str
    owner: ScannedClass
    is_short: bool
    is_own: bool
    section: str = "public"


def scan(text: str) -> list[ScannedClass]:
    tokens = _without_pictures(tokens_of(text))
    within: tuple[str, ...] = ()
    if tokens[:1] == ["within"] and ";" in tokens:
        end = tokens.index(";")
        within, tokens = tuple(tokens[1:end:2]), tokens[end + 1 :]
    outside = ScannedClass(within, "package")
    found, stack = [], [_Open("", "package", outside, is_short=False, is_own=True)]
    depth, in_annotation = 0, False
    padded = [*tokens, "", ""]
    for place, token in enumerate(tokens):
        if depth == 0 and token in _KINDS and padded[place + 1] not in _KINDS:
            stack.append(_opened(stack[-1], token, *padded[place + 1 : place + 3]))
            found += [stack[-1].owner] * stack[-1].is_own
        current = stack[-1]
        if depth == 0 and token in ("equation", "algorithm", "public", "protected"):
            current.section = token
        in_annotation = token == "annotation" or (in_annotation and (depth > 0 or token == "("))
        depth += _DEPTH.get(token, 0)
        is_end = token == ";" and depth == 0
        is_end = is_end and (current.is_short or tokens[place - 2 : place] == ["end", current.name])
        current.owner.tokens.append(token)
        is_equation = current.kind in _WITH_EQUATIONS and current.section in ("equation", "algorithm")
        if in_annotation or not is_equation:
            current.owner.declarations.append(token)
        if is_end:
            stack.pop()
    if depth or len(stack) != 1 or outside.tokens:
        raise Unreadable
    return found


def _opened(outer: _Open, kind: str, name: str, following: str) -> _Open:
    if name == "extends":
        return _Open(following, kind, outer.owner, is_short=False, is_own=False)
    before = outer.owner.tokens
    count = next((count for count, each in enumerate(reversed(before)) if each not in _PREFIXES), len(before))
    prefixes = before[len(before) - count :]
    # A class that takes another's place is used without being named.
    if not (outer.is_own and outer.kind == "package" and _OVERRIDING.isdisjoint(prefixes)):
        return _Open(name, kind, outer.owner, following == "=", is_own=False)
    for tokens in (before, outer.owner.declarations):
        del tokens[len(tokens) - count :]
    heading = [outer.section, *prefixes]
    owner = ScannedClass((*outer.owner.path, name), kind, heading, heading.copy())
    return _Open(name, kind, owner, following == "=", is_own=True)


def _without_pictures(tokens: list[str]) -> list[str]:
    kept: list[str] = []
    place = 0
    for start, entries, end in _annotations(tokens):
        kept += tokens[place:start]
        place = end
        if meant := [tokens[each] for each in entries if not _is_for_people(tokens[each])]:
            kept += ["annotation", "(", *(token for each in meant for token in (*each, ",")), ")"]
        elif kept[-1:] == [";"] == tokens[place : place + 1]:
            place += 1
    return kept + tokens[place:]


@lru_cache(maxsize=4096)
def with_pictures_blanked(text: str) -> str:
    """Return text that means the same model, on the same lines, and that omc takes less time over."""
    found = [each for each in _TOKEN.finditer(text) if each[1]]
    tokens = [each[1] for each in found]
    pieces: list[str] = []
    place = 0
    try:
        for entry in (each for _, entries, _ in _annotations(tokens) for each in entries):
            if tokens[entry] and _is_for_people(tokens[entry]):
                start, end = found[entry.start].start(), found[entry.stop - 1].end()
                pieces += [text[place:start], f"__blank{len(pieces)}", "\n" * text.count("\n", start, end)]
                place = end
    except Unreadable:
        return text
    return "".join(pieces) + text[place:]


def _is_for_people(entry: list[str]) -> bool:
    return not entry or entry[0] in _ONLY_FOR_PEOPLE


def _annotations(tokens: list[str]) -> Iterator[tuple[int, list[slice], int]]:
    """Yield where each annotation starts, what stands between its commas, and the place after it."""
    end = 0
    for start in [place for place, token in enumerate(tokens) if token == "annotation"]:
        if start < end or tokens[start + 1 : start + 2] != ["("]:
            continue
        entries, depth, end = [], 0, start + 2
        for place in range(end, len(tokens)):
            depth += _DEPTH.get(tokens[place], 0)
            if depth < 0 or (depth == 0 and tokens[place] == ","):
                entries.append(slice(end, place))
                end = place + 1
            if depth < 0:
                break
        else:
            raise Unreadable
        yield start, entries, end


def tokens_of(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token]
