"""A scan of the whole space, then SciPy's differential evolution from the best points of it.

That method needs no slopes, which friction breaks, and asks for many points at once, which a sweep runs
side by side. Each combination of choices is searched on its own, over the ranges that act in it.
"""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pysim.optimising.aims import Aim, Limit, Quantity
from pysim.optimising.space import Point
from pysim.optimising.trials import Trial, Trials

# The search stops when it gains less than this share of the aim's spread over the scan.
PRECISION = 1e-4
_SCAN_FOR_EACH_RANGE = 32
_COMBINATIONS_REFINED = 8
# The search reaches this far beyond each end, and such points count as the end, so that it is tried exactly.
_OVERHANG = 0.06
# A score below the first is allowed, and one below the second at least has figures.
_NOT_ALLOWED, _UNSOUND = 1e3, 1e4

Score = Callable[[Trial], float]


class Search:
    def __init__(self, trials: Trials, seed: int) -> None:
        self.trials = trials
        self._random = np.random.default_rng(seed)
        self._scanned: list[Trial] = []

    def scan(self) -> None:
        from scipy.stats import qmc

        space = self.trials.space
        points, places = space.centres(), range(len(space.ranges))
        if places:
            # It leaves at least half of the trials for the rest of the search.
            wanted = min(_SCAN_FOR_EACH_RANGE * len(places), self.trials.most // (2 * len(points)))
            sample = qmc.Sobol(len(places), seed=self._random).random_base2(int(math.log2(max(wanted, 1))))
            spread = sample * (1 + 2 * _OVERHANG) - _OVERHANG
            points = [centre.moved(places, each) for centre in points for each in spread]
        self.trials.at(points)
        self._scanned = self.trials.made

    def spread(self, quantity: Quantity) -> float:
        """Return a size by which to judge a change. It leaves out the wildest trials."""
        values = [quantity.of(trial.figures) for trial in self._scanned if trial.is_sound] or [0.0]
        low, high = np.percentile(values, (0, 75))
        return float(high - low) or float(np.ptp(values)) or abs(values[0]) or 1.0

    def score_for(self, aim: Aim, *more: Limit) -> Score:
        """Return what ranks trials: first the allowed by their aim, then by how far they break the limits."""
        limits = {limit: self.spread(limit.quantity) for limit in (*self.trials.limits, *more)}
        spread = self.spread(aim.quantity)
        least = min((aim.cost(each.figures) for each in self.trials.made if each.is_sound), default=0.0)

        def score(trial: Trial) -> float:
            if not trial.is_sound:
                return _UNSOUND
            if broken := [limit for limit in limits if not limit.holds(trial.figures)]:
                return _NOT_ALLOWED + math.asinh(
                    sum(each.excess(trial.figures) / limits[each] for each in broken)
                )
            return math.asinh((aim.cost(trial.figures) - least) / spread)

        return score

    def refine(self, score: Score, precision: float = PRECISION, most: int = _COMBINATIONS_REFINED) -> None:
        """Search on in the most promising combinations of choices."""
        by_picks: dict[tuple[int, ...], list[Point]] = {}
        for point, trial in sorted(self.trials.by_point.items(), key=lambda each: score(each[1])):
            if trial.is_sound or point.picks in by_picks:
                by_picks.setdefault(point.picks, []).append(point)
        searched = [(points, self.acting(self.trials.at(points))) for points in by_picks.values()]
        for points, places in [each for each in searched if each[1]][:most]:
            self._evolve(points, places, score, precision)

    def acting(self, trials: Iterable[Trial]) -> list[int]:
        """Return the places of the ranges that act in any of these trials."""
        names = {name for trial in trials for name in trial.values}
        return [place for place, name in enumerate(self.trials.space.ranges) if name in names]

    def _evolve(self, ranked: list[Point], places: list[int], score: Score, precision: float) -> None:
        from scipy.optimize import differential_evolution

        size, patience = 4 + 4 * len(places), 3 + 3 * len(places)
        start = np.array([[point.fractions[place] for place in places] for point in ranked])
        # Half are the best so far. The rest lie apart from them, or an earlier search would confine this one.
        chosen = _spread_out(start[: 4 * size], size // 2, size)
        population = np.vstack([chosen, self._random.random((size - len(chosen), len(places)))])
        bests: list[float] = []

        def scores(columns: NDArray[np.float64]) -> list[float]:
            return list(map(score, self.trials.at([ranked[0].moved(places, each) for each in columns.T])))

        def has_settled(intermediate_result: Any) -> bool:
            bests.append(intermediate_result.fun)
            return len(bests) > patience and bests[-1 - patience] - bests[-1] < precision

        differential_evolution(
            scores,
            [(-_OVERHANG, 1 + _OVERHANG)] * len(places),
            init=population,
            recombination=0.9,
            tol=0,
            polish=False,
            vectorized=True,
            updating="deferred",
            callback=has_settled,
            seed=self._random,
        )


def _spread_out(points: NDArray[np.float64], first: int, size: int) -> NDArray[np.float64]:
    """Return the first few points, and then each time the one that is furthest from those taken."""
    taken = list(range(min(first, len(points))))
    while len(taken) < min(size, len(points)):
        distances = np.linalg.norm(points[:, None] - points[taken], axis=2).min(axis=1)
        taken.append(int(distances.argmax()))
    return points[taken]
