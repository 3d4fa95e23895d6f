"""Racelogic's .vbo files, which RaceBox and other GPS loggers write too."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from pysim.errors import InputError
from pysim.tables.collecting import collect, without_logger_lines
from pysim.tables.headers import is_unit
from pysim.tables.layout import Layout
from pysim.tables.table import Table

# The receiver's own channels, which [channel units] leaves out. Where [header] gives a unit, that wins.
_OWN_UNITS = {
    name: unit
    for unit, names in {
        "HHMMSS": "time",
        "arcmin": "lat long lng",
        "deg": "heading",
        "m": "height",
        "g": "longacc latacc vertacc",
        "": "sats velocity vert-vel glonass_sats gps_sats imu_kalman_filter_status solution_type "
        "velocity_quality event-1 event-2",
    }.items()
    for name in names.split()
}
_ANALOGUE_INPUT = re.compile(r"VB\w+_AD\d")


def read_vbox(text: Iterable[str], source: str) -> Table:
    sections: defaultdict[str, list[str]] = defaultdict(list)
    starts: dict[str, int] = {}
    section = ""
    lines = enumerate(text, 1)
    for number, line in lines:
        if title := re.fullmatch(r"\[(.+)\]", line.strip()):
            section = title[1].lower()
            starts[section] = number
            if section == "data":
                break
        else:
            sections[section].append(line.strip())
    names = " ".join(sections["column names"]).split()
    if not names or section != "data":
        raise InputError(f"{source} is not a VBOX file: it needs the sections [column names] and [data].")
    layout = Layout(starts["column names"] + 1, names, _units(names, sections), starts["data"] + 1)
    rows = ((number, cells) for number, line in lines if (cells := line.split()))
    table = collect(without_logger_lines(rows, layout, source), layout, source)
    table.point_is_decimal = True
    return table


def _units(names: list[str], sections: dict[str, list[str]]) -> list[str]:
    own = [_OWN_UNITS.get(name.lower().lstrip("_")) for name in names]
    units = [unit or "" for unit in own]
    # The format cuts a unit such as "° (Degrees)" short, and an empty line ends the section.
    listed = [unit.partition("_(")[0] for unit in sections["channel units"]]
    listed = listed[:-1] if listed and not listed[-1] else listed
    for place, unit in _placed(listed, names, own).items():
        units[place] = units[place] or unit
    described = list(filter(None, sections["header"]))
    for place, description in enumerate(described if len(described) == len(names) else ()):
        unit = description.rpartition(" ")[2]
        if own[place] is not None and (is_unit(unit) or unit in ("g", "knots", "kts")):
            units[place] = unit
    return units


def _placed(listed: list[str], names: list[str], own: list[str | None]) -> dict[int, str]:
    """Return each listed unit by the place of its column, or nothing if they cannot be lined up."""
    added = [place for place, unit in enumerate(own) if unit is None]
    for places in (range(len(names)), added):
        if len(places) == len(listed):
            return dict(zip(places, listed, strict=True))
    # A VBOX 3i lists its analogue inputs, then an empty line, then the channels of its modules.
    analogue = list(takewhile(lambda place: _ANALOGUE_INPUT.fullmatch(names[place]), added))
    spare = len(listed) - len(added)
    if spare < 0 or not analogue or any(listed[len(analogue) : len(analogue) + spare]):
        return {}
    return dict(zip(added, listed[: len(analogue)] + listed[len(analogue) + spare :], strict=True))
