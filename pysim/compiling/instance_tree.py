"""Walk the tree that omc's getModelInstance returns."""

import json
from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]
_BUILT_IN = {name: name for name in ("Real", "Integer", "Boolean", "String")} | {"enumeration": "Enumeration"}


def parsed(text: str) -> Node:
    tree: Node = json.loads(text, object_pairs_hook=_merged, strict=False)
    return tree


def _merged(pairs: list[tuple[str, Any]]) -> Node:
    """omc repeats a key for modifiers such as `a.x = 1, a.y = 2`."""
    node: Node = {}
    for key, value in pairs:
        if key in node:
            both = [each if isinstance(each, dict) else {"$value": each} for each in (node[key], value)]
            value = _merged([*both[0].items(), *both[1].items()])
        node[key] = value
    return node


def lineage_of(node: Node) -> Iterator[Node]:
    """Yield a class and all that it extends."""
    yield node
    for element in node.get("elements", []):
        if isinstance(element.get("baseClass"), dict):
            yield from lineage_of(element["baseClass"])


def extends_clauses(node: Node) -> Iterator[tuple[Node, Node]]:
    """Yield each with the class that holds it, outermost first."""
    for owner in lineage_of(node):
        yield from ((owner, each) for each in owner.get("elements", []) if each.get("$kind") == "extends")


def components_of(node: Node) -> Iterator[tuple[Node, Node]]:
    """Yield each component with the class that declares it, in the order of the text."""
    for element in node.get("elements", []):
        if element.get("$kind") == "component":
            yield node, element
        elif isinstance(element.get("baseClass"), dict):
            yield from components_of(element["baseClass"])


def is_switched_off(component: Node) -> bool:
    """Say whether its condition is known to be false."""
    condition = component.get("condition")
    if isinstance(condition, dict):
        condition = condition.get("value", condition.get("binding"))
    return condition is False


def classes_in(node: Node, *, with_dormant: bool = False) -> Iterator[str]:
    """Yield the name of each class that is instantiated, by default outside the parts that are off."""
    yield node["name"]
    for element in node.get("elements", []):
        if is_switched_off(element) and not with_dormant:
            continue
        inner = element.get("baseClass", element.get("type"))
        if isinstance(inner, dict):
            # The elements of an array share one description, though not their conditions.
            yield from classes_in(inner, with_dormant=with_dormant or "dims" in element or "dims" in inner)
        elif inner:
            yield inner


def built_in_type(declared: Any) -> str | None:
    if not isinstance(declared, dict):
        return _BUILT_IN.get(declared)
    bases = (each["baseClass"] for _, each in extends_clauses(declared))
    return next((_BUILT_IN.get(base) for base in bases if isinstance(base, str)), None)
