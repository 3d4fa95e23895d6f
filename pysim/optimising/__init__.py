"""Find the values and classes that make a figure best."""
