"""When each friction part sticks, slips and lets go."""

from pysim.results.record import Event
from pysim.results.samples import members, places
from pysim.running.trace import Trace

# A mode this short is a step in the search for the right one, not something that the part does.
_INSTANT = 1e-7


def find_events(frictions: tuple[str, ...], trace: Trace) -> list[Event]:
    """Return each part's mode at the start, and each change of it."""
    picked = places(trace.columns, members(frictions, ("stuck", "free")))
    times = [float(trace.times[0]), *trace.event_times[1::2].tolist()]
    rows = [trace.values[0, picked].tolist(), *trace.event_values[1::2, picked].tolist()]
    events = []
    for index, part in enumerate(frictions):
        own: list[Event] = []
        for time, row in zip(times, rows, strict=True):
            mode = "stuck" if row[index] else "free" if row[index + len(frictions)] else "slipping"
            if own and mode != own[-1].mode and time - own[-1].time < _INSTANT:
                time = own.pop().time
            if not own or mode != own[-1].mode:
                own.append(Event(time, part, mode))
        events += own
    return sorted(events)
