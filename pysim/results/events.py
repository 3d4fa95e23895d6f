"""When each friction part sticks, slips and lets go."""

import numpy as np

from pysim.results.record import Event
from pysim.results.samples import members, places
from pysim.running.trace import Trace

# A mode this short is a step in the search for the right one, not something that the part does.
_INSTANT = 1e-7
_MODES = ("stuck", "free", "slipping")


class Modes:
    """Each part's mode at the start, and each change of it. It is shown the run piece by piece."""

    def __init__(self, frictions: tuple[str, ...]) -> None:
        self._frictions = frictions
        self._events: list[list[Event]] = [[] for _ in frictions]

    def add(self, piece: Trace) -> None:
        picked = places(piece.columns, members(self._frictions, ("stuck", "free")))
        times, rows = piece.event_times[1::2], piece.event_values[1::2, picked]
        if not all(self._events):
            times, rows = np.concatenate((piece.times[:1], times)), np.vstack((piece.values[0, picked], rows))
        count, instants = len(self._frictions), times.tolist()
        modes = np.where(rows[:, :count], 0, np.where(rows[:, count:], 1, 2))
        for index, (part, own) in enumerate(zip(self._frictions, self._events, strict=True)):
            last = -1
            for time, number in zip(instants, modes[:, index].tolist(), strict=True):
                if number == last:
                    continue
                mode, last = _MODES[number], number
                if own and mode != own[-1].mode and time - own[-1].time < _INSTANT:
                    time = own.pop().time
                if not own or mode != own[-1].mode:
                    own.append(Event(time, part, mode))

    def events(self) -> list[Event]:
        return sorted(event for own in self._events for event in own)
