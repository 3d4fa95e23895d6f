"""Write examples/wet-outing.csv, the log of docs/from-a-log.md: a run with a logger's faults."""

from pathlib import Path

import numpy as np
import pandas as pd

import pysim

TRUTH = {
    "body.mass": 1150,
    "differential": "ClutchPack",
    "differential.preloadTorque": 40,
    "differential.lockingFactor": 0.25,
    "*Wheel.grip": 0.65,
    "front*Wheel.corneringScale": 0.8,
}
TITLE = """\
Not a measurement,made by scripts/sample_log.py
Sample Rate,20

Time,GPS Speed,Steering,Gyro Z,Wheel RL,Wheel RR
s,km/h,deg,deg/s,km/h,km/h
"""

times = np.arange(361) / 20
speed = np.interp(times, [0, 6, 9, 11, 15, 18], [8, 8, 10, 8.5, 8.5, 10])
steering = np.radians(np.interp(times, [0, 1, 3, 6, 8, 10, 12, 15, 18], [0, 0, 9, 9, 2, 0, -10, -10, -1]))
inputs = {"targetSpeed": (times, speed), "steeringAngle": (times, steering)}
run = pysim.simulate("replay", TRUTH, inputs=inputs, stop_time=18, interval=0.05).frame
noise = np.random.default_rng(0).normal(size=(3, len(times)))
columns = [
    times + 312,
    3.6 * speed,
    # The steering wheel's angle, positive to the right and 2 degrees off centre.
    -15 * np.degrees(steering) + 2,
    np.degrees(run["body.yawRate"].to_numpy()) + 0.4 * noise[0],
    3.6 * run["rearLeftWheel.treadSpeed"].to_numpy() + 0.15 * noise[1],
    3.6 * run["rearRightWheel.treadSpeed"].to_numpy() + 0.15 * noise[2],
]
rows = pd.DataFrame(np.transpose(columns)).to_csv(header=False, index=False, float_format="%.2f")
(Path(__file__).parents[1] / "examples" / "wet-outing.csv").write_text(TITLE + rows, encoding="utf-8")
