"""Tell a result from the solver's rounding noise, which the page shows as zero."""

import numpy as np

from pysim.results.record import Record

# Speeds, forces and energies of one model are of a kind, so the largest says what is too small to matter.
_COMPARABLE = ("rad/s", "m/s", "rad/s2", "m/s2", "N", "N.m", "W", "J")
_SHARE, _HIGHEST = 1e-6, 1e-2
# Lengths are not: a plate's wear and the distance driven are both in metres.
_OF_A_CAR = dict.fromkeys(("m", "rad", "1", "1/m"), 1e-9)


def noise_floors(record: Record) -> dict[str, float]:
    """Return, by SI unit, the size below which a figure or a whole column is noise.

    A model with no energy ledger is no driveline, and may be of any size, so it has only itself to go by.
    """
    is_driveline = bool(record.roles.ledger)
    largest = dict.fromkeys(_COMPARABLE, float(is_driveline))
    peaks = np.fmax.reduce(np.abs(record.values), axis=0).tolist()
    for name, peak in zip(record.columns, peaks, strict=True):
        if (unit := record.units.get(name, "")) in largest and peak > largest[unit]:
            largest[unit] = peak
    floors = {unit: min(_SHARE * peak, _HIGHEST) for unit, peak in largest.items()}
    return floors | _OF_A_CAR if is_driveline else floors
