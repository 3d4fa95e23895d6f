"""Sentences for a run whose numbers are right and whose set-up is suspect. rules.py says how to add one."""
