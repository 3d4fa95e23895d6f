"""Results and sweeps on disk, with their units and with what made them."""

from pysim.results.storage.runs import save

__all__ = ["save"]
