"""A driver who works pedals and lever at random."""

from typing import Any

from benchmarks._draws.family import Dice

_ROWS = range(6)


def random_table(dice: Dice, has_gears: bool, duration: float = 4.0) -> dict[str, Any]:
    def pedal(name: str, share_of_rows: float) -> list[float]:
        return [
            dice.pick(f"{name} {row}", 0, 1) * dice.chance(f"{name} {row}", share_of_rows) for row in _ROWS
        ]

    return {
        "time": sorted(round(dice(f"time {row}").uniform(0, duration), 1) for row in _ROWS),
        "throttle": pedal("throttle", 1),
        "clutchPedal": pedal("clutchPedal", 0.4),
        "brake": pedal("brake", 0.3),
        "gear": [dice(f"gear {row}").randint(-1, 5) if has_gears else 1 for row in _ROWS],
    }
