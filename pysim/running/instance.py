"""One instance of an FMU, in a copy of the binary that it has to itself."""

from collections.abc import Mapping
from contextlib import nullcontext
from ctypes import CDLL, POINTER, c_char_p, c_double, c_int, c_uint
from functools import lru_cache
from typing import Any

import fmpy
import numpy as np
from fmpy.fmi1 import FMICallException
from fmpy.fmi2 import FMU2Model
from numpy.typing import NDArray

from pysim.compiling.model import CompiledModel
from pysim.errors import InputError, RunError
from pysim.running.loading import load_private_copy
from pysim.running.messages import Messages, callbacks_for
from pysim.running.openmodelica import Runtime
from pysim.running.selection import Selection, select
from pysim.running.structure import Structure, structure_of


class FMU2Loaded(FMU2Model):  # type: ignore[misc]
    """FMPy's model without its constructor, which changes the working folder under other threads."""

    def __init__(self, library: CDLL, model: CompiledModel, structure: Structure) -> None:
        self.guid = structure.guid
        self.modelIdentifier = self.instanceName = structure.identifier
        self.unzipDirectory = str(model.folder.absolute())
        self.fmiCallLogger = self.component = self.callbacks = None
        self.dll = library
        self._functions: dict[str, Any] = {}
        self._loadFunctions()


class Instance:
    def __init__(self, model: CompiledModel) -> None:
        self.model = model
        self.structure = structure = structure_of(model)
        self.messages = Messages()
        self.terminated = c_int()
        self._used = False
        name = structure.identifier + fmpy.sharedLibraryExtension
        binary = model.folder / "binaries" / fmpy.platform / name
        if not binary.is_file():
            raise InputError(f"{model.fmu.name} has no binary for this platform ({fmpy.platform}).")
        try:
            self.fmu: Any = FMU2Loaded(load_private_copy(binary), model, structure)
        except (OSError, AttributeError) as error:
            raise InputError(f"The binary in {model.fmu.name} cannot be loaded: {error}") from None
        self.runtime = (
            Runtime(self.fmu.dll, self.messages, self.terminated) if structure.from_openmodelica else None
        )
        try:
            with self.runtime.instantiating() if self.runtime else nullcontext():
                self.fmu.instantiate(callbacks=callbacks_for(self.messages))
        except Exception:  # FMPy raises nothing narrower
            raise RunError(
                f"{model.class_name} could not be instantiated. {self.messages.cause()}".strip()
            ) from None
        if self.runtime:
            # Without this it does not say why an assert failed.
            categories = (c_char_p * 2)(b"logStatusError", b"logStatusFatal")
            self.fmu.fmi2SetDebugLogging(self.fmu.component, True, len(categories), categories)

    def initialise(self, values: Mapping[str, float], tolerance: float, stop_time: float) -> None:
        """Bring the instance from any state to the end of initialisation. Raises FMICallException."""
        if self._used:
            self.fmu.reset()
        self._used = True
        self.messages.recent.clear()
        self.terminated.value = 0
        self.fmu.setupExperiment(tolerance, 0.0, stop_time)
        if values:
            selection = select(self.model, tuple(values))
            arranged = np.empty(len(selection.references))
            arranged[selection.sources] = list(values.values())
            self.set(selection, arranged)
        self.fmu.enterInitializationMode()
        self.fmu.exitInitializationMode()

    def get(self, selection: Selection) -> NDArray[np.float64]:
        """Return a value for each name."""
        values = np.empty(len(selection.references))
        for kind, element, references, place, size in _calls(selection):
            buffer = (element * size)()
            self.fmu._call("fmi2Get" + kind, self.fmu.component, references, size, buffer)
            values[place : place + size] = np.frombuffer(buffer, element)
        return values[selection.sources]

    def set(self, selection: Selection, values: NDArray[np.float64]) -> None:
        """Set a value for each reference."""
        for kind, element, references, place, size in _calls(selection):
            buffer = (element * size).from_buffer(values[place : place + size].astype(element))
            self.fmu._call("fmi2Set" + kind, self.fmu.component, references, size, buffer)

    def close(self) -> None:
        self.fmu.fmi2FreeInstance(self.fmu.component)
        if self.runtime:
            self.runtime.release()
        self.fmu.freeLibrary()


@lru_cache(maxsize=512)
def _calls(selection: Selection) -> list[tuple[str, Any, Any, int, int]]:
    """Return the FMI type, C type, references, first place and size of each call that a selection needs."""
    calls, place = [], 0
    kinds = (
        ("Real", c_double, selection.reals),
        ("Integer", c_int, selection.integers),
        ("Boolean", c_int, selection.booleans),
    )
    for kind, element, size in kinds:
        if size:
            calls.append(
                (kind, element, selection.references[place:].ctypes.data_as(POINTER(c_uint)), place, size)
            )
        place += size
    return calls


__all__ = ["FMICallException", "Instance"]
