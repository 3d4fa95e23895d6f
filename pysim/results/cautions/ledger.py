"""A model whose energy cannot be accounted for."""

from collections.abc import Iterator

from pysim.results.roles import MODEL
from pysim.results.rules import caution
from pysim.results.samples import Part

_MOST_NAMED = 6


@caution(MODEL, {})
def part_without_ledger_terms(model: Part) -> Iterator[str]:
    if parts := model.run.roles.unaccounted:
        more = f" and {len(parts) - _MOST_NAMED} more" if len(parts) > _MOST_NAMED else ""
        yield (
            f"The energy balance is not checked, because {', '.join(parts[:_MOST_NAMED])}{more} "
            f"{'have' if len(parts) > 1 else 'has'} no ledger terms. A part joins the balance "
            "through a variable named storedEnergy, lossEnergy or sourceEnergy."
        )
