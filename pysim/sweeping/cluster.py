"""Run batches on a Dask cluster, whose workers have pysim but neither a compiler nor our disk."""

import pickle
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext
from typing import Any

from pysim import __version__
from pysim.errors import InputError, RunError
from pysim.notices import announce
from pysim.sweeping import shipping
from pysim.sweeping.batch import Batch, Rows

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2.0


def check_client(client: Any) -> None:
    if not isinstance(client, str) and not (hasattr(client, "submit") and hasattr(client, "nthreads")):
        raise InputError(f"client must be a Dask client or a scheduler's address, not {client!r:.60}.")


class Cluster:
    def __init__(self, client: Any) -> None:
        self._is_ours = isinstance(client, str)
        self._client = _connect(client) if self._is_ours else client
        self._parcels: dict[str, Any] = {}
        self._tasks: set[Any] = set()
        self._threads, self._counted = -1, -_RECOUNT_SECONDS

    def slots(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            try:
                threads = sum(self._client.nthreads().values())
            except Exception as error:  # Dask has no one kind for a closed connection.
                raise _broken(error) from None
            if not threads and self._threads:
                announce("The cluster has no workers. Waiting for one to join.")
            self._threads, self._counted = threads, time.monotonic()
        # One batch runs while the next travels. With no workers, waiting tasks make a cluster scale up.
        return 2 * max(self._threads, 1)

    def submit(self, batch: Batch) -> Future[list[Rows]]:
        model = batch.plan.model
        try:
            if model.key not in self._parcels:
                # A task, unlike scattered data, is made again if the worker that holds it dies.
                parcel = shipping.pack(model, batch.loop)
                self._parcels[model.key] = self._client.submit(bytes, parcel, pure=False)
            arguments = (__version__, self._parcels[model.key], pickle.dumps(batch))
            task = self._client.submit(shipping.run_shipped, *arguments, pure=False)
        except Exception as error:
            raise _broken(error) from None
        self._tasks.add(task)
        future: Future[list[Rows]] = Future()
        task.add_done_callback(lambda _: self._hand_over(task, future))
        return future

    def _hand_over(self, task: Any, future: Future[list[Rows]]) -> None:
        try:
            future.set_result(task.result())
        except BaseException as error:
            future.set_exception(error if isinstance(error, InputError | RunError) else _broken(error))
        self._tasks.discard(task)

    def close(self) -> None:
        if self._client.status == "running":
            self._client.cancel([*tuple(self._tasks), *self._parcels.values()])
        if self._is_ours:
            self._client.close()


@contextmanager
def connected(client: Any) -> Iterator[Any]:
    """Connect to an address once, for many sweeps. Anything else is handed on."""
    with _connect(client) if isinstance(client, str) else nullcontext(client) as connection:
        yield connection


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError('A cluster needs Dask: pip install "drivetrain-pysim[cluster]".') from None
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            f"Cannot reach a Dask scheduler at {address}: {error}. Give the address that it printed "
            "when it started, such as tcp://127.0.0.1:8786."
        ) from None


def _broken(error: BaseException) -> RunError:
    return RunError(f"The cluster could not go on with the sweep ({type(error).__name__}: {error}).")
