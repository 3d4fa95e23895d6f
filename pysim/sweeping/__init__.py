"""Many runs of one scenario, on all cores or on a cluster: one row a run."""
