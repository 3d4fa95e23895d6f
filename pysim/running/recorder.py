"""Collect a run's rows piece by piece, so that memory follows what is kept and not what is looked at."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from pysim.running.selection import Selection
from pysim.running.solver import Recording
from pysim.running.trace import Trace

Watcher = Callable[[Trace], None]

PIECE_ROWS = 4096
_FIRST_EVENT_ROWS = 64


class Recorder:
    """A solver fills `recording`, which is the piece in hand. With no watcher, the run is one piece."""

    def __init__(
        self, variables: Selection, times: NDArray[np.float64], watch: Watcher | None, kept: int | None
    ) -> None:
        self._times, self._watch = times, watch
        self._columns = variables.names[:kept]
        self.recording = Recording(variables, times[:PIECE_ROWS] if watch else times, _FIRST_EVENT_ROWS)
        # The kept columns of the earlier pieces, and how many rows those have.
        self._values: NDArray[np.float64] | None = None
        self._rows = 0

    @property
    def last_time(self) -> float:
        return float(self._times[self._rows + self.recording.row - 1])

    def make_room(self, parameters: Mapping[str, float]) -> None:
        """Call this when the piece has no room for another row or another event."""
        recording = self.recording
        has_rows_left = recording.row < len(recording.times)
        if has_rows_left and (self._watch is None or len(recording.event_times) < PIECE_ROWS):
            recording.make_room_for_events()
            return
        if self._values is None:
            self._values = np.empty((len(self._times), len(self._columns)))
        self._hand_over(parameters)
        recording.times = self._times[self._rows : self._rows + PIECE_ROWS]
        recording.row = recording.event_rows = 0

    def add_last_row(self, time: float, values: NDArray[np.float64], hair: float) -> None:
        """Add the instant at which the model ended the run. A row just a hair before it gives way."""
        recording = self.recording
        if self._rows + recording.row > 1 and time - self.last_time < hair:
            if recording.row:
                recording.row -= 1
            else:
                self._rows -= 1
                recording.times = self._times[self._rows : self._rows + 1]
        recording.times[recording.row], recording.values[recording.row] = time, values
        recording.row += 1

    def finish(self, parameters: Mapping[str, float]) -> Trace:
        if self._watch is None:
            return self._piece(parameters)
        self._hand_over(parameters)
        width = len(self._columns)
        values = self.recording.values[:, :width] if self._values is None else self._values
        times, no_events = self._times[: self._rows], np.empty((0, width))
        return Trace(self._columns, times, values[: self._rows], np.empty(0), no_events, parameters)

    def _hand_over(self, parameters: Mapping[str, float]) -> None:
        piece = self._piece(parameters)
        if self._watch and (len(piece.times) or len(piece.event_times)):
            self._watch(piece)
        if self._values is not None:
            self._values[self._rows : self._rows + len(piece.times)] = piece.values[:, : len(self._columns)]
        self._rows += len(piece.times)

    def _piece(self, parameters: Mapping[str, float]) -> Trace:
        recording = self.recording
        rows, events = recording.row, recording.event_rows
        return Trace(
            columns=recording.variables.names,
            times=recording.times[:rows],
            values=recording.values[:rows],
            event_times=recording.event_times[:events],
            event_values=recording.event_values[:events],
            parameters=parameters,
        )
