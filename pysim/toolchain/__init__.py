"""Find or install OpenModelica, and talk to it."""
