"""From a run's numbers to tables, a ledger, checks and a summary."""
