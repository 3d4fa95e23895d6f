"""An optimisation's trials: the aim along each range, or the trade-off between two aims."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from pysim.optimising.aims import Quantity, Units
from pysim.optimising.findings import Findings
from pysim.optimising.trials import OVER_A_LIMIT, Trial
from pysim.plots.style import BLUE, GREEN, GREY, INK, PALETTE, axis_label, house_style
from pysim.scenario.values import displayed
from pysim.sweeping.batch import OK

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Reading = Callable[[Trial], Any]
_ACROSS = 3


def plot_optimum(found: Findings) -> "list[Axes]":
    import matplotlib.pyplot as plt

    names = [name for name in found.space.names if any(name in trial.values for trial in found.trials)]
    count = 1 if len(found.aims) > 1 else len(names)
    rows, columns = -(-count // _ACROSS), min(count, _ACROSS)
    with house_style():
        figure, grid = plt.subplots(
            rows, columns, sharey=True, squeeze=False, figsize=(3.5 + 3.5 * columns, 1 + 3.6 * rows)
        )
        panels: list[Axes] = list(grid.ravel())
        for spare in panels[count:]:
            spare.remove()
        y, y_label = _reading(found.aims[0].quantity)
        if len(found.aims) > 1:
            _trade_off(panels[0], found, y)
        else:
            for panel, name in zip(panels, names, strict=False):
                _along(panel, found, name, y)
        for panel in panels[:count:columns]:
            panel.set_ylabel(y_label)
        entries = {
            label: each
            for panel in panels[:count]
            for each, label in zip(*panel.get_legend_handles_labels(), strict=True)
        }
        figure.legend(entries.values(), entries, loc="outside lower center", ncols=3)
        unsound = sum(not trial.is_sound for trial in found.trials)
        figure.suptitle(
            f"{len(found.trials):,} trials"
            + f", of which {unsound:,} failed and are left out" * bool(unsound)
        )
    return panels[:count]


def _trade_off(axes: "Axes", found: Findings, y: Reading) -> None:
    x, label = _reading(found.aims[1].quantity)
    _dots(axes, found, found.trials, x, y)
    _draw(axes, found.curve, x, y, color=INK, marker="o", markersize=4, label="trade-off")
    _mark_best(axes, found, x, y, "knee")
    axes.set_xlabel(label)


def _along(axes: "Axes", found: Findings, name: str, y: Reading) -> None:
    units = found.units.get(name)

    def x(trial: Trial) -> Any:
        return displayed(trial.values[name], *units)[0] if units else trial.values[name]

    _dots(axes, found, [trial for trial in found.trials if name in trial.values], x, y)
    if profile := found.profiles.get(name):
        sound = [trial for trial in profile.trials if trial.is_sound and name in trial.values]
        _draw(axes, sound, x, y, color=INK, linewidth=1.2, label="with the rest at their best")
        axes.axvspan(
            x(profile.low), x(profile.high), color=GREEN, alpha=0.15, linewidth=0, label="nearly as good"
        )
    if name in found.best.values:
        _mark_best(axes, found, x, y, "best")
    axes.set_xlabel(axis_label(name, displayed(0, *units)[1] if units else ""))
    axes.margins(x=0.05 if units else 0.2)


def _dots(axes: "Axes", found: Findings, trials: Sequence[Trial], x: Reading, y: Reading) -> None:
    groups: dict[str, list[Trial]] = {}
    for trial in trials:
        if trial.status == OK:
            choices = [str(trial.values[name]) for name in found.space.lists if name in trial.values]
            is_few = 1 < found.space.combinations <= len(PALETTE)
            groups.setdefault(", ".join(choices) if is_few else "trials", []).append(trial)
    everyone = list(dict.fromkeys(trial.point.picks for trial in found.trials))
    for label, group in groups.items():
        colour = BLUE if label == "trials" else PALETTE[everyone.index(group[0].point.picks)]
        _draw(
            axes, group, x, y, color=colour, linestyle="", marker="o", markersize=3.5, alpha=0.6, label=label
        )
    over = [trial for trial in trials if trial.status == OVER_A_LIMIT]
    _draw(
        axes,
        over,
        x,
        y,
        color=GREY,
        linestyle="",
        marker="x",
        markersize=4,
        alpha=0.5,
        label=OVER_A_LIMIT,
    )


def _mark_best(axes: "Axes", found: Findings, x: Reading, y: Reading, label: str) -> None:
    _draw(
        axes,
        [found.best],
        x,
        y,
        color="gold",
        markeredgecolor=INK,
        marker="*",
        markersize=15,
        linestyle="",
        label=label,
    )


def _draw(axes: "Axes", trials: Sequence[Trial], x: Reading, y: Reading, **style: Any) -> None:
    if trials:
        axes.plot(list(map(x, trials)), list(map(y, trials)), **style)


def _reading(quantity: Quantity) -> tuple[Reading, str]:
    units = quantity.units or Units("")
    return (
        lambda trial: displayed(quantity.of(trial.figures), *units)[0],
        axis_label(quantity.text, displayed(0, *units)[1]),
    )
