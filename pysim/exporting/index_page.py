"""The page that an importer shows as an FMU's documentation."""

from collections.abc import Collection, Iterable
from html import escape
from typing import Any
from urllib.parse import quote

from pysim.exporting.licences import FOLDER
from pysim.model.plan import Plan

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: 0.2rem 0.8rem 0.2rem 0; border-top: 1px solid #ccc; }
td:first-child { font-family: monospace; }
"""
_USE = """Values are in the units below. In co-simulation the FMU solves its own equations with CVODE and
locates events inside each step, so a step may have any length. Inputs are held over a step. If the model ends
the run, the step returns fmi2Discard. Turn logging on to be told why a call fails."""


def index_page(description: Any, plan: Plan, platforms: list[str], entries: Collection[str]) -> bytes:
    """Take the root of the FMU's model description, and the names of its other files."""
    name = escape(plan.name)
    documents = [entry for entry in entries if entry.startswith(FOLDER)]
    documents += [entry for entry in entries if entry == "documentation/model/index.html"]
    links = (entry.removeprefix("documentation/") for entry in documents)
    sections = {
        "Inputs": _variables(description, "input"),
        "Outputs": _variables(description, "output"),
        "Parts": _table(("Part", "Class"), plan.choices.items()) if plan.choices else "",
        "Parameters": _variables(description, "parameter"),
        "Licences and other documents": "<ul>"
        + "".join(f'<li><a href="{quote(link)}">{escape(link)}</a></li>' for link in links)
        + "</ul>",
    }
    return "\n".join(
        [
            f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{name}</title>',
            f"<style>{_STYLE}</style></head><body><h1>{name}</h1>",
            f"<p>{escape(description.get('description'))}</p>",
            f"<p>This is an FMI 2.0 FMU of {escape(plan.model.class_name)} for {' and '.join(platforms)}, "
            f"with model exchange and co-simulation, made by {escape(description.get('generationTool'))}. "
            f"Its default run goes from {plan.start_time:g} s to {plan.stop_time:g} s in steps of "
            f"{plan.interval:g} s, at a tolerance of {plan.tolerance:g}.</p><p>{_USE}</p>",
            *(f"<h2>{heading}</h2>\n{text}" for heading, text in sections.items() if text),
            "</body></html>\n",
        ]
    ).encode()


def _variables(description: Any, causality: str) -> str:
    types = {each.get("name"): each[0].attrib for each in description.iterfind("TypeDefinitions/SimpleType")}
    rows = []
    for variable in description.iterfind(f"ModelVariables/ScalarVariable[@causality='{causality}']"):
        typed = variable[0]
        facts = {**types.get(typed.get("declaredType"), {}), **typed.attrib}
        start, low, high = (_number(facts.get(key, "")) for key in ("start", "min", "max"))
        span = f"{low} to {high}" if low and high else f"from {low}" if low else f"up to {high}" * bool(high)
        unit = facts.get("unit", "") if typed.tag == "Real" else typed.tag
        values = () if causality == "output" else (start, span)
        rows.append((variable.get("name"), unit, *values, variable.get("description", "")))
    values = () if causality == "output" else ("Start", "Range")
    return _table(("Name", "Unit", *values, "Meaning"), rows) if rows else "<p>It has none.</p>"


def _number(text: str) -> str:
    try:
        return f"{float(text):.6g}" if abs(float(text)) < 1e300 else ""
    except ValueError:
        return text


def _table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = ["".join(f"<th>{heading}</th>" for heading in headings)]
    lines += ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows]
    return "<table>\n" + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>"
