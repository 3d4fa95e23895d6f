"""An open differential, a limited-slip one and torque vectoring, in the same turn."""

import numpy as np
from matplotlib.figure import Figure

from pysim.plots import style
from pysim.validation.runs import Runs


def vectoring_figure(runs: Runs) -> Figure:
    colours = style.DIFFERENTIAL_COLOURS
    cars = {
        "open differential": (runs("electric-turn"), colours["Open"]),
        "limited-slip": (runs("electric-turn", {"differential": "ClutchPack"}), colours["ClutchPack"]),
        "two motors, vectoring": (runs("vectoring-turn"), style.INK),
    }
    figure = Figure(figsize=(12, 4.2))
    paths, rates, moments = figure.subplots(1, 3)
    for label, (result, colour) in cars.items():
        frame = result.frame
        paths.plot(frame["body.x"], frame["body.y"], "o-", markevery=[-1], color=colour, label=label)
        rates.plot(np.degrees(frame["body.yawRate"]), color=colour)
        moments.plot(frame["body.yawMoment"], color=colour)
    target = runs("vectoring-turn").frame["vectoring.targetYawRate"]
    rates.plot(np.degrees(target), ":", color=style.GREY, label="a neutral car")
    paths.set(xlabel="x [m]", ylabel="y [m]", aspect="equal", adjustable="datalim")
    rates.set(xlabel="time [s]", ylabel="yaw rate [deg/s]")
    moments.set(xlabel="time [s]", ylabel="yaw moment of the forward forces [N·m]")
    paths.legend()
    rates.legend()
    figure.suptitle("Power through a turn, with 4° of steering from 43 km/h")
    return figure
