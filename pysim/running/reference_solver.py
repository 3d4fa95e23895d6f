"""The reference solver: FMPy's CVODE, with its own root finder and convergence test, called from Python."""

import math
import os
import sys
from ctypes import CFUNCTYPE, byref, c_char_p, c_double, c_int, c_long, c_void_p, memmove, sizeof
from functools import cache
from time import monotonic
from typing import Any

import numpy as np
from fmpy import sundials
from fmpy.sundials.libraries import (
    sundials_core,
    sundials_cvode,
    sundials_nvecserial,
    sundials_sunmatrixdense,
)
from numpy.typing import NDArray

from pysim.compiling.omc_internals.runtime_hooks import EVENT_ITERATIONS
from pysim.running.instance import FMICallException, Instance
from pysim.running.schedule import Schedule
from pysim.running.selection import Selection
from pysim.running.shared_libraries import bind
from pysim.running.solver import Outcome, Recording, Settings

_STEPS_IN_A_CALL = 500
_SLICE_SECONDS = 0.02
_ONE_STEP, _TOO_MUCH_WORK = 2, -1
_NUDGE = math.sqrt(sys.float_info.epsilon)
_PROGRESS = ("time", "_segment", "_ended", "_time_event", "_window_start", "_window_steps", "_window_events")
_FMI_WARNING, _FMI_DISCARD, _FMI_ERROR = 1, 2, 3


_data = bind(sundials_nvecserial, "N_VGetArrayPointer_Serial", c_void_p, result=c_void_p)
_matrix_data = bind(sundials_sunmatrixdense, "SUNDenseMatrix_Data", c_void_p, result=c_void_p)
_JacobianFunction = CFUNCTYPE(c_int, c_double, *[c_void_p] * 7)
_set_stop_time = bind(sundials_cvode, "CVodeSetStopTime", c_void_p, c_double)
_local_errors = bind(sundials_cvode, "CVodeGetEstLocalErrors", c_void_p, c_void_p)
_error_weights = bind(sundials_cvode, "CVodeGetErrWeights", c_void_p, c_void_p)
_step_count = bind(sundials_cvode, "CVodeGetNumSteps", c_void_p, c_void_p)


@cache
def _silent_logger() -> c_void_p:
    """SUNDIALS's own logger prints each warning."""
    logger = c_void_p()
    bind(sundials_core, "SUNLogger_Create", c_int, c_int, c_void_p)(0, 0, byref(logger))
    for level in ("Error", "Warning"):
        bind(sundials_core, f"SUNLogger_Set{level}Filename", c_void_p, c_char_p)(logger, os.devnull.encode())
    return logger


def _numbers(address: int, count: int) -> NDArray[np.float64]:
    return np.frombuffer(memoryview((c_double * count).from_address(address)))


class _Integrator(sundials.CVodeSolver):  # type: ignore[misc]
    """FMPy's solver, with callbacks that apply inputs and report a refusal in place of raising."""

    def __init__(self, owner: "ReferenceSolver") -> None:
        self.f, self.g = owner.derivatives, owner.indicators
        fmu, interface = owner.instance.fmu, owner.instance.interface
        super().__init__(
            nx=len(interface.states),
            nz=interface.indicators + 1,
            get_x=fmu.getContinuousStates,
            set_x=None,
            get_dx=None,
            get_z=None,
            get_nominals=owner.instance.get_nominals,
            set_time=None,
            input=None,
            startTime=0.0,
            maxNumSteps=_STEPS_IN_A_CALL,
        )
        bind(sundials_core, "SUNContext_SetLogger", c_void_p, c_void_p)(self.sunctx, _silent_logger())
        for name in ("CVodeSetMaxErrTestFails", "CVodeSetMaxConvFails"):
            bind(sundials_cvode, name, c_void_p, c_int)(self.cvode_mem, 30)
        self._jacobian = _JacobianFunction(self.jacobian)
        bind(sundials_cvode, "CVodeSetJacFn", c_void_p, _JacobianFunction)(self.cvode_mem, self._jacobian)

    def jacobian(
        self, time: float, states: int, rates: int, matrix: int, _: int, nudged: int, *__: int
    ) -> int:
        """CVODE's own nudges a state at zero by so little that it sees only rounding, and then keeps that."""
        size = self.nx
        point, centre, moved = (_numbers(_data(each), size) for each in (states, rates, nudged))
        columns = _numbers(_matrix_data(matrix), size * size).reshape(size, size)
        nudges = _NUDGE * np.maximum(np.abs(point), self.npabstol / self.reltol)
        for place, value in enumerate(point.tolist()):
            point[place] = value + nudges[place]
            status: int = self.f(time, states, nudged, None)
            point[place] = value
            if status:
                return status
            columns[place] = moved
        columns[:] = (columns - centre) / nudges[:, None]
        return 0

    def restart(self, time: float, settings: Settings) -> None:
        self.reltol = settings.tolerance
        self.reset(time)
        sundials.CVodeSVtolerances(self.cvode_mem, settings.tolerance, self.abstol)
        sundials.CVodeSetMaxStep(self.cvode_mem, settings.step_limit)

    def steps(self) -> int:
        count = c_long()
        _step_count(self.cvode_mem, byref(count))
        return count.value


