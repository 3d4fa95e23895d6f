"""The figures of `make simulate` that show what a differential does to the car's balance."""

import numpy as np
from matplotlib.figure import Figure

from pysim import analytics
from pysim.plots import style
from pysim.validation import handling
from pysim.validation.runs import Runs

_GRAVITY = 9.81


def steering_against_side_acceleration(runs: Runs) -> Figure:
    figure = Figure(figsize=(7.5, 4.6))
    axes = figure.subplots()
    for kind in handling.KINDS:
        result = handling.circle(runs, kind)
        rows = result.frame.loc[result.parameters["driver.settlingTime"] :]
        rows = rows.loc[: rows["body.sideAcceleration"].idxmax()]
        side, steering = rows["body.sideAcceleration"] / _GRAVITY, np.degrees(rows["body.steeringAngle"])
        label = f"{kind}: up to {side.max():.2f} g"
        axes.plot(side, steering, color=style.DIFFERENTIAL_COLOURS[kind], label=label)
    values, ends = handling.circle(runs, "Open").parameters, np.array([0, 0.9])
    rolling = values["body.wheelbase"] / values["driver.radius"]
    line = np.degrees(rolling + analytics.understeer_gradient(values) * _GRAVITY * ends)
    axes.plot(ends, line, ":", color=style.INK, label="closed form for small angles, Open")
    axes.set(
        xlabel="side acceleration [g]", ylabel="steering angle at the wheels [deg]", xlim=ends, ylim=(3.5, 10)
    )
    axes.set_title(f"Steering on a circle of {values['driver.radius']:g} m radius", fontweight="bold")
    axes.legend()
    return figure


def yaw_response(runs: Runs) -> Figure:
    figure = Figure(figsize=(10, 4.6))
    panels = figure.subplots(1, 2, sharey=True)
    for panel, (title, throttle) in zip(panels, (("full throttle", 1), ("lift-off", 0)), strict=True):
        for kind in handling.KINDS:
            result = handling.turn(runs, kind, throttle)
            start = result.parameters["driver.startTime"]
            rows = result.frame.loc[start - 0.5 :]
            on_circle = (
                np.hypot(rows["body.speed"], rows["body.sideSpeed"]) * result.parameters["driver.curvature"]
            )
            excess = np.degrees(rows["body.yawRate"] - on_circle)
            label = f"{kind}: {3.6 * result.summary['exitSpeed']:.1f} km/h at the end"
            panel.plot(rows.index - start, excess, color=style.DIFFERENTIAL_COLOURS[kind], label=label)
        panel.axhline(0, color=style.GREY, linewidth=0.8)
        panel.set(title=title, xlabel="time since the pedal moved [s]")
        panel.legend()
    panels[0].set_ylabel("yaw rate beyond the circle's [deg/s]\nbelow 0 it runs wide, above 0 it tucks in")
    figure.suptitle("Power-on and lift-off with the steering held, from 50 km/h on a 40 m circle")
    return figure
