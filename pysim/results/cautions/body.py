"""A body that is held, that would tip over, or that creeps."""

import math
from collections.abc import Iterator

import numpy as np

from pysim.results.cautions._wording import in_g
from pysim.results.cautions.rail import total_load
from pysim.results.roles import BODY, BRAKE, WHEEL
from pysim.results.rules import caution
from pysim.results.samples import Part


@caution(BODY, {BODY: "thrust drag"})
def held_with_load_transfer(body: Part) -> Iterator[str]:
    if body.value("held") == 1 and (height := body.value("centreHeight")) > 0:
        surplus = body["thrust"] - body["drag"]
        moved = float(surplus[np.abs(surplus).argmax()]) * height / body.value("wheelbase")
        if abs(moved) > 0.002 * body.value("mass") * body.value("gravity"):
            yield (
                f"{body.named('held')} keeps the car from accelerating, so no load moves between the axles. "
                f"In a free car this thrust would move up to {abs(moved):,.0f} N to the "
                f"{'rear' if moved > 0 else 'front'}, which can change how differentials rank. Turn "
                f"{body.named('held')} off, and read the run as the car passes the speed."
            )


@caution(BODY, {BODY: "speed acceleration sideAcceleration"})
def would_tip_over(body: Part) -> Iterator[str]:
    if not (height := body.value("centreHeight")) > 0:
        return
    mass, forward, side = body.value("mass"), body["acceleration"], np.abs(body["sideAcceleration"])
    driven = body.value("drivenShare")
    rear = body.value("rearShare", driven if body.value("drivenAxle") == 1 else 1 - driven)
    gravity, wheelbase, track = body.value("gravity"), body.value("wheelbase"), body.value("track")
    climbing = gravity * math.sin(body.value("slope"))
    # Downforce only steadies the car, so most runs need no closer look.
    upright = gravity * math.cos(body.value("slope")) / height
    if side.max() < upright * track / 2 and np.abs(forward).max() + abs(climbing) < upright * wheelbase * min(
        rear, 1 - rear
    ):
        return
    steadying = total_load(body) / (mass * height)
    for lifts, wheels, figure in (
        (side > steadying * track / 2, "Both inner wheels", side.max()),
        (forward + climbing > steadying * wheelbase * (1 - rear), "Both front wheels", forward.max()),
        (-forward - climbing > steadying * wheelbase * rear, "Both rear wheels", forward.min()),
    ):
        if (seconds := body.seconds(lifts)) > 0.3:
            yield (
                f"{wheels} lift for {seconds:.1f} s, at up to {in_g(figure)}. The model cannot tip over, and "
                f"a real car would begin to. Look at {body.named('centreHeight')} and the tyres' grip."
            )


@caution(BODY, {BODY: "speed", BRAKE: "stuck"})
def creeps_when_parked(body: Part) -> Iterator[str]:
    if body.value("slope") == 0 or not (brakes := body.beside(BRAKE)):
        return
    speed, wheels = abs(body["speed"][-1]), body.beside(WHEEL)
    if all(brake["stuck"][-1] for brake in brakes):
        for wheel in [each for each in wheels if each.value("relaxationLength") == 0][:1]:
            if 1e-5 < speed < wheel.value("lowSpeed"):
                yield (
                    f"The car creeps at {1e3 * speed:.2g} mm/s with its wheels held, because a tyre with no "
                    f"deflection needs slip to give a force. Give {wheel.named('relaxationLength')} and its "
                    "like a value, such as 0.3 m."
                )
