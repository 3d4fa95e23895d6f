"""Self-contained FMUs for other tools."""
