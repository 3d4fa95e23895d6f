"""Drive the C loop. The structures mirror loop.h."""

import ctypes
from ctypes import CDLL, POINTER, c_double, c_int, c_long, c_size_t, c_void_p
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pysim.errors import RunError
from pysim.running.instance import Instance
from pysim.running.schedule import Schedule
from pysim.running.selection import Selection
from pysim.running.solver import Outcome, Recording, Settings

_OUTCOMES = tuple(Outcome)


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class _Selection(ctypes.Structure):
    _fields_ = (*_fields(c_int, "reals integers booleans"), ("references", c_void_p))


class _Structure(ctypes.Structure):
    _fields_ = (
        *_fields(c_int, "states indicators"),
        *_fields(c_void_p, "pattern nominals"),
        *_fields(c_int, "from_openmodelica needs_completed_step"),
        ("end_flags", _Selection),
        ("terminated", c_void_p),
    )


class _Schedule(ctypes.Structure):
    _fields_ = (
        ("inputs", _Selection),
        *_fields(c_int, "continuous segments"),
        *_fields(c_void_p, "starts values slopes jumps"),
    )


class _Settings(ctypes.Structure):
    _fields_ = (
        *_fields(c_double, "tolerance step_limit horizon window"),
        *_fields(c_int, "window_steps window_events"),
    )


class _Recording(ctypes.Structure):
    _fields_ = (
        ("variables", _Selection),
        ("columns", c_int),
        ("sources", c_void_p),
        *_fields(c_long, "rows row"),
        *_fields(c_void_p, "times values"),
        *_fields(c_long, "event_capacity event_rows"),
        *_fields(c_void_p, "event_times event_values"),
    )


def load_loop(path: Path) -> CDLL:
    library = CDLL(str(path.absolute()))
    signatures: dict[str, tuple[Any, ...]] = {
        "loop_new": (c_void_p, c_void_p, c_void_p, POINTER(_Structure)),
        "loop_free": (None, c_void_p),
        "loop_start": (c_int, c_void_p, c_double, POINTER(_Settings), POINTER(_Schedule)),
        "loop_advance": (c_int, c_void_p, c_double, POINTER(_Recording)),
        "loop_step": (c_int, c_void_p, c_double, c_void_p, c_void_p, c_void_p),
        "loop_state_size": (c_size_t, c_void_p),
        "loop_save": (None, c_void_p, c_void_p),
        "loop_restore": (c_int, c_void_p, c_void_p),
        "loop_time": (c_double, c_void_p),
        "loop_worst_state": (c_int, c_void_p),
    }
    for name, (result, *arguments) in signatures.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


class NativeSolver:
    def __init__(self, instance: Instance, library: CDLL) -> None:
        self.instance = instance
        self._library = library
        interface = instance.interface
        description = _Structure(
            len(interface.states),
            interface.indicators,
            interface.pattern.ctypes.data,
            None if interface.nominals is None else interface.nominals.ctypes.data,
            interface.from_openmodelica,
            interface.needs_completed_step,
            _selection(interface.end_flags),
            ctypes.addressof(instance.terminated),
        )
        self._loop = library.loop_new(instance.fmu.dll._handle, instance.fmu.component, description)
        if not self._loop:
            raise RunError(f"There is not enough memory to solve {instance.model.class_name}.")
        self._schedule: Schedule | None = None
        self._stepping: tuple[Any, ...] = (None,) * 7

    @property
    def time(self) -> float:
        return float(self._library.loop_time(self._loop))

    def start(self, time: float, settings: Settings, schedule: Schedule) -> Outcome:
        if schedule is not self._schedule:
            self._schedule = schedule  # the loop points into its arrays
            arrays = schedule.starts, schedule.values, schedule.slopes, schedule.jumps
            self._mirrored_schedule = _Schedule(
                _selection(schedule.inputs),
                schedule.continuous,
                len(schedule.starts),
                *(array.ctypes.data for array in arrays),
            )
        mirrored = _Settings(*vars(settings).values())
        return _OUTCOMES[int(self._library.loop_start(self._loop, time, mirrored, self._mirrored_schedule))]

    def advance(self, until: float, recording: Recording) -> Outcome:
        mirrored = _recording(recording)
        outcome: int = self._library.loop_advance(self._loop, until, mirrored)
        recording.row, recording.event_rows = mirrored.row, mirrored.event_rows
        return _OUTCOMES[outcome]

    def step(
        self, until: float, inputs: Selection | None, values: NDArray[np.float64], recording: Recording
    ) -> Outcome:
        # A stepper passes the same objects each time, and finding an array's address takes as long as a step.
        known = self._stepping
        if recording is not known[0] or values is not known[1] or (inputs and inputs is not known[2]):
            mirrors = _selection(inputs) if inputs else _Selection(), _recording(recording)
            addresses = ctypes.addressof(mirrors[0]), values.ctypes.data, ctypes.addressof(mirrors[1])
            known = self._stepping = (recording, values, inputs, *addresses, mirrors)
        outcome: int = self._library.loop_step(self._loop, until, inputs and known[3], known[4], known[5])
        return _OUTCOMES[outcome]

    def save(self) -> bytes:
        saved = ctypes.create_string_buffer(self._library.loop_state_size(self._loop))
        self._library.loop_save(self._loop, saved)
        return saved.raw

    def restore(self, saved: bytes) -> Outcome:
        return _OUTCOMES[int(self._library.loop_restore(self._loop, saved))]

    def worst_state(self) -> int:
        return int(self._library.loop_worst_state(self._loop))

    def close(self) -> None:
        self._library.loop_free(self._loop)
        self.instance.close()


@lru_cache(maxsize=512)
def _selection(selection: Selection) -> _Selection:
    return _Selection(
        selection.reals, selection.integers, selection.booleans, selection.references.ctypes.data
    )


def _recording(recording: Recording) -> _Recording:
    variables = recording.variables
    return _Recording(
        _selection(variables),
        len(variables.names),
        variables.sources.ctypes.data,
        len(recording.times),
        recording.row,
        recording.times.ctypes.data,
        recording.values.ctypes.data,
        len(recording.event_times),
        recording.event_rows,
        recording.event_times.ctypes.data,
        recording.event_values.ctypes.data,
    )
