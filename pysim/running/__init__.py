"""Run an FMU by model exchange, with events located."""
