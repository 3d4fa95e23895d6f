"""Compare the library with closed forms and published figures: the table and the figures of `pysim check`."""
