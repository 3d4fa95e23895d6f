"""From a scenario to a cached FMU and a plan to run it."""
