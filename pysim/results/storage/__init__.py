"""Results and sweeps on disk, with their units and with what made them."""
