"""Spread work that waits on compilers over the cores."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

from pysim.folders import cores
from pysim.toolchain.processes import Crew

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def in_parallel(function: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    """Return the function's value for each item, in order. An error or Ctrl-C ends the other compilers."""
    items = list(items)
    if len(items) < 2:
        return [function(item) for item in items]
    crew = Crew()
    with ThreadPoolExecutor(cores(), initializer=crew.join) as pool:
        try:
            futures = [pool.submit(function, item) for item in items]
            for future in as_completed(futures):
                future.result()
            return [future.result() for future in futures]
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            crew.dismiss()
            raise
