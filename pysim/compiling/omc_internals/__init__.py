"""All that leans on the C that OpenModelica generates, or on its runtime."""
