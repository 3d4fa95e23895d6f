"""What the two solvers have in common."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from pysim.running.instance import Instance
from pysim.running.schedule import Schedule
from pysim.running.selection import Selection


class Outcome(IntEnum):
    """Why a solver came back. The same numbers as in native/loop.h."""

    REACHED = 0
    ENDED = 1  # the model ended the run
    PAUSED = 2  # a slice of wall time is over; call again
    FULL = 3  # no room for another event; make room and call again
    REFUSED = 4  # the FMU returned an error
    DIVERGED = 5  # CVODE gave up
    STALLED = 6  # too many steps in the progress window
    CHATTERING = 7  # too many events in the progress window
    UNSETTLED = 8  # one event's iteration did not end
    REJECTED = 9  # the FMU refused new inputs, and all is as it was before them


@dataclass(frozen=True)
class Settings:
    tolerance: float
    step_limit: float
    # The solver never evaluates the model beyond this time.
    horizon: float
    # A run makes no progress if it takes more steps or events than these within the window, in seconds.
    window: float
    window_steps: int = 50_000
    window_events: int = 1_000


def settings_for(tolerance: float, interval: float, duration: float, horizon: float) -> Settings:
    # A step that is too long could pass over a brief change that causes no event.
    step_limit = min(5 * interval, duration / 50)
    return Settings(tolerance, step_limit, horizon, window=min(0.01, duration / 1000))


class Recording:
    """Room for a row at each of the given times, and for rows around events. A solver fills it."""

    def __init__(self, variables: Selection, times: NDArray[np.float64], event_capacity: int) -> None:
        self.variables = variables
        self.times = times
        self.values = np.empty((max(len(times), 1), len(variables.names)))
        self.row = 0
        # With no capacity, events are not recorded.
        self.event_times = np.empty(event_capacity)
        self.event_values = np.empty((event_capacity, len(variables.names)))
        self.event_rows = 0

    def make_room_for_events(self) -> None:
        self.event_times = np.concatenate([self.event_times, np.empty_like(self.event_times)])
        self.event_values = np.concatenate([self.event_values, np.empty_like(self.event_values)])


class Solver(Protocol):
    instance: Instance

    @property
    def time(self) -> float: ...

    def start(self, time: float, settings: Settings, schedule: Schedule) -> Outcome:
        """Begin a run on the instance, which has just been initialised."""

    def advance(self, until: float, recording: Recording) -> Outcome: ...

    def step(
        self, until: float, inputs: Selection | None, values: NDArray[np.float64], recording: Recording
    ) -> Outcome:
        """Change the inputs, if any, as an event; advance; and put the values there in the first row."""

    def save(self) -> Any:
        """Return the solver's own part of a snapshot."""

    def restore(self, saved: Any) -> Outcome:
        """Go on from there. The instance has been restored already."""

    def worst_state(self) -> int:
        """Return the state that limited the last step, or -1."""

    def close(self) -> None: ...
