"""Wrap the compiled model, with our loop and the scenario's values, into one FMU."""

import re
import uuid
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from pysim.errors import Error, InputError
from pysim.exporting.description import model_description
from pysim.exporting.setup_file import setup_file
from pysim.files import check_spares, check_writable, write_whole
from pysim.model.plan import Plan
from pysim.running.interface import interface_of
from pysim.running.native.building import LOOP_SOURCES, shared_library
from pysim.running.selection import columns_of
from pysim.running.stepping import Motion
from pysim.simulation.preparing import prepare

_SOURCES = (*LOOP_SOURCES, *sorted(Path(__file__).parent.glob("native/*.[ch]")))


def export(
    scenario: Any,
    path: str | PathLike[str],
    parameters: Any = None,
    *,
    model: str | None = None,
    stop_time: float | str | None = None,
    interval: float | str | None = None,
    tolerance: float | None = None,
    outputs: Sequence[str] | None = None,
) -> Path:
    """Write an FMI 2.0 FMU with model exchange and co-simulation, and return its path.

    It starts from the scenario's values and needs neither OpenModelica nor pysim. `outputs` names the
    variables that become its outputs; by default they are the columns of a result.
    """
    if not isinstance(path, str | PathLike) or Path(path).suffix.lower() != ".fmu":
        raise InputError(f"An FMU's file name must end in .fmu, and {str(path)[:80]} does not.")
    target = check_writable(path)
    check_spares(path, scenario, parameters)
    plan = prepare(
        scenario,
        parameters,
        model=model,
        stop_time=stop_time,
        interval=interval,
        tolerance=tolerance,
        outputs=outputs,
    )
    plan = _with_constant_inputs(plan)
    _check_start(plan)
    try:
        wrapper = shared_library("wrapper", _SOURCES)
    except Error as reason:
        raise Error(f"The FMU's co-simulation code cannot be built here: {reason}") from None
    with write_whole(target) as draft, zipfile.ZipFile(draft, "w") as archive:
        for name, content in _entries(plan, wrapper):
            # With no dates, the same scenario gives the same bytes.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return Path(path)


def _with_constant_inputs(plan: Plan) -> Plan:
    if tables := [name for name, signal in plan.inputs.items() if (signal.values != signal.values[0]).any()]:
        raise InputError(
            f"{plan.name} has a table for {', '.join(tables)}, but an FMU takes its inputs from the "
            "program that runs it. Export it without the table, and give the table to that program."
        )
    constants = {name: float(signal.values[0]) for name, signal in plan.inputs.items()}
    return replace(plan, values={**plan.values, **constants}, inputs={})


def _check_start(plan: Plan) -> None:
    """Refuse now the values that the model would refuse in the importer."""
    motion = Motion(plan, (), "native", None)
    try:
        motion.begin()
    finally:
        motion.close()


def _entries(plan: Plan, wrapper: Path) -> Iterator[tuple[str, bytes]]:
    folder, binary = plan.model.folder, interface_of(plan.model).binary
    identifier = re.sub(r"^(?![A-Za-z])", "model_", re.sub(r"[^A-Za-z0-9]+", "_", plan.name))
    outputs = columns_of(plan)
    identity = plan.model.key, wrapper.name, plan.name, outputs, setup_file(plan, "")
    guid = f"{{{uuid.uuid5(uuid.NAMESPACE_OID, repr(identity))}}}"
    yield "modelDescription.xml", model_description(plan, identifier, guid, set(outputs))
    yield binary.with_stem(identifier).as_posix(), wrapper.read_bytes()
    yield "resources/setup.bin", setup_file(plan, guid)
    for part in (binary.parent, "resources"):
        for file in sorted((folder / part).rglob("*")):
            if file.is_file():
                yield f"resources/model/{file.relative_to(folder).as_posix()}", file.read_bytes()