class ReferenceSolver:
    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.time, self._time_event = 0.0, math.inf
        self._integrator: Any = None
        self._restart = True
        self._size = len(instance.interface.states)
        self._vector: Any = c_double * self._size
        self._component = instance.fmu.component
        library, array = instance.fmu.dll, (c_void_p, c_void_p, c_void_p)
        self._set_time = bind(library, "fmi2SetTime", c_void_p, c_double)
        self._set_states = bind(library, "fmi2SetContinuousStates", *array)
        self._get_derivatives = bind(library, "fmi2GetDerivatives", *array)
        self._get_indicators = bind(library, "fmi2GetEventIndicators", *array)
        self._get_real = bind(library, "fmi2GetReal", *array, c_void_p)
        self._set_real = bind(library, "fmi2SetReal", *array, c_void_p)
        self._from_openmodelica = instance.interface.from_openmodelica
        # The indicators as the last event left them.
        self._settled = (c_double * (instance.interface.indicators + 1))()
        self._settled[-1] = 1.0

    def start(self, time: float, settings: Settings, schedule: Schedule) -> Outcome:
        self._settings, self._schedule = settings, schedule
        self.time = self._window_start = time
        self._segment = self._window_steps = self._window_events = 0
        self._ended = self._refused = self._broken = False
        self._unbounded = -1
        try:
            self._integrator = self._integrator or _Integrator(self)
            return self._settle()
        except FMICallException:
            return Outcome.REFUSED

    def advance(self, until: float, recording: Recording) -> Outcome:
        try:
            return self._advance(until, recording)
        except FMICallException:
            return Outcome.REFUSED

    def step(
        self, until: float, inputs: Selection | None, values: NDArray[np.float64], recording: Recording
    ) -> Outcome:
        try:
            if inputs and (outcome := self._change_inputs(recording, inputs, values)):
                return outcome
            outcome = self._advance(until, recording)
            if outcome <= Outcome.ENDED:
                recording.values[0] = self.instance.get(recording.variables)
            return outcome
        except FMICallException:
            return Outcome.REFUSED

    def save(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _PROGRESS} | {"indicators": self._settled[:]}

    def restore(self, saved: dict[str, Any]) -> Outcome:
        vars(self).update({name: saved[name] for name in _PROGRESS})
        self._settled[:] = saved["indicators"]
        self._restart, self._broken, self._settled_time = True, False, self.time
        try:
            if self._size:
                self.instance.fmu.getContinuousStates(self._integrator.px, self._size)
        except FMICallException:
            return Outcome.REFUSED
        return Outcome.REACHED

    def worst_state(self) -> int:
        integrator = self._integrator
        if self._unbounded >= 0 or not self._size or not integrator.steps():
            return self._unbounded
        _local_errors(integrator.cvode_mem, integrator.abstol)
        errors = np.abs(integrator.npabstol)
        _error_weights(integrator.cvode_mem, integrator.abstol)
        return int(np.argmax(errors * integrator.npabstol))

    def close(self) -> None:
        self._integrator = None
        self.instance.close()

    def derivatives(self, time: float, states: Any, rates: Any, _: Any) -> int:
        """CVODE's right-hand side. A refusal is recoverable: the solution may never go there."""
        address = _data(rates)
        if not self._size:
            c_double.from_address(address).value = 0.0
            return 0
        if self._place(time, _data(states)) and self._accepts(
            self._get_derivatives(self._component, address, self._size)
        ):
            values = self._vector.from_address(address)[:]
            if math.isfinite(sum(values)):
                return 0
            # Once the states are spoilt, so is every derivative that reads them.
            if math.isfinite(sum(self._vector.from_address(_data(states)))):
                self._unbounded = int(np.argmin(np.isfinite(values)))
            return 1
        self._refused = True
        return 1

    def indicators(self, time: float, states: Any, values: Any, _: Any) -> int:
        """CVODE's root function. One more indicator locates a failed assert, which an event may prevent."""
        count = self.instance.interface.indicators
        if time == self._settled_time:
            memmove(values, self._settled, sizeof(self._settled))
        elif self._place(time, _data(states)) and self._refresh() and self._read_indicators(values):
            values[count] = 1.0
        else:
            memmove(values, self._settled, sizeof(self._settled))
            values[count] = -1.0
        if not self._from_openmodelica:
            # FMI puts zero on the negative side, whereas CVODE ignores an indicator that starts there.
            for index in range(count):
                values[index] = values[index] or -1e-100
        return 0

    def _accepts(self, status: int) -> bool:
        if status <= _FMI_WARNING:
            return True
        # FMI forbids further calls after an error, but OpenModelica's instances survive one.
        self._broken = status > (_FMI_ERROR if self._from_openmodelica else _FMI_DISCARD)
        return False

    def _place(self, time: float, states: Any) -> bool:
        if self._broken:
            return False
        status = self._set_time(self._component, time)
        schedule, segment = self._schedule, self._segment
        if count := schedule.continuous:
            inputs = schedule.values[segment] + schedule.slopes[segment] * (time - schedule.starts[segment])
            references = schedule.inputs.references.tobytes()
            status = max(status, self._set_real(self._component, references, count, inputs.tobytes()))
        if self._size:
            status = max(status, self._set_states(self._component, states, self._size))
        return status <= _FMI_WARNING or self._accepts(status)

    def _refresh(self) -> bool:
        """OpenModelica's indicators are right only after a variable has been read."""
        return not self._from_openmodelica or self._accepts(self._get_real(self._component, None, 0, None))

    def _read_indicators(self, values: Any) -> bool:
        count = self.instance.interface.indicators
        return not count or self._accepts(self._get_indicators(self._component, values, count))

    def _change_inputs(self, recording: Recording, inputs: Selection, values: NDArray[np.float64]) -> Outcome:
        instance = self.instance
        before = instance.save() if instance.interface.from_openmodelica else None
        own = self.save()
        self._window_steps = self._window_events = 0
        try:
            outcome = self._handle_event(recording, inputs, values)
        except FMICallException:
            outcome = Outcome.REFUSED
        if outcome is not Outcome.REFUSED or before is None:
            return outcome
        instance.load(before)
        return self.restore(own) or Outcome.REJECTED

    def _advance(self, until: float, recording: Recording) -> Outcome:
        pause_at = monotonic() + _SLICE_SECONDS
        times, settings = recording.times, self._settings
        while True:
            while recording.row < len(times) and times[recording.row] <= self.time:
                recording.values[recording.row] = self.instance.get(recording.variables)
                recording.row += 1
            if self._ended:
                return Outcome.ENDED
            if self.time >= until:
                return Outcome.REACHED
            if 0 < len(recording.event_times) < recording.event_rows + 2:
                return Outcome.FULL
            if monotonic() > pause_at:
                return Outcome.PAUSED
            if self.time - self._window_start > settings.window:
                self._window_start, self._window_steps, self._window_events = self.time, 0, 0
            if self._window_events > settings.window_events:
                self._window_events = 0
                return Outcome.CHATTERING
            if self._window_steps > settings.window_steps:
                return Outcome.STALLED
            target = min(until, float(times[recording.row])) if recording.row < len(times) else until
            if outcome := self._integrate(target, recording):
                return outcome

    def _integrate(self, target: float, recording: Recording) -> Outcome:
        """Go to the target, or to a root, an input's corner or a time event before it."""
        integrator, starts = self._integrator, self._schedule.starts
        corner = float(starts[self._segment + 1]) if self._segment + 1 < len(starts) else math.inf
        stop = min(corner, self._time_event, self._settings.horizon)
        target, before, flag = min(target, stop), self.time, 0
        # An FMU that must hear of every step gets them one at a time, and none that passes a row.
        is_stepwise = self.instance.interface.needs_completed_step
        stop, task = (target, _ONE_STEP) if is_stepwise else (stop, sundials.CV_NORMAL)
        least = 400 * sys.float_info.epsilon * (before + min(self._settings.step_limit, 1e-3))
        if target - before <= least and (self._restart or stop - before <= least):
            # Too short for CVODE to start on, so the states keep their values.
            self.time, self._restart = target, True
        else:
            if self._restart:
                integrator.restart(before, self._settings)
            self._restart = self._refused = False
            self._unbounded = -1
            reached = c_double()
            _set_stop_time(integrator.cvode_mem, min(stop, sys.float_info.max))
            flag = sundials.CVode(integrator.cvode_mem, target, integrator.x, byref(reached), task)
            self.time = reached.value
            self._window_steps += is_stepwise
            if is_stepwise and self._refused and self.time - before < least:
                return Outcome.REFUSED
            if flag == _TOO_MUCH_WORK:
                self._window_steps += _STEPS_IN_A_CALL
                if self.time - before < _STEPS_IN_A_CALL * least:
                    return Outcome.REFUSED if self._refused else Outcome.STALLED
            elif flag < 0:
                return Outcome.REFUSED if self._refused else Outcome.DIVERGED
        if not self._place(self.time, integrator.px):
            return Outcome.REFUSED
        return self._arrive(recording, flag == sundials.CV_ROOT_RETURN, self.time >= corner)

    def _arrive(self, recording: Recording, crossed: bool, at_corner: bool) -> Outcome:
        interface = self.instance.interface
        if not self._refresh():
            return Outcome.REFUSED
        if interface.needs_completed_step:
            asked, self._ended = self.instance.fmu.completedIntegratorStep(False)
            crossed |= asked
        self._segment += at_corner
        jumps = at_corner and self._schedule.jumps[self._segment]
        if self._ended or not (crossed or jumps or self.time >= self._time_event):
            return Outcome.REACHED
        self._window_events += crossed
        inputs = self._schedule.inputs if jumps else None
        return self._handle_event(recording, inputs, self._schedule.values[self._segment])

    def _handle_event(
        self, recording: Recording, inputs: Selection | None, values: NDArray[np.float64]
    ) -> Outcome:
        self._record_event_row(recording)
        self.instance.fmu.enterEventMode()
        if inputs:
            self.instance.set(inputs, values)
        if outcome := self._settle():
            return outcome
        self._record_event_row(recording)
        return Outcome.REACHED

    def _record_event_row(self, recording: Recording) -> None:
        if len(recording.event_times):
            recording.event_times[recording.event_rows] = self.time
            recording.event_values[recording.event_rows] = self.instance.get(recording.variables)
            recording.event_rows += 1

    def _settle(self) -> Outcome:
        """Iterate in event mode until nothing changes, and return to continuous time."""
        instance, states = self.instance, self._integrator.px
        for _ in range(EVENT_ITERATIONS):
            again, self._ended, _, _, timed, next_time = instance.fmu.newDiscreteStates()
            if self._ended:
                return Outcome.REACHED
            if not again:
                break
        else:
            return Outcome.UNSETTLED
        self._time_event = next_time if timed and next_time > self.time else math.inf
        self._restart = True
        instance.fmu.enterContinuousTimeMode()
        # The indicators come first. Another evaluation could round one across, and its event would be lost.
        if not self._read_indicators(self._settled):
            return Outcome.REFUSED
        self._settled_time = self.time
        if self._size:
            instance.fmu.getContinuousStates(states, self._size)
        if not (self._place(self.time, states) and self._refresh()):
            return Outcome.REFUSED
        self._ended = bool(instance.terminated.value or instance.get(instance.interface.end_flags).any())
        return Outcome.REACHED
