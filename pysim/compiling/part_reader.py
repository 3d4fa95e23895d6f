"""Describe one class for a reader: what it is for, and what it offers to the model around it."""

import html
import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pysim.compiling.instance_tree import Node, built_in_type, components_of, parsed
from pysim.compiling.omc_compiler import Compiler
from pysim.errors import InputError
from pysim.model.outline import Outline
from pysim.model.variant import CLASS_NAME, Variant

_DECLARATION = re.compile(
    r"^ +(?:[a-z]+ )*(?:Real|Integer|Boolean) ([\w.]+)(?:\[[1,]+\])?\(([^)]*)\)", re.MULTILINE
)


@dataclass(frozen=True)
class Member:
    """A connector or a variable."""

    name: str
    description: str
    # A connector's class; for a variable, "input" or "output".
    kind: str
    is_optional: bool = False


@dataclass(frozen=True)
class PartFacts:
    outline: Outline
    documentation: str
    connectors: list[Member]
    variables: list[Member]
    # The unit, displayUnit, min and max of each name that has any.
    attributes: dict[str, dict[str, Any]]


def read_part(compiler: Compiler) -> PartFacts:
    outline, _ = compiler.outline(Variant())
    # A record's vectors have no size yet, so it cannot be flattened.
    flat = ""
    with suppress(InputError):
        flat = compiler.ask(f"instantiateModel({CLASS_NAME})")
    text = json.loads(compiler.ask(f"getModelInstance({compiler.class_name})"), strict=False)
    tree = parsed(text)
    page = tree.get("annotation", {}).get("Documentation", {}).get("info", "")
    facts = PartFacts(outline, _plain_text(page), [], [], _attributes(flat.replace('\\"', '"')))
    for _, component in components_of(tree):
        _note(facts, component)
    return facts


def _note(facts: PartFacts, component: Node) -> None:
    declared, prefixes = component.get("type"), component.get("prefixes", {})
    member = Member(component["name"], component.get("comment", ""), "output", "condition" in component)
    if prefixes.get("public") is False or any(
        each.name == member.name for each in facts.connectors + facts.variables
    ):
        return
    if isinstance(declared, dict) and "connector" in declared.get("restriction", ""):
        facts.connectors.append(replace(member, kind=declared["name"].rpartition(".")[2]))
    elif built_in_type(declared) and not prefixes.get("variability"):
        facts.variables.append(replace(member, kind=prefixes.get("direction", "output")))


def _attributes(flat: str) -> dict[str, dict[str, Any]]:
    return {
        name: {
            **dict(re.findall(r'\b(unit|displayUnit) = "([^"]*)"', listed)),
            **{
                end: float(text)
                for end, text in re.findall(r"\b(min|max) = (-?[\d.]+(?:e[-+]?\d+)?)(?=,|$)", listed)
            },
        }
        for name, listed in _DECLARATION.findall(flat)
    }


def _plain_text(page: str) -> str:
    """Return a documentation page as paragraphs. A formula keeps its lines, and is indented."""
    paragraphs = []
    for piece in re.split(r"(<pre>.*?</pre>)|</?(?:p|li|tr|h\d)>", page, flags=re.DOTALL):
        text = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", (piece or "").replace("</td>", " ")))
        if text.strip():
            is_formula = piece.startswith("<pre>")
            paragraphs.append(
                re.sub(r"(?m)^", "    ", text.strip("\n")) if is_formula else " ".join(text.split())
            )
    return "\n\n".join(paragraphs)
