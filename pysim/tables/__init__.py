"""Read tables of numbers as people save them."""
