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


def tabulated(text: str) -> str:
    """Merge neighbouring statements. Each sets a field that none of them reads, so order is free."""
    lines = []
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
    """Return the statement with @ for each index and $ for its constant, the constant's type, and those."""
    target, value = statement["target"] or statement["array"], statement["value"] or statement["real"]
    constant = [] if value.startswith("comp") else [value]
    value = "$" if constant else value
    text = f"{target} = {value};" if statement["target"] else f"put_real_element({value}, 0, &{target});"
    kind = f"__typeof__({_INDEX.sub('0', target)})" if statement["target"] else "double"
    return (_INDEX.sub("@", text), kind if constant else ""), [
        f"{{{','.join(_INDEX.findall(text))}}}",
        *constant,
    ]


def _loop(form: str, kind: str, rows: list[list[str]]) -> str:
    indices = form.count("@")
    for column in range(indices):
        form = form.replace("@", f"rows[row].index[{column}]", 1)
    fields = f"int index[{indices}];" + (f" {kind} value;" if kind else "")
    table = ",".join(f"{{{','.join(row)}}}" for row in rows)
    return (
        f"  {{ static const struct {{ {fields} }} rows[] = {{{table}}};\n"
        f"    for (int row = 0; row < {len(rows)}; row++) {form.replace('$', 'rows[row].value')} }}"
    )
