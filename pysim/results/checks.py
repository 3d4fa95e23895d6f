"""The checks that every run gets: of its energy, its differentials, its friction and its shifts."""

from collections.abc import Container, Mapping

import numpy as np

from pysim.results.record import NOT_CHECKED, Check
from pysim.results.roles import (
    CLUTCH,
    DIFFERENTIAL,
    ENGINE,
    FIXED_GEARBOX,
    FRICTION,
    GEARBOX,
    Roles,
    member,
    owner,
)
from pysim.results.samples import Array, Samples, members

RULE_TOLERANCE = 1e-6
GEAR_ENGAGES = "gear engages"
# A shift made with no clutch and the throttle closed takes about half of this.
_LONGEST_SHIFT = 1.0
_PRESET_TOLERANCE = 1e-8
# Twice the creep per newton metre with which stuck elements share a load: see PartialFriction.
_CREEP = 2e-10
_FRICTION = ("stuck", "free", "slipSpeed", "frictionTorque", "kineticLimit", "staticLimit")
_DIFFERENTIAL = ("carrierSpeed", "speedA", "speedB", "carrierTorque", "torqueA", "torqueB")
_SPOOL = ("stuck", "speedA", "speedB")
_ENGINE = ("torque", "acceleration")
_FINAL_DRIVE = ("carrierAcceleration", "torqueA", "torqueB")

MEANINGS = {
    "energy balance": "The work of the sources equals the heat made plus the change in stored energy.",
    "no negative heat": "No part takes back heat that it has made.",
    "speed rule": "Each differential's carrier turns at the weighted mean speed of its two sides.",
    "side torques add up": "The torques on each differential's two sides add up to its carrier torque.",
    "engine torque times ratio": "The sides get the engine's torque times the ratio, less inertia and loss.",
    "no slip while stuck": "A friction element that is stuck does not creep.",
    "no torque above the limit": "No friction element carries more than its static limit.",
    "kinetic torque while slipping": "A friction element that slips carries exactly its kinetic limit.",
    GEAR_ENGAGES: "Each gear that is asked for goes in, and does not keep slipping against the clutch.",
}


class Checked:
    """The parts of a model that each check applies to, and the variables that the checks read."""

    def __init__(self, roles: Roles, variables: Container[str]) -> None:
        self.sources, self.losses, self.stores = map(roles.terms, ("source", "loss", "stored"))
        self.unaccounted = roles.unaccounted
        self.frictions, self.differentials = roles.of(FRICTION), roles.of(DIFFERENTIAL)
        # Differentials that may be locked with no friction.
        self.spools = tuple(
            part
            for part in self.differentials
            if part not in self.frictions and member(part, "stuck") in variables
        )
        # Each gearbox with a synchroniser, and the clutch before it.
        self.shifts = tuple(
            (gearbox, clutch)
            for gearbox in roles.of(GEARBOX)
            if gearbox in self.frictions
            for clutch in roles.reached(member(gearbox, "flangeA"), CLUTCH)
        )
        self.torque_paths = tuple(
            path
            for engine in roles.of(ENGINE)
            if (path := _plain_path(roles, engine)) and member(path[2], _FINAL_DRIVE[0]) in variables
        )
        self.needed = (
            *roles.ledger,
            *members(self.frictions, _FRICTION),
            *members(self.differentials, _DIFFERENTIAL),
            *members(self.spools, _SPOOL),
            *members(tuple(path[0] for path in self.torque_paths), _ENGINE),
            *members(tuple(path[2] for path in self.torque_paths), _FINAL_DRIVE),
        )


def _plain_path(roles: Roles, engine: str) -> tuple[str, str, str] | None:
    """Return engine, gearbox and differential, if only a clutch and one fixed ratio lie between them."""
    parts, connector = [], member(engine, "flange")
    for role, inlet in ((CLUTCH, "flangeA"), (FIXED_GEARBOX, "flangeA"), (DIFFERENTIAL, "shaft")):
        joined = roles.joined(connector)
        if len(joined) != 1 or joined[0] not in members(roles.of(role), (inlet,)):
            return None
        parts.append(owner(joined[0]))
        connector = member(parts[-1], "flangeB")
    return engine, parts[1], parts[2]


def energy_tolerance(solver_tolerance: float) -> float:
    """Return 1e-5 at the presets' tolerance and 1e-7 at 1e-10. A balance off by over 1 % always fails."""
    return float(f"{min(max(1000 * solver_tolerance, 1e-7), 1e-2):.3g}")


def run_checks(parts: Checked, samples: Samples, solver_tolerance: float) -> list[Check]:
    looseness = max(1.0, solver_tolerance / _PRESET_TOLERANCE)
    checks = _energy(parts, samples, solver_tolerance, looseness)
    if parts.differentials:
        checks += _differentials(parts, samples)
    if parts.torque_paths:
        errors = np.array([_torque_path(samples, *path) for path in parts.torque_paths])
        engines = tuple(path[0] for path in parts.torque_paths)
        checks.append(_worst("engine torque times ratio", errors, engines, RULE_TOLERANCE))
    if parts.frictions:
        checks += _friction(parts, samples, looseness)
    if parts.shifts:
        checks.append(_shifts(parts, samples))
    return checks


def _worst(name: str, errors: Array, parts: tuple[str, ...], tolerance: float, unit: str = "") -> Check:
    """Check errors (parts by time) against zero, and name the part if it fails."""
    check = Check.of(name, max(errors.max(), 0.0), 0.0, float(f"{tolerance:.3g}"), unit=unit)
    return check if check.passed else check._replace(detail=parts[int(errors.max(axis=1).argmax())])


