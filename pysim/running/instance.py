"""One instance of an FMU, in a copy of the binary that it has to itself."""

import math
import re
from collections.abc import Mapping
from contextlib import nullcontext
from ctypes import CDLL, c_char_p, c_int, c_size_t, c_void_p, memmove
from typing import Any

import fmpy
import numpy as np
from fmpy.fmi1 import FMICallException
from fmpy.fmi2 import FMU2Model
from numpy.typing import NDArray

from pysim.compiling.omc_internals.runtime_hooks import Runtime
from pysim.errors import InputError, RunError
from pysim.model.compiled import CompiledModel
from pysim.running.interface import Interface, interface_of
from pysim.running.messages import Messages, callbacks_for
from pysim.running.selection import Selection, select
from pysim.running.shared_libraries import bind, load_private_copy
from pysim.running.table_supply import TableSupply

_FMI_WARNING = 1
_KINDS = ("Real", "Integer", "Boolean")
_ACCESSES_KEPT = 16


class UnloadableBinary(InputError):
    """Its text goes after the name of the scenario."""


class FMU2Loaded(FMU2Model):  # type: ignore[misc]
    """FMPy's model without its constructor, which changes the working folder under other threads."""

    def __init__(self, library: CDLL, model: CompiledModel, interface: Interface) -> None:
        self.guid = interface.guid
        self.modelIdentifier = self.instanceName = interface.identifier
        self.unzipDirectory = str(model.folder.absolute())
        self.fmiCallLogger = self.component = self.callbacks = None
        self.dll = library
        self._functions: dict[str, Any] = {}
        self._loadFunctions()


class Instance:
    def __init__(self, model: CompiledModel) -> None:
        self.model = model
        self.interface = interface = interface_of(model)
        self.messages = Messages()
        self.terminated = c_int()
        self.runs = 0
        self._accesses: dict[Selection, _Access] = {}
        binary = model.folder / interface.binary
        try:
            self.fmu: Any = FMU2Loaded(load_private_copy(binary), model, interface)
        except (OSError, AttributeError) as error:
            reason = re.sub(r"\S*/binaries/", "", str(error))
            raise UnloadableBinary(f"its binary for {fmpy.platform} cannot be loaded: {reason}") from None
        self._functions = {
            name: bind(self.fmu.dll, name, c_void_p, c_void_p, c_size_t, c_void_p)
            for name in (f"fmi2{action}{kind}" for action in ("Get", "Set") for kind in _KINDS)
        }
        self.tables = TableSupply(self.fmu.dll)
        self.runtime = (
            Runtime(self.fmu.dll, interface.tool, self.messages.add, self.terminated)
            if interface.from_openmodelica
            else None
        )
        try:
            with self.runtime.instantiating() if self.runtime else nullcontext():
                self.fmu.instantiate(callbacks=callbacks_for(self.messages))
        except Exception:  # FMPy raises nothing narrower
            raise RunError(
                f"{model.class_name} could not be instantiated. {self.messages.cause()}".strip()
            ) from None
        if names := interface.failure_categories:
            # With logging off, an FMU need not say why it fails.
            categories = (c_char_p * len(names))(*(name.encode() for name in names))
            self.fmu.fmi2SetDebugLogging(self.fmu.component, True, len(categories), categories)

    def initialise(
        self, values: Mapping[str, float], tolerance: float, stop_time: float, start_time: float = 0.0
    ) -> None:
        """Bring the instance from any state to the end of initialisation. Raises FMICallException."""
        if self.runs:
            self.fmu.reset()
        self.runs += 1
        self.messages.recent.clear()
        self.terminated.value = 0
        self.fmu.setupExperiment(tolerance, start_time, stop_time if stop_time < math.inf else None)
        if values:
            selection = select(self.model, tuple(values))
            self.set(selection, selection.arrange(values.values()))
        self.fmu.enterInitializationMode()
        self.fmu.exitInitializationMode()

    def get(self, selection: Selection) -> NDArray[np.float64]:
        """Return a value for each name."""
        access = self._access(selection)
        for name, call, references, size, address, buffer, part in access.reads:
            if (status := call(self.fmu.component, references, size, address)) > _FMI_WARNING:
                raise FMICallException(name, status)
            if buffer is not part:
                part[:] = buffer
        return access.values[selection.sources]

    def set(self, selection: Selection, values: NDArray[np.float64]) -> None:
        """Set a value for each reference."""
        access = self._access(selection)
        access.values[:] = values
        for name, call, references, size, address, buffer, part in access.writes:
            if buffer is not part:
                buffer[:] = part
            if (status := call(self.fmu.component, references, size, address)) > _FMI_WARNING:
                raise FMICallException(name, status)

    def save(self) -> bytes | None:
        """Return all that the instance remembers, or None if it cannot tell."""
        if self.runtime:
            return self.runtime.save_state(self.fmu.component)
        if not self.interface.can_serialise:
            return None
        state = self.fmu.getFMUstate()
        try:
            return bytes(self.fmu.serializeFMUstate(state))
        finally:
            self.fmu.freeFMUstate(state)

    def load(self, saved: bytes) -> None:
        """Go back to what `save` returned, on any instance of this model. Raises FMICallException."""
        self.terminated.value = 0
        if self.runtime:
            if (status := self.runtime.load_state(self.fmu.component, saved)) > _FMI_WARNING:
                raise FMICallException("fmi2SetFMUstate", status)
            return
        state = self.fmu.deSerializeFMUstate(saved, c_void_p())
        try:
            self.fmu.setFMUstate(state)
        finally:
            self.fmu.freeFMUstate(state)

    def get_nominals(self, nominals: Any, size: int) -> None:
        if self.interface.nominals is None:
            self.fmu.getNominalsOfContinuousStates(nominals, size)
        else:
            memmove(nominals, self.interface.nominals.ctypes.data, self.interface.nominals.nbytes)

    def _access(self, selection: Selection) -> "_Access":
        if (access := self._accesses.get(selection)) is None:
            if len(self._accesses) >= _ACCESSES_KEPT:
                self._accesses.clear()
            access = self._accesses[selection] = _Access(self._functions, selection)
        return access

    def close(self) -> None:
        self.fmu.fmi2FreeInstance(self.fmu.component)
        if self.runtime:
            self.runtime.release()
        self.fmu.freeLibrary()


class _Access:
    """The FMI calls that read or set a selection, with their buffers, so that a row costs microseconds."""

    def __init__(self, functions: Mapping[str, Any], selection: Selection) -> None:
        self.values = np.empty(len(selection.references))
        self.reads: list[tuple[Any, ...]] = []
        self.writes: list[tuple[Any, ...]] = []
        place = 0
        for kind, size in zip(_KINDS, (selection.reals, selection.integers, selection.booleans), strict=True):
            if size:
                part = self.values[place : place + size]
                buffer = part if kind == "Real" else np.empty(size, np.intc)
                arguments = selection.references[place:].ctypes.data, size, buffer.ctypes.data, buffer, part
                self.reads.append((f"fmi2Get{kind}", functions[f"fmi2Get{kind}"], *arguments))
                self.writes.append((f"fmi2Set{kind}", functions[f"fmi2Set{kind}"], *arguments))
            place += size


__all__ = ["FMICallException", "Instance"]
