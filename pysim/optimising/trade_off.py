"""For two aims: the best that the first can be, at each of several levels of the second."""

import numpy as np

from pysim.optimising.aims import Aim, Limit
from pysim.optimising.search import PRECISION, Search
from pysim.optimising.trials import Trial
from pysim.sweeping.batch import OK

_LEVELS = 11
_PRECISION = 10 * PRECISION


def explore(search: Search) -> None:
    first, second = search.trials.aims
    for aim in (first, second):
        search.refine(search.score_for(aim))
    for level in _levels(search)[1:]:
        limit = Limit(second.quantity, "<=" if second.sign > 0 else ">=", second.sign * level)
        search.refine(search.score_for(first, limit), _PRECISION, most=3)


def curve(search: Search) -> list[Trial]:
    """Return the best trial at each level, from the best in the second aim to the best in the first."""
    first, second = search.trials.aims
    allowed = _allowed(search)
    found = (
        min(
            (trial for trial in allowed if second.cost(trial.figures) <= level),
            key=lambda trial: (first.cost(trial.figures), second.cost(trial.figures)),
        )
        for level in _levels(search)
    )
    return list(dict.fromkeys(found))


def knee(trials: list[Trial], aims: tuple[Aim, ...]) -> Trial:
    """Return the point nearest to the best of both, with each aim measured by its span along the curve."""
    costs = np.array([[aim.cost(trial.figures) for aim in aims] for trial in trials])
    spans = np.ptp(costs, axis=0)
    return trials[
        int(np.linalg.norm((costs - costs.min(axis=0)) / np.where(spans, spans, 1), axis=1).argmin())
    ]


def _allowed(search: Search) -> list[Trial]:
    return [trial for trial in search.trials.made if trial.status == OK]


def _levels(search: Search) -> list[float]:
    first, second = search.trials.aims
    if not (allowed := _allowed(search)):
        return []
    costs = np.array([[aim.cost(trial.figures) for aim in (first, second)] for trial in allowed])
    # Where the first aim has levelled off, paying more of the second buys nothing.
    is_best = costs[:, 0] <= costs[:, 0].min() + PRECISION * search.spread(first.quantity)
    return [
        float(level) for level in np.unique(np.linspace(costs[:, 1].min(), costs[is_best, 1].min(), _LEVELS))
    ]