def _energy(parts: Checked, samples: Samples, solver_tolerance: float, looseness: float) -> list[Check]:
    tolerance = energy_tolerance(solver_tolerance)
    heats = samples.take(parts.losses)
    totals = np.array([samples.take(parts.sources).sum(0), heats.sum(0), samples.take(parts.stores).sum(0)])
    scale = max(np.abs(totals).max(), 1.0)
    imbalance = totals[0] - totals[1] - totals[2]
    checks = []
    if parts.unaccounted:
        reason = f"{NOT_CHECKED}: no ledger terms in {', '.join(parts.unaccounted)}"
        checks.append(Check("energy balance", np.nan, 0.0, tolerance, True, reason))
    elif parts.sources or parts.losses or parts.stores:
        checks.append(
            Check.of("energy balance", np.abs(imbalance - imbalance[0]).max() / scale, 0.0, tolerance)
        )
    if parts.losses:
        falls = (np.maximum.accumulate(heats, axis=1) - heats) / scale
        owners = tuple(owner(name) for name in parts.losses)
        checks.append(_worst("no negative heat", falls, owners, min(RULE_TOLERANCE * looseness, 1e-2)))
    return checks


def _differentials(parts: Checked, samples: Samples) -> list[Check]:
    names = parts.differentials
    carrier_speed, speed_a, speed_b, carrier_torque, torque_a, torque_b = samples.of_parts(
        names, _DIFFERENTIAL
    )
    split = np.array([[gear_split(samples.parameters, name)] for name in names])
    speed_errors = _relative(speed_a + split * (speed_b - speed_a), carrier_speed)
    return [
        _worst("speed rule", speed_errors, names, RULE_TOLERANCE),
        _worst("side torques add up", _relative(torque_a + torque_b, carrier_torque), names, RULE_TOLERANCE),
    ]


def gear_split(parameters: Mapping[str, float], differential: str) -> float:
    """Return side B's share in the gear. It is nominalSplit, unless the class has a gear of its own."""
    return parameters.get(member(differential, "gearSplit"), parameters[member(differential, "nominalSplit")])


def _torque_path(samples: Samples, engine: str, gearbox: str, differential: str) -> Array:
    """The two sides get engine torque times ratio, less what the inertias and the final drive take."""
    engine_torque, engine_acceleration = samples.take(members((engine,), _ENGINE))
    carrier_acceleration, torque_a, torque_b = samples.take(members((differential,), _FINAL_DRIVE))
    values = samples.parameters
    ratio = values[f"{gearbox}.ratio"] * values[f"{differential}.ratio"]
    supplied = ratio * (engine_torque - values[f"{engine}.inertia"] * engine_acceleration)
    if (mesh := member(differential, "mesh")) in samples.roles.of(FRICTION):
        supplied -= samples[member(mesh, "frictionTorque")]
    inertia = values[f"{gearbox}.inertia"] * ratio**2 + values[f"{differential}.inertia"]
    # Against the largest term, since large side torques can cancel.
    scale = np.maximum(np.abs([torque_a, torque_b, supplied]).max(axis=0), 1.0)
    errors: Array = np.abs(torque_a + torque_b + inertia * carrier_acceleration - supplied) / scale
    return errors


def _friction(parts: Checked, samples: Samples, looseness: float) -> list[Check]:
    names = parts.frictions
    stuck, free, slip, torque, kinetic, static = samples.of_parts(names, _FRICTION)
    # A limit that follows the carrier torque through zero is a hair below zero until its event is located.
    size, kinetic, static = np.abs(torque), np.abs(kinetic), np.abs(static)
    creep = np.abs(slip) * stuck
    if parts.spools:
        locked, speed_a, speed_b = samples.of_parts(parts.spools, _SPOOL)
        creep = np.concatenate((creep, np.abs(speed_a - speed_b) * locked))
    allowed_creep = max(min(RULE_TOLERANCE * looseness, 1e-2), _CREEP * (size * stuck).max())
    return [
        _worst("no slip while stuck", creep, names + parts.spools, allowed_creep, "rad/s"),
        _worst("no torque above the limit", (size - static) / np.maximum(static, 1.0), names, RULE_TOLERANCE),
        _worst(
            "kinetic torque while slipping",
            _relative(size, kinetic * (1 - free)) * (1 - stuck),
            names,
            RULE_TOLERANCE,
        ),
    ]


def _shifts(parts: Checked, samples: Samples) -> Check:
    """An engine that overpowers the synchroniser keeps the gear out, and every law still holds."""
    gearboxes, clutches = zip(*parts.shifts, strict=True)
    stuck, free = samples.of_parts(gearboxes, ("stuck", "free"))
    grinding = (stuck + free + samples.of_parts(clutches, ("free",))[0]) == 0
    last_calm = np.maximum.accumulate(np.where(grinding, 0.0, samples.times), axis=1)
    check = _worst(GEAR_ENGAGES, samples.times - last_calm, gearboxes, _LONGEST_SHIFT, "s")
    advice = f"seconds that {check.detail} slips against the clutch; release the clutch for longer"
    return check if check.passed else check._replace(detail=advice)


def _relative(values: Array, expected: Array) -> Array:
    """Return errors relative to the expected values, and absolute where those are below one."""
    errors: Array = np.abs(values - expected) / np.maximum(np.abs(expected), 1.0)
    return errors
