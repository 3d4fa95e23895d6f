"""The checks that every run gets: of its energy, its differentials, its friction and its shifts."""

import numpy as np

from pysim.results.anatomy import DIFFERENTIAL, FRICTION, Anatomy, member, owner
from pysim.results.record import Check
from pysim.results.samples import Array, Samples, members

RULE_TOLERANCE = 1e-6
GEAR_ENGAGES = "gear engages"
# A shift made with no clutch and the throttle closed takes about half of this.
_LONGEST_SHIFT = 1.0
_PRESET_TOLERANCE = 1e-8
# Twice the creep per newton metre with which stuck elements share a load: see PartialFriction.
_CREEP = 2e-10
_CAR = (
    "engine.torque",
    "engine.acceleration",
    "differential.carrierAcceleration",
    "differential.torqueA",
    "differential.torqueB",
)


def needed_by_checks(parts: Anatomy) -> tuple[str, ...]:
    return (
        *parts.sources,
        *parts.losses,
        *parts.stores,
        *members(parts.frictions, FRICTION),
        *members(parts.differentials, DIFFERENTIAL),
        *members(parts.spools, ("stuck", "speedA", "speedB")),
        *(_CAR if parts.is_standard_car else ()),
    )


def energy_tolerance(solver_tolerance: float) -> float:
    """Return 1e-5 at the presets' tolerance and 1e-7 at 1e-10. A balance off by over 1 % always fails."""
    return float(f"{min(max(1000 * solver_tolerance, 1e-7), 1e-2):.3g}")


def run_checks(parts: Anatomy, samples: Samples, solver_tolerance: float) -> list[Check]:
    looseness = max(1.0, solver_tolerance / _PRESET_TOLERANCE)
    checks = _energy(parts, samples, solver_tolerance, looseness)
    if parts.differentials:
        checks += _differentials(parts, samples)
    if parts.is_standard_car:
        checks.append(_torque_path(samples))
    if parts.frictions:
        checks += _friction(parts, samples, looseness)
    if parts.shifts:
        checks.append(_shifts(parts, samples))
    return checks


def _worst(name: str, errors: Array, parts: tuple[str, ...], tolerance: float) -> Check:
    """Check errors (parts by time) against zero, and name the part if it fails."""
    check = Check.of(name, max(errors.max(), 0.0), 0.0, float(f"{tolerance:.3g}"))
    return check if check.passed else check._replace(detail=parts[int(errors.max(axis=1).argmax())])


def _energy(parts: Anatomy, samples: Samples, solver_tolerance: float, looseness: float) -> list[Check]:
    tolerance = energy_tolerance(solver_tolerance)
    detail = f"incomplete: no ledger terms in {', '.join(parts.unaccounted)}" if parts.unaccounted else ""
    if not (parts.sources or parts.losses or parts.stores):
        return [Check.of("energy balance", np.nan, 0.0, tolerance, detail)] if detail else []
    heats = samples.take(parts.losses)
    totals = np.array([samples.take(parts.sources).sum(0), heats.sum(0), samples.take(parts.stores).sum(0)])
    scale = max(np.abs(totals).max(), 1.0)
    imbalance = totals[0] - totals[1] - totals[2]
    checks = [
        Check.of("energy balance", np.abs(imbalance - imbalance[0]).max() / scale, 0.0, tolerance, detail)
    ]
    if parts.losses:
        falls = (np.maximum.accumulate(heats, axis=1) - heats) / scale
        owners = tuple(owner(name) for name in parts.losses)
        checks.append(_worst("no negative heat", falls, owners, min(RULE_TOLERANCE * looseness, 1e-2)))
    return checks


def _differentials(parts: Anatomy, samples: Samples) -> list[Check]:
    names = parts.differentials
    carrier_speed, speed_a, speed_b, carrier_torque, torque_a, torque_b = samples.of_parts(
        names, DIFFERENTIAL
    )
    split = np.array([[samples.parameters[member(name, "nominalSplit")]] for name in names])
    speed_errors = _relative(speed_a + split * (speed_b - speed_a), carrier_speed)
    return [
        _worst("speed rule", speed_errors, names, RULE_TOLERANCE),
        _worst("side torques add up", _relative(torque_a + torque_b, carrier_torque), names, RULE_TOLERANCE),
    ]


def _torque_path(samples: Samples) -> Check:
    """The two sides get engine torque times ratio, less what the inertias on the way take."""
    engine_torque, engine_acceleration, carrier_acceleration, torque_a, torque_b = samples.take(_CAR)
    values = samples.parameters
    ratio = values["gearbox.ratio"] * values["differential.ratio"]
    supplied = ratio * (engine_torque - values["engine.inertia"] * engine_acceleration)
    inertia = values["gearbox.inertia"] * ratio**2 + values["differential.inertia"]
    # Against the largest term, since large side torques can cancel.
    scale = np.maximum(np.abs([torque_a, torque_b, supplied]).max(axis=0), 1.0)
    errors = np.abs(torque_a + torque_b + inertia * carrier_acceleration - supplied) / scale
    return Check.of("engine torque times ratio", errors.max(), 0.0, RULE_TOLERANCE)


def _friction(parts: Anatomy, samples: Samples, looseness: float) -> list[Check]:
    names = parts.frictions
    stuck, free, slip, torque, kinetic, static = samples.of_parts(names, FRICTION)
    # A limit that follows the carrier torque through zero is a hair below zero until its event is located.
    size, kinetic, static = np.abs(torque), np.abs(kinetic), np.abs(static)
    creep = np.abs(slip) * stuck
    if parts.spools:
        locked, speed_a, speed_b = samples.of_parts(parts.spools, ("stuck", "speedA", "speedB"))
        creep = np.concatenate((creep, np.abs(speed_a - speed_b) * locked))
    allowed_creep = max(min(RULE_TOLERANCE * looseness, 1e-2), _CREEP * (size * stuck).max())
    return [
        _worst("no slip while stuck", creep, names + parts.spools, allowed_creep),
        _worst("no torque above the limit", (size - static) / np.maximum(static, 1.0), names, RULE_TOLERANCE),
        _worst(
            "kinetic torque while slipping",
            _relative(size, kinetic * (1 - free)) * (1 - stuck),
            names,
            RULE_TOLERANCE,
        ),
    ]


def _shifts(parts: Anatomy, samples: Samples) -> Check:
    """An engine that overpowers the synchroniser keeps the gear out, and every law still holds."""
    gearboxes, clutches = zip(*parts.shifts, strict=True)
    stuck, free = samples.of_parts(gearboxes, ("stuck", "free"))
    grinding = (stuck + free + samples.of_parts(clutches, ("free",))[0]) == 0
    last_calm = np.maximum.accumulate(np.where(grinding, 0.0, samples.times), axis=1)
    check = _worst(GEAR_ENGAGES, samples.times - last_calm, gearboxes, _LONGEST_SHIFT)
    advice = f"seconds that {check.detail} slips against the clutch; release the clutch for longer"
    return check if check.passed else check._replace(detail=advice)


def _relative(values: Array, expected: Array) -> Array:
    """Return errors relative to the expected values, and absolute where those are below one."""
    errors: Array = np.abs(values - expected) / np.maximum(np.abs(expected), 1.0)
    return errors
