"""Find the roles of a model's parts: from their base classes, or else from the names of their variables.

The names serve for an FMU that does not carry its classes, for a part that only follows the library's
conventions, and for a result that release 0.1 saved. A new part of the library needs nothing here.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from pysim.model.compiled import CompiledModel
from pysim.results.roles import LIBRARY, Roles, member, owner

LEDGER_TERMS = ("sourceEnergy", "lossEnergy", "storedEnergy")
_CONNECTORS = (("phi", "tau"), ("s", "f"))
_OF_ANY_KIND = {
    f"{LIBRARY}Interfaces.Partial{name}"
    for name in ("Loss", "Lossless", "Source", "Lock", "Coupling", "Friction")
}
# For each class: the members that the checks read, and the parameters that mark it in a saved result,
# which may have been saved with few of its columns.
_SIGNS = {
    "Interfaces.PartialBody": ("thrust yawMoment", "mass track curvature"),
    "Interfaces.PartialWheel": ("slip slidingSpeed radius", "radius grip lowSpeed"),
    "Interfaces.PartialDifferential": (
        "carrierSpeed speedA speedB carrierTorque torqueA torqueB nominalSplit",
        "ratio nominalSplit",
    ),
    "Interfaces.PartialFriction": (
        "stuck free slipSpeed frictionTorque kineticLimit staticLimit",
        "stuck free",
    ),
    "Interfaces.PartialSource": ("sourcePower sourceEnergy", "sourceEnergy inertia startSpeed"),
    "Interfaces.PartialEngine": (
        "speed acceleration torque inertia topSpeed",
        "inertia startSpeed sourceEnergy",
    ),
    "Interfaces.PartialGearbox": ("inputSpeed outputSpeed inertia topGear", "inertia topGear"),
    "Interfaces.PartialDriver": ("throttleCommand clutchCommand", "topGear usesBrake"),
    "Engines.Combustion": ("running limitSpeed", "idleSpeed limitSpeed"),
    "Clutches.Coulomb": ("stuck clampForce", "springForce faces"),
    "Gearboxes.Fixed": ("inputSpeed outputSpeed topGear ratio", "topGear ratio"),
    "Wheels.Brake": ("stuck application", "maxTorque staticRatio"),
    "Basics.Shaft": ("twist torque stiffness inertia", "stiffness damping inertia"),
    "Controls.Timer": ("timeToDistance timeToSpeed", "distance stopAtDistance"),
}


@lru_cache(maxsize=256)
def roles_of(model: CompiledModel) -> Roles:
    members = _members(name for name in model.variables if "(" not in name and "$" not in name)

    def having(*names: str) -> list[str]:
        return sorted(part for part, found in members.items() if found.issuperset(names))

    known = model.lineages or {part: (name,) for part, name in model.classes.items()}
    # A part that extends one of the library's kinds has said what it is.
    strangers = {
        part: found
        for part, found in members.items()
        if all(name in _OF_ANY_KIND or not name.startswith(LIBRARY) for name in model.lineages.get(part, ()))
    }
    lineages = _with_recognised(known, strangers, is_saved=False)
    accounted = {part for term in LEDGER_TERMS for part in having(term)}
    connected = {owner(connector) for pair in _CONNECTORS for connector in having(*pair)} - {""}
    return Roles(
        lineages,
        model.connections if model.lineages else tuple(_usual_connections(lineages, connected | accounted)),
        tuple(name for term in LEDGER_TERMS for name in _once(model, having(term), term)),
        tuple(part for part in sorted(connected) if not any(_nested(part, each) for each in accounted)),
    )


def roles_by_names(
    names: Iterable[str], classes: Mapping[str, str], frictions: Iterable[str], ledger: tuple[str, ...]
) -> Roles:
    """Return the roles of a saved result that has none, from its columns, parameters and events."""
    members = _members([*names, *(member(part, name) for part in frictions for name in ("stuck", "free"))])
    lineages = _with_recognised({part: (name,) for part, name in classes.items()}, members, is_saved=True)
    return Roles(lineages, tuple(_usual_connections(lineages, set(map(owner, ledger)))), ledger)


def _members(names: Iterable[str]) -> dict[str, set[str]]:
    members: dict[str, set[str]] = {}
    for name in names:
        part, _, last = name.rpartition(".")
        members.setdefault(part, set()).add(last)
    return members


def _with_recognised(
    known: Mapping[str, tuple[str, ...]], members: Mapping[str, set[str]], is_saved: bool
) -> dict[str, tuple[str, ...]]:
    lineages = dict(known)
    for part, found in members.items():
        bases = [
            LIBRARY + base
            for base, (read, saved) in _SIGNS.items()
            if found.issuperset(read.split()) or (is_saved and found.issuperset(saved.split()))
        ]
        if "nominalSplit" in found:  # a compliant lock has a shaft's parameters too
            bases = [base for base in bases if not base.endswith("Shaft")]
        if bases:
            lineages[part] = tuple(dict.fromkeys([*known.get(part, ()), *bases]))
    return lineages


def _usual_connections(lineages: Mapping[str, object], powered: set[str]) -> Iterator[tuple[str, str]]:
    """Yield the connections of the two cars of release 0.1, among the parts that have their names."""
    usual = [
        "engine.flange clutch.flangeA",
        "clutch.flangeB gearbox.flangeA",
        "gearbox.flangeB differential.shaft",
        "gearbox.flangeB centreDifferential.shaft",
        "centreDifferential.sideA frontDifferential.shaft",
        "centreDifferential.sideB rearDifferential.shaft",
    ]
    for axle, corners in (
        ("differential", ("left", "right")),
        ("frontDifferential", ("frontLeft", "frontRight")),
        ("rearDifferential", ("rearLeft", "rearRight")),
    ):
        for side, corner in zip("AB", corners, strict=True):
            usual += [
                f"{axle}.side{side} {corner}Shaft.flangeA",
                f"{corner}Shaft.flangeB {corner}Wheel.hub",
                f"{corner}Brake.flange {corner}Wheel.hub",
                f"{corner}Wheel.contact body.{corner}",
            ]
    usual_parts = {owner(end) for pair in usual for end in pair.split()}
    for car in sorted({owner(part) for part in lineages}):
        for pair in usual:
            first, second = (member(car, end) for end in pair.split())
            if owner(first) in lineages and owner(second) in lineages:
                yield first, second
        # Any other part, such as a starter, may act on the driveline. The flywheel is the likely place.
        own = [member(car, part) for part in usual_parts]
        for part in sorted(powered) if member(car, "engine") in lineages else ():
            if _nested(part, car or part) and not any(_nested(part, each) for each in own):
                yield member(car, "engine.flange"), member(part, "flange")


def _nested(first: str, second: str) -> bool:
    return f"{first}.".startswith(f"{second}.") or f"{second}.".startswith(f"{first}.")


def _once(model: CompiledModel, parts: Iterable[str], term: str) -> tuple[str, ...]:
    """Leave out a term that is only another name for that of a part inside."""
    references = {part: model.variables[member(part, term)].reference for part in parts}
    return tuple(
        member(part, term)
        for part, reference in references.items()
        if not any(
            other == reference and inner != part and inner.startswith(member(part, ""))
            for inner, other in references.items()
        )
    )
