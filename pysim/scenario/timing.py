"""A run's stop time, interval and tolerance."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pysim.errors import InputError
from pysim.model.plan import Signal
from pysim.notices import announce_once
from pysim.units import to_si

# Unit, least and most. Past these, double precision cannot keep what the setting promises.
_LIMITS = {"stop_time": ("s", 1e-9, 1e9), "interval": ("s", 1e-12, 1e9), "tolerance": ("1", 1e-14, 0.1)}
_ROWS = 500
# At Modelica's usual 1e-6, many runs miss their energy balance.
_TOLERANCE = 1e-8
# A tighter one spends four steps in five on the shaking that a sensor's noise causes.
_NOISY_TOLERANCE = 1e-6


@dataclass(frozen=True)
class Timing:
    given: Mapping[str, float] = field(default_factory=dict)

    def updated(self, settings: Mapping[str, Any]) -> "Timing":
        new = {name: _checked(name, settings[name]) for name in _LIMITS if settings.get(name) is not None}
        return Timing({**self.given, **new})

    def filled(self, experiment: Mapping[str, float], scenario: str) -> tuple[float, float, float]:
        """Return the stop time, interval and tolerance, from the model where the user gave none."""
        start = experiment.get("start_time", 0.0)
        settings = {
            name: _checked(name, value)
            for name, value in experiment.items()
            if name in _LIMITS and name not in self.given
        }
        settings.update(self.given)
        stop_time = settings.get("stop_time", start + 1.0)
        if stop_time <= start:
            raise InputError(f"{scenario} starts at {start:g} s, so it cannot stop at {stop_time:g} s.")
        interval = settings.get("interval", (stop_time - start) / _ROWS)
        return stop_time, interval, settings.get("tolerance", _TOLERANCE)

    def tolerance_for(self, inputs: Mapping[str, Signal], usual: float) -> float:
        """Return the tolerance for a run with these inputs. One that the user gave always stands."""
        if "tolerance" in self.given or usual >= _NOISY_TOLERANCE:
            return usual
        if not (noisy := [name for name, signal in inputs.items() if signal.is_noisy]):
            return usual
        announce_once(
            f"Solving to a tolerance of {_NOISY_TOLERANCE:g}, since the log of {', '.join(noisy)} is noisy. "
            f"Give a tolerance of {usual:g} for a slower and closer solution."
        )
        return _NOISY_TOLERANCE


def _checked(name: str, given: Any) -> float:
    unit, least, most = _LIMITS[name]
    value = to_si(given, unit, name)
    if not least <= value <= most:
        raise InputError(f"{name} = {given} is outside {least:g} to {most:g}{' s' * (unit == 's')}.")
    return value
