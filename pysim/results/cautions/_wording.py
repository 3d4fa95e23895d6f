"""Figures in the units that engineers think in."""

import math


def revolutions(speed: float) -> str:
    return f"{speed * 30 / math.pi:,.0f} rev/min"


def road_speed(speed: float) -> str:
    return f"{abs(speed) * 3.6:.0f} km/h"


def per_cent(share: float) -> str:
    return f"{100 * share:.0f} %"


def in_g(acceleration: float) -> str:
    return f"{abs(acceleration) / 9.81:.2f} g"
