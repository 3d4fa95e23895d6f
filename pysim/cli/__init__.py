"""The pysim command."""
