"""A tyre that is used where its file does not describe it."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pysim.results.rules import caution
from pysim.results.samples import Array, Part

_FORWARD, _COMBINED = "Tyres.PacejkaForward", "Tyres.PacejkaCombined"
# A file rounds its limits, and the solver its values.
_MARGIN = 1e-4
# Both slips matter once each is this large.
_NOTABLE_SLIP = 0.02
_PRESSURE_TERMS = ("PPX1", "PPX2", "PPX3", "PPX4", "PPY1", "PPY2", "PPY3", "PPY4", "PPY5")


@caution(_FORWARD, {_FORWARD: "longitudinalSlip tyreLoad tyreSpeed"})
def outside_load_or_slip(wheel: Part) -> Iterator[str]:
    load = wheel["tyreLoad"]
    yield from _outside(wheel, "load", load[load > 0], "FZ", " N")
    yield from _outside(wheel, "longitudinal slip", wheel["longitudinalSlip"][_is_rolling(wheel)], "KPU")


@caution(_COMBINED, {_COMBINED: "longitudinalSlip tangent tyreCamber tyreLoad tyreSpeed"})
def outside_angles_or_pure_slip(wheel: Part) -> Iterator[str]:
    rolling = _is_rolling(wheel)
    # The limits hold for the side on which the tyre was measured.
    mirror = wheel.value("mirror")
    yield from _outside(
        wheel, "slip angle", np.arctan(wheel["tangent"][rolling]), "ALP", " deg", mirror * 180 / np.pi
    )
    yield from _outside(wheel, "camber", wheel["tyreCamber"][rolling], "CAM", " deg", mirror * 180 / np.pi)
    lacking = [name for name in ("RBX1", "RCX1", "RBY1", "RCY1") if not _coefficient(wheel, name)]
    if lacking:
        both = np.minimum(np.abs(wheel["longitudinalSlip"]), np.abs(wheel["tangent"])) > _NOTABLE_SLIP
        if seconds := wheel.seconds(both & rolling):
            yield (
                f"{wheel.name} slips both ways at once for {seconds:.2g} s, but its data have no "
                f"{' or '.join(lacking)}, so one slip does not weaken the other's force and the grip is "
                f"overstated. Look at {wheel.named('coefficients')}."
            )


@caution(_FORWARD, {})
def pressure_and_scale(wheel: Part) -> Iterator[str]:
    pressure, nominal = _coefficient(wheel, "INFLPRES"), _coefficient(wheel, "NOMPRES")
    if (
        pressure
        and pressure != nominal
        and not (nominal and any(_coefficient(wheel, each) for each in _PRESSURE_TERMS))
    ):
        yield (
            f"{wheel.named('coefficients.INFLPRES')} has no effect, since the tyre's data do not say how "
            "pressure changes it."
        )
    elif pressure:
        yield from _outside(wheel, "pressure", np.array([pressure]), "PRES", " bar", 1e-5)
    if (scale := wheel.value("frictionScale")) > 1:
        peak = _coefficient(wheel, "PDX1") * _coefficient(wheel, "LMUX")
        yield (
            f"{wheel.named('frictionScale')} = {scale:g} raises the tyre's own peak friction from {peak:.3g} "
            f"to {peak * scale:.3g}. If it is left over from a simpler tyre, set it to 1."
        )


def _coefficient(wheel: Part, name: str) -> float:
    return wheel.value(f"coefficients.{name}")


def _is_rolling(wheel: Part) -> NDArray[np.bool_]:
    """Near rest, slips are ratios of small speeds, and no file covers them."""
    return (wheel["tyreSpeed"] > _coefficient(wheel, "VXLOW")) & (wheel["tyreLoad"] > 0)


def _outside(
    wheel: Part, what: str, values: Array, key: str, unit: str = "", scale: float = 1
) -> Iterator[str]:
    if not len(values):
        return
    low, high = _coefficient(wheel, f"{key}MIN"), _coefficient(wheel, f"{key}MAX")
    least, most = float(values.min()), float(values.max())
    worst, limit, end = (least, low, "MIN") if low - least > most - high else (most, high, "MAX")
    if max(low - least, most - high) > _MARGIN * max(abs(limit), 1):
        yield (
            f"{wheel.name} reaches a {what} of {worst * scale:.4g}{unit}, and its data end at "
            f"{limit * scale + 0:.4g}{unit}, so its force there is extrapolated. "
            f"Look at {wheel.named(f'coefficients.{key}{end}')}."
        )
