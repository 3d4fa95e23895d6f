"""Where each differential takes the car in a launch on split grip, and what steering keeps it straight."""

import numpy as np
from matplotlib.figure import Figure

from pysim.plots import style
from pysim.validation.runs import Runs
from pysim.validation.steered import KINDS

_ICE = "#DCEFFA"


def split_grip_figure(runs: Runs) -> Figure:
    figure = Figure(figsize=(11, 4.4))
    paths, steering = figure.subplots(1, 2)
    for kind in KINDS:
        held, corrected = (
            runs("split-launch", {"differential": kind, "steering.corrects": corrects}).frame
            for corrects in (False, True)
        )
        colour = style.DIFFERENTIAL_COLOURS[kind]
        labels = [f"{kind}, {3.6 * frame['body.speed'].iloc[-1]:.0f} km/h" for frame in (held, corrected)]
        paths.plot(held["body.x"], held["body.y"], "o-", markevery=[-1], color=colour, label=labels[0])
        steering.plot(np.degrees(corrected["body.steeringWheelAngle"]), color=colour, label=labels[1])
    lowest, highest = paths.get_ylim()
    paths.axhspan(0, highest, color=_ICE, zorder=0)
    paths.annotate("ice", (0.5, 0.92), xycoords="axes fraction", color=style.GREY)
    paths.set(xlabel="distance ahead [m]", ylabel="drift to the left [m]", ylim=(lowest, highest))
    paths.set_title("Steering wheel held straight")
    steering.set(xlabel="time [s]", ylabel="steering wheel to the left [deg]")
    steering.set_title("Driver keeping to the line")
    for panel in (paths, steering):
        panel.legend(title="speed at the end", title_fontsize=9, alignment="left")
    figure.suptitle("A launch with ice under the left wheels")
    return figure
