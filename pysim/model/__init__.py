"""Plain data: what a model declares, a variant of it, a compiled model, and the plan of a run."""
