"""Write a scenario as one FMU that other programs can run."""
