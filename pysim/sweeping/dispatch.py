"""Cut the runs into batches that take about the same time, and keep every worker busy with them."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Protocol

from pysim.sweeping.batch import Batch, Rows
from pysim.sweeping.rows import run_rows
from pysim.sweeping.worker import has_warm_workers, run_on_idle_worker

# Long against the cost of sending a batch, and short against what a kill may lose.
_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 500
# About twice what it costs to start a worker.
_SMALL_SWEEP_SECONDS = 0.8

Keep = Callable[[list[Rows]], None]


class Pool(Protocol):
    def slots(self) -> int:
        """How many batches should be under way at once."""

    def submit(self, batch: Batch) -> Future[list[Rows]]: ...

    def close(self) -> None:
        """Stop whatever still runs."""


class Processes:
    """Worker processes on this machine, each watched by a thread."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._threads = ThreadPoolExecutor(workers, "pysim-sweep")
        self._stop = threading.Event()

    def slots(self) -> int:
        return self._workers

    def submit(self, batch: Batch) -> Future[list[Rows]]:
        return self._threads.submit(run_on_idle_worker, batch, self._stop)

    def close(self) -> None:
        self._stop.set()
        self._threads.shutdown(cancel_futures=True)


class Backlog:
    """The runs that have not been handed out."""

    def __init__(self, groups: Iterable[Batch], seconds_a_run: float = 0.0) -> None:
        self._groups = deque(group for group in groups if len(group.rows))
        self.runs = sum(len(group.rows) for group in self._groups)
        self.seconds_a_run = seconds_a_run
        self._size = max(1, min(int(_BATCH_SECONDS / seconds_a_run), 16)) if seconds_a_run else 1

    def take(self, most: int) -> Batch:
        group = self._groups.popleft()
        size = max(1, min(self._size, most, len(group.rows)))
        if size < len(group.rows):
            self._groups.appendleft(group.part(slice(size, None)))
        self.runs -= size
        return group.part(slice(size))

    def learn(self, finished: list[Rows]) -> None:
        if runs := sum(len(rows.rows) for rows in finished):
            self.seconds_a_run = max(sum(rows.seconds for rows in finished) / runs, 1e-6)
            # It grows by steps, because a few runs that failed at once say little about the rest.
            self._size = max(1, min(int(_BATCH_SECONDS / self.seconds_a_run), 4 * self._size, _LARGEST_BATCH))


def run_here_while_small(backlog: Backlog, keep: Keep) -> None:
    """Run in this process, until the rest proves to be worth starting workers for."""
    allowance = _SMALL_SWEEP_SECONDS / (20 if has_warm_workers() else 1)
    spent, batches = 0.0, 2 if backlog.seconds_a_run else 0
    # The first run also loads the model, so it says little.
    while backlog.runs and (batches < 2 or backlog.runs * backlog.seconds_a_run < allowance):
        finished = run_rows(backlog.take(16))
        backlog.learn(finished)
        keep(finished)
        spent, batches = spent + sum(rows.seconds for rows in finished), batches + 1
        if spent > 2 * _SMALL_SWEEP_SECONDS:
            return


def run_on(pool: Pool, backlog: Backlog, keep: Keep) -> None:
    under_way: set[Future[list[Rows]]] = set()
    try:
        while backlog.runs or under_way:
            done: set[Future[list[Rows]]] = set()
            if under_way:
                done, under_way = wait(under_way, 1.0, FIRST_COMPLETED)
            finished = [rows for future in done if not future.exception() for rows in future.result()]
            backlog.learn(finished)
            try:
                slots = pool.slots()
                while backlog.runs and len(under_way) < slots:
                    # Smaller towards the end, so that the workers finish together.
                    under_way.add(pool.submit(backlog.take(backlog.runs // slots)))
            finally:
                keep(finished)
            for future in done:
                future.result()
    finally:
        pool.close()
