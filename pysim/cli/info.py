"""pysim info"""

import textwrap
from dataclasses import asdict
from typing import Annotated, Any

from typer import Argument, Option

from pysim import __version__
from pysim.cli import options
from pysim.cli.printing import number, print_json, print_table
from pysim.errors import InputError
from pysim.folders import cache_folder
from pysim.model.plan import Plan
from pysim.scenario.library import library_folder
from pysim.scenario.settings import Setting, settings_of
from pysim.scenario.values import displayed
from pysim.simulation.parts import PartInfo, classes_named, library_part, own_part
from pysim.simulation.preparing import Scenario
from pysim.suffixes import names_table
from pysim.toolchain.openmodelica import find_openmodelica

_LISTED_VALUES = 6
_TEXT_WIDTH = 110


def command(
    scenario: Annotated[
        str | None,
        Argument(metavar="[SCENARIO]", help=f"{options.SCENARIO_HELP} Or a part, such as Clutches.Coulomb."),
    ] = None,
    model: options.Model = None,
    parameters: options.ParameterFiles = None,
    assignments: options.Assignments = None,
    outputs: Annotated[bool, Option("--outputs", help="List what a run records instead.")] = False,
    toml: Annotated[bool, Option("--toml", help="Print a commented scenario file to start from.")] = False,
    part: Annotated[
        bool, Option("--part", help="Show a model of your own as a part, with its connectors.")
    ] = False,
    json: options.Json = False,
) -> None:
    """Show a scenario's parameters, a part's, or a log's channels; else where the library and tools are."""
    if toml and (json or outputs):
        raise InputError("--toml prints a scenario file, so leave out --json and --outputs.")
    if scenario is None:
        if model or parameters or assignments or outputs or toml or part:
            raise InputError("Name the scenario, as in `pysim info ice-open --toml`.")
        places = _installation()
        return print_json(places) if json else print_table(places.items())
    if names_table(scenario):
        from pysim.cli.log_listing import list_log

        return list_log(scenario, toml=toml, json=json)

    classes = {} if model else classes_named(scenario)
    if part or classes:
        if parameters or assignments or toml:
            raise InputError(f"{scenario} is shown with its own values. To set them, name a scenario.")
        if len(classes) > 1:
            return print_json(classes) if json else print_table(classes.items())
        described = library_part(*classes) if classes else own_part(scenario, model)
        return print_json(asdict(described)) if json else _print_part(described, outputs)

    chosen = Scenario(scenario, options.parameters(parameters, assignments), model=model)
    if toml:
        return print(chosen.toml(commented=True), end="")
    plan, resolution = chosen.resolve(None)
    settings = settings_of(plan, resolution)
    variables = [plan.model.variables[name] for name in sorted(plan.model.usual_outputs)]
    recorded = {each.name: {"unit": each.unit, "description": each.description} for each in variables}
    if json:
        print_json(
            _facts(plan)
            | {"settings": {name: asdict(each) for name, each in settings.items()}, "outputs": recorded}
        )
    elif outputs:
        print_table(_member_rows(recorded))
    else:
        _print_settings(plan, settings)
    return None


def _installation() -> dict[str, str]:
    toolchain = find_openmodelica()
    return {
        "version": __version__,
        "library": str(library_folder() / "package.mo"),
        "openmodelica": str(toolchain.home) if toolchain else "none yet; `pysim setup` installs it",
        "openmodelica_version": toolchain.version if toolchain else "",
        "cache": str(cache_folder()),
    }


def _facts(plan: Plan) -> dict[str, Any]:
    return {
        "name": plan.name,
        "class": plan.model.class_name,
        "description": plan.model.description,
        "stop_time": plan.stop_time,
        "interval": plan.interval,
        "tolerance": plan.tolerance,
    }


def _print_settings(plan: Plan, settings: dict[str, Setting]) -> None:
    print(f"{plan.name} ({plan.model.class_name}): {plan.model.description}".removesuffix(": "))
    print(f"Stop time {plan.stop_time:g} s, a row each {plan.interval:g} s, tolerance {plan.tolerance:g}\n")
    print_table(_setting_rows(settings))


def _print_part(part: PartInfo, only_outputs: bool) -> None:
    if only_outputs:
        return print_table(_member_rows(part.outputs))
    print(f"{part.class_name}: {part.description}".removesuffix(": "))
    for paragraph in filter(None, part.documentation.split("\n\n")):
        print("\n" + (paragraph if paragraph.startswith(" ") else textwrap.fill(paragraph, _TEXT_WIDTH)))
    sections = {
        "Connectors": _member_rows(part.connectors),
        "Inputs, given as equations": _member_rows(part.inputs),
        "Parameters": _setting_rows(part.settings)[1:],
        "Outputs": _member_rows(part.outputs),
    }
    for heading, rows in sections.items():
        if rows:
            print(f"\n{heading}")
            print_table([row for row in rows if any(row)], "  ")
    return None


def _member_rows(members: dict[str, dict[str, str]]) -> list[list[str]]:
    return [
        [name, *("" if cell == "1" else cell for cell in each.values())] for name, each in members.items()
    ]


def _setting_rows(settings: dict[str, Setting]) -> list[list[str]]:
    rows = [["name", "value", "range", "description"]]
    for name, setting in settings.items():
        if setting.kind == "class" or name.partition(".")[0] != rows[-1][0].partition(".")[0]:
            rows += [["", "", "", ""]] * ("." in name or setting.kind == "class")
        notes = [setting.description]
        notes += ["an input"] * (setting.kind == "input")
        notes += [f"one of {', '.join(setting.choices)}"] * bool(setting.choices)
        notes += [f"follows {setting.follows} until set"] * bool(setting.follows)
        notes += [f"off, {setting.disabled}"] * bool(setting.disabled)
        rows.append([name, _value(setting), setting.range_text, "; ".join(filter(None, notes))])
    return rows


def _value(setting: Setting) -> str:
    if setting.kind == "table":
        return "a table" if isinstance(next(iter(setting.value.values())), list | None) else "a .tir file"
    values = setting.value if isinstance(setting.value, list) else [setting.value]
    shown = [
        displayed(each, setting.unit, setting.display_unit) if isinstance(each, float) else (each, "")
        for each in values[:_LISTED_VALUES]
    ]
    text = ", ".join("?" if each is None else number(each) for each, _ in shown)
    return f"{text}{', …' * (len(values) > _LISTED_VALUES)} {shown[0][1] if shown else ''}".strip()
