"""The check table: simulated results against closed forms and published figures."""
