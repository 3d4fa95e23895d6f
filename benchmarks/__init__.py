"""Speed and memory beside the peers. `python -m benchmarks [NAME...]` prints Markdown.

A benchmark is a module here whose name has no leading underscore. The first line of its docstring is
its heading, and its `main()` prints its figures.
"""
