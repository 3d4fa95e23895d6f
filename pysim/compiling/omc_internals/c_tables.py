"""Rewrite the thousands of statements with which omc fills in a model's variables as loops over tables.

They would take longer to compile than the equations, and the FMU repeats them at each reset.
"""

import re
from collections import defaultdict
from itertools import groupby

_TARGET = r"(?:comp->fmuData->)?modelData->\w+Data\[\d+\][\w.]+"
_CONSTANT = r'-?(?:DBL_MAX|\d[\d.]*(?:e[-+]?\d+)?)|"(?:[^"\\]|\\.)*"'
_COPY = r"comp->fmuData->[\w>\[\]-]+"
_STATEMENT = re.compile(
    rf"\s*(?:(?P<target>{_TARGET}) = ?(?P<value>{_CONSTANT}|{_COPY})"
    rf"|put_real_element\((?P<real>{_CONSTANT}|{_COPY}), 0, &(?P<array>{_TARGET})\));"
)
_INDEX = re.compile(r"(?<=\[)\d+(?=\])")
_GAP = re.compile(rf"({_INDEX.pattern})|@")
# Descriptions and line numbers are in the FMU's other files, and the binary never shows them.
_PLACE_IN_SOURCE = re.compile(r"  modelData->\w+\[\d+\]\.info\.info\.(?:line|col|readonly).*\n")
_DESCRIPTION = re.compile(r'(\.info\.(?:comment|info\.filename) = )".*";$', re.M)


def tabulated(text: str) -> str:
    """Merge neighbouring statements. Each sets a field that none of them reads, so order is free."""
    lines, text = [], _DESCRIPTION.sub(r'\1"";', _PLACE_IN_SOURCE.sub("", text))
    parsed = ((line, _STATEMENT.fullmatch(line)) for line in text.split("\n"))
    for is_simple, run in groupby(parsed, key=lambda each: each[1] is not None):
        if not is_simple:
            lines += [line for line, _ in run]
            continue
        tables: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
        for _, statement in run:
            assert statement
            form, row = _form(statement)
            tables[form].append(row)
        lines += [_loop(*form, rows) for form, rows in tables.items()]
    return "\n".join(lines)


def _form(statement: re.Match[str]) -> tuple[tuple[str, str], list[str]]:
    """Return the statement with @ for each index and for its constant, the constant's type, and those."""
    target, value = statement["target"] or statement["array"], statement["value"] or statement["real"]
    constant = [] if value.startswith("comp") else [value]
    value = "@" if constant else value
    text = f"{target} = {value};" if statement["target"] else f"put_real_element({value}, 0, &{target});"
    kind = f"__typeof__({_INDEX.sub('0', target)})" if statement["target"] else "double"
    row = [each or constant[0] for each in _GAP.findall(text)]
    return (_INDEX.sub("@", text), kind), row


def _loop(form: str, kind: str, rows: list[list[str]]) -> str:
    tables, texts = "", form.split("@")
    statement = texts[0]
    for number, column in enumerate(zip(*rows, strict=True)):
        is_index = texts[number].endswith("[")
        if len(set(column)) == 1:
            statement += column[0]
        elif is_index and all(int(each) == int(column[0]) + row for row, each in enumerate(column)):
            statement += f"{column[0]} + row"
        else:
            tables += (
                f"static {'int' if is_index else kind} const column{number}[] = {{{','.join(column)}}}; "
            )
            statement += f"column{number}[row]"
        statement += texts[number + 1]
    return f"  {{ {tables}for (int row = 0; row < {len(rows)}; row++) {statement} }}"
