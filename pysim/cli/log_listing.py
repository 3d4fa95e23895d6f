"""pysim info LOG"""

import math
from typing import Any

import numpy as np

from pysim.cli.printing import figure, print_json, print_table
from pysim.errors import InputError
from pysim.scenario.writing import toml_value
from pysim.tables import read_table
from pysim.tables.clock import Clock, find_clock, usual_step
from pysim.tables.logs import Logged, channels_of

_PREFACE = """\
# Which column is which signal. Give this file to compare or fit, after --columns.
# To use a column, remove its # and put the model's signal, such as body.speed, in place of SIGNAL.
# A unit, a factor and an offset follow the name: "Steering [deg] / -14.5 + 0.1 deg"."""


def list_log(path: str, *, toml: bool, json: bool) -> None:
    """List each channel's unit, rate and range, as the file has them."""
    table = read_table(path, as_logged=True)
    try:
        clock, fault = find_clock(table), "It has no column of times."
    except InputError as error:
        clock, fault = None, str(error)
    channels = {channel.name: _facts(channel, clock) for channel in channels_of(table, clock)}
    first, last = clock.times[[0, -1]].tolist() if clock else (math.nan, math.nan)
    time = clock.column.heading if clock and clock.column else None
    if json:
        span = {"time": time, "start": first, "end": last}
        return print_json({"file": table.source, "rows": len(table), **span, "channels": channels})
    if toml:
        return print(
            _PREFACE, "[columns]", *(f"# SIGNAL = {toml_value(name)}" for name in channels), sep="\n"
        )
    by = f'"{time}"' if time else "its sample rate"
    extent = f", from {first:.10g} to {last:.10g} s by {by}" if clock else f". {fault}"
    print(f"{table.source}: {len(channels):,} channels in {len(table):,} rows{extent}\n")
    rows = [["channel", "unit", "rate [Hz]", "lowest", "highest", ""]]
    for name, facts in channels.items():
        numbers = (figure(facts[each]) for each in ("rate", "lowest", "highest"))
        rows.append([name, facts["unit"], *numbers, facts.get("fault", "")])
    print_table(rows)
    if not all(facts["unit"] for facts in channels.values()):
        print('\nWhere a channel has no unit, give one when you name it, as in "Speed [km/h]".')
    return None


def _facts(channel: Logged, clock: Clock | None) -> dict[str, Any]:
    facts = {"unit": channel.unit, "samples": 0, "rate": math.nan, "lowest": math.nan, "highest": math.nan}
    try:
        values = channel.numbers(channel.column.unit_in_cells())
    except InputError as error:
        return facts | {"fault": str(error)}
    if not (present := ~np.isnan(values)).any():
        return facts
    if clock and present.sum() > 1:
        steps = np.diff(clock.times[present])
        # A pause between two outings says nothing of the rate.
        steps = steps[steps <= 10 * usual_step(clock.times[present])]
        facts["rate"] = float(f"{len(steps) / steps.sum():.3g}") if steps.any() else math.nan
    extremes = {"lowest": float(np.nanmin(values)), "highest": float(np.nanmax(values))}
    return facts | {"samples": int(present.sum()), **extremes}
