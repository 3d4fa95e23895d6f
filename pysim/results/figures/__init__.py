"""The figures of the summary, a file for each subject. rules.py says how one is declared."""
