"""Which classes each class may use, so that an edit invalidates only the models that it can reach.

Names are matched by their spelling, and not looked up. That finds every class that Modelica's look-up could
find, including a new one that hides another, and at worst a few more.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from pysim.scenario.class_scanner import ScannedClass, Unreadable, scan, tokens_of
from pysim.scenario.snapshot import Snapshot, is_modelica


class Node(NamedTuple):
    """A class. Others are given by their places in the graph."""

    library: int
    path: Sequence[str]
    declarations_digest: str
    digest: str
    used_by_declarations: list[int]
    used: list[int]
    # The classes of its replaceable parts, which count only where nothing redeclares the part.
    defaults: list[int]
    # It may read a file of its library.
    has_resources: bool


@dataclass
class ClassGraph:
    nodes: list[Node] = field(default_factory=list)
    # Packages that something imports, extends or renames, whose classes may so go by other names.
    opened: Collection[str] = ()
    resources_digest: str = ""
    # The order of the classes; and all the text, where some of it could not be read.
    order_digest: str = ""
    unread_digest: str = ""

    def __post_init__(self) -> None:
        self._places: dict[str, list[int]] = {}
        for place, node in enumerate(self.nodes):
            self._places.setdefault(node.path[-1], []).append(place)

    def named_in(self, text: str) -> set[int]:
        """Return the classes that a text may name, if it stands outside every package."""
        return self.matches((name for name, _ in _names(tokens_of(text))), ())

    def matches(self, names: Iterable[Sequence[str]], scope: Sequence[str]) -> set[int]:
        """Return the classes that these dotted names may stand for or pass through."""
        return {
            place
            for name in names
            for count in range(1, len(name) + 1)
            for place in self.meanings(name[:count], scope)
        }

    def meanings(self, name: Sequence[str], scope: Sequence[str]) -> Iterator[int]:
        """Yield the classes that a dotted name may stand for."""
        owners = name[-2:-1] or ("", *scope)
        for place in self._places.get(name[-1], ()):
            package = ("", *self.nodes[place].path)[-2]
            if package in owners or package in self.opened:
                yield place

    def declarations_digest(self, roots: Iterable[int]) -> str:
        """Stand for what these classes declare, and all that their declarations use."""
        nodes = self._reached(roots, lambda node: node.used_by_declarations)
        return self._digest(nodes, [node.declarations_digest for node in nodes])

    @cached_property
    def all_declarations_digest(self) -> str:
        return self.declarations_digest(range(len(self.nodes)))

    def digest(self, roots: Iterable[int], replaced: Collection[int] = ()) -> str:
        """Stand for all that these classes use. No replaceable part has one of the `replaced` classes."""
        nodes = self._reached(
            roots, lambda node: [*node.used, *(each for each in node.defaults if each not in replaced)]
        )
        return self._digest(nodes, [node.digest for node in nodes])

    def defaults(self, roots: Iterable[int]) -> dict[int, str]:
        """Return the short name of each class that some replaceable part is declared with."""
        nodes = self._reached(roots, lambda node: [*node.used, *node.defaults])
        return {place: self.nodes[place].path[-1] for node in nodes for place in node.defaults}

    def _reached(self, roots: Iterable[int], uses: Callable[[Node], list[int]]) -> list[Node]:
        found = set(roots)
        waiting = list(found)
        while waiting:
            new = set(uses(self.nodes[waiting.pop()])) - found
            found |= new
            waiting += new
        return [self.nodes[place] for place in found]

    def _digest(self, nodes: list[Node], digests: list[str]) -> str:
        resources = self.resources_digest if any(node.has_resources for node in nodes) else ""
        return _digest(sorted(digests), resources, self.unread_digest)


def class_graph(libraries: Sequence[Snapshot]) -> ClassGraph:
    files = [(number, *each) for number, one in enumerate(libraries) for each in sorted(one.files.items())]
    try:
        classes = [(number, *each) for number, one in enumerate(libraries) for each in _classes(one)]
    except Unreadable:
        return ClassGraph(unread_digest=_digest([each.digest for each in libraries]))
    names = [list(_names(each.tokens)) for _, _, each in classes]
    orders = [each for each in files if each[1].endswith("package.order")]
    resources = [each for each in files if "Resources/" in each[1] and "/Images/" not in each[1]]
    graph = ClassGraph(
        [Node(number, each.path, "", "", [], [], [], False) for number, _, each in classes],
        [],
        _digest([(number, file, hashlib.sha256(content).digest()) for number, file, content in resources]),
        _digest(orders),
    )
    _open_packages(graph, names)
    models = {place for place, (_, _, each) in enumerate(classes) if each.kind in ("model", "block")}
    graph.nodes = [_node(graph, *each, listed, models) for each, listed in zip(classes, names, strict=True)]
    return graph


def _classes(library: Snapshot) -> Iterator[tuple[str, ScannedClass]]:
    """Yield each class with its file in the package. Raises Unreadable if it says that it lies elsewhere."""
    if not library.is_package:
        yield from (("", each) for each in scan(library.text(library.entry)))
        return
    for file in sorted(filter(is_modelica, library.files)):
        path = PurePosixPath(file)
        if all(str(folder / "package.mo") in library.files for folder in path.parents):
            found = scan(library.text(file))
            place = path.parent.parts if path.name == "package.mo" else path.with_suffix("").parts
            if not found or found[0].path[1:] != place:
                raise Unreadable
            yield from ((file, each) for each in found)


def _open_packages(graph: ClassGraph, names: list[list[tuple[list[str], bool]]]) -> None:
    """Find the packages that are named as a whole. One may be visible only through another."""
    packages = {tuple(node.path[:-1]) for node in graph.nodes}
    while newly := {
        name[-1]
        for node, listed in zip(graph.nodes, names, strict=True)
        for name, _ in listed
        for place in graph.meanings(name, node.path)
        if graph.nodes[place].path in packages and name[-1] not in graph.opened
    }:
        graph.opened = sorted({*graph.opened, *newly})


def _node(
    graph: ClassGraph,
    library: int,
    file: str,
    found: ScannedClass,
    names: list[tuple[list[str], bool]],
    models: set[int],
) -> Node:
    def matches(listed: Iterable[Sequence[str]]) -> list[int]:
        # A class sees the constants and imports of the packages around it.
        return sorted(graph.matches(filter(None, [found.path[:-1], *listed]), found.path))

    # Only a model or a block is sure to show in omc's instance where it is used.
    defaults = models.intersection(matches(name for name, is_default in names if is_default))
    defaults -= set(matches(name[:-1] if is_default else name for name, is_default in names))
    return Node(
        library,
        found.path,
        _digest(file, found.path, found.declarations),
        _digest(file, found.path, found.tokens),
        matches(name for name, _ in _names(found.declarations)),
        sorted(set(matches(name for name, _ in names)) - defaults),
        sorted(defaults),
        any(token == "external" or "modelica://" in token.lower() for token in found.tokens),
    )


def _names(tokens: list[str]) -> Iterator[tuple[list[str], bool]]:
    """Yield each dotted name that the text uses, and whether it is the class of a replaceable part."""
    place = 0
    while place < len(tokens):
        start, place = place, place + 1
        if not _is_identifier(tokens[start]) or tokens[start - 1] in ("package", "end"):
            continue
        while tokens[place : place + 1] == ["."] and _is_identifier("".join(tokens[place + 1 : place + 2])):
            place += 2
        yield tokens[start:place:2], _is_default(tokens, start, place)


def _is_default(tokens: list[str], start: int, end: int) -> bool:
    if tokens[start - 1] != "replaceable":
        return False
    if tokens[start - 2] == "redeclare":
        return True
    # Without a constraining class of its own, the declared class is also the constraint.
    rest = takewhile(lambda token: token not in (";", "replaceable"), tokens[end:])
    return "constrainedby" in rest


def _is_identifier(token: str) -> bool:
    return token[:1].isalpha() or token[:1] in ("_", "'")


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]
