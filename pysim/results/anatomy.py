"""Find a model's ledger terms, friction parts, differentials and wheels by the names of its variables."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from pysim.model.compiled import CompiledModel

LEDGER_TERMS = ("sourceEnergy", "lossEnergy", "storedEnergy")
FRICTION = ("stuck", "free", "slipSpeed", "frictionTorque", "kineticLimit", "staticLimit")
DIFFERENTIAL = ("carrierSpeed", "speedA", "speedB", "carrierTorque", "torqueA", "torqueB")
_CONNECTORS = (("phi", "tau"), ("s", "f"))
_STANDARD_PARTS = {"engine", "engine.bearings", "clutch", "gearbox", "differential", "body"} | {
    side + part for side in ("left", "right") for part in ("Shaft", "Brake", "Wheel")
}


@dataclass(frozen=True)
class Anatomy:
    sources: tuple[str, ...]
    losses: tuple[str, ...]
    stores: tuple[str, ...]
    # Parts that exchange power but have no ledger term.
    unaccounted: tuple[str, ...]
    frictions: tuple[str, ...]
    differentials: tuple[str, ...]
    # Differentials that are locked with no friction.
    spools: tuple[str, ...]
    # Each gearbox with a synchroniser, and the clutch beside it.
    shifts: tuple[tuple[str, str], ...]
    wheels: tuple[str, ...]
    bodies: tuple[str, ...]
    timers: tuple[str, ...]
    # Engine, clutch, one fixed ratio and one differential, with nothing else on those shafts.
    is_standard_car: bool


def owner(name: str) -> str:
    return name.rpartition(".")[0]


def member(part: str, name: str) -> str:
    return f"{part}.{name}" if part else name


@lru_cache(maxsize=256)
def anatomy(model: CompiledModel) -> Anatomy:
    members: dict[str, set[str]] = {}
    for name in model.variables:
        if "(" not in name and "$" not in name:
            part, _, last = name.rpartition(".")
            members.setdefault(part, set()).add(last)

    def having(*names: str) -> tuple[str, ...]:
        return tuple(sorted(part for part, found in members.items() if found.issuperset(names)))

    sources, losses, stores = (_once(model, having(term), term) for term in LEDGER_TERMS)
    accounted = {part for term in LEDGER_TERMS for part in having(term)}
    connected = {owner(connector) for pair in _CONNECTORS for connector in having(*pair)} - {""}
    unaccounted = [part for part in sorted(connected) if not any(_nested(part, each) for each in accounted)]
    frictions, differentials = having(*FRICTION), having(*DIFFERENTIAL, "nominalSplit")
    needed = ("engine.torque", "engine.acceleration", "gearbox.ratio", "differential.carrierAcceleration")
    return Anatomy(
        sources=sources,
        losses=losses,
        stores=stores,
        unaccounted=tuple(unaccounted),
        frictions=frictions,
        differentials=differentials,
        spools=tuple(part for part in differentials if part not in frictions and "stuck" in members[part]),
        shifts=tuple(
            (gearbox, clutch)
            for gearbox in having("synchroniserHeat", *FRICTION)
            if (clutch := member(owner(gearbox), "clutch")) in frictions
        ),
        wheels=having("slip", "slidingSpeed", "radius"),
        bodies=having("thrust", "yawMoment"),
        timers=having("timeToDistance", "timeToSpeed"),
        is_standard_car=not unaccounted
        and accounted <= _STANDARD_PARTS
        and all(name in model.variables for name in needed),
    )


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
