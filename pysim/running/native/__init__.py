"""The fast path: the simulation loop in C."""
