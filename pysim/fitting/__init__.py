"""Find the values with which the model follows a log, and say how well the log pins them down."""
