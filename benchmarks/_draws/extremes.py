"""Cars on the rail with every differential, over all that the model allows, or well past any car."""

import math
from collections.abc import Mapping
from typing import Any

from benchmarks._draws.drivers import random_table
from benchmarks._draws.family import Dice, Family, Values, even, geometric
from pysim.analytics.locking import DIFFERENTIALS
from pysim.scenario.settings import Setting

KINDS = tuple(DIFFERENTIALS)
RANGES = {
    **geometric(
        {
            "Shaft.stiffness": (100, 1e6),
            ".blendZone": (0.1, 1000),
            ".responseTime": (1e-3, 1),
            ".centreHeight": (0.1, 1.5),
            ".relaxationLength": (0.01, 1),
            ".wearRate": (1e-8, 1e-4),
            ".heatCapacity": (100, 10_000),
            ".steering": (0.01, 1),
            ".brakeGain": (0.01, 10),
        },
        off=0,
    ),
    **even({"ifferential.efficiency": (0.5, 0.999)}, off=1),
    # It follows torqueBiasRatio unless it is set, and that would be a second structure.
    **even({".coastBiasRatio": (1, 10)}, always=True),
    **even(
        {
            ".nominalSplit": (0, 1),
            ".lockingFactor": (0, 1),
            ".torqueBiasRatio": (1, 10),
            ".powerRampAngle": (math.radians(1), math.radians(89)),
            ".coastRampAngle": (math.radians(1), math.pi / 2),
            ".slipTorqueCoefficient": (0, 2),
            ".staticRatio": (1, 3),
            "clutch.frictionSlope": (-0.009, 0.02),
            ".frictionSlope": (-0.045, 0.1),
            ".damage*": (0, 1),
            ".steeringRange": (0.1, 1),
            ".slipMultiple": (1, 10),
            ".preloadTorque": (0, 1000),
            ".lockingTorque": (0, 3000),
            ".torqueCap": (0, 2000),
            ".grip": (0, 2),
            ".drivenShare": (0, 1),
            ".rearShare": (0, 1),
            ".slope": (-math.pi / 4, math.pi / 4),
            ".curvature": (-1, 1),
            ".dragArea": (0, 3),
            ".rollingResistance": (0, 0.5),
            ".downforceArea": (0, 5),
            ".efficiency": (0.5, 1),
            ".rearRollShare": (0, 1),
            ".startWear": (0, 1),
            ".fatigueRate": (0, 1),
        }
    ),
    **geometric(
        {
            ".ratio": (0.1, 10),
            ".inertia": (1e-4, 10),
            ".mass": (100, 10_000),
            ".radius": (0.1, 1),
            ".damping": (0.01, 1000),
            ".stiffness": (100, 1e6),
            ".maxTorque": (10, 5000),
            ".noLoadSpeed": (50, 1500),
            ".springForce": (100, 50_000),
            ".slipScale": (0.01, 1),
            ".track": (0.5, 3),
        }
    ),
}


def _finish(values: Values, dice: Dice, settings: Mapping[str, Setting]) -> None:
    values["clutch.staticFriction"] = dice.pick("static", 0, 2)
    values["clutch.kineticFriction"] = values["clutch.staticFriction"] * dice.pick("kinetic", 0.3, 1)
    values["engine.startSpeed"] = dice.pick("engine speed", 0, 600)
    values["body.startSpeed"] = dice.pick("speed", -30, 60) * dice.chance("speed", 0.5)
    values["driver.table"] = random_table(dice, "gearbox.ratios" in settings)


def _family(structure: dict[str, Any], preset: str = "dry-open") -> Family:
    table = random_table(Dice(""), has_gears=False)
    return Family(preset, structure | {"driver": "Table", "driver.table": table}, RANGES, _finish)


FAMILIES = {kind: _family({"differential": kind}) for kind in KINDS} | {
    "Ramp, blended": _family({"differential": "Ramp", "differential.blendZone": 1}),
    "Torsen, lagged and steered": _family(
        {"differential": "Torsen", "differential.responseTime": 1, "differential.steering": 1}
    ),
    "ClutchPack, with gears, half-shafts and ageing": _family(
        {
            "differential": "ClutchPack",
            "engine": "Combustion",
            "gearbox": "Manual",
            "body.centreHeight": 1,
            "*Shaft.stiffness": 1,
            "*Wheel.relaxationLength": 1,
            "clutch.wearRate": 1,
            "clutch.heatCapacity": 1,
        }
    ),
    "all-wheel drive, three ClutchPacks": _family({"*Differential": "ClutchPack"}, "awd-wheel-on-ice"),
    "all-wheel drive, half-shafts and traction control": _family(
        {"centreDifferential": "Torsen", "*Shaft.stiffness": 1, "tractionControl.brakeGain": 1},
        "awd-wheel-on-ice",
    ),
}
