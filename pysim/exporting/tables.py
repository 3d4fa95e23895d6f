"""Carry a plan's data tables in an exported FMU, where an importer sees their elements as parameters."""

from copy import deepcopy
from typing import Any

from pysim import limits
from pysim.model.plan import Plan
from pysim.model.table_data import TableData

# Far above the model's own value references. native/tables.c answers for these.
_FIRST_REFERENCE = 2**30


def table_numbers(tables: TableData) -> list[float]:
    """Return the cells, the blocks and the columns, as read_tables in native/setup.c takes them."""
    firsts = _first_references(tables)
    cells: list[float] = []
    blocks: list[float] = []
    columns: list[float] = []
    unread = tuple(
        name for name in tables.columns if all(name not in read for read in tables.blocks.values())
    )
    for block, read in [*tables.blocks.items(), ("", unread)]:
        blocks += [len(cells), len(tables.columns[read[0]])] if block else []
        for name in read:
            columns += [firsts[name], len(tables.columns[name]), len(cells)]
            cells += tables.columns[name].tolist()
    return [len(cells), *cells, len(tables.blocks), *blocks, len(columns) // 3, *columns]


def list_table_elements(root: Any, plan: Plan) -> None:
    """In a model description, put each table's own elements in place of those that were compiled."""
    tables, listed = plan.tables, root.find("ModelVariables")
    if not tables.columns:
        return
    firsts, old = _first_references(tables), list(listed)
    new = []
    for variable in old:
        name, _, index = variable.get("name").partition("[")
        if name not in tables.origins:
            new.append(variable)
        elif index == "1]" and variable.get("name") not in plan.model.hidden:
            column = tables.columns[tables.origins[name]]
            # A longer one would make the description too large for importers.
            for row, value in enumerate(column.tolist() if len(column) <= limits.COMPILED_TABLE_ROWS else []):
                new.append(element := deepcopy(variable))
                element.set("name", f"{name}[{row + 1}]")
                element.set("valueReference", str(firsts[tables.origins[name]] + row))
                if name in tables.columns:
                    element.attrib.update({"causality": "parameter", "initial": "exact"})
                    element[0].set("start", repr(value if element[0].tag == "Real" else int(value)))
    listed[:] = new
    places = {id(variable): str(place) for place, variable in enumerate(new, 1)}
    _renumber(root, {str(place): places.get(id(variable)) for place, variable in enumerate(old, 1)})


def _renumber(root: Any, moved: dict[str, str | None]) -> None:
    for real in root.iterfind("ModelVariables/ScalarVariable/Real[@derivative]"):
        real.set("derivative", moved[real.get("derivative")])
    for unknowns in root.find("ModelStructure"):
        unknowns[:] = [unknown for unknown in unknowns if moved[unknown.get("index")]]
        for unknown in unknowns:
            unknown.set("index", moved[unknown.get("index")])
            if needed := unknown.get("dependencies", "").split():
                unknown.set("dependencies", " ".join(filter(None, map(moved.get, needed))))
                if not all(map(moved.get, needed)):
                    unknown.attrib.pop("dependenciesKind", None)


def _first_references(tables: TableData) -> dict[str, int]:
    firsts, reference = {}, _FIRST_REFERENCE
    for name, column in tables.columns.items():
        firsts[name], reference = reference, reference + len(column)
    return firsts
