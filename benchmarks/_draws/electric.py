"""Electric cars, on the rail and steered."""

from collections.abc import Mapping
from typing import Any

from benchmarks._draws import steered
from benchmarks._draws.drivers import random_table
from benchmarks._draws.family import Dice, Family, Values, even, geometric
from pysim.scenario.settings import Setting

RANGES = {
    **geometric({"vectoring.gain": (1000, 100_000)}, off=0),
    **geometric(
        {
            "otor.maxPower": (5000, 300_000),
            "battery.maxPower": (5000, 400_000),
            ".maxChargePower": (1000, 200_000),
            ".capacity": (1e5, 3e8),
            ".resistance": (0.005, 1),
            "otor.inertia": (0.005, 0.1),
            ".maxMoment": (200, 5000),
        }
    ),
    **even(
        {
            "otor.ratio": (1, 12),
            "otor.efficiency": (0.5, 1),
            ".maxSpeed": (400, 2000),
            ".regeneration": (0, 1),
            ".fadeSpeed": (5, 200),
            ".startCharge": (0, 1),
            ".openVoltage": (48, 800),
            ".auxiliaryPower": (0, 3000),
            ".fullBraking": (1000, 9000),
            ".understeer": (0, 0.01),
            ".integralTime": (0.1, 2),
        }
    ),
    **even({".trailerMass": (100, 2500)}, off=0),
    **even({".noseWeight": (0, 100), ".hitchOverhang": (0.3, 1.5), ".hitchHeight": (0.3, 0.6)}),
    **steered.RANGES,
}


def _finish(values: Values, dice: Dice, settings: Mapping[str, Setting]) -> None:
    table = values["driver.table"] = random_table(dice, has_gears=True)
    table["gear"] = [min(gear, 1) for gear in table["gear"]]
    for name in filter(lambda name: name.endswith(".efficiencyMap"), settings):
        if dice.chance("map", 0.3):
            corners = [(speed, torque) for speed in (0, 300, 2000) for torque in (0, 50, 500)]
            values[name] = [[*corner, dice.pick(f"map {corner}", 0.6, 0.98)] for corner in corners]
    if "steering.values" in settings:
        values["steering.values"] = [dice.pick(f"steering {row}", -0.3, 0.3) for row in range(2)]


def _family(preset: str, structure: dict[str, Any], tested: int = 0) -> Family:
    structure = structure | {"driver": "Table", "driver.table": random_table(Dice(""), has_gears=False)}
    if preset.endswith("turn"):
        return steered.SteeredFamily(preset, structure, RANGES, _finish, steered.HANDED, tested=tested)
    return Family(preset, structure | {"*Wheel.grip": 1}, RANGES, _finish, tested=tested)


FAMILIES = {
    "one motor": _family("electric-launch", {"differential": "Ramp", "body.trailerMass": 500}, tested=25),
    "two motors": _family("twin-motor", {"*Shaft.stiffness": 10_000, "tractionControl.brakeGain": 1}),
    "four motors": _family("four-motor", {"body.centreHeight": 0.5}),
    "one motor, vectoring": _family("electric-turn", {"differential": "ClutchPack", "vectoring.gain": 1}),
    "four motors, vectoring": _family("vectoring-turn", {"body.drivenAxle": "Both"}),
}
