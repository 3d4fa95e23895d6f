"""What to run: a preset, a model or a scenario file, with the user's values."""
