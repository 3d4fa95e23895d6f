"""What all figures share: one colour for each differential, and units on the axes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, VERMILION = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PURPLE, SKY, INK, GREY = "#CC79A7", "#56B4E9", "#222222", "#8A8F98"
PALETTE = (BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY, INK, GREY)
DIFFERENTIAL_COLOURS = {
    "Open": BLUE,
    "ClutchPack": ORANGE,
    "Torsen": GREEN,
    "Locked": VERMILION,
    "Ramp": PURPLE,
    "Viscous": SKY,
    "CompliantLock": INK,
    "Active": GREY,
}
DIFFERENTIAL_MARKERS = dict(zip(DIFFERENTIAL_COLOURS, "os^DvP+X", strict=True))

_SETTINGS: dict[Any, Any] = {
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "figure.constrained_layout.use": True,
    "figure.titleweight": "bold",
    "grid.color": "#E3E6EA",
    "legend.frameon": False,
    "legend.fontsize": 9,
    "savefig.dpi": 130,
    # A name from a user's model or file is text, never a formula.
    "text.parse_math": False,
}


@contextmanager
def house_style() -> Iterator[None]:
    """Style the figures made inside, and leave the user's settings as they were."""
    import matplotlib
    from cycler import cycler

    with matplotlib.rc_context({**_SETTINGS, "axes.prop_cycle": cycler(color=PALETTE)}):
        yield


def axis_label(name: str, unit: str) -> str:
    return name if unit in ("", "1") else f"{name} [{unit.replace('.', '·')}]"


def new_axes(rows: int = 1, height: float = 4.5) -> "list[Axes]":
    """Return stacked Axes in a new pyplot figure, so that a notebook or plt.show() shows it."""
    import matplotlib.pyplot as plt

    _, axes = plt.subplots(rows, sharex=True, squeeze=False, figsize=(8, max(height, 2.4 * rows)))
    return list(axes[:, 0])
