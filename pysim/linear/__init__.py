"""A model's small motions about one instant of a run: its matrices and its modes."""
