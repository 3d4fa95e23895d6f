"""Figures of a car that do not suit each other, as when a car file leaves one at its default."""

from collections.abc import Iterator

from pysim.results.cautions._wording import per_cent
from pysim.results.roles import BODY, STEERED_BODY, WHEEL
from pysim.results.rules import caution
from pysim.results.samples import Part


@caution(STEERED_BODY, {})
def yaw_inertia(body: Part) -> Iterator[str]:
    """A car's yaw inertia is near that of its mass when put at the two axles."""
    share, inertia = body.value("rearShare"), body.value("yawInertia")
    usual = body.value("mass") * body.value("wheelbase") ** 2 * share * (1 - share)
    if inertia < 0.35 * usual or inertia > 2.5 * usual:
        yield (
            f"{body.named('yawInertia')} is {inertia:,.0f} kg·m², and a car of this mass and wheelbase has "
            f"about {usual:,.0f}. It will answer the steering too "
            f"{'slowly' if inertia > usual else 'quickly'}."
        )


@caution(BODY, {})
def nominal_load(body: Part) -> Iterator[str]:
    at_rest = body.value("mass") * body.value("gravity") / 4
    for wheel in body.beside(WHEEL):
        if (sensitivity := wheel.value("loadSensitivity")) > 0:
            share = at_rest / wheel.value("nominalLoad")
            if not 0.5 < share < 2 and abs(change := sensitivity * (1 - share)) > 0.03:
                yield (
                    f"{wheel.named('nominalLoad')} is {wheel.value('nominalLoad'):,.0f} N, and a tyre of "
                    f"this car carries about {at_rest:,.0f} N, so its load sensitivity "
                    f"{'adds' if change > 0 else 'takes'} {per_cent(abs(change))} of the grip even at rest."
                )
                return
