"""Say why a run stopped, and which parts are at fault. The instance needs a reset afterwards."""

import re
from collections import defaultdict
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from pysim.compiling.omc_internals.runtime_hooks import EVENT_ITERATIONS
from pysim.compiling.omc_internals.runtime_messages import is_endless_event, unknowns_named_by
from pysim.model.compiled import CompiledModel
from pysim.running.instance import FMICallException, Instance
from pysim.running.selection import Selection, select
from pysim.running.solver import Outcome, Recording, Solver

_EVENT_ROWS_WATCHED = 80
_FLANGE = re.compile(r"(?<=\.)\w+\.(?=(phi|tau)$)")


def explain(outcome: Outcome, solver: Solver) -> str:
    """Return the cause of a failure, as one or more sentences."""
    instance = solver.instance
    said = complaint(instance)
    if outcome is Outcome.UNSETTLED or (outcome is Outcome.REFUSED and is_endless_event(said)):
        return (
            f"{_culprits(*_watch_iterations(instance))} switching without end at one instant, "
            "so the motion has no consistent solution there."
        )
    if outcome is Outcome.CHATTERING:
        return (
            f"{_culprits(*_watch_events(solver))} switching back and forth so fast that time no longer "
            "advances (chattering)."
        )
    if outcome is Outcome.REFUSED:
        return _sentence(said or "the FMU reported an error and gave no reason")
    trouble = (
        "its steps became too short to make progress"
        if outcome is Outcome.STALLED
        else "it found no next step"
    )
    if (worst := solver.worst_state()) < 0:
        return f"the solver gave up, because {trouble}."
    state = instance.interface.states[worst]
    return f"the solver gave up, because {trouble}. {state} changes too abruptly there, or without bound."


def complaint(instance: Instance) -> str:
    """Return what the FMU last complained of, with names in place of the number of a system of equations."""
    said = instance.messages.cause()
    if not (unknowns := unknowns_named_by(said, instance.model.folder, instance.interface.identifier)):
        return said
    gripping = [name.removesuffix(".unknown") for name in unknowns if name.endswith(".unknown")]
    if joint := _bare_joint(instance.model, gripping):
        return (
            f"{_listed(joint)} are joined with no inertia between them, so the speed of that joint is "
            "undefined while they slip. Add an inertia there, such as Drivetrain.Basics.Inertia."
        )
    cause = f"the equations of {_named(unknowns)[0]} have no solution that the solver can find."
    return cause + " If two of them act in series, add an inertia between them." * (len(gripping) > 1)


def _bare_joint(model: CompiledModel, gripping: list[str]) -> list[str]:
    """Return friction parts that share a shaft with no other part. Joined flanges share their angle."""
    shafts: dict[int, set[str]] = defaultdict(set)
    for name, variable in model.variables.items():
        if name.endswith(".phi") and name.count(".") > 1:
            shafts[variable.reference].add(name.rsplit(".", 2)[0])
    return next((sorted(parts) for parts in shafts.values() if len(parts) > 1 and parts <= {*gripping}), [])


def _watch_events(solver: Solver) -> tuple[Selection, NDArray[np.float64]]:
    recording = Recording(_discrete(solver.instance), np.empty(0), _EVENT_ROWS_WATCHED)
    until = solver.time + 1
    for _ in range(10):
        if solver.advance(until, recording) is not Outcome.PAUSED:
            break
    return recording.variables, recording.event_values[: recording.event_rows - 1]


def _watch_iterations(instance: Instance) -> tuple[Selection, NDArray[np.float64]]:
    discrete, rows = _discrete(instance), []
    for turn in range(12):
        if instance.runtime:
            # It iterates inside one call. Stopping it after differing counts shows a cycle of any length.
            instance.runtime.limit_event_iterations(turn % 3)
        with suppress(FMICallException):
            instance.fmu.newDiscreteStates()
        with suppress(FMICallException):
            rows.append(instance.get(discrete))
    if instance.runtime:
        instance.runtime.limit_event_iterations(EVENT_ITERATIONS)
    return discrete, np.array(rows).reshape(len(rows), len(discrete.names))


def _discrete(instance: Instance) -> Selection:
    model = instance.model
    return select(model, tuple(name for name in model.variables if name in instance.interface.discrete))


def _culprits(variables: Selection, rows: NDArray[np.float64]) -> str:
    changes = (rows[1:] != rows[:-1]).sum(axis=0)
    names = [
        name for name, count in zip(variables.names, changes, strict=True) if count > 1 and "$" not in name
    ]
    # A friction part's own modes say the most; its helpers and aliases only repeat them.
    names = [name for name in names if name.endswith((".stuck", ".slipDirection"))] or names
    if not names:
        return "a condition in the model keeps"
    listed, count = _named(names)
    return f"{listed} {'keep' if count > 1 else 'keeps'}"


def _named(names: list[str]) -> tuple[str, int]:
    """Return, for example, "clutch and brake (clutch.stuck, brake.stuck)", and how many parts that is."""
    parts = list(dict.fromkeys(_FLANGE.sub("", name).rpartition(".")[0] or name for name in names))
    return _listed(parts) + ("" if parts == names else f" ({', '.join(names[:8])})"), len(parts)


def _listed(parts: list[str]) -> str:
    return ", ".join(parts[:-1][:7]) + " and " * (len(parts) > 1) + parts[-1]


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
