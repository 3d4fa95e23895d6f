"""The one place where scenario, compiling, running and results meet."""
