"""Runs side by side, and against a measurement."""
